"""The guests' screen: a window with no controls that follows the active tab."""

from PySide6.QtCore import QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from dealerdesk.core.log import logging_failure
from dealerdesk.event.books.details import event_details, event_title
from dealerdesk.event.books.failures import EXPECTED
from dealerdesk.event.books.screen_look import screen_look
from dealerdesk.games.table.spots import GUEST_DISPLAY_SWITCH
from dealerdesk.ui import theme
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.desk.shell_calls import Staged
from dealerdesk.ui.painted.widget import LiveView, Painted, place
from dealerdesk.ui.stage.masthead import MASTHEAD_HEIGHT, Masthead

STAGE_WIDTH = 1000
FOLLOW_DELAY_MS = 15
"""The guests' screen waits this long, so that the dealer's is painted first."""
SCREENS_SETTLE_MS = 300
SMALL_WINDOW = QRect(16, 250, 600, 338)
"""Where it opens without a second monitor, in design units: clear of the instruction, payout and keys."""


class GuestDisplay(Painted[None]):
    """The window that shows the guests the view of whichever page it follows."""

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
        """Hide until the monitors have settled, since it would land on the dealer's if its own has gone."""
        self.hide()
        QTimer.singleShot(SCREENS_SETTLE_MS, self, self.come_back)

    def come_back(self) -> None:
        """Fill the second monitor again, if there is one and the guests' screen was left open."""
        if self._desk.preferences.switch(GUEST_DISPLAY_SWITCH) and (screen := self.other_screen()):
            self.fill(screen)
            self.refresh()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._desk.preferences.set_switch(GUEST_DISPLAY_SWITCH, False)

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
