"""Where sticks appear."""

import sys
from pathlib import Path

from PySide6.QtCore import QStorageInfo

_MOUNT_FOLDERS = ("/media/", "/run/media/", "/mnt/", "/Volumes/")


def drives() -> list[Path]:
    """Every drive but the system's. A network drive may keep it waiting, so it is for a worker."""
    roots = [
        volume.rootPath()
        for volume in QStorageInfo.mountedVolumes()
        if volume.isReady() and not volume.isRoot()
    ]
    return [Path(root) for root in roots if sys.platform == "win32" or root.startswith(_MOUNT_FOLDERS)]
