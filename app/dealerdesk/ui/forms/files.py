"""Asking for a file or a folder, starting from the last one used."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

_last_folder: list[Path] = []


def _start_folder() -> Path:
    documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return next((folder for folder in (*_last_folder, documents) if folder.is_dir()), Path.home())


def _chosen(names: list[str]) -> list[Path]:
    paths = [Path(name) for name in names if name]
    if paths:
        _last_folder[:] = [paths[0].parent]
    return paths


def file_to_save(parent: QWidget, title: str, name: str) -> Path | None:
    """Ask where to save a file, suggesting `name`. Its suffix is added if the user leaves it off."""
    safe = Path("".join("_" if letter in '<>:"/\\|?*' or letter < " " else letter for letter in name))
    offered = _start_folder() / safe
    while chosen := _chosen([QFileDialog.getSaveFileName(parent, title, str(offered), f"*{safe.suffix}")[0]]):
        if chosen[0].suffix.lower() == safe.suffix:
            return chosen[0]
        offered = chosen[0].with_name(chosen[0].name + safe.suffix)
        # The dialog has asked about replacing only the name as typed. With the whole name it asks again.
        if not offered.exists():
            return offered
    return None


def file_to_open(parent: QWidget, title: str, patterns: str) -> Path | None:
    name, _filter = QFileDialog.getOpenFileName(parent, title, str(_start_folder()), patterns)
    return next(iter(_chosen([name])), None)


def files_to_open(parent: QWidget, title: str, patterns: str) -> list[Path]:
    return _chosen(QFileDialog.getOpenFileNames(parent, title, str(_start_folder()), patterns)[0])


def folder_to_use(parent: QWidget, title: str, start: Path | None = None) -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, title, str(start or _start_folder()))
    return Path(name) if name else None
