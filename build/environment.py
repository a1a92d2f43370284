"""Prepares a fresh machine with nothing but the standard library."""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / "python"

QT_PACKAGES = (
    "fonts-noto-cjk",
    "libdbus-1-3",
    "libegl1",
    "libfontconfig1",
    "libgl1",
    "libglib2.0-0",
    "libpulse0",
    "libspeechd2",
    "libva-drm2",
    "libxcb-cursor0",
    "libxcb-icccm4",
    "libxcb-keysyms1",
    "libxcb-shape0",
    "libxkbcommon-x11-0",
)


def call(*command: str | Path) -> None:
    """Runs a step from the project's root, and stops with its status if it fails."""
    status = subprocess.run(command, cwd=ROOT, check=False).returncode
    if status:
        sys.exit(status)


def install_debian_packages(packages: Iterable[str]) -> None:
    """Installs whichever of the packages are missing. Does nothing on other systems."""
    if not shutil.which("apt-get"):
        return
    fields = "${db:Status-Status} ${Package} ${Provides}\n"
    listing = subprocess.run(["dpkg-query", "-Wf", fields], capture_output=True, text=True, check=True).stdout
    present = {
        name.rstrip(",")
        for line in listing.splitlines()
        if line.startswith("installed")
        for name in line.split()
    }
    missing = [package for package in packages if package not in present]
    if missing:
        root = [] if os.geteuid() == 0 else ["sudo"]
        apt = [
            *root,
            "env",
            "DEBIAN_FRONTEND=noninteractive",
            "apt-get",
            "-qq",
            "-o",
            "DPkg::Lock::Timeout=600",
        ]
        call(*apt, "update")
        call(*apt, "install", "-y", "--no-install-recommends", *missing)


def link_by_relative_paths(environment: Path) -> None:
    """Python 3.11 reads a .pth file in the locale's encoding, which garbles a Chinese or Korean folder."""
    for link in environment.glob("**/site-packages/*dealerdesk*.pth"):
        folders = [link.parent / line for line in link.read_text(encoding="utf-8").splitlines()]
        link.write_text(
            "\n".join(os.path.relpath(folder, link.parent) for folder in folders), encoding="ascii"
        )


def prepare(*, development: bool) -> None:
    """Makes the virtual environment, or brings it up to date, and compiles the translations."""
    # Debian's own Python keeps ensurepip in a separate package.
    install_debian_packages([*QT_PACKAGES, *(["python3-venv"] if sys.base_prefix == "/usr" else [])])
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / ("installed-dev" if development else "installed")
    if not stamp.exists() or stamp.read_text() != wanted:
        if not SCRIPTS.exists():
            # As `python -m venv` does. Some macOS Pythons cannot run from a copy.
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        target = ".[dev]" if development else "."
        call(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "babel", "-e", target)
        link_by_relative_paths(VENV)
        stamp.write_text(wanted)
    call(PYTHON, "build/catalogues.py")
