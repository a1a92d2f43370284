"""Clicks through the set-up wizard in each language, and photographs its pages."""

import shutil
import time

from dealerdesk.event.laptops.data_folder import Settings
from windows.laptop import UNINSTALL_KEY, Laptop, expect
from windows.paths import WINDOWED
from windows.wine import finish, wait_for

WINDOWS_LANGUAGES = {"en": 1033, "zh_CN": 2052, "ko": 1042}
# The fonts that NSIS's Chinese and Korean texts ask for, which Wine does not have.
WIZARD_FONTS = ("MS Shell Dlg", "宋体", "맑은 고딕", "굴림")
PAGE_SECONDS = 2


def _page(laptop: Laptop, picture: str) -> None:
    time.sleep(PAGE_SECONDS)
    laptop.focus("DealerDesk")
    laptop.photograph(picture)
    laptop.press("Return")


def _walk(laptop: Laptop, language: str) -> None:
    # The language box offers the last choice first.
    laptop.wine.set_value(UNINSTALL_KEY, "SetupLanguage", str(WINDOWS_LANGUAGES[language]))
    setup = laptop.wine.start(laptop.setup)
    for number, page in enumerate(("language", "welcome", "components", "folder"), 1):
        _page(laptop, f"setup-{language}-{number}-{page}")
    wait_for("the files to be installed", lambda: "Desktop" in laptop.shortcuts())
    _page(laptop, f"setup-{language}-5-finish")
    finish(setup)
    expect("The wizard installed the program", (laptop.folder / WINDOWED).exists())

    # The last page starts the program, so the uninstaller must ask for it to be closed.
    laptop.focus()
    laptop.photograph(f"setup-{language}-6-first-launch")
    laptop.wine.run(laptop.folder / "Uninstall.exe")
    for number, page in enumerate(("confirm", "running"), 1):
        _page(laptop, f"uninstall-{language}-{number}-{page}")
    laptop.wine.switch_off()
    laptop.uninstall()


def photograph_wizard(laptop: Laptop) -> None:
    """The wizard, page by page, in each language, which becomes the program's"""
    laptop.folder = laptop.default_folder
    for font in WIZARD_FONTS:
        key = r"HKLM\Software\Microsoft\Windows NT\CurrentVersion\FontSubstitutes"
        laptop.wine.set_value(key, font, "Noto Sans CJK SC")
    for language in ("zh_CN", "ko"):
        shutil.rmtree(laptop.data, ignore_errors=True)
        _walk(laptop, language)
        expect("The program's language", Settings.load(laptop.data).language, language)
    _walk(laptop, "en")
    expect("The language that was already saved", Settings.load(laptop.data).language, "ko")
