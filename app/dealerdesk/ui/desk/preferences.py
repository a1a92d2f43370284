"""This laptop's settings, saved as they change."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from dealerdesk.core.i18n import _
from dealerdesk.event.books.failures import failure_text
from dealerdesk.event.laptops.data_folder import Settings
from dealerdesk.ui.desk import drives


class Preferences(QObject):
    """Holds the settings. A method that changes one saves it; after any other change, call `save`."""

    hub_changed = Signal()
    places_changed = Signal()
    failed = Signal(str)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self.settings = Settings.load(folder)

    def save(self) -> None:
        try:
            self.settings.save(self._folder)
        except OSError as error:
            self.failed.emit(_("The settings were not saved. {cause}").format(cause=failure_text(error)))

    def switch(self, name: str) -> bool:
        return self.settings.switches.get(name, False)

    def set_switch(self, name: str, on: bool) -> None:
        self.settings.switches[name] = on
        self.save()

    def has_had_stick(self, event: str) -> bool:
        """Return whether this event's stick has ever been in this laptop."""
        return self.switch(f"stick-{event}")

    def note_stick(self, event: str) -> None:
        if not self.has_had_stick(event):
            self.set_switch(f"stick-{event}", True)

    def forget_stick(self, event: str) -> None:
        self.settings.switches.pop(f"stick-{event}", None)

    def save_all(self) -> None:
        """Save, and have the links to the hub and the folders begin again."""
        self.save()
        self.hub_changed.emit()
        self.places_changed.emit()

    def set_hub(self, address: str) -> None:
        self.settings.hub = address
        self.save()
        self.hub_changed.emit()

    def set_event_places(self, places: list[str]) -> None:
        self.settings.event_places = list(dict.fromkeys(places))
        self.save()
        self.places_changed.emit()

    def remember_place(self, place: Path) -> None:
        """Remember a shared folder. One on a stick is kept without its drive letter, which may change."""
        drive = next((each for each in drives.drives() if place.is_relative_to(each)), None)
        places = self.settings.stick_places if drive else self.settings.event_places
        name = str(place.relative_to(drive) if drive else place)
        if name not in places:
            places.append(name)
        self.save()
        self.places_changed.emit()

    def decline_event(self, event: str) -> None:
        self.settings.events_declined = [*self.settings.events_declined, event]
        self.save()
