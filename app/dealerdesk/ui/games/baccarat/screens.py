"""The baccarat tab."""

from collections.abc import Iterator

from dealerdesk.core.cards import rank_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.games.baccarat.commentary import pair_names, sheet_note
from dealerdesk.games.baccarat.controls import BaccaratMoment
from dealerdesk.games.baccarat.lesson import lesson
from dealerdesk.games.baccarat.rules import BETTING_WARNINGS, Side, Winner
from dealerdesk.games.interface.table_log import streak
from dealerdesk.games.shoe.controls import ten_warnings
from dealerdesk.games.shoe.play import Cut
from dealerdesk.games.table.lesson import Lesson
from dealerdesk.ui.desk.game_screens import GameScreens
from dealerdesk.ui.games.baccarat.roads import COLOURS, letter
from dealerdesk.ui.games.baccarat.table import (
    BaccaratTable,
    shoe_count,
    side_drawing,
    side_to_enter,
    starts_a_shoe,
)
from dealerdesk.ui.games.pay_sheet import PaySheet
from dealerdesk.ui.games.shoe_view import ShoeView
from dealerdesk.ui.games.tab import GameTab
from dealerdesk.ui.painted.banner import Message, Tone
from dealerdesk.ui.painted.scene import GAP, Scene, plaque, rank_picture


class BaccaratView(ShoeView[BaccaratMoment]):
    """Says whose card is next, who has won, and how the shoe stands."""

    TABLE = BaccaratTable
    ODDS_ON_THE_TABLE = True

    @property
    def _is_practice(self) -> bool:
        return self.now.logged.practice if self.now.logged else self.now.round.practice

    def sheet(self) -> PaySheet:
        return self.odds_sheet() if self._is_practice else super().sheet()

    def result_scene(self) -> Scene:
        coup = self.now.play
        verdict = coup.verdict()
        pairs = pair_names(verdict)
        player, banker = (
            (plaque(letter(side), COLOURS[side], 0.6), *map(rank_picture, ranks))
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
        winners = (
            each.winner for each in reversed(self.now.between_rounds.verdicts) if each.winner != Winner.TIE
        )
        return streak(map(self.now.play.spot_name, winners))

    def instruction(self) -> Message:
        now = self.now
        coup = now.play
        if now.is_void:
            return Message(_("Void"), coup.last_ruling(), Tone.RESULT)
        step = coup.instruction(now.rules, dealing_order=now.dealing_order)
        message = Message.of(step, Tone.RESULT if now.result else Tone.ASK)
        side = coup.verdict().winner if now.result else side_to_enter(now)
        return message._replace(side_colour=COLOURS[side] if side else "")

    def misprint(self) -> str:
        return sheet_note(self.now.play.hands())

    def lesson(self) -> Lesson:
        return lesson(dealing_order=self.now.dealing_order)

    def guest_message(self) -> Message:
        message = super().guest_message()
        if side := side_drawing(self.now):
            message = Message(
                _("Player draws") if side == Side.PLAYER else _("Banker draws"), side_colour=COLOURS[side]
            )
        last_coup = _("Last coup of this shoe.") if self.now.play.cut else ""
        return message._replace(warning=joined(message.warning, last_coup))

    def _shoe_warnings(self) -> Iterator[str]:
        coup = self.now.play
        if shuffle := self.shuffle_warning():
            yield shuffle
        elif coup.cut == Cut.DURING:
            yield _("Last coup: finish it, then shuffle.")
        elif coup.cut:
            yield _("Last coup: play this one, then shuffle.")
        if starts_a_shoe(self.now):
            yield _("This coup starts a new shoe, with no burn.")
        if self._is_practice:
            yield _("Practice coup: no chips move.")
        count = shoe_count(self.now)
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


SCREENS = GameScreens(lambda desk: GameTab(desk, BaccaratMoment, BaccaratView))
