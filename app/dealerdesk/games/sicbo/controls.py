"""What the keys of the Sic Bo table do."""

from dealerdesk.core.i18n import N_, _
from dealerdesk.games.interface.inputs import Input
from dealerdesk.games.interface.keys import Look
from dealerdesk.games.sicbo.entry import Die
from dealerdesk.games.sicbo.game import GAME
from dealerdesk.games.sicbo.keys import NO_ROLL, NUMPAD_BET_KEYS
from dealerdesk.games.sicbo.play import Roll
from dealerdesk.games.sicbo.rules import FACES, SicBoRules
from dealerdesk.games.table.events import Ruling, Void, intent
from dealerdesk.games.table.menus import confirmation, numbered_menu
from dealerdesk.games.table.moment import Control, Layout, calling
from dealerdesk.games.table.spots import SpotMoment
from dealerdesk.games.table.state import Closed, MenuLine, TableMenu

COCKED = Void(N_("No roll: cocked dice"))
_DICE = [Control(str(face), (str(face),), Die(face), face=face) for face in FACES]
# The other digits are offered to the rules, which refuse them with the reason.
_OTHER_DIGITS = [Control("", (str(digit),), Die(digit)) for digit in (7, 8, 9, 0)]


class SicBoMoment(SpotMoment):
    GAME = GAME
    BET_KEYS = NUMPAD_BET_KEYS
    play: Roll
    rules: SicBoRules

    def layout(self) -> Layout:
        return self.with_bets(Layout(pad=_DICE, hidden=[*_OTHER_DIGITS, Control.of(NO_ROLL, _ask_no_roll())]))

    def phrase(self, entered: Input) -> str:
        dice = self.play.dice
        outcome = f"{sum(dice)}, {self.play.call()}" if self.result else ""
        return calling(", ".join(map(str, dice)), outcome) if entered.text() else ""

    def mishaps(self) -> list[MenuLine]:
        return [MenuLine(_(COCKED.reason), Ruling(_(COCKED.reason), COCKED), look=Look.DANGER)]


@intent
def _ask_no_roll(now: SicBoMoment) -> TableMenu:
    title = _("Cocked dice? All stakes go back.")
    if now.logged and not isinstance(now.phase, Closed):
        title = _("Were the dice of round {number} cocked? It becomes void.").format(number=now.logged.number)
    return numbered_menu(NO_ROLL.label, confirmation(NO_ROLL.label, Ruling(NO_ROLL.label, COCKED)), title)
