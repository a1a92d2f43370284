"""This laptop's preferences. They are not part of any event's books."""

from pathlib import Path

import msgspec

from dealerdesk.core.files import replacing


class Settings(msgspec.Struct, omit_defaults=True):
    language: str = ""
    event_file: str = ""
    tab: str = ""
    switches: dict[str, bool] = {}
    backup_folder: str = ""
    hub: str = ""
    """The hub's address, without its password."""

    @staticmethod
    def load(folder: Path) -> "Settings":
        try:
            return msgspec.json.decode((folder / "settings.json").read_bytes(), type=Settings)
        except (OSError, ValueError, RecursionError):
            return Settings()

    def save(self, folder: Path) -> None:
        with replacing(folder / "settings.json", durable=False) as scratch:
            scratch.write_bytes(msgspec.json.encode(self))
