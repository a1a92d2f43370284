"""What a game fills its tab with."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import _
from dealerdesk.event.rounds.live_round import Shown
from dealerdesk.games.interface.game import EntryT
from dealerdesk.games.interface.inputs import InputT
from dealerdesk.games.interface.lesson import LessonStep
from dealerdesk.games.interface.play import PlayT, RulesT
from dealerdesk.ui.commands import Callback, Command
from dealerdesk.ui.games.controller import Controller
from dealerdesk.ui.games.pay_sheet import PaySheet, SheetTarget, guide_sheet
from dealerdesk.ui.painted.banner import Message
from dealerdesk.ui.painted.canvas import rows
from dealerdesk.ui.painted.scene import Scene
from dealerdesk.ui.painted.widget import LiveView, place

STRIP_HEIGHT = 28
PAD_HEIGHT = 74


class GameCommands(NamedTuple):
    """A game's own commands, as things stand."""

    pad: Sequence[Command] = ()
    """The big keys that enter the result."""
    tools: Sequence[Command] = ()
    """Small keys along the bottom, which the menu lists too."""
    menu: Sequence[Command] = ()
    """Rarer commands, with a place in the menu but no button."""
    buttons: Sequence[Command] = ()
    """Those of the menu's commands that get a small key too."""
    hidden: Sequence[Command] = ()
    """Keys with no button or place in the menu. They are tried first."""
    undo: Callback | None = None
    """What Backspace does, where that is not to take back an input."""
    enter: Command | None = None
    """What Enter does, where that is not to close the round."""
    exclusive: bool = False
    """Only the keys of the pad and the tools work."""


class TableParts(NamedTuple):
    """The widgets on the left of every tab."""

    table: QWidget
    strip: QWidget
    pad: QWidget


def stack_parts(
    area: QRectF, table: QWidget, middle: QWidget, pad: QWidget, heights: tuple[int, int], gap: int = 6
) -> None:
    """The table takes what the other two, of these heights, leave."""
    rects = rows(area, area.height() - sum(heights) - 2 * gap, *heights, gap=gap)
    for widget, rect in zip((table, middle, pad), rects, strict=True):
        place(widget, rect)


class GameView(ABC, Generic[RulesT, PlayT, InputT, EntryT]):
    """Says what the tab shows and what its keys do. It reads the round from `controller.shown`."""

    ODDS_ON_THE_TABLE: ClassVar[bool] = False
    """Otherwise the guests' screen lists them beside it."""

    def __init__(self, tab: QWidget, controller: Controller[RulesT, PlayT, InputT, EntryT]) -> None:
        self.controller = controller
        self.dealing = controller.dealing
        self.overlay = controller.overlay

    @property
    def shown(self) -> Shown[RulesT, PlayT, EntryT]:
        return self.controller.shown

    @abstractmethod
    def make_table(self, parent: QWidget, *, for_guests: bool) -> LiveView:
        """Called once for the dealer's screen, and again for the guests'."""

    @abstractmethod
    def commands(self) -> GameCommands: ...

    @abstractmethod
    def instruction(self) -> Message: ...

    @abstractmethod
    def sheet(self) -> PaySheet: ...

    def odds_sheet(self) -> PaySheet:
        return guide_sheet(self.dealing.game.guide(self.shown.rules))

    def warnings(self) -> list[str]:
        return []

    def guest_message(self) -> Message:
        if self.shown.result:
            return self.instruction()._replace(warning=self.sheet_note())
        return Message(_(self.dealing.game.title))

    def result_scene(self) -> Scene | None:
        """What fills the guests' screen once there is a result. None while it is not to be announced."""
        message = self.guest_message()
        return Scene(message.headline)

    def guest_note(self) -> str:
        """For the foot of the guests' screen, such as a streak."""
        return ""

    def make_interlude(self, parent: QWidget) -> LiveView | None:
        """What the guests see in place of the table between rounds."""
        return None

    def countdown(self) -> int | None:
        """The seconds that guests have left to bet."""
        return None

    def sheet_note(self) -> str:
        """Where the result differs from what the guests' rule sheet says."""
        return ""

    def tap_sheet(self, target: SheetTarget) -> None:
        """For a game that gives lines of the pay panel a target."""

    def intercept(self, key: str) -> Callback | None:
        """Sees each key first, even in a menu, and may give it another meaning."""
        return None

    def lesson(self) -> Sequence[Sequence[LessonStep[PlayT]]]:
        """The steps of each guided round."""
        return ()

    def shape(self) -> object:
        """Whatever `arrange` depends on besides its area. It is called again when this changes."""
        return None

    def prepare(self) -> None:
        """Called before each repaint, to update the game's own widgets."""

    def arrange(self, area: QRectF, parts: TableParts) -> None:
        stack_parts(area, parts.table, parts.strip, parts.pad, (STRIP_HEIGHT, PAD_HEIGHT))
