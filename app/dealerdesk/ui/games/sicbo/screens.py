"""The Sic Bo tab."""

from dealerdesk.core.chips import odds_text
from dealerdesk.core.i18n import _
from dealerdesk.games.interface.table_log import streak
from dealerdesk.games.sicbo.controls import SicBoMoment
from dealerdesk.games.sicbo.lesson import lesson
from dealerdesk.ui.desk.game_screens import GameScreens
from dealerdesk.ui.games.sicbo.table import SicBoTable, latest_rolls
from dealerdesk.ui.games.spot_view import SpotView
from dealerdesk.ui.games.tab import GameTab
from dealerdesk.ui.painted.banner import Message, Tone
from dealerdesk.ui.painted.scene import Scene, die_picture

RARE_ODDS = 24


class SicBoView(SpotView[SicBoMoment]):
    """Says what three dice have won."""

    TABLE = SicBoTable
    ODDS_ON_THE_TABLE = True
    lesson = staticmethod(lesson)

    def result_scene(self) -> Scene:
        roll = self.now.play
        pays = roll.pays(self.now.rules)
        best = max(pays, key=pays.__getitem__)
        is_rare = pays[best] >= RARE_ODDS
        detail = _("{spot} pays {odds}").format(spot=roll.spot_name(best), odds=odds_text(pays[best]))
        dice = tuple(map(die_picture, roll.dice))
        return Scene(self.instruction().headline, detail if is_rare else "", dice, celebrate=is_rare)

    def guest_note(self) -> str:
        return streak(roll.call() for roll in latest_rolls(self.now))

    def misprint(self) -> str:
        return self.now.play.sheet_note()

    def instruction(self) -> Message:
        now = self.now
        if now.is_void:
            return Message(_("No roll"), _("Give all stakes back, and roll again."), Tone.RESULT)
        return Message.of(now.play.instruction(now.rules), Tone.RESULT if now.result else Tone.ASK)


SCREENS = GameScreens(lambda desk: GameTab(desk, SicBoMoment, SicBoView))
