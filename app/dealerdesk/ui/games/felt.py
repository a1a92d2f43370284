"""What lies on the felt in several games: pieces to pick, hands, betting spots and the chips to bet with."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QRectF

from dealerdesk.core.bets import PUSH
from dealerdesk.core.cards import rank_text
from dealerdesk.core.chips import odds_text
from dealerdesk.core.i18n import _
from dealerdesk.event.rounds.dealing import MomentT
from dealerdesk.games.table.controls import pick_piece
from dealerdesk.games.table.events import Prefer
from dealerdesk.games.table.spots import SpotMoment, tap_spot
from dealerdesk.ui import theme
from dealerdesk.ui.games.view import GameTable, GameView
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import (
    Align,
    Canvas,
    Drawing,
    cached,
    centred,
    columns,
    faded,
    grid,
    inset,
    rows,
)
from dealerdesk.ui.painted.pad import put_keys

CARD_GAP = 8
SpotMomentT = TypeVar("SpotMomentT", bound=SpotMoment)
ChipFace = tuple[str, str]
"""The colour and the label of the chip that stands for a spot's bets."""


def offer_pieces(canvas: Canvas, cells: Sequence[QRectF], place: int, picked: int | None) -> None:
    """Makes each piece at a place of the entry a target, and rings the one that has been picked."""
    canvas.targets += [(cell, pick_piece(place, index)) for index, cell in enumerate(cells)]
    if picked is not None:
        pieces.picked_ring(canvas, cells[picked])


class HandState(NamedTuple):
    """What the box of a hand shows."""

    title: str
    note: str
    ranks: tuple[str, ...]
    total: str
    takes_next: bool
    is_lit: bool
    kind: str = ""
    """A word under the total, such as Soft."""
    slots: int = 2
    """How many places are drawn even while they are empty."""
    fill: str = faded("#000000", 0.2)
    edge: str = theme.FELT_LINE


def draw_hand(canvas: Canvas, area: QRectF, hand: HandState, place: int | None, picked: int | None) -> None:
    ink, edge = (theme.GOLD, theme.GOLD) if hand.is_lit else (theme.TEXT, hand.edge)
    canvas.box(area, hand.fill, edge, radius=12, width=4 if hand.is_lit else 2)
    heading, body = rows(inset(area, 12, 7), 28, area.height() - 44, gap=2)
    title, note = columns(heading, 1, 2.4)
    canvas.text(title, hand.title, 23, theme.TEXT, Align.LEFT, bold=True)
    canvas.text(note, hand.note, 18, theme.GOLD, Align.RIGHT)
    width = min(body.height() * 1.2, body.width() / 4)
    cards, total = columns(body, body.width() - width, width, gap=CARD_GAP)
    count = max(len(hand.ranks) + hand.takes_next, hand.slots)
    cards.setWidth(min(cards.width(), count * (cards.height() * pieces.CARD_SHAPE + CARD_GAP) - CARD_GAP))
    places = grid(cards, count, gap=CARD_GAP)
    cells = [centred(each.center(), each.width(), each.width() / pieces.CARD_SHAPE) for each in places]
    for index, cell in enumerate(cells):
        if index < len(hand.ranks):
            pieces.rank_card(canvas, cell, hand.ranks[index])
        else:
            pieces.slot(canvas, cell, glowing=hand.takes_next and index == len(hand.ranks))
    if place is not None:
        offer_pieces(canvas, cells, place, picked)
    figure, kind = rows(total, 2.6, 1) if hand.kind else (total, total)
    canvas.text(figure, hand.total, min(figure.height(), 96), ink, bold=True)
    canvas.text(kind, hand.kind, 26, ink, bold=True)


def put_hand(table: GameTable[MomentT], rect: QRectF, hand: HandState, place: int | None) -> None:
    """Puts a hand's cards and total. `place` is its number in the entry, or None if it is no part of it."""
    picked = None if place is None else table.picked(place, len(hand.ranks))
    name = f"{hand.title}: {' '.join(map(rank_text, hand.ranks))}"
    table.put(rect, name, draw_hand, hand, place, picked)


class SpotState(NamedTuple):
    """What a spot shows."""

    spot: str
    name: str
    odds: str
    lit: bool
    pile: ChipFace | None


def piles_on_spots(now: SpotMoment) -> dict[str, ChipFace]:
    """Returns each spot's bets as one chip, in the colour of the largest that goes into their sum."""
    staked: Counter[str] = Counter()
    for bet in now.play.placed_bets():
        staked[bet.spot] += bet.stake
    values = now.chips_in_play
    piles = {}
    for spot, amount in staked.items():
        largest = max((value for value in values if value <= amount), default=values[0])
        piles[spot] = now.chips.colours[largest], pieces.chip_text(amount)
    return piles


@cached
def _draw_unlit(canvas: Canvas, area: QRectF, state: SpotState, draw_print: Drawing[SpotState]) -> None:
    canvas.box(area, faded("#000000", 0.14), theme.FELT_LINE, radius=6)
    draw_print(canvas, inset(area, 4), state)


def draw_spot(canvas: Canvas, area: QRectF, state: SpotState, draw_print: Drawing[SpotState]) -> None:
    if state.lit:
        canvas.box(area, theme.GOLD, "#ffffff", radius=6, width=3)
        draw_print(canvas, inset(area, 4), state)
    else:
        _draw_unlit(canvas, area, state._replace(pile=None), draw_print)
    if state.pile:
        side = min(max(min(area.height(), area.width()) * 0.45, 23), 36)
        pieces.chip(
            canvas, QRectF(area.right() - side - 1, area.bottom() - side - 1, side, side), *state.pile
        )


def put_spots(
    table: GameTable[SpotMomentT],
    now: SpotMomentT,
    places: Mapping[str, QRectF],
    printed_odds: Callable[[str], Fraction],
    draw_print: Drawing[SpotState],
) -> None:
    """Puts a button for each spot. `draw_print` draws what is printed on one."""
    pays = now.play.pays(now.rules) if now.result else {}
    won = {spot: odds for spot, odds in pays.items() if odds > PUSH}
    piles = piles_on_spots(now)
    for spot, rect in places.items():
        odds = odds_text(won.get(spot) or printed_odds(spot))
        state = SpotState(spot, now.play.spot_name(spot), odds, spot in won, piles.get(spot))
        tap = partial(table.view.controller.tap, tap_spot(spot))
        table.button(rect, state.name, tap, draw_spot, state, draw_print)


def _draw_chip(canvas: Canvas, area: QRectF, value: int, colour: str, is_chosen: bool) -> None:
    side = min(area.width(), area.height())
    if is_chosen:
        canvas.disc(area.center(), side / 2, theme.GOLD)
    pieces.chip(canvas, centred(area.center(), side - 9), colour, pieces.chip_text(value))


def put_rack(view: GameView[SpotMomentT], rect: QRectF) -> None:
    """Puts the chips to bet with on the tab, and the keys beside them."""
    now = view.now
    chips, keys = columns(rect, 1, 1, gap=10)
    values = now.chips_in_play
    for value, cell in zip(values, grid(chips, len(values)), strict=True):
        name = _("Chip of {amount}").format(amount=value)
        tap = partial(view.controller.tap, Prefer(chip=value))
        view.tab.button(cell, name, tap, _draw_chip, value, now.chips.colours[value], value == now.chip)
    put_keys(view.tab, keys, [view.controller.command(each) for each in now.rack()])
