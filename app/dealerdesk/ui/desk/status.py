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

    def update(self, **fields: object) -> None:
        """Set some of the fields, and announce it if any of them has changed."""
        if any(getattr(self, name) != value for name, value in fields.items()):
            vars(self).update(fields)
            self.changed.emit()

    def set_unsaved(self, tab: str, unsaved: bool) -> None:
        self.update(unsaved=self.unsaved | {tab} if unsaved else self.unsaved - {tab})

    def add_news(self, text: str) -> None:
        """List and announce what has arrived. Two pieces that come together are told together."""
        earlier, told_at = self._last_news
        self._last_news = (text, time.monotonic())
        self.update(news=[joined(time.strftime("%H:%M"), text), *self.news[: NEWS_KEPT - 1]])
        self.notify(joined(time.monotonic() - told_at < 1 and earlier, text))

    def notify(self, text: str) -> None:
        """Show good news, or with no text take the last notice away."""
        self.noticed.emit(text, False)

    def warn(self, text: str) -> None:
        self.noticed.emit(text, True)
