"""The guests' screen: a window with no controls that follows the active tab."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import _
from dealerdesk.core.log import logging_failure
from dealerdesk.event.books.details import event_details, event_title
from dealerdesk.event.books.failures import EXPECTED
from dealerdesk.event.books.screen_look import screen_look
from dealerdesk.event.rounds.round import Round
from dealerdesk.ui import theme
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.desk.shell_calls import Staged
from dealerdesk.ui.painted.widget import LiveView, Painted, place
from dealerdesk.ui.stage.masthead import MASTHEAD_HEIGHT, Masthead
from dealerdesk_db.journal import Commit

if TYPE_CHECKING:
    from dealerdesk.ui.painted.scene import Scene
    from dealerdesk.ui.stage.announcer import Announcer

STAGE_WIDTH = 1000
FOLLOW_DELAY_MS = 15
"""The dealer's screen is painted first."""
SCREENS_SETTLE_MS = 300
IS_OPEN = "guest_display"
"""The switch that outlives a crash."""
SMALL_WINDOW = QRect(16, 250, 600, 338)
"""In the dealer's design units: over the layout, and clear of the instruction, the payout and the keys."""


class GuestDisplay(Painted[None]):
    """Fills the other monitor with what the source last put on stage."""

    def __init__(self, dealer_window: QWidget, desk: Desk) -> None:
        super().__init__()
        self.setWindowTitle("DealerDesk")
        self.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setProperty("zoom", theme.DESIGN_WIDTH / STAGE_WIDTH)
        self.setCursor(Qt.CursorShape.BlankCursor)
        self._dealer_window = dealer_window
        self._desk = desk
        self._source: Staged | None = None
        self.view: LiveView | None = None
        self.masthead = Masthead(self)
        self._timer = QTimer(self, singleShot=True, interval=FOLLOW_DELAY_MS)
        self._timer.timeout.connect(self.refresh)
        application = theme.application()
        application.screenAdded.connect(self._screens_changed)
        application.screenRemoved.connect(self._screens_changed)
        if handle := dealer_window.windowHandle():
            handle.screenChanged.connect(self._screens_changed)

    def other_screen(self) -> QScreen | None:
        """Return a second monitor, ignoring mirrored ones."""
        own = self._dealer_window.screen().geometry()
        return next((each for each in QGuiApplication.screens() if not each.geometry().intersects(own)), None)

    def open_small(self) -> None:
        dealer = self._dealer_window
        scale = theme.scale_of(dealer)
        box = QRect(dealer.mapToGlobal(SMALL_WINDOW.topLeft() * scale), SMALL_WINDOW.size() * scale)
        room = dealer.screen().availableGeometry()
        box.moveLeft(max(min(box.left(), room.right() + 1 - box.width()), room.left()))
        box.moveTop(max(min(box.top(), room.bottom() + 1 - box.height()), room.top()))
        self.setWindowState(Qt.WindowState.WindowNoState)
        self.setGeometry(box)
        self.show()

    def fill(self, screen: QScreen) -> None:
        self.setScreen(screen)
        self.setGeometry(screen.geometry())
        # showFullScreen() would also ask for the keyboard.
        self.setWindowState(Qt.WindowState.WindowFullScreen)
        self.show()

    def _screens_changed(self) -> None:
        """Hide until the monitors have settled, since unplugged it would land on top of the dealer."""
        self.hide()
        QTimer.singleShot(SCREENS_SETTLE_MS, self, self.come_back)

    def come_back(self) -> None:
        if self._desk.preferences.switch(IS_OPEN) and (screen := self.other_screen()):
            self.fill(screen)
            self.refresh()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._desk.preferences.set_switch(IS_OPEN, False)

    def read_look(self) -> None:
        with logging_failure("Reading the event's name and logo", *EXPECTED):
            books = self._desk.event.real_books
            look = screen_look(books)
            self._desk.memory.look = look
            self.masthead.present((event_title(event_details(books)), look.logo))

    def follow(self, source: Staged | None) -> None:
        if source is not self._source:
            self._source = source
            if self.view:
                self.view.widget.hide()
                self.view.widget.deleteLater()
            self.view = None
        if not self._timer.isActive():
            self._timer.start()

    def refresh(self) -> None:
        self._timer.stop()
        if self._source is None or not self.isVisible():
            return
        if self.view is None:
            self.view = self._source.guest_view(self)
            self.view.widget.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self.arrange(self.area())
            self.view.widget.show()
        self.view.refresh()

    def arrange(self, area: QRectF) -> None:
        place(self.masthead, QRectF(0, 0, area.width() + 1, MASTHEAD_HEIGHT))
        if self.view:
            place(self.view.widget, area.adjusted(0, MASTHEAD_HEIGHT, 1, 1))


class GuestStage(QObject):
    """The `Stage`. Its window is made only when someone first asks for it."""

    def __init__(self, dealer_window: QWidget, desk: Desk) -> None:
        super().__init__(dealer_window)
        self._dealer_window = dealer_window
        self._desk = desk
        self._source: Staged | None = None
        self._announcer: Announcer | None = None
        self.display: GuestDisplay | None = None
        desk.event.changed.connect(self._follow_commit)
        desk.event.arrived.connect(self._follow_books)
        desk.event.replaced.connect(self._start_afresh)
        if desk.preferences.switch(IS_OPEN):
            QTimer.singleShot(0, self, lambda: self._made().come_back())

    @property
    def is_open(self) -> bool:
        return self.display is not None and self.display.isVisible()

    @property
    def has_own_screen(self) -> bool:
        return self._made().other_screen() is not None

    def _bank(self) -> "Announcer":
        from dealerdesk.ui.stage.announcer import Announcer

        self._announcer = self._announcer or Announcer(self._desk)
        return self._announcer

    def _made(self) -> GuestDisplay:
        if self.display is None:
            self.display = GuestDisplay(self._dealer_window, self._desk)
        self.display.read_look()
        self.display.follow(self._source or self._bank())
        return self.display

    def _follow_commit(self, commit: Commit) -> None:
        if commit.kinds != {Round.KIND}:
            self._follow_books()

    def _follow_books(self) -> None:
        if self.display:
            self._made()

    def _start_afresh(self) -> None:
        self._announcer = None
        self.follow(None)
        self._follow_books()

    def follow(self, source: Staged | None) -> None:
        self._source = source
        if self.display:
            self.display.follow(source or self._bank())

    def announce(self, make: "Callable[[], Scene] | None") -> None:
        self._bank().announcement = make
        self.follow(None)

    def toggle(self) -> None:
        wanted = not self.is_open
        self._desk.preferences.set_switch(IS_OPEN, wanted)
        display = self._made()
        if not wanted:
            display.hide()
        elif screen := display.other_screen():
            display.fill(screen)
        else:
            display.open_small()
            advice = _(
                "There is only one screen. If a projector shows the same picture, press Windows+P and"
                " choose Extend."
            )
            self._desk.status.notify(advice)
        display.refresh()

    def open_if_possible(self) -> None:
        """Open it if there is a second monitor. The small window would cover the page that asked."""
        if not self.is_open and self.has_own_screen:
            self.toggle()

    def close(self) -> None:
        if self.display:
            self._desk.preferences.set_switch(IS_OPEN, False)
            self.display.close()
