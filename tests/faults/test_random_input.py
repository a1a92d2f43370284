"""Seeded random keys and clicks. pytest-qt fails a test on any exception or Qt warning."""

from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog

from dealerdesk.event.books.rule_books import rules_version
from dealerdesk.event.demo.night import export_each, simulate_night
from dealerdesk.event.laptops.data_folder import open_books
from dealerdesk.event.laptops.exchange import merge_files
from dealerdesk.event.laptops.verifying import verify_books
from dealerdesk.event.rounds.log import oldest_first
from dealerdesk.event.rounds.text import full_text
from dealerdesk.games.registry import GAMES
from dealerdesk.games.table.draft import decode_draft
from dealerdesk.reports.reconciliation import build_report
from support.lengths import length
from support.user import NAMED_KEYS

KEYS = [
    *"0123456789" * 4,
    *"ABCDEFGHIJKLMNOPQRSTUVWXYZ+-*/=",
    *NAMED_KEYS.values(),
    *[NAMED_KEYS["Enter"]] * 12,
]
OFFICE_TABS = ["history", "chips", "results", "setup"]


@pytest.fixture(autouse=True)
def no_outside_dialogs(monkeypatch):
    for name, cancelled in (
        ("getSaveFileName", ("", "")),
        ("getOpenFileName", ("", "")),
        ("getOpenFileNames", ([], "")),
        ("getExistingDirectory", ""),
    ):
        monkeypatch.setattr(QFileDialog, name, lambda *_arguments, cancelled=cancelled: cancelled)


def one_input(user, random):
    top = QApplication.activePopupWidget() or user.top
    if random.random() < 0.7:
        QTest.keyClick(top.focusWidget() or top, random.choice(KEYS))
    else:
        point = QPoint(random.randrange(top.width()), random.randrange(top.height()))
        widget = top.childAt(point) or top
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=widget.mapFrom(top, point))
    # A fast hand gets several inputs in between repaints.
    if random.random() < 0.15:
        user.settle()


def check_the_draft(controller):
    """A crash at this moment would bring the table back as it is."""
    assert decode_draft(controller.dealing.draft(), controller.books.terms).state == controller.now.state


def monkey(user, tab, inputs):
    random = Random(tab)
    for number in range(inputs):
        if user.window.tabs.current.key != tab and user.top is user.window:
            user.window.tabs.turn_to(next(each for each in user.window.tabs.every if each.key == tab))
        one_input(user, random)
        if number % 50 == 0 and user.window.tabs.current.key in GAMES:
            check_the_draft(user.page.controller)

    while popup := QApplication.activePopupWidget():
        popup.close()
    user.wait_for_work()
    for dialog in user.window.findChildren(QDialog):
        dialog.reject()
    assert not (user.folder / "dealerdesk.log").exists()
    assert verify_books(user.desk.event.real_books) == []
    build_report(user.desk.event.real_books)


@pytest.mark.parametrize("game", GAMES)
def test_random_input_on_a_game_tab(launch, game):
    user = launch(rules="korea-no-commission" if game == "baccarat" else None)
    # Random keys seldom finish a hand, so there is a saved round to fix from the start.
    user.go(game)
    user.press(GAMES[game].sample.keys + " Enter")
    monkey(user, game, length(300, 100_000))
    books = user.desk.books
    rounds = [version.fact for version in oldest_first(books)]
    assert rounds
    for logged in rounds:
        rules = rules_version(books, logged.rules).house
        assert full_text(logged, rules)
        assert logged.result is None or rules.settle(logged.play) == logged.result


@pytest.mark.parametrize("tab", OFFICE_TABS)
def test_random_input_on_an_organisers_tab(launch, tmp_path, tab):
    bank, *tables = simulate_night(tmp_path / "night", tables=4, guests=8, rounds=24)
    with open_books(tables[0]) as books:
        merge_files(books, export_each([bank, *tables[1:]]))
    monkey(launch(tables[0]), tab, length(250, 100_000))
