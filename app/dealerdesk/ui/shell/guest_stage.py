"""Opens and closes the guests' screen, and keeps track of what it should show."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import _
from dealerdesk.event.rounds.round import Round
from dealerdesk.games.table.spots import GUEST_DISPLAY_SWITCH
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.desk.shell_calls import Staged
from dealerdesk_db.journal import Commit

if TYPE_CHECKING:
    from dealerdesk.ui.painted.scene import Scene
    from dealerdesk.ui.shell.guest_display import GuestDisplay
    from dealerdesk.ui.stage.announcer import Announcer


class GuestStage(QObject):
    """The `Stage` that pages put their views on. Its window is made only when someone first asks for it."""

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
        if desk.preferences.switch(GUEST_DISPLAY_SWITCH):
            QTimer.singleShot(0, self, lambda: self._updated_display().come_back())

    @property
    def is_open(self) -> bool:
        return self.display is not None and self.display.isVisible()

    @property
    def has_own_screen(self) -> bool:
        return self._updated_display().other_screen() is not None

    def _bank(self) -> "Announcer":
        """Return the source of the bank's own scenes, which show when no page has anything to."""
        from dealerdesk.ui.stage.announcer import Announcer

        self._announcer = self._announcer or Announcer(self._desk)
        return self._announcer

    def _updated_display(self) -> "GuestDisplay":
        from dealerdesk.ui.shell.guest_display import GuestDisplay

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
            self._updated_display()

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
        self._desk.preferences.set_switch(GUEST_DISPLAY_SWITCH, wanted)
        display = self._updated_display()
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
            self._desk.preferences.set_switch(GUEST_DISPLAY_SWITCH, False)
            self.display.close()
