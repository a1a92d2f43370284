"""The guests' screen: a window with no controls that follows the active tab."""

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from dealerdesk.ui import theme
from dealerdesk.ui.desk.shell_calls import Staged
from dealerdesk.ui.painted.widget import LiveView, Painted, place

FOLLOW_DELAY_MS = 15
"""The dealer's screen is painted first."""


class GuestDisplay(Painted[None]):
    """Fills the other monitor with what the source last put on stage."""

    def __init__(self, dealer_window: QWidget) -> None:
        super().__init__()
        self.setWindowTitle("DealerDesk")
        self.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self._dealer_window = dealer_window
        self._wanted = False
        self._source: Staged | None = None
        self.view: LiveView | None = None
        self._timer = QTimer(self, singleShot=True, interval=FOLLOW_DELAY_MS)
        self._timer.timeout.connect(self.refresh)
        application = theme.application()
        application.screenAdded.connect(self._screens_changed)
        application.screenRemoved.connect(self._screens_changed)

    def _other_screen(self) -> QScreen | None:
        return next((s for s in QGuiApplication.screens() if s is not self._dealer_window.screen()), None)

    def toggle(self) -> None:
        self._wanted = not self.isVisible()
        if not self._wanted:
            self.hide()
        elif screen := self._other_screen():
            self._fill(screen)
        else:
            # With one screen it opens as a small window, which must not cover the dealer's.
            self.setWindowState(Qt.WindowState.WindowNoState)
            self.resize(683, 384)
            self.show()

    def _fill(self, screen: QScreen) -> None:
        self.setScreen(screen)
        self.setGeometry(screen.geometry())
        # showFullScreen() would also ask for the keyboard.
        self.setWindowState(Qt.WindowState.WindowFullScreen)
        self.show()

    def _screens_changed(self) -> None:
        """Unplugged, it would land on top of the dealer: it hides, and comes back with the monitor."""
        self.hide()
        QTimer.singleShot(300, self, self._return)

    def _return(self) -> None:
        if self._wanted and (screen := self._other_screen()):
            self._fill(screen)
            self.refresh()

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
        if self.view:
            place(self.view.widget, area)


class GuestStage:
    """The `Stage`. Its window is made only when someone first asks for it."""

    def __init__(self, dealer_window: QWidget) -> None:
        self._dealer_window = dealer_window
        self._source: Staged | None = None
        self.display: GuestDisplay | None = None

    def follow(self, source: Staged | None) -> None:
        self._source = source
        if self.display:
            self.display.follow(source)

    def toggle(self) -> None:
        self.display = self.display or GuestDisplay(self._dealer_window)
        self.display.toggle()
        self.display.follow(self._source)

    def open(self) -> None:
        if not (self.display and self.display.isVisible()):
            self.toggle()

    def close(self) -> None:
        if self.display:
            self.display.close()
