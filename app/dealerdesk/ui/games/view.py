"""What a game fills its tab with."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ClassVar, Generic

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import _
from dealerdesk.event.rounds.dealing import MomentT
from dealerdesk.games.interface.guide import Guide
from dealerdesk.games.presets import guests_hold_the_sheet
from dealerdesk.games.table.events import Request
from dealerdesk.games.table.lesson import Lesson
from dealerdesk.games.table.moment import Control
from dealerdesk.games.table.state import TableState
from dealerdesk.ui.games.controller import Controller
from dealerdesk.ui.games.countdown import Countdown
from dealerdesk.ui.games.pay_sheet import PayLine, PaySheet
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.banner import Message
from dealerdesk.ui.painted.canvas import Canvas
from dealerdesk.ui.painted.scene import Scene
from dealerdesk.ui.painted.widget import LiveView, Painted

Shelf = tuple[int, Callable[[QRectF], object]]
"""A row under the table: its height, and the function that puts its parts on the tab."""


class GameTable(Painted[bool], Generic[MomentT]):
    """A game's felt and all that lies on it. The dealer's screen has one, and the guests' screen another."""

    def __init__(self, parent: QWidget, view: "GameView[MomentT]", *, for_guests: bool) -> None:
        super().__init__(parent)
        self.view = view
        self.for_guests = for_guests
        self.target_tapped.connect(view.controller.tap_round)
        self.make_parts()
        self.present(True)

    def make_parts(self) -> None:
        """Makes any widgets that `lay_out` places for itself."""

    def lay_out(self, area: QRectF, now: MomentT) -> None:
        """Puts on the felt what lies there at this moment."""

    def arrange(self, area: QRectF) -> None:
        self.lay_out(area, self.view.seen_by_guests if self.for_guests else self.view.now)

    def name_of(self, badge: str | None) -> str:
        return self.view.public_name(badge) if self.for_guests else self.view.now.facts.guest_name(badge)

    def picked(self, place: int, count: int) -> int | None:
        """Returns the index of the piece at a place that the dealer's next one replaces, if there is one."""
        now = self.view.now
        at = now.state.picked
        indexes = () if at is None or self.for_guests else range(count)
        return next((index for index in indexes if now.round.index_of(place, index) == at), None)

    def draw(self, canvas: Canvas, area: QRectF, model: bool) -> None:
        pieces.felt(canvas, area, 14)


class GameView(ABC, Generic[MomentT]):
    """Draws the table's state, and turns taps into events. It never changes that state itself."""

    TABLE: type[GameTable[MomentT]] = GameTable
    ODDS_ON_THE_TABLE: ClassVar[bool] = False
    """Whether the felt shows the odds. If not, the guests' screen lists them beside it."""
    PAD_ROWS: ClassVar[int] = 1
    PAD_HEIGHT: ClassVar[int] = 74

    def __init__(self, tab: Painted[None], controller: Controller[MomentT]) -> None:
        self.tab = tab
        self.controller = controller
        self.clock = Countdown(controller, lambda: controller.desk.clock())
        """The time to bet or to throw, for a game that has one. It is only drawn, and never logged."""
        self.clock.ticked.connect(controller.updated)
        self._guides: dict[str, Guide] = {}

    @property
    def now(self) -> MomentT:
        return self.controller.now

    @property
    def seen_by_guests(self) -> MomentT:
        """The moment that the table on the guests' screen shows."""
        return self.now

    def cleared(self) -> MomentT:
        """Returns the table as it looks with no round on it."""
        return type(self.now)(self.now.facts, TableState())

    def public_name(self, badge: str | None) -> str:
        """Names a guest for the room, which is never shown a staff number."""
        return self.controller.books.public_name(badge) if badge else ""

    @abstractmethod
    def instruction(self) -> Message: ...

    @abstractmethod
    def sheet(self) -> PaySheet:
        """Returns what the pay panel says. It shows a payout only while `now.payout` does."""

    def guide(self) -> Guide:
        """Returns the guide to the rules on show. It is kept, since every key needs its limits."""
        now = self.now
        if now.terms.version not in self._guides:
            self._guides[now.terms.version] = now.GAME.guide(now.rules)
        return self._guides[now.terms.version]

    def odds_sheet(self) -> PaySheet:
        guide = self.guide()
        lines = tuple(PayLine(row.name, row.text) for row in guide.table)
        return PaySheet(guide.table_title, lines, limits=guide.limits)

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

    def perform(self, request: Request) -> None:
        """Carries out a request that is the game's own."""

    def dressed(self, control: Control) -> Control:
        """Returns a control as its button is drawn, where that depends on a countdown."""
        return control

    def lesson(self) -> Lesson:
        """Returns the steps of each guided round."""
        return ()

    def prepare(self) -> None:
        """Starts or stops the game's clock, before each repaint."""

    def below_table(self, strip: Shelf, pad: Shelf) -> list[Shelf]:
        """Returns the rows under the table, from the top down. `strip` has the recent rounds."""
        return [strip, pad]
