"""The Sic Bo tab."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from dealerdesk.core.chips import odds_text
from dealerdesk.core.i18n import N_, _
from dealerdesk.games.interface.lesson import LessonStep
from dealerdesk.games.interface.table_log import streak
from dealerdesk.games.presets import guests_hold_the_sheet
from dealerdesk.games.sicbo.entry import Die
from dealerdesk.games.sicbo.keys import NO_ROLL, NUMPAD_BET_KEYS
from dealerdesk.games.sicbo.lesson import lesson
from dealerdesk.games.sicbo.play import Roll
from dealerdesk.games.sicbo.rules import FACES, SicBoRules, printed_odds
from dealerdesk.ui.commands import Command, Look
from dealerdesk.ui.games.controller import Controller
from dealerdesk.ui.games.sicbo.table import RECENT_ROLLS, SicBoTable
from dealerdesk.ui.games.spot_view import SpotView
from dealerdesk.ui.games.view import GameCommands
from dealerdesk.ui.painted.banner import Message, Tone
from dealerdesk.ui.painted.scene import Scene, die_picture
from dealerdesk.ui.painted.widget import LiveView

RARE_ODDS = 24


def _has_die(index: int) -> Callable[[Roll], bool]:
    return lambda roll: len(roll.dice) > index


class SicBoView(SpotView[SicBoRules, Roll, Die, Roll]):
    """Three dice, and the spots that they win."""

    ODDS_ON_THE_TABLE = True

    def __init__(self, tab: QWidget, controller: Controller[SicBoRules, Roll, Die, Roll]) -> None:
        super().__init__(tab, controller, NUMPAD_BET_KEYS)

    def make_table(self, parent: QWidget, *, for_guests: bool) -> LiveView:
        table = SicBoTable(parent, self.bets.tap_spot, lambda index: self.controller.pick(_has_die(index)))
        return LiveView(table, partial(self._present, table, for_guests=for_guests))

    def _present(self, table: SicBoTable, *, for_guests: bool) -> None:
        shown = self.shown_to(guests=for_guests)
        table.dice.has_cursor = not for_guests
        table.dice.present(shown.play.dice)
        table.dice.show_picked(
            next((index for index in range(3) if self.controller.is_picked(_has_die(index))), None)
        )
        table.spots.present(shown, partial(printed_odds, rules=shown.rules))
        table.rolls.present(tuple(self._latest_rolls()[:RECENT_ROLLS]))

    def _latest_rolls(self) -> list[Roll]:
        plays = (version.fact.play for version in reversed(self.dealing.recent) if version.fact.stands)
        return [play for play in plays if isinstance(play, Roll)]

    def result_scene(self) -> Scene:
        roll = self.shown.play
        pays = roll.pays(self.shown.rules)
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

    def _die(self, face: int) -> Command:
        return Command(str(face), (str(face),), self.controller.taking(Die(face)), face=face)

    def _confirm_no_roll(self) -> None:
        standing = self.dealing.live.standing
        title = _("Cocked dice? All stakes go back.")
        if standing and standing.saved:
            title = _("Were the dice of round {number} cocked? It becomes void.").format(
                number=standing.saved.fact.number
            )
        self.overlay.confirm(title, NO_ROLL.label, partial(self.dealing.void, N_("No roll: cocked dice")))

    def lesson(self) -> list[list[LessonStep[Roll]]]:
        return lesson()

    def sheet_note(self) -> str:
        return self.shown.play.sheet_note() if guests_hold_the_sheet(self.shown.versioned.house) else ""

    def commands(self) -> GameCommands:
        own = GameCommands(
            pad=[self._die(face) for face in FACES],
            tools=[Command.of(NO_ROLL, self._confirm_no_roll, look=Look.DANGER)],
            # The other digits are offered to the rules, which refuse them with the reason.
            hidden=[self._die(digit)._replace(label="") for digit in (7, 8, 9, 0)],
        )
        return self.with_bets(own)

    def instruction(self) -> Message:
        shown = self.shown
        if shown.saved and not shown.result:
            return Message(_("No roll"), _("Give all stakes back, and roll again."), Tone.RESULT)
        return Message.of(shown.play.instruction(shown.rules), Tone.RESULT if shown.result else Tone.ASK)
