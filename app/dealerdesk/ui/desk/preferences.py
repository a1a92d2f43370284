"""This laptop's settings, saved as they change."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from dealerdesk.core.log import logging_failure
from dealerdesk.event.laptops.settings import Settings


class Preferences(QObject):
    """Change `settings`, then call `save`."""

    hub_changed = Signal()

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self.settings = Settings.load(folder)

    def save(self) -> None:
        # A folder that cannot be written is reported, loudly, by the next round's save.
        with logging_failure("Saving the settings", OSError):
            self.settings.save(self._folder)

    def switch(self, name: str) -> bool:
        return self.settings.switches.get(name, False)

    def set_switch(self, name: str, on: bool) -> None:
        self.settings.switches[name] = on
        self.save()

    def set_hub(self, address: str) -> None:
        self.settings.hub = address
        self.save()
        self.hub_changed.emit()
