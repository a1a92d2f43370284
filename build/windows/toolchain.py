"""Fetches the build's tools, a Windows Python with the pinned wheels, and the fallback font."""

import asyncio
import importlib
import sys
from pathlib import Path

from environment import call, install_debian_packages
from windows.paths import CACHE, SITE_PACKAGES, SOURCES

DEBIAN_PACKAGES = (
    "fonts-noto-cjk",
    "imagemagick",
    "nsis",
    "wine",
    "wine64",
    "xdotool",
    "xvfb",
)
NOTO_COLLECTION = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")
PIP_INSTALL = (sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")


def pins(name: str) -> dict[str, str]:
    """The version of each package in one of this folder's lists."""
    lines = (SOURCES / name).read_text(encoding="utf-8").splitlines()
    return dict(line.split("==") for line in lines if line and not line.startswith("#"))


def install_tools() -> None:
    install_debian_packages(DEBIAN_PACKAGES)
    call(*PIP_INSTALL, "-r", SOURCES / "tools.txt")
    importlib.invalidate_caches()


async def _install_conda_packages(folder: Path) -> None:
    import rattler  # type: ignore[import-not-found, unused-ignore]

    wanted = [f"{name}=={version}" for name, version in pins("python-packages.txt").items()]
    records = await rattler.solve(
        ["conda-forge"],
        wanted,
        gateway=rattler.Gateway(cache_dir=CACHE / "index"),
        platforms=["win-64", "noarch"],
    )
    await rattler.install(records, folder, cache_dir=CACHE / "packages", show_progress=False)


def install_wheels(python: Path, *wanted: str | Path) -> None:
    for_windows = ("--platform=win_amd64", "--python-version=3.11", "--only-binary=:all:", "--no-compile")
    call(*PIP_INSTALL, *for_windows, "--target", python / SITE_PACKAGES, *wanted)


def make_windows_python(folder: Path) -> None:
    asyncio.run(_install_conda_packages(folder))
    install_wheels(folder, "--no-deps", "-r", SOURCES / "requirements.txt")


def extract_font(target: Path) -> None:
    """One face covers Chinese and Korean. A build on Windows has no source for it, and goes without."""
    from fontTools.ttLib import TTCollection

    if NOTO_COLLECTION.exists():
        faces = TTCollection(NOTO_COLLECTION, recalcTimestamp=False)
        next(face for face in faces if face["name"].getDebugName(1) == "Noto Sans CJK SC").save(target)
