"""The Sic Bo tab."""

from functools import partial

from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import N_, _
from dealerdesk.games.sicbo.play import GAME, Roll
from dealerdesk.games.sicbo.rules import FACES, printed_odds
from dealerdesk.ui.games.betting_tab import BettingTab
from dealerdesk.ui.games.sicbo.table import RECENT_ROLLS, SicBoTable
from dealerdesk.ui.keys import Command
from dealerdesk.ui.painted.banner import Message


class Tab(BettingTab):
    GAME = GAME
    SPARE_KEYS = (("*",), ("/",), ("-",))

    @property
    def roll(self) -> Roll:
        assert isinstance(self.shown.play, Roll)
        return self.shown.play

    def make_table(self, parent: QWidget, *, for_guests: bool) -> SicBoTable:
        return SicBoTable(parent, self.tap_spot)

    def present_table(self, table: SicBoTable, *, for_guests: bool) -> None:
        table.dice.present(self.roll.dice)
        table.spots.present(self.shown, partial(printed_odds, rules=self.rules))
        rolls = [version.fact.play for version in reversed(self.dealing.recent) if version.fact.stands]
        table.rolls.present(tuple(roll for roll in rolls[:RECENT_ROLLS] if isinstance(roll, Roll)))

    def instruction(self) -> Message:
        if self.shown.saved and not self.shown.result:
            return Message(_("No roll"), _("Give all stakes back, and roll again."), "result")
        return Message(*self.roll.instruction(self.rules), "result" if self.shown.result else "ask")

    def _die(self, face: int) -> Command:
        return Command(str(face), (str(face),), self.taking(str(face), starts_result=True), face=face)

    def pad_commands(self) -> list[Command]:
        return [self._die(face) for face in FACES]

    def hidden_commands(self) -> list[Command]:
        """The other digits are offered to the rules, which refuse them with the reason."""
        return [*super().hidden_commands(), *map(self._die, (7, 8, 9)), self._die(0)._replace(label="")]

    def tool_commands(self) -> list[Command]:
        void = partial(self.save, N_("No roll: cocked dice"))
        ask = partial(self.confirm, _("Cocked dice? All stakes go back."), _("No roll"), void)
        return [*super().tool_commands(), Command(_("No roll"), ("N",), ask, look="danger")]
