"""What a game fills its tab with."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import _
from dealerdesk.event.guests.roster import public_name
from dealerdesk.event.rounds.dealing import MomentT
from dealerdesk.games.presets import guests_hold_the_sheet
from dealerdesk.games.table.controls import pick_piece
from dealerdesk.games.table.events import Request
from dealerdesk.games.table.lesson import Lesson
from dealerdesk.games.table.moment import Control
from dealerdesk.ui.games.controller import Controller
from dealerdesk.ui.games.pay_sheet import PaySheet, guide_sheet
from dealerdesk.ui.painted.banner import Message
from dealerdesk.ui.painted.canvas import rows
from dealerdesk.ui.painted.scene import Scene
from dealerdesk.ui.painted.widget import LiveView, place

STRIP_HEIGHT = 28
PAD_HEIGHT = 74


class TableParts(NamedTuple):
    """The widgets on the left of every tab."""

    table: QWidget
    strip: QWidget
    pad: QWidget


def stack_parts(
    area: QRectF, table: QWidget, middle: QWidget, pad: QWidget, heights: tuple[int, int], gap: int = 6
) -> None:
    """Places three widgets one above another. The table takes what the other two, of these heights, leave."""
    rects = rows(area, area.height() - sum(heights) - 2 * gap, *heights, gap=gap)
    for widget, rect in zip((table, middle, pad), rects, strict=True):
        place(widget, rect)


class GameView(ABC, Generic[MomentT]):
    """Draws the table's state, and turns taps into events. It never changes that state itself."""

    ODDS_ON_THE_TABLE: ClassVar[bool] = False
    """Otherwise the guests' screen lists them beside it."""
    PAD_ROWS: ClassVar[int] = 1

    def __init__(self, tab: QWidget, controller: Controller[MomentT]) -> None:
        self.controller = controller

    @property
    def now(self) -> MomentT:
        return self.controller.now

    def name_for(self, badge: str | None, *, for_guests: bool) -> str:
        """Names a guest. The guests' screen never shows a staff number."""
        books = self.controller.books
        if not (for_guests and badge):
            return books.guest_name(badge)
        return public_name(books.directory.guests, books.directory.aliases.get(badge, badge))

    def tap_piece(self, place: int, index: int) -> None:
        self.controller.tap_round(pick_piece(place, index))

    def picked(self, place: int, count: int) -> int | None:
        """Returns the index of the piece at a place that the next one replaces, if there is one."""
        now = self.now
        at = now.state.picked
        indexes = () if at is None else range(count)
        return next((index for index in indexes if now.round.index_of(place, index) == at), None)

    @abstractmethod
    def make_table(self, parent: QWidget, *, for_guests: bool) -> LiveView:
        """Makes the table, once for the dealer's screen and again for the guests'."""

    @abstractmethod
    def instruction(self) -> Message: ...

    @abstractmethod
    def sheet(self) -> PaySheet:
        """Returns what the pay panel says. It shows a payout only while `now.payout` does."""

    def odds_sheet(self) -> PaySheet:
        return guide_sheet(self.now.GAME.guide(self.now.rules))

    def warnings(self) -> list[str]:
        return []

    def misprint(self) -> str:
        """Says where the result differs from what the printed rule sheet would have guests expect."""
        return ""

    def footnote(self) -> str:
        now = self.now
        house = self.controller.books.versioned(now.terms.version).house
        return self.misprint() if now.result and guests_hold_the_sheet(house) else ""

    def guest_message(self) -> Message:
        if self.now.result:
            return self.instruction()._replace(warning=self.footnote())
        return Message(_(self.now.GAME.title))

    def result_scene(self) -> Scene | None:
        """Returns what fills the guests' screen once there is a result, or None to announce nothing."""
        return Scene(self.guest_message().headline)

    def guest_note(self) -> str:
        """Returns a line for the foot of the guests' screen, such as a streak."""
        return ""

    def make_interlude(self, parent: QWidget) -> LiveView | None:
        """Makes what the guests see in place of the table between rounds."""
        return None

    def countdown(self) -> int | None:
        """Returns the seconds that guests have left to bet."""
        return None

    def perform(self, request: Request) -> None:
        """Carries out a request that is the game's own."""

    def dressed(self, control: Control) -> Control:
        """Returns a control as its button is drawn, where that depends on a countdown."""
        return control

    def lesson(self) -> Lesson:
        """Returns the steps of each guided round."""
        return ()

    def shape(self) -> object:
        """Returns whatever `arrange` depends on besides its area. It is called again when this changes."""
        return None

    def prepare(self) -> None:
        """Updates the game's own widgets, before each repaint."""

    def arrange(self, area: QRectF, parts: TableParts) -> None:
        stack_parts(area, parts.table, parts.strip, parts.pad, (STRIP_HEIGHT, PAD_HEIGHT))
