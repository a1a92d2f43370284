"""The guests' screen: a window with no controls that follows the active tab."""

from typing import Any

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from dealerdesk.ui.painted.widget import Painted

FOLLOW_DELAY_MS = 15
"""The dealer's screen is painted first."""


class GuestDisplay(Painted[None]):
    def __init__(self, dealer_window: QWidget) -> None:
        super().__init__()
        self.setWindowTitle("DealerDesk")
        self.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self._dealer_window = dealer_window
        self._wanted = False
        self._source: Any = None
        self.view: Any = None
        self._timer = QTimer(self, singleShot=True, interval=FOLLOW_DELAY_MS)
        self._timer.timeout.connect(self.refresh)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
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

    def follow(self, source: object) -> None:
        if source is not self._source:
            self._source = source
            if self.view:
                self.view.hide()
                self.view.deleteLater()
            self.view = None
        if not self._timer.isActive():
            self._timer.start()

    def refresh(self) -> None:
        self._timer.stop()
        if self._source is None or not self.isVisible():
            return
        if self.view is None:
            self.view = self._source.guest_view(self)
            self.view.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self.arrange(self.area())
            self.view.show()
        self.view.refresh()

    def arrange(self, area: QRectF) -> None:
        if self.view:
            self.put(self.view, area)
