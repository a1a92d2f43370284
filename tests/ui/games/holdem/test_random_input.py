"""A short run of random keys and taps. Set HOLDEM_INPUTS for a long one."""

import os
import random

import pytest
from PySide6.QtWidgets import QAbstractButton, QFileDialog

from dealerdesk.event.rounds.table_log import BooksLog
from dealerdesk.event.rounds.text import full_text
from dealerdesk.games.holdem.phh_export import hands_as_phh
from dealerdesk.games.holdem.phh_reader import replay_hand
from dealerdesk.games.registry import GAMES

INPUTS = int(os.environ.get("HOLDEM_INPUTS", 600))
KEYS = [
    *"0123456789" * 2,
    *"*" * 8,
    *"//--+acdshkqjwmxuibgnpfr",
    *["Enter"] * 7,
    *[
        "Back",
        "Back",
        "Esc",
        "Space",
        "Left",
        "Down",
        "F1",
        "F2",
        "100 Enter",
        "500 Enter",
        "999999995 Enter",
    ],
]


@pytest.mark.parametrize("full", [False, True], ids=["quick showdown", "full hand"])
def test_random_input_raises_nothing_and_logs_only_sound_hands(user, full, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_arguments: ("", ""))
    user.go("holdem")
    dice, tab = random.Random(9), user.window.tabs.page
    user.press("F4" if full else "")
    mode = tab.content.dealing.mode

    for _ in range(INPUTS):
        if user.window.menu.question:
            user.press("Esc")
        if user.top is not user.window:
            user.press("Esc")
        if user.desk.event.practising:
            user.desk.shell.practice.end()
        if user.window.tabs.page is not tab:
            user.go("holdem")
            tab = user.window.tabs.page

        if tab.content.dealing.mode is not mode and dice.random() < 0.2:
            user.press("Esc F4")
        if dice.random() < 0.7:
            user.press(dice.choice(KEYS))
        else:
            within = tab.content.overlay if tab.content.overlay.isVisible() else tab
            user.tap(dice.choice([key for key in within.findChildren(QAbstractButton) if key.isVisible()]))
    logged = user.logged()
    assert logged
    for hand in logged:
        assert full_text(hand, user.desk.rules)
        assert not hand.result or not hand.result.nets or sum(hand.result.nets) + hand.result.house == 0
    for text in hands_as_phh(BooksLog(user.desk.books, GAMES["holdem"]).at_every_table(), {}):
        assert replay_hand(text)
