"""The Sic Bo tab."""

from functools import partial

from PySide6.QtWidgets import QWidget

from dealerdesk.core.chips import odds_text
from dealerdesk.core.i18n import _
from dealerdesk.games.interface.table_log import streak
from dealerdesk.games.sicbo.controls import SicBoMoment
from dealerdesk.games.sicbo.lesson import lesson
from dealerdesk.games.sicbo.play import Roll
from dealerdesk.games.sicbo.rules import printed_odds
from dealerdesk.games.table.lesson import Lesson
from dealerdesk.ui.games.sicbo.table import RECENT_ROLLS, SicBoTable
from dealerdesk.ui.games.spot_view import SpotView
from dealerdesk.ui.painted.banner import Message, Tone
from dealerdesk.ui.painted.scene import Scene, die_picture
from dealerdesk.ui.painted.widget import LiveView

RARE_ODDS = 24


class SicBoView(SpotView[SicBoMoment]):
    """Three dice, and the spots that they win."""

    ODDS_ON_THE_TABLE = True

    def make_table(self, parent: QWidget, *, for_guests: bool) -> LiveView:
        table = SicBoTable(parent, self.tap_spot, partial(self.tap_piece, 0))
        return LiveView(table, partial(self._present, table, for_guests=for_guests))

    def _present(self, table: SicBoTable, *, for_guests: bool) -> None:
        now = self.seen(by_guests=for_guests)
        table.dice.has_cursor = not for_guests
        table.dice.present(now.play.dice)
        table.dice.show_picked(self.picked(0, 3))
        table.spots.present(now, partial(printed_odds, rules=now.rules))
        table.rolls.present(tuple(self._latest_rolls()[:RECENT_ROLLS]))

    def _latest_rolls(self) -> list[Roll]:
        plays = (played.play for played in reversed(self.now.facts.latest()) if played.stands)
        return [play for play in plays if isinstance(play, Roll)]

    def result_scene(self) -> Scene:
        roll = self.now.play
        pays = roll.pays(self.now.rules)
        best = max(pays, key=pays.__getitem__)
        is_rare = pays[best] >= RARE_ODDS
        detail = (
            _("{spot} pays {odds}").format(spot=roll.spot_name(best), odds=odds_text(pays[best]))
            if is_rare
            else ""
        )
        return Scene(
            self.instruction().headline, detail, tuple(map(die_picture, roll.dice)), celebrate=is_rare
        )

    def guest_note(self) -> str:
        return streak(roll.call() for roll in self._latest_rolls())

    def lesson(self) -> Lesson:
        return lesson()

    def misprint(self) -> str:
        return self.now.play.sheet_note()

    def instruction(self) -> Message:
        now = self.now
        if now.is_void:
            return Message(_("No roll"), _("Give all stakes back, and roll again."), Tone.RESULT)
        return Message.of(now.play.instruction(now.rules), Tone.RESULT if now.result else Tone.ASK)
