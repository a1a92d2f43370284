"""Drives the real window, and times a key until its repaint is finished."""

import gc
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

import shiboken6
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from dealerdesk.games.baccarat.play import Coup
from dealerdesk.games.blackjack.play import Deal
from dealerdesk.games.darts.play import Turn
from dealerdesk.games.holdem.play import Hand
from dealerdesk.games.registry import GAMES
from dealerdesk.games.roulette.play import Spin
from dealerdesk.games.sicbo.play import Roll
from dealerdesk.ui.painted.widget import WAIT_MS
from dealerdesk.ui.shell.launch import make_application, open_window, prepare_folder
from dealerdesk.ui.shell.window import Window

ENTER = "\r"
ESCAPE = "\x1b"
_NAMED_KEYS = {ENTER: Qt.Key.Key_Return, ESCAPE: Qt.Key.Key_Escape}


@contextmanager
def window_on(folder: Path) -> Iterator[Window]:
    make_application()
    prepare_folder(folder, "en")
    window = open_window(folder)
    window.show()
    QApplication.processEvents()
    # As launch does. Otherwise each full collection goes through every module.
    gc.freeze()
    yield window
    window.close()
    for widget in (window.stage, window):
        shiboken6.delete(widget)


def press(window: Window, key: str) -> float:
    event = QKeyEvent(QEvent.Type.KeyPress, _NAMED_KEYS.get(key, ord(key)), Qt.KeyboardModifier.NoModifier)
    start = time.perf_counter()
    QApplication.sendEvent(window.focusWidget(), event)
    QApplication.sendPostedEvents()
    return time.perf_counter() - start


def pause(window: Window) -> None:
    """Does at once what would happen in the gap before the next key."""
    window.stage.refresh()
    time.sleep(2 * WAIT_MS / 1000)
    QApplication.processEvents()
    QApplication.sendPostedEvents()


def _dart_keys(dart: str) -> str:
    return {"miss": "0", "bull": "50"}.get(dart, dart) + ENTER


def round_keys(game: str, random: Random) -> str:
    """The keys of a random round, without the Enter that closes it."""
    match GAMES[game].random_play(random, ["1", "2", "3"]):
        case Roll(dice=dice):
            return "".join(map(str, dice))
        case Coup() as coup:
            return "".join(coup.hands().as_turned()).replace("T", "0")
        case Deal() as deal:
            return "".join(deal.ranks).replace("T", "0")
        case Turn() as turn:
            return "".join(map(_dart_keys, turn.darts()))
        case Spin() as spin:
            return spin.pocket + ENTER
        case Hand() as hand:
            return (hand.board + "".join(seat.cards for seat in hand.seats)).upper()
    raise ValueError(game)
