"""Installing, upgrading and uninstalling."""

import shutil

from dealerdesk import __version__
from windows.laptop import UNINSTALL_KEY, Laptop, expect, files_in
from windows.paths import BUNDLE, CONSOLE, FONT, PORTABLE, RUNTIME, WINDOWED
from windows.wine import finish

STATUS_RUNNING = 3
STATUS_NOT_WRITABLE = 4
STATUS_OLD_WINDOWS = 5
STATUS_NOT_ERASED = 6
VERSION_KEY = r"HKLM\Software\Microsoft\Windows NT\CurrentVersion"
OWN_FILE = "prizes 奖品.txt"


def _expect_installed(laptop: Laptop, *, font: bool = True) -> None:
    wanted = {name: content for name, content in files_in(BUNDLE).items() if font or FONT not in name}
    found = files_in(laptop.folder)
    names = (wanted.keys() | found.keys()) - {"Uninstall.exe", OWN_FILE}
    expect("Files that differ from the bundle", [n for n in names if found.get(n) != wanted.get(n)], [])


def refuses_what_cannot_work(laptop: Laptop) -> None:
    """Set-up refuses a folder that it cannot write to, and an old Windows"""
    laptop.install(*laptop.folder_option("/D", laptop.setup / "below a file"), status=STATUS_NOT_WRITABLE)
    laptop.wine.run("winecfg", "-v", "win81")
    laptop.install(status=STATUS_OLD_WINDOWS)
    laptop.wine.run("winecfg", "-v", "win10")
    # Version 1803, the last before those that Qt runs on.
    laptop.wine.set_value(VERSION_KEY, "CurrentBuildNumber", "17134")
    laptop.wine.set_value(r"HKCU\Software\Wine", "Version", "")
    laptop.install(status=STATUS_OLD_WINDOWS)
    laptop.wine.run("winecfg", "-v", "win10")
    expect("The refused install's folder exists", laptop.default_folder.exists(), False)


def installs(laptop: Laptop) -> None:
    """Silent install into a path with a space, Chinese and Korean"""
    laptop.install(*laptop.folder_option("/D", laptop.folder))
    _expect_installed(laptop)
    expect("Shortcuts", laptop.shortcuts(), {"Start menu", "Desktop"})
    expect("A silent install saved settings", (laptop.data / "settings.json").exists(), False)
    expect("Apps lists the version", __version__ in laptop.wine.run("reg", "query", UNINSTALL_KEY))
    expect("The version", laptop.command("--version").strip(), f"DealerDesk {__version__}")


def spares_a_running_copy(laptop: Laptop) -> None:
    """Set-up and the uninstaller leave a running copy alone"""
    window = laptop.open()
    laptop.install(status=STATUS_RUNNING)
    # No file is in use in another folder, so only the mutex can stop this one.
    laptop.install(*laptop.folder_option("/D", laptop.default_folder), status=STATUS_RUNNING)
    # With _?= the uninstaller does the work itself, so that its status can be seen.
    in_place = laptop.folder_option("_?", laptop.folder)
    laptop.wine.run(laptop.folder / "Uninstall.exe", "/S", *in_place, status=STATUS_RUNNING)
    laptop.focus()
    laptop.close(window)

    command = laptop.wine.start(laptop.folder / CONSOLE, "settle")
    assert command.stdin and command.stdout
    command.stdin.write(b'{"game": "darts", "total": 65}\n')
    command.stdin.flush()
    command.stdout.readline()
    laptop.install(status=STATUS_RUNNING)
    finish(command)
    _expect_installed(laptop)


def upgrades(laptop: Laptop) -> None:
    """Installing again keeps the rounds and leaves no stale file"""
    before = laptop.history()
    (laptop.folder / RUNTIME / "PySide6" / "from-an-older-version.dll").write_text("stale")
    (laptop.folder / WINDOWED).write_text("older")
    (laptop.folder / OWN_FILE).write_text("the venue's own")
    laptop.links["Desktop"].unlink()
    # These stand for the Chinese and Korean fonts of a real Windows.
    fonts = [laptop.wine.drive / "windows" / "Fonts" / name for name in ("msyh.ttc", "malgun.ttf")]
    for font in fonts:
        font.touch()
    laptop.install()
    for font in fonts:
        font.unlink()
    _expect_installed(laptop, font=False)
    expect("Shortcuts", laptop.shortcuts(), {"Start menu"})
    expect("There were rounds to keep", bool(before))
    expect("The rounds", laptop.history(), before)


def uninstalls(laptop: Laptop) -> None:
    """Uninstalling keeps the data, and removes only what was installed"""
    data = files_in(laptop.data)
    laptop.uninstall()
    expect("Left in the program's folder", [path.name for path in laptop.folder.iterdir()], [OWN_FILE])
    expect("Shortcuts", laptop.shortcuts(), set())
    laptop.wine.run("reg", "query", UNINSTALL_KEY, status=1)
    expect("The event is there, unchanged", "event-001.sqlite3" in data and files_in(laptop.data) == data)


def portable_copy_runs(laptop: Laptop) -> None:
    """The portable zip runs, and reads the data that was left"""
    shutil.unpack_archive(PORTABLE, laptop.stick)
    history = laptop.wine.run(laptop.stick / BUNDLE.name / CONSOLE, "history", "--json")
    expect("It lists the rounds", '"sicbo"' in history)


def erases_when_asked(laptop: Laptop) -> None:
    """The uninstaller's /ERASE refuses without another copy, and with the stick in leaves no data"""
    laptop.install(*laptop.folder_option("/D", laptop.folder))
    data = files_in(laptop.data)
    in_place = laptop.folder_option("_?", laptop.folder)
    laptop.wine.run(laptop.folder / "Uninstall.exe", "/S", "/ERASE", *in_place, status=STATUS_NOT_ERASED)
    expect("The event is kept", files_in(laptop.data)["event-001.sqlite3"] == data["event-001.sqlite3"])
    drive = laptop.wine.prefix / "last stick"
    drive.mkdir()
    laptop.wine.switch_off()
    (laptop.wine.prefix / "dosdevices" / "t:").symlink_to(drive)
    laptop.command("sync", "T:\\")
    laptop.uninstall("/ERASE")
    expect("The data folder exists", laptop.data.exists(), False)
    expect("The program exists", (laptop.folder / WINDOWED).exists(), False)
    shutil.rmtree(drive)


def installs_by_default(laptop: Laptop) -> None:
    """Silent install into the user's own folder, with no desktop shortcut, and a clean removal"""
    laptop.folder = laptop.default_folder
    laptop.install("/NODESKTOP")
    _expect_installed(laptop)
    expect("Shortcuts", laptop.shortcuts(), {"Start menu"})
    laptop.uninstall()
    expect("The program's folder exists", laptop.folder.exists(), False)
