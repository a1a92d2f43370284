"""Where sticks appear."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QDir, QStorageInfo

_MOUNT_FOLDERS = ("/media/", "/run/media/", "/mnt/", "/Volumes/")


def drives() -> list[Path]:
    """Every drive but the system's. A network drive may keep it waiting, so it is for a worker."""
    if sys.platform == "win32":
        roots = [drive.absolutePath() for drive in QDir.drives()]
        # Unlike Path.is_dir, this does not raise for a locked drive.
        ready = filter(os.path.isdir, roots)
        return [Path(root) for root in ready if root != QDir.rootPath()]
    mounted = (volume.rootPath() for volume in QStorageInfo.mountedVolumes())
    return [Path(root) for root in mounted if root.startswith(_MOUNT_FOLDERS)]
