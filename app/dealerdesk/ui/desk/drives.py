"""Where sticks appear. Nothing here touches a drive, since one that is out of reach would keep it waiting."""

import re
import sys
from pathlib import Path

_MOUNT_FOLDERS = ("/media/", "/run/media/", "/mnt/")
_NETWORK_SYSTEMS = ("nfs", "cifs", "smb", "fuse.", "autofs")
_MOUNTS = Path("/proc/self/mounts")
_DRIVE_REMOVABLE = 2
_DRIVE_FIXED = 3


def mounted_drives(mounts: str) -> list[Path]:
    """Return the drives in the text of Linux's mount table, where a space is written in octal."""
    return [
        Path(re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), folder))
        for _device, folder, system, *_rest in map(str.split, mounts.splitlines())
        if folder.startswith(_MOUNT_FOLDERS) and not system.startswith(_NETWORK_SYSTEMS)
    ]


def drives() -> list[Path]:
    """Return every drive that is plugged into this laptop, but the system's. Network drives are not."""
    if sys.platform == "win32":
        import ctypes
        from string import ascii_uppercase

        kernel = ctypes.windll.kernel32
        present = kernel.GetLogicalDrives()
        roots = [f"{letter}:\\" for bit, letter in enumerate(ascii_uppercase) if present >> bit & 1]
        local = [root for root in roots if kernel.GetDriveTypeW(root) in (_DRIVE_REMOVABLE, _DRIVE_FIXED)]
        return [Path(root) for root in local if root != Path.home().anchor.upper()]
    if sys.platform == "darwin":
        return [path for path in Path("/Volumes").iterdir() if not path.is_symlink()]
    return mounted_drives(_MOUNTS.read_text(errors="surrogateescape"))


def latest() -> Path | None:
    """Return the drive that was most likely plugged in last."""
    return next(reversed(drives()), None)
