"""Where the build keeps things, and what it calls its products."""

from pathlib import Path

from dealerdesk import __version__
from environment import ROOT

SOURCES = Path(__file__).parent
DIST = ROOT / "dist"
CACHE = DIST / "cache"
SCREENSHOTS = DIST / "screenshots"

WORK = DIST / "work"
"""Emptied by each build. installer.spec and setup.nsi read the artwork, font and notices from here."""
WINDOWS_PYTHON = WORK / "python"
SITE_PACKAGES = Path("Lib", "site-packages")
BUNDLE = WORK / "DealerDesk"
PROBE = WORK / "installer" / "probe.exe"

WINDOWED = "DealerDesk.exe"
CONSOLE = "dealerdesk-cli.exe"
RUNTIME = "dealerdesk-runtime"
NOTICES = "THIRD-PARTY-NOTICES.txt"
FONT = "NotoSansCJKsc-Regular.otf"

SETUP = DIST / f"DealerDesk-{__version__}-setup.exe"
PORTABLE = DIST / f"DealerDesk-{__version__}-portable.zip"
SUMS = DIST / "SHA256SUMS.txt"
