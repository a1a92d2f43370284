"""A venue's laptop under Wine: it has the set-up file, and can reach nothing else of the build."""

import json
import shutil
import time
from pathlib import Path
from typing import Any

from dealerdesk.event.books.failures import LOG_NAME
from windows.paths import CONSOLE, SCREENSHOTS, SETUP, WINDOWED
from windows.wine import DISABLED, Failure, Process, Wine, finish, wait_for

# Wine's built-in C++ runtime would hide one that is missing from the bundle.
BUNDLED_RUNTIME_ONLY = "msvcp140,msvcp140_1,msvcp140_2,vcruntime140,vcruntime140_1=n"
UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\DealerDesk"

JsonLines = list[Any]


def expect(what: str, found: object, wanted: object = True) -> None:
    if found != wanted:
        raise Failure(f"{what}: expected {wanted!r}, found {found!r}.")


def files_in(folder: Path) -> dict[str, bytes]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


class Laptop:
    """A Wine prefix on which DealerDesk can be installed and run."""

    def __init__(self, wine: Wine) -> None:
        self.wine = wine
        self.folder = wine.drive / "Casino Night 赌场之夜 카지노" / "DealerDesk"
        self.default_folder = wine.profile / "AppData" / "Local" / "Programs" / "DealerDesk"
        self.data = wine.profile / "AppData" / "Local" / "DealerDesk"
        self.links = {
            "Start menu": wine.profile
            / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/DealerDesk.lnk",
            "Desktop": wine.profile / "Desktop/DealerDesk.lnk",
        }
        self.stick = wine.drive / "USB 优盘 메모리"
        self.earlier_setup: Path | None = None
        """An earlier release's set-up file, to upgrade from."""
        self.stick.mkdir()
        self.setup = self.stick / SETUP.name
        shutil.copy(SETUP, self.setup)
        wine.settle()
        (wine.prefix / "dosdevices" / "z:").unlink()
        wine.environment["WINEDLLOVERRIDES"] = f"{DISABLED};{BUNDLED_RUNTIME_ONLY}"

    def folder_option(self, option: str, folder: Path) -> list[str]:
        """NSIS takes the rest of the line without quotes, and Wine would quote a word with a space in it."""
        return f"{option}={self.wine.path(folder)}".split(" ")

    def install(self, *options: str, status: int = 0) -> None:
        self.wine.run(self.setup, "/S", *options, status=status)

    def uninstall(self, *options: str) -> None:
        self.wine.run(self.folder / "Uninstall.exe", "/S", *options)
        # The uninstaller hands over to a copy of itself, and returns at once.
        self.wine.settle()

    def shortcuts(self) -> set[str]:
        return {place for place, link in self.links.items() if link.exists()}

    def command(self, *words: str | Path, status: int = 0) -> str:
        return self.wine.run(self.folder / CONSOLE, *words, status=status)

    def answers(self, *words: str | Path) -> JsonLines:
        return [json.loads(line) for line in self.command(*words).splitlines()]

    def history(self) -> JsonLines:
        return self.answers("history", "--json")

    def logged_errors(self) -> str:
        return "".join(log.read_text(encoding="utf-8") for log in self.wine.drive.rglob(LOG_NAME))

    def focus(self, title: str = "^DealerDesk$") -> None:
        """Waits for a window. There is no window manager to give it the keyboard."""
        search = ("xdotool", "search", "--onlyvisible", "--name", title)
        window = wait_for(f"a window called {title}", lambda: self.wine.host(*search)).split()[-1]
        self.wine.host("xdotool", "windowfocus", "--sync", window)

    def open(self, *options: str | Path) -> Process:
        """Starts the installed program, and waits for its window."""
        window = self.wine.start(self.folder / WINDOWED, *options)
        self.focus()
        return window

    def roll(self, *keys: str) -> JsonLines:
        """Types Sic Bo into the open window, and returns the dice of what that logs."""
        before = len(self.history())
        self.press(*keys)
        logged = wait_for("the round to be logged", lambda: self.history()[before:])
        return [line["round"]["dice"] for line in logged]

    def play(self, picture: str, *options: str) -> None:
        """Opens the window, plays and photographs one round, and closes it."""
        window = self.open(*options)
        expect("The dice logged", self.roll("3", "4", "6", "Return"), [[3, 4, 6]])
        self.photograph(picture)
        self.close(window)

    def press(self, *keys: str) -> None:
        # Wine may map a new window twice, which hands the keyboard back to the nameless desktop.
        if not self.wine.host("xdotool", "getwindowfocus", "getwindowname").strip():
            self.focus(".")
        self.wine.host("xdotool", "key", "--delay", "100", *keys, check=True)

    def close(self, window: Process) -> None:
        self.press("alt+F4")
        finish(window)

    def photograph(self, name: str) -> None:
        SCREENSHOTS.mkdir(exist_ok=True)
        # Only the picture depends on this pause, in which the window paints.
        time.sleep(1)
        self.wine.host("import", "-window", "root", SCREENSHOTS / f"{name}.png", check=True)
