"""A throwaway Windows laptop: a Wine prefix on a virtual screen of its own."""

import os
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
Process = subprocess.Popen[bytes]

# Debian's `wine` wrapper complains about the missing 32-bit half at every call.
WINE = "/usr/lib/wine/wine64"
WINESERVER = "/usr/lib/wine/wineserver"
USER = "张伟 김민수"
SCREEN = "1366x768x24"
PATIENCE_SECONDS = 180
# No Mono or Gecko prompt, no entries in the host's menu, and no debugger: a crash exits instead of hanging.
DISABLED = "mscoree,mshtml,winemenubuilder.exe,winedbg.exe="


class Failure(Exception):
    """A step did not do what it should."""


def wait_for(what: str, look: Callable[[], T], seconds: int = PATIENCE_SECONDS) -> T:
    deadline = time.monotonic() + seconds
    while not (found := look()):
        if time.monotonic() > deadline:
            raise Failure(f"Gave up waiting for {what}.")
        time.sleep(0.1)
    return found


def printed_by(process: Process, seconds: int) -> Iterator[bytes]:
    """What a program prints, until it ends."""
    assert process.stdin and process.stdout
    process.stdin.close()
    # Wine's services inherit the pipe and hold it open, so the end of the output cannot be waited for.
    os.set_blocking(process.stdout.fileno(), False)
    deadline = time.monotonic() + seconds
    running = True
    while running:
        if time.monotonic() > deadline:
            raise Failure(f"Gave up waiting for {process.args!r} to end.")
        time.sleep(0.05)
        running = process.poll() is None
        yield process.stdout.read() or b""


def finish(process: Process, status: int = 0, seconds: int = PATIENCE_SECONDS) -> str:
    """What a program printed, once it has ended with the given status."""
    text = b"".join(printed_by(process, seconds)).decode(errors="replace")
    if process.returncode != status:
        raise Failure(
            f"{process.args!r} ended with status {process.returncode}, not {status}:\n{text[-4000:]}"
        )
    return text


class Wine:
    """Runs Windows programs in the prefix, and watches their screen."""

    def __init__(self, folder: Path, display: str) -> None:
        self.prefix = folder
        self.drive = folder / "drive_c"
        self.profile = self.drive / "users" / USER
        # Nothing of the host's Python or Qt settings gets in. Wine links the Desktop into HOME.
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "USER": USER,
            "DISPLAY": display,
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(folder),
            "WINEARCH": "win64",
            "WINEDEBUG": "-all,err+module",
            "WINEDLLOVERRIDES": DISABLED,
        }

    def path(self, path: Path) -> str:
        """A path as Windows programs see it."""
        inside = path.is_relative_to(self.drive)
        return (f"C:/{path.relative_to(self.drive)}" if inside else f"Z:{path}").replace("/", "\\")

    def _argument(self, word: str | Path) -> str:
        return self.path(word) if isinstance(word, Path) else word

    def start(self, *command: str | Path, within: Path | None = None) -> Process:
        """Standard input stays open until `finish`."""
        # Under Wine 8, Python cannot start with a plain file for its output.
        return subprocess.Popen(
            [WINE, *map(self._argument, command)],
            env=self.environment,
            cwd=within or (self.drive if self.drive.exists() else self.prefix),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    def run(self, *command: str | Path, status: int = 0) -> str:
        return finish(self.start(*command), status)

    def host(self, *command: str | Path, check: bool = False) -> str:
        """Runs a Linux program beside Wine, on the same screen."""
        return subprocess.run(
            command,
            env=self.environment,
            capture_output=True,
            text=True,
            check=check,
            timeout=PATIENCE_SECONDS,
        ).stdout

    def programs(self) -> str:
        """The command lines of the programs that are running in this prefix."""
        lines = []
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                if process.joinpath("cwd").readlink().is_relative_to(self.prefix):
                    lines.append(process.joinpath("cmdline").read_text(errors="replace"))
        return "\n".join(lines)

    def settle(self) -> None:
        """Waits until every Windows program has ended. The next one starts a new session."""
        self.host(WINESERVER, "--wait")

    def switch_off(self) -> None:
        """Ends the programs of this prefix, and no others."""
        self.host(WINESERVER, "--kill")
        self.settle()

    def set_value(self, key: str, name: str, value: str | int) -> None:
        kind = "REG_DWORD" if isinstance(value, int) else "REG_SZ"
        self.run("reg", "add", key, "/v", name, "/t", kind, "/d", str(value), "/f")

    def set_scaling(self, percent: int) -> None:
        self.set_value(r"HKCU\Control Panel\Desktop", "LogPixels", 96 * percent // 100)
        self.settle()


@contextmanager
def fresh_wine(folder: Path) -> Iterator[Wine]:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    with ExitStack() as cleanup:
        cleanup.callback(shutil.rmtree, folder, ignore_errors=True)
        xvfb = cleanup.enter_context(
            subprocess.Popen(
                ["Xvfb", "-displayfd", "1", "-screen", "0", SCREEN, "-nolisten", "tcp", "-noreset"],
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                text=True,
            )
        )
        cleanup.callback(xvfb.terminate)
        assert xvfb.stdout
        wine = Wine(folder, f":{int(xvfb.stdout.readline())}")
        cleanup.callback(wine.switch_off)
        wine.run("wineboot", "--init")
        wine.run("winecfg", "-v", "win10")
        yield wine
