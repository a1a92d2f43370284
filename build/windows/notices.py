"""Gathers the licence of everything that ships into one text file."""

import re
from collections.abc import Iterable, Iterator
from importlib.metadata import distributions
from pathlib import Path

from windows.paths import CACHE, FONT, NOTICES, SITE_PACKAGES, SOURCES, WINDOWS_PYTHON, WORK
from windows.toolchain import pins

FREEZER_ONLY = {"altgraph", "packaging", "pefile", "pywin32-ctypes", "setuptools"}
LGPL = "GNU Lesser General Public License, version 3."
# SQLite has no licence file, and Qt's wheels name only the commercial licence, which is not the one used.
STATED = {
    "libsqlite": "SQLite is in the public domain.",
    "PySide6_Addons": LGPL,
    "PySide6_Essentials": LGPL,
    "shiboken6": LGPL,
}
FONT_LICENCE = Path("/usr/share/doc/fonts-noto-cjk/copyright")
LICENCE_NAME = re.compile(r"(LICEN[CS]E|COPYING|NOTICE)(?!.*\.(docx|rtf|pyc?)$)", re.IGNORECASE)


def section(title: str, text: str) -> str:
    if not text.strip():
        raise SystemExit(f"No licence text was found for {title}.")
    return f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{text.strip()}\n"


def licence_text(files: Iterable[Path]) -> str:
    found = sorted(file for file in files if LICENCE_NAME.match(file.name) and file.is_file())
    return "\n\n".join(file.read_text(encoding="utf-8-sig", errors="replace") for file in found)


def _sections() -> Iterator[str]:
    for name, version in pins("python-packages.txt").items():
        files = (CACHE / "packages").glob(f"{name}-{version}-*/info/licenses/*")
        yield section(f"{name} {version}", STATED.get(name) or licence_text(files))
    for wheel in sorted(
        distributions(path=[str(WINDOWS_PYTHON / SITE_PACKAGES)]), key=lambda each: each.name.lower()
    ):
        if wheel.name not in FREEZER_ONLY:
            text = licence_text(WINDOWS_PYTHON / SITE_PACKAGES / file for file in wheel.files or ())
            yield section(f"{wheel.name} {wheel.version}", STATED.get(wheel.name) or text)
    if (WORK / FONT).exists():
        yield section("Noto Sans CJK", FONT_LICENCE.read_text(encoding="utf-8"))
    for name in ("LGPL-3.0", "GPL-3.0"):
        yield section(name, (SOURCES / "licences" / f"{name}.txt").read_text(encoding="utf-8"))


def write_notices() -> None:
    preface = (SOURCES / "licences" / "preface.txt").read_text(encoding="utf-8")
    (WORK / NOTICES).write_text("\n\n".join((preface, *_sections())), encoding="utf-8-sig", newline="\r\n")
