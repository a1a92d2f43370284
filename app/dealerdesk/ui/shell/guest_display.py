"""The guests' screen: a window with no controls that follows the active tab."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import _
from dealerdesk.core.log import logging_failure
from dealerdesk.event.books.details import event_details, event_title
from dealerdesk.event.books.failures import EXPECTED
from dealerdesk.event.books.screen_look import screen_look
from dealerdesk.event.rounds.round import Round
from dealerdesk.games.table.spots import GUEST_DISPLAY_SWITCH
from dealerdesk.ui import theme
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.desk.shell_calls import Staged
from dealerdesk.ui.painted.scene import Scene
from dealerdesk.ui.painted.widget import LiveView, Painted, place
from dealerdesk.ui.stage.masthead import MASTHEAD_HEIGHT, Masthead
from dealerdesk_db.journal import Commit

if TYPE_CHECKING:
    from dealerdesk.ui.stage.announcer import Announcer

STAGE_WIDTH = 1000
FOLLOW_DELAY_MS = 15
"""The guests' screen waits this long, so that the dealer's is painted first."""
SCREENS_SETTLE_MS = 300
SMALL_WINDOW = QRect(16, 250, 600, 338)
"""Where it opens without a second monitor, in design units: clear of the instruction, payout and keys."""


class GuestDisplay(Painted[None]):
    """Shows the guests the view of whichever page it follows. Pages know it as their `Stage`."""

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
        self._announcer: Announcer | None = None
        self.view: LiveView | None = None
        self.may_cover = False
        """Whether, with no second monitor, it may fill the only one."""
        self.masthead = Masthead(self)
        self._timer = QTimer(self, singleShot=True, interval=FOLLOW_DELAY_MS)
        self._timer.timeout.connect(self.refresh)
        desk.event.changed.connect(self._follow_commit)
        desk.event.arrived.connect(self._follow_books)
        desk.event.replaced.connect(self._start_afresh)
        desk.status.noticed.connect(lambda _text, is_bad: self.uncover() if is_bad else None)
        # The dealer's window is on no monitor until it is shown.
        QTimer.singleShot(0, self, self._watch_screens)

    def _watch_screens(self) -> None:
        theme.application().screenAdded.connect(self._screens_changed)
        theme.application().screenRemoved.connect(self._screens_changed)
        if handle := self._dealer_window.windowHandle():
            handle.screenChanged.connect(self._screens_changed)
        self._come_back()

    def other_screen(self) -> QScreen | None:
        """Return a second monitor, ignoring mirrored ones."""
        own = self._dealer_window.screen().geometry()
        return next((each for each in QGuiApplication.screens() if not each.geometry().intersects(own)), None)

    @property
    def has_own_screen(self) -> bool:
        return self.other_screen() is not None

    def toggle(self) -> None:
        self._desk.preferences.set_switch(GUEST_DISPLAY_SWITCH, not self.isVisible())
        if self.isVisible():
            self.hide()
        elif screen := self.other_screen():
            self._fill(screen)
        elif self.may_cover:
            self._fill(self._dealer_window.screen())
        else:
            self._open_small()
            advice = _(
                "There is only one screen. If a projector shows the same picture, press Windows+P and"
                " choose Extend."
            )
            self._desk.status.notify(advice)

    @property
    def is_covering(self) -> bool:
        return self.isVisible() and self.isFullScreen() and not self.has_own_screen

    def uncover(self) -> None:
        """Close if it fills the only monitor, so that the dealer's window can be seen."""
        if self.is_covering:
            self.toggle()

    def tapped(self, point: QPointF) -> None:
        self.uncover()

    def open_if_possible(self) -> None:
        """Open it if there is a second monitor. The small window would cover the page that asked."""
        if not self.isVisible() and self.has_own_screen:
            self.toggle()

    def _open_small(self) -> None:
        dealer = self._dealer_window
        scale = theme.scale_of(dealer)
        box = QRect(dealer.mapToGlobal(SMALL_WINDOW.topLeft() * scale), SMALL_WINDOW.size() * scale)
        room = dealer.screen().availableGeometry()
        box.moveLeft(max(min(box.left(), room.right() + 1 - box.width()), room.left()))
        box.moveTop(max(min(box.top(), room.bottom() + 1 - box.height()), room.top()))
        self.setWindowState(Qt.WindowState.WindowNoState)
        self.setGeometry(box)
        self._open()

    def _fill(self, screen: QScreen) -> None:
        self.setScreen(screen)
        self.setGeometry(screen.geometry())
        # showFullScreen() would also ask for the keyboard.
        self.setWindowState(Qt.WindowState.WindowFullScreen)
        self._open()

    def _open(self) -> None:
        self.show()
        self.raise_()
        self._follow_books()
        self.refresh()

    def _screens_changed(self) -> None:
        """Hide until the monitors have settled, since it would land on the dealer's if its own has gone."""
        self.hide()
        QTimer.singleShot(SCREENS_SETTLE_MS, self, self._come_back)

    def _come_back(self) -> None:
        """Fill the second monitor again, if there is one and the guests' screen was left open."""
        if self._desk.preferences.switch(GUEST_DISPLAY_SWITCH) and (screen := self.other_screen()):
            self._fill(screen)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._desk.preferences.switch(GUEST_DISPLAY_SWITCH):
            self._desk.preferences.set_switch(GUEST_DISPLAY_SWITCH, False)

    def _follow_commit(self, commit: Commit) -> None:
        if commit.kinds != {Round.KIND}:
            self._follow_books()

    def _follow_books(self) -> None:
        if self.isVisible():
            with logging_failure("Reading the event's name and logo", *EXPECTED):
                books = self._desk.event.real_books
                self._desk.memory.look = look = screen_look(books)
                self.masthead.present((event_title(event_details(books)), look.logo))
            self.follow(self._source)

    def _start_afresh(self) -> None:
        self._announcer = None
        self._source = None
        self._drop_view()
        self._follow_books()

    def _bank(self) -> "Announcer":
        """Return the source of the bank's own scenes, which show when no page has anything to."""
        from dealerdesk.ui.stage.announcer import Announcer

        self._announcer = self._announcer or Announcer(self._desk)
        return self._announcer

    def announce(self, make: Callable[[], Scene] | None) -> None:
        self._bank().announcement = make
        self.follow(None)

    def follow(self, source: Staged | None) -> None:
        if source is not self._source:
            self._source = source
            self._drop_view()
        if self.isVisible() and not self._timer.isActive():
            self._timer.start()

    def _drop_view(self) -> None:
        if self.view:
            self.view.widget.hide()
            self.view.widget.deleteLater()
        self.view = None

    def refresh(self) -> None:
        self._timer.stop()
        if not self.isVisible():
            return
        if self.view is None:
            self.view = (self._source or self._bank()).guest_view(self)
            self.view.widget.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self.arrange(self.area())
            self.view.widget.show()
        self.view.refresh()

    def arrange(self, area: QRectF) -> None:
        place(self.masthead, QRectF(0, 0, area.width() + 1, MASTHEAD_HEIGHT))
        if self.view:
            place(self.view.widget, area.adjusted(0, MASTHEAD_HEIGHT, 1, 1))
