"""This laptop's preferences. They are not part of any event's books."""

import logging
from pathlib import Path

import msgspec

from dealerdesk.core.files import replacing

_log = logging.getLogger(__name__)


class Settings(msgspec.Struct, omit_defaults=True):
    """The contents of settings.json."""

    language: str = ""
    event_file: str = ""
    tab: str = ""
    """The game that was open last."""
    switches: dict[str, bool] = {}
    """Each tab's on-and-off choices, by name."""
    backup_folder: str = ""
    event_places: list[str] = []
    """Shared folders to keep in step through. Sticks are found without being listed."""
    stick_places: list[str] = []
    """Folders that were chosen on a stick, from its top. They are looked for on every stick."""
    events_declined: list[str] = []
    """The events that this laptop is not to be asked to join."""
    hub: str = ""
    """The hub's address, without its password."""

    @staticmethod
    def load(folder: Path) -> "Settings":
        try:
            return msgspec.json.decode((folder / "settings.json").read_bytes(), type=Settings)
        except FileNotFoundError:
            return Settings()
        except (OSError, ValueError, RecursionError):
            _log.warning("The settings could not be read", exc_info=True)
            return Settings()

    def save(self, folder: Path) -> None:
        with replacing(folder / "settings.json", durable=False) as scratch:
            scratch.write_bytes(msgspec.json.encode(self))
