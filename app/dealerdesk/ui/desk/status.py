"""How things stand, for the top bar, and passing news for the user."""

import time

from PySide6.QtCore import QObject, Signal

from dealerdesk.core.text import joined
from dealerdesk.event.laptops.link_state import FolderStatus

NEWS_KEPT = 20


class Status(QObject):
    """The state of saving, backing up and syncing. A problem is a sentence, or empty for none."""

    changed = Signal()
    noticed = Signal(str, bool)
    """A sentence for the user, and whether it is bad news."""

    def __init__(self) -> None:
        super().__init__()
        self.unsaved: set[str] = set()
        """The tabs that hold a round which the disk refused."""
        self.backup_problem = ""
        self.stale_event = ""
        self.folder = FolderStatus()
        self.news: list[str] = []
        """What has arrived from other laptops, latest first."""
        self.hub_state = ""
        self.hub_problem = ""
        self._last_news = ("", 0.0)

    def set_unsaved(self, tab: str, unsaved: bool) -> None:
        if unsaved != (tab in self.unsaved):
            self.unsaved ^= {tab}
            self.changed.emit()

    def set_backup_problem(self, problem: str) -> None:
        self.backup_problem = problem
        self.changed.emit()

    def set_stale_event(self, warning: str) -> None:
        if warning != self.stale_event:
            self.stale_event = warning
            self.changed.emit()

    def set_folder(self, folder: FolderStatus) -> None:
        if folder != self.folder:
            self.folder = folder
            self.changed.emit()

    def add_news(self, text: str) -> None:
        """List and announce what has arrived. Two pieces that come together are told together."""
        earlier, told_at = self._last_news
        self._last_news = (text, time.monotonic())
        self.news = [joined(time.strftime("%H:%M"), text), *self.news[: NEWS_KEPT - 1]]
        self.changed.emit()
        self.notify(joined(time.monotonic() - told_at < 1 and earlier, text))

    def forget_event(self) -> None:
        self.news = []
        self.set_backup_problem("")

    def set_hub(self, state: str, problem: str) -> None:
        if (state, problem) != (self.hub_state, self.hub_problem):
            self.hub_state = state
            self.hub_problem = problem
            self.changed.emit()

    def notify(self, text: str) -> None:
        """Show good news, or with no text take the last notice away."""
        self.noticed.emit(text, False)

    def warn(self, text: str) -> None:
        self.noticed.emit(text, True)
