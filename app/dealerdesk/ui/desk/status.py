"""How things stand, for the top bar, and passing news for the user."""

from PySide6.QtCore import QObject, Signal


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
        self.hub_state = ""
        self.hub_problem = ""

    def set_unsaved(self, tab: str, unsaved: bool) -> None:
        if unsaved != (tab in self.unsaved):
            self.unsaved ^= {tab}
            self.changed.emit()

    def set_backup_problem(self, problem: str) -> None:
        self.backup_problem = problem
        self.changed.emit()

    def set_hub(self, state: str, problem: str) -> None:
        if (state, problem) != (self.hub_state, self.hub_problem):
            self.hub_state = state
            self.hub_problem = problem
            self.changed.emit()

    def notify(self, text: str) -> None:
        self.noticed.emit(text, False)

    def warn(self, text: str) -> None:
        self.noticed.emit(text, True)
