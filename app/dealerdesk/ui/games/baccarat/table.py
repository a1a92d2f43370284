"""The baccarat table: both hands, the spots, and the shoe's roads."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QRectF

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.games.baccarat.commentary import spot_name
from dealerdesk.games.baccarat.controls import BaccaratMoment
from dealerdesk.games.baccarat.rules import SPOTS, Side, Winner, largest_bettors, printed_odds, total
from dealerdesk.games.baccarat.shoe_count import ShoeCount
from dealerdesk.games.table.state import Entering, Fixing, Surplus
from dealerdesk.ui import theme
from dealerdesk.ui.games.baccarat.roads import COLOURS, draw_roads
from dealerdesk.ui.games.felt import HandState, SpotState, put_hand, put_spots
from dealerdesk.ui.games.view import GameTable
from dealerdesk.ui.painted.banner import put_status
from dealerdesk.ui.painted.canvas import Canvas, columns, inset, rows

SHADES = {"player": "#17407e", "banker": "#7a2126", "tie": "#13673a"}


def side_to_enter(now: BaccaratMoment) -> Side | None:
    """Returns the side whose card the dealer types next."""
    if now.play.winner or now.is_over or now.state.opened:
        return None
    return now.play.hands().side_to_enter(dealing_order=now.dealing_order)


def side_drawing(now: BaccaratMoment) -> Side | None:
    """Returns the side that is due a third card."""
    hands = now.play.hands()
    return hands.next_side if hands.is_opened and not now.is_over else None


def starts_a_shoe(now: BaccaratMoment) -> bool:
    """Whether the dealer has dealt on after the end of the shoe, so that saving this coup starts another."""
    return now.between_rounds.finished and isinstance(now.phase, Entering) and not now.round.is_empty


def shoe_count(now: BaccaratMoment) -> ShoeCount | None:
    """Counts the cards that have left the shoe, with those of the open coup."""
    is_open = isinstance(now.phase, Entering | Fixing | Surplus) and not now.reviewed
    return now.between_rounds.count(now.rules, now.play if is_open else None, now.subject if is_open else "")


def _turner(now: BaccaratMoment, side: Side) -> str:
    guests, stake = largest_bettors(now.play.placed_bets(), side)
    unnamed = _("whoever bet {amount}").format(amount=amount_text(stake))
    names = dict.fromkeys(guest or unnamed for guest in guests[:3])
    return _("Turns the cards: {guests}").format(guests=", ".join(names)) if guests else ""


def _shoe_text(now: BaccaratMoment) -> tuple[str, str]:
    verdicts = now.between_rounds.verdicts
    wins = Counter[str](verdict.winner for verdict in verdicts)
    wins["player-pair"] = sum(verdict.player_pair for verdict in verdicts)
    wins["banker-pair"] = sum(verdict.banker_pair for verdict in verdicts)
    tally = joined(*(f"{spot_name(spot)} {wins[spot]}" for spot in SPOTS))
    count = shoe_count(now)
    if count is None:
        return tally, ""
    left = _("Cards left: {count}") if count.exact else _("Cards left: about {count}")
    return tally, left.format(count=count.left)


def _print_spot(canvas: Canvas, rect: QRectF, state: SpotState) -> None:
    if not state.lit:
        canvas.box(inset(rect, -2), SHADES[state.spot.removesuffix("-pair")], radius=5)
    name, odds = rows(rect, 1.4, 1)
    canvas.text(name, state.name, 19, theme.INK if state.lit else theme.TEXT, bold=True)
    canvas.text(odds, state.odds, 14, theme.INK if state.lit else theme.GOLD, bold=state.lit)


class BaccaratTable(GameTable[BaccaratMoment]):
    def lay_out(self, area: QRectF, now: BaccaratMoment) -> None:
        hands, spots, shoe, roads = rows(inset(area, 12), 168, 52, 20, 160, gap=5)
        dealing_to = side_drawing(now) if self.for_guests else side_to_enter(now)
        for place, (side, rect) in enumerate(zip(Side, columns(hands, 1, 1, gap=10), strict=True)):
            ranks = now.play.hands()[place]
            has_won = now.result is not None and now.play.verdict().winner == Winner(side)
            figure = str(total(ranks)) if ranks else "✓" * has_won
            note = "" if self.for_guests else _turner(now, side)
            hand = HandState(spot_name(side), note, ranks, figure, dealing_to == side, has_won, slots=3)
            put_hand(self, rect, hand._replace(fill=SHADES[side], edge=COLOURS[side]), place)
        order = ("player-pair", "player", "tie", "banker", "banker-pair")
        places = dict(zip(order, columns(spots, 1, 1.5, 1.1, 1.5, 1, gap=5), strict=True))
        put_spots(self, now, places, partial(printed_odds, rules=now.rules), _print_spot)
        put_status(self, shoe, *_shoe_text(now))
        verdicts = [] if starts_a_shoe(now) else list(now.between_rounds.verdicts)
        self.put(roads, _("Roads"), draw_roads, verdicts)
