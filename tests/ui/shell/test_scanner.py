"""Scans as a scanner sends them: a key every few milliseconds, by its place on a US keyboard."""

import sys
from itertools import product

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QApplication

from dealerdesk.event.books.details import Shape
from dealerdesk.event.chips.movements import all_movements
from support import felt
from support.guests import add_guest
from support.user import NAMED_KEYS

SCAN_OFFSET = 8 if sys.platform == "linux" else 0
AZERTY = {"%": "5", "1": "&", "0": "à", "4": "'"}


class Keyboard:
    """Sends keys with their times, which is how the window tells a scanner from a finger."""

    def __init__(self, user):
        self.user = user
        self.at = 1000

    def key(self, key, text="", code=0, modifiers=Qt.KeyboardModifier.NoModifier):
        event = QKeyEvent(QEvent.Type.KeyPress, key, modifiers, code, 0, 0, text)
        event.setTimestamp(self.at)
        QApplication.sendEvent(self.user.top.focusWidget(), event)

    def type(self, text, *suffix, gap=5, layout=None):
        self.at += 500
        for character in text:
            shift = Qt.KeyboardModifier.ShiftModifier if character == "%" else Qt.KeyboardModifier.NoModifier
            place = "1234567890".find(character.replace("%", "5"))
            typed = (layout or {}).get(character, character)
            self.key(ord(typed.upper()), typed, (place + 2 + SCAN_OFFSET) * (place >= 0), shift)
            self.at += gap
        for name in suffix:
            self.key(NAMED_KEYS[name])
            self.at += gap
        self.user.settle()


@pytest.fixture
def keyboard(user):
    user.desk.books.put(Shape(winners_only=True, one_laptop=True), user.desk.books.event)
    add_guest(user.desk.books, "0231", "Mina")
    add_guest(user.desk.books, "104", "Li Na")
    return Keyboard(user)


def rolls(user):
    return [each.play.dice if each.result else None for each in user.logged()]


SUFFIXES = [["Enter"], ["Tab"], ["Enter", "Enter"], ["Tab", "Enter"]]
SCANS = [
    ("0231", None),
    ("104", None),
    ("%104", None),
    ("%104", AZERTY),
    ("4451236", None),
    ("E2231456", None),
]


@pytest.mark.parametrize("dice_in", ["", "6", "66"])
def test_a_scan_enters_no_result(user, keyboard, dice_in):
    for (text, layout), suffix in product(SCANS, SUFFIXES):
        user.press(dice_in)
        keyboard.type(text, *suffix, layout=layout)
        assert (user.now.round.play.dice, user.banner.tone == "error") == ((6,) * len(dice_in), False), text
        assert "Nothing was entered for this scan" in user.banner.warning
        user.press("6" * (3 - len(dice_in)) + " Enter")
    assert rolls(user) == [(6, 6, 6)] * len(SCANS) * len(SUFFIXES)


def test_a_scan_whose_first_key_completed_a_fix_leaves_the_round_as_it_was(user, keyboard):
    user.press("665 Back")
    keyboard.type("104", "Enter")
    assert (rolls(user), user.now.play.dice) == ([(6, 6, 5)], (6, 6))


@pytest.mark.parametrize("gap", [5, 120])
def test_a_roll_is_a_roll_however_quickly_it_is_typed(user, keyboard, gap):
    keyboard.type("225", "Enter", gap=gap)
    keyboard.type("664", gap=gap)
    user.window._scanner.go_quiet()
    assert rolls(user) == [(2, 2, 5), (6, 6, 4)]


def test_a_finger_never_waits_and_may_type_a_guests_number(user, keyboard):
    keyboard.type("231", gap=120)
    assert rolls(user) == [(2, 3, 1)]


@pytest.mark.parametrize("suffix", [["Enter", "Enter"], ["Enter", "Tab"]])
@pytest.mark.parametrize("text", ["%104", "104"])
def test_a_scan_with_two_ending_keys_saves_no_count(user, keyboard, text, suffix):
    user.go("cash-out")
    keyboard.type(text, *suffix)
    keyboard.type("1700", gap=120)
    keyboard.type(text, *suffix)
    assert all_movements(user.desk.books) == []
    keyboard.type("", "Enter", gap=120)
    assert [(each.fact.guest, each.fact.amount) for each in all_movements(user.desk.books)] == [("104", 1700)]


@pytest.mark.parametrize("mark", ["%", "％"])
def test_a_mark_that_an_input_method_commits_finds_the_guest(user, keyboard, mark):
    user.go("cash-out")
    event = QInputMethodEvent()
    event.setCommitString(mark)
    QApplication.sendEvent(user.top.focusWidget(), event)
    keyboard.type("104", "Enter")
    assert "Li Na" in user.labels


def test_at_darts_both_screens_show_the_queue(user, keyboard):
    user.go("darts")
    user.press("F11")
    keyboard.type("0231", "Enter")
    user.press("60 Enter")
    keyboard.type("%104", "Enter")
    user.press("60 Enter 60 Enter")
    display = user.window.stage
    display.refresh()
    assert (felt.shown(user.page.table, "queue"), felt.shown(display.view.widget.table, "queue")) == (
        "Next: 104 Li Na",
        "Next: Li Na",
    )
    user.press("… MMM")
    assert [each.play.guest for each in user.logged()] == ["0231", "104"]
