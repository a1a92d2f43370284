"""Plays a little of a night in the real window, and saves the manual's pictures of it."""

import os
import tempfile
import time
from pathlib import Path
from random import Random

os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from dealerdesk.event.demo.night import export_each, simulate_night
from dealerdesk.event.laptops.data_folder import open_books
from dealerdesk.event.laptops.event_folder import start_event_folder
from dealerdesk.event.laptops.exchange import merge_files
from dealerdesk.games.registry import GAMES
from support.user import User

IMAGES = Path(__file__).parent.parent / "docs" / "images"


class Patience:
    @staticmethod
    def waitUntil(holds, timeout):
        while not holds():
            time.sleep(0.01)


def save(widget, name):
    # A new size takes a few turns of the event loop to reach nested layouts.
    for _turn in range(8):
        QApplication.processEvents()
    widget.grab().toImage().convertToFormat(QImage.Format.Format_RGB888).save(str(IMAGES / f"{name}.png"))


def games(user, names):
    chance = Random(5)
    for _roll in range(8):
        user.press("".join(map(str, GAMES["sicbo"].random_play(chance, []).dice)) + " Enter")
    user.press("225")
    if "sicbo" in names:
        save(user.window, names["sicbo"])
    user.go("baccarat")
    user.press("N 7")
    for _coup in range(24):
        user.press(
            "".join(GAMES["baccarat"].random_play(chance, []).hands().as_turned()).replace("T", "0")
            + " Enter"
        )
    user.press("12336")
    if "baccarat" in names:
        save(user.window, names["baccarat"])
    if "guests" in names:
        user.press("2 F11")
        user.window.stage.resize(1366, 768)
        user.window.stage.refresh()
        user.settle()
        save(user.window.stage, names["guests"])
        user.press("F11")
    user.go("darts")
    user.press("G 041 Enter 57 Enter 20 Enter 7 Enter G 007 Enter B 18 D9 Enter G 112 Enter 60 U D16 Enter")
    if "darts" in names:
        save(user.window, names["darts"])


def holdem(user):
    user.go("holdem")
    user.window.toast.hide()
    user.press("E 1245 Enter B4 M1 500 Enter M2 2000 Enter M5 2000 Enter W5 W1")
    save(user.window, "holdem-showdown")
    user.press("Enter F4 /5000 Enter 171 500 Enter D 800 Enter * * * 2C7D9H 400 Enter")
    save(user.window, "holdem-full-hand")


def organiser(folder):
    bank, *tables = simulate_night(folder)
    with open_books(bank) as books:
        merge_files(books, export_each(tables))
    user = User(Patience, bank, "en", None)
    # The demonstration night is over, which the pictures are not about.
    user.wait_for_work()
    user.desk.status.update(stale_event="")
    user.window.toast.hide()
    user.go("results")
    save(user.window, "results")
    user.go("results", "podium")
    for _step in range(4):
        user.wait(2)
        user.press("Enter")
        user.wait_for_work()
    save(user.window, "podium")
    user.go("setup", "checklist")
    save(user.window, "checklist")
    user.go("setup", "door")
    user.press(user.desk.memory.report[1].attendance.unclaimed[0].fact.guest + " Enter")
    save(user.window, "door")
    user.desk.preferences.set_event_places([str(start_event_folder(user.desk.books, folder).parent)])
    user.go("setup", "laptops")
    user.sync()
    # The scratch folder's name would mean nothing to a reader.
    user.page.folder_state.setText(user.desk.status.folder.state)
    save(user.window, "laptops")
    for section in ("rules", "planner"):
        user.go("setup", section)
        user.wait_for_work()
        save(user.window, f"planning-{section}")
    user.go("setup", "print")
    user.click("Dealer's card")
    save(user.window, "planning-printed")
    user.go("setup", "practice")
    save(user.window, "planning-drill")
    user.go("chips")
    user.click("Cash-out")
    user.press("41 Enter 2 Enter 11 Enter 7 Enter 3")
    save(user.window, "chips")
    user.quit()


with tempfile.TemporaryDirectory() as scratch:
    organiser(Path(scratch, "night"))
    for language, names in {
        "en": {"sicbo": "sicbo", "baccarat": "baccarat", "darts": "darts", "guests": "guest-display"},
        "zh_CN": {"sicbo": "sicbo.zh_CN"},
        "ko": {"baccarat": "baccarat.ko"},
    }.items():
        dealer = User(Patience, Path(scratch, language), language, "korea" if language == "ko" else None)
        games(dealer, names)
        if language == "en":
            holdem(dealer)
        dealer.quit()
