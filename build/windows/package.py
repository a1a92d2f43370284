"""Wraps the frozen folder as a set-up program and a zip, and sums them."""

import hashlib
import os
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path, PureWindowsPath

from dealerdesk import __version__
from dealerdesk.ui.shell.win32 import RUNNING_MUTEX
from environment import call
from windows.paths import BUNDLE, FONT, PORTABLE, SETUP, SOURCES, WORK

MOST_SETUP_MIB = 50


def find_makensis() -> str:
    # NSIS's own Windows installer leaves PATH alone.
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS", "makensis.exe")
    found = shutil.which("makensis") or shutil.which(usual)
    return found or sys.exit("NSIS 3 is needed. On Windows, install it with: winget install NSIS.NSIS")


def removal_script(folder: Path) -> str:
    """NSIS lines that remove exactly what is in the folder, each sub-folder after its contents."""
    lines = []
    for path in sorted(folder.rglob("*"), reverse=True):
        name = str(PureWindowsPath(path.relative_to(folder))).replace("$", "$$")
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"\n')
    return "".join(lines)


def make_setup() -> None:
    (WORK / "remove.nsh").write_text(removal_script(BUNDLE), encoding="utf-8-sig")
    defined = {"VERSION": __version__, "MUTEX": RUNNING_MUTEX, "WORK": WORK, "FONT": FONT, "OUTPUT": SETUP}
    options = (f"-D{name}={value}" for name, value in defined.items())
    call(find_makensis(), "-V2", "-WX", "-INPUTCHARSET", "UTF8", *options, SOURCES / "setup.nsi")
    if SETUP.stat().st_size > MOST_SETUP_MIB * 2**20:
        sys.exit(f"{SETUP.name} is larger than {MOST_SETUP_MIB} MiB.")


def make_portable() -> None:
    shutil.make_archive(str(PORTABLE.with_suffix("")), "zip", BUNDLE.parent, BUNDLE.name)


def checksums(files: Iterable[Path]) -> bytes:
    """In the form that `sha256sum -c` reads."""
    return "".join(
        f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in files
    ).encode()
