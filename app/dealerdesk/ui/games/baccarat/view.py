"""The baccarat tab."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from dealerdesk.core.cards import rank_text
from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.games.baccarat.commentary import pair_names, sheet_note, spot_name
from dealerdesk.games.baccarat.controls import BaccaratMoment
from dealerdesk.games.baccarat.lesson import lesson
from dealerdesk.games.baccarat.rules import BETTING_WARNINGS, Side, Winner, largest_bettors, printed_odds
from dealerdesk.games.baccarat.shoe import BaccaratShoe
from dealerdesk.games.baccarat.shoe_count import ShoeCount
from dealerdesk.games.interface.table_log import streak
from dealerdesk.games.shoe.controls import ten_warnings
from dealerdesk.games.shoe.play import Cut
from dealerdesk.games.table.lesson import Lesson
from dealerdesk.games.table.state import Entering, Fixing, Surplus
from dealerdesk.ui.games.baccarat.roads import COLOURS, letter
from dealerdesk.ui.games.baccarat.table import BaccaratTable, HandState
from dealerdesk.ui.games.pay_sheet import PaySheet
from dealerdesk.ui.games.shoe_view import ShoeView
from dealerdesk.ui.painted.banner import Message, Tone
from dealerdesk.ui.painted.scene import GAP, Scene, plaque, rank_picture, roundel
from dealerdesk.ui.painted.widget import LiveView


class BaccaratView(ShoeView[BaccaratMoment]):
    """The two hands, the spots, and the shoe with its roads."""

    ODDS_ON_THE_TABLE = True

    @property
    def shoe(self) -> BaccaratShoe:
        return self.now.between_rounds

    @property
    def _dealing_past_the_shoe(self) -> bool:
        """The shoe is over and the dealer has gone on, so saving this coup starts another."""
        return self.shoe.finished and isinstance(self.now.phase, Entering) and not self.now.round.is_empty

    @property
    def _is_practice(self) -> bool:
        return self.now.logged.practice if self.now.logged else self.now.round.practice

    def _count(self) -> ShoeCount | None:
        now = self.now
        is_open = isinstance(now.phase, Entering | Fixing | Surplus) and not now.reviewed
        return self.shoe.count(now.rules, now.play if is_open else None, now.subject if is_open else "")

    def sheet(self) -> PaySheet:
        return self.odds_sheet() if self._is_practice else super().sheet()

    def make_table(self, parent: QWidget, *, for_guests: bool) -> LiveView:
        table = BaccaratTable(
            parent, self.tap_spot, lambda side, index: self.tap_piece(list(Side).index(side), index)
        )
        return LiveView(table, partial(self._present, table, for_guests=for_guests))

    def _turner(self, side: Side) -> str:
        guests, stake = largest_bettors(self.now.play.placed_bets(), side)
        if not guests:
            return ""
        unnamed = _("whoever bet {amount}").format(amount=amount_text(stake))
        names = dict.fromkeys(guest or unnamed for guest in guests[:3])
        return _("Turns the cards: {guests}").format(guests=", ".join(names))

    def _shoe_text(self) -> tuple[str, str]:
        verdicts = self.shoe.verdicts
        wins = Counter(verdict.winner for verdict in verdicts)
        tally = [f"{spot_name(winner)} {wins[winner]}" for winner in Winner]
        tally.append(f"{spot_name('player-pair')} {sum(verdict.player_pair for verdict in verdicts)}")
        tally.append(f"{spot_name('banker-pair')} {sum(verdict.banker_pair for verdict in verdicts)}")
        count = self._count()
        if count is None:
            return joined(*tally), ""
        left = _("Cards left: {count}") if count.exact else _("Cards left: about {count}")
        return joined(*tally), left.format(count=count.left)

    def _winner(self) -> Winner | None:
        return self.now.play.verdict().winner if self.now.result else None

    def _side_to_enter(self) -> Side | None:
        now = self.now
        if now.play.winner or now.is_over or now.state.opened:
            return None
        return now.play.hands().side_to_enter(dealing_order=self.now.dealing_order)

    def _side_drawing(self) -> Side | None:
        hands = self.now.play.hands()
        return hands.next_side if hands.is_opened and not self.now.is_over else None

    def result_scene(self) -> Scene:
        coup = self.now.play
        verdict = coup.verdict()
        pairs = pair_names(verdict)
        player, banker = (
            (roundel(letter(side), COLOURS[side]), *map(rank_picture, ranks))
            for side, ranks in zip(Side, coup.hands(), strict=True)
        )
        pictures = (
            (*player, GAP, *banker)
            if coup.ranks()
            else (plaque(letter(verdict.winner), COLOURS[verdict.winner], 1),)
        )
        is_rare = len(pairs) + (verdict.winner == Winner.TIE) > 1
        return Scene(self.instruction().headline, joined(*pairs), pictures, celebrate=is_rare)

    def guest_note(self) -> str:
        winners = (each.winner for each in reversed(self.shoe.verdicts) if each.winner != Winner.TIE)
        return streak(map(self.now.play.spot_name, winners))

    def _present(self, table: BaccaratTable, *, for_guests: bool) -> None:
        now = self.seen(by_guests=for_guests)
        hands = now.play.hands()
        winner = self._winner() if now.result else None
        dealing_to = self._side_drawing() if for_guests else self._side_to_enter()
        for side, ranks in zip(Side, hands, strict=True):
            won = winner == Winner(side)
            table.hands[side].has_cursor = not for_guests
            table.hands[side].present(
                HandState(side, ranks, dealing_to == side, won, "" if for_guests else self._turner(side))
            )
            table.hands[side].show_picked(self.picked(list(Side).index(side), 3))
        table.spots.present(now, partial(printed_odds, rules=now.rules))
        table.shoe.present(self._shoe_text())
        table.roads.present([] if self._dealing_past_the_shoe else self.shoe.verdicts)

    def instruction(self) -> Message:
        now = self.now
        coup = now.play
        if now.is_void:
            return Message(_("Void"), coup.last_ruling(), Tone.RESULT)
        message = Message.of(
            coup.instruction(now.rules, dealing_order=self.now.dealing_order),
            Tone.RESULT if now.result else Tone.ASK,
        )
        side = self._winner() or self._side_to_enter()
        return message._replace(side_colour=COLOURS[side] if side else "")

    def misprint(self) -> str:
        return sheet_note(self.now.play.hands())

    def lesson(self) -> Lesson:
        return lesson(dealing_order=self.now.dealing_order)

    def guest_message(self) -> Message:
        message = super().guest_message()
        if side := self._side_drawing():
            message = Message(
                _("Player draws") if side == Side.PLAYER else _("Banker draws"), side_colour=COLOURS[side]
            )
        return (
            message._replace(warning=joined(message.warning, _("Last coup of this shoe.")))
            if self.now.play.cut
            else message
        )

    def _shoe_warnings(self) -> Iterator[str]:
        coup = self.now.play
        if shuffle := self.shuffle_warning():
            yield shuffle
        elif coup.cut == Cut.DURING:
            yield _("Last coup: finish it, then shuffle.")
        elif coup.cut:
            yield _("Last coup: play this one, then shuffle.")
        if self._dealing_past_the_shoe:
            yield _("This coup starts a new shoe, with no burn.")
        if self._is_practice:
            yield _("Practice coup: no chips move.")
        count = self._count()
        if count and (rank := next(filter(count.overdrawn, coup.ranks()), None)):
            text = _("{rank} has come {seen} times, but the shoe holds {copies}.")
            yield text.format(rank=rank_text(rank), seen=count.seen[rank], copies=count.copies)

    def warnings(self) -> list[str]:
        coup = self.now.play
        warnings = super().warnings()
        if any(code in BETTING_WARNINGS for code in coup.bet_warnings(self.now.rules)):
            dealt = coup.cards or coup.winner
            warnings.append(
                _("The coup stands: caution the guest.") if dealt else _("Put this right before dealing.")
            )
        as_typed = coup.ranks() if self.now.dealing_order else coup.hands().as_turned()
        return [*warnings, *ten_warnings(as_typed), *self._shoe_warnings()]
