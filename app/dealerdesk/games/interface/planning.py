"""What a game offers before the night. A feature that it leaves out is hidden for that game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from dealerdesk.games.interface.drills import Drill
from dealerdesk.games.interface.odds import OddsTable
from dealerdesk.games.interface.papers import Papers
from dealerdesk.games.interface.play import RulesT
from dealerdesk.games.interface.settings import Setting
from dealerdesk.games.interface.tray import TrayModel


@dataclass(frozen=True, kw_only=True)
class Planning(Generic[RulesT]):
    """A game's part in the rules editor, the odds, the chip planner, the drills and the printed papers."""

    settings: Sequence[Setting]
    """Every field of its rules, in the editor's order."""
    odds: OddsTable[RulesT] | None = None
    no_odds: str = ""
    """Untranslated: why it has no odds, if there is a reason to give."""
    tray: TrayModel[RulesT] | None = None
    drills: Sequence[Drill[RulesT]] = ()
    papers: Papers[RulesT] | None = None
