"""Names for key presses: the same from the top row and the numpad, whatever NumLock says."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from dealerdesk.core.text import plain

_K = Qt.Key
_NAMES: dict[int, str] = {
    _K.Key_Return: "Enter",
    _K.Key_Enter: "Enter",
    _K.Key_Backspace: "Back",
    _K.Key_Period: "Back",
    _K.Key_Escape: "Esc",
    _K.Key_Space: "Space",
    _K.Key_Left: "←",
    _K.Key_Right: "→",
    _K.Key_Up: "↑",
    _K.Key_Down: "↓",
    **{_K.Key_F1 + number: f"F{number + 1}" for number in range(12)},
}
_NUMLOCK_OFF = (
    _K.Key_Insert,
    _K.Key_End,
    _K.Key_Down,
    _K.Key_PageDown,
    _K.Key_Left,
    _K.Key_Clear,
    _K.Key_Right,
    _K.Key_Home,
    _K.Key_Up,
    _K.Key_PageUp,
)
"""The numpad's 0 to 9."""
_NUMPAD: dict[int, str] = {
    _K.Key_Delete: "Back",
    _K.Key_Comma: "Back",
    **{key: str(digit) for digit, key in enumerate(_NUMLOCK_OFF)},
}
_SHORTCUT = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)


# By their place on the keyboard, as PC scan codes. X and Wayland count from 8.
_SCAN_OFFSET = {"win32": 0, "linux": 8}.get(sys.platform)
_DIGIT_ROW = dict(enumerate("1234567890", 2))
_LETTER_ROWS = {
    **dict(enumerate("QWERTYUIOP", 16)),
    **dict(enumerate("ASDFGHJKL", 30)),
    **dict(enumerate("ZXCVBNM", 44)),
}
HELD_MS = 150
"""No system repeats a key sooner than this after it went down."""


def _by_place(event: QKeyEvent) -> str:
    """Names a key by its place, for layouts with shifted digits or with no Latin letters."""
    if _SCAN_OFFSET is None:
        return ""
    code = event.nativeScanCode() - _SCAN_OFFSET
    if code in _DIGIT_ROW and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
        return _DIGIT_ROW[code]
    return _LETTER_ROWS.get(code, "") if event.key() > 0x7F else ""


def key_name(event: QKeyEvent) -> str:
    """Returns a name such as "7", "K", "Enter" or "F2", or nothing for a shortcut or an unused key."""
    key = event.key()
    modifiers = event.modifiers()
    if modifiers & _SHORTCUT:
        return ""
    if modifiers & Qt.KeyboardModifier.KeypadModifier and key in _NUMPAD:
        return _NUMPAD[key]
    if name := _by_place(event) or _NAMES.get(key):
        return name
    return chr(key) if 0x20 < key < 0x7F else plain(event.text()).upper()


def us_character(event: QKeyEvent) -> str:
    """Returns what the key would type on a US keyboard, as far as a badge needs: letters, digits and %."""
    code = 0 if _SCAN_OFFSET is None else event.nativeScanCode() - _SCAN_OFFSET
    if _DIGIT_ROW.get(code) == "5" and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
        return "%"
    return _DIGIT_ROW.get(code) or _LETTER_ROWS.get(code) or plain(event.text()).upper()


class HeldKeys:
    """Tells a held key's repeats from new presses.

    X repeats a key as a release and a press at one instant. Qt marks the pair only if both have arrived
    when it reads the first.
    """

    def __init__(self) -> None:
        self._key = 0
        self._down_at = 0
        self._up_at = 0

    def released(self, event: QKeyEvent) -> None:
        if event.key() == self._key:
            self._up_at = event.timestamp()

    def is_repeat(self, press: QKeyEvent) -> bool:
        at_once = press.key() == self._key and 0 <= press.timestamp() - self._up_at <= 1
        if press.isAutoRepeat() or (at_once and self._up_at - self._down_at >= HELD_MS):
            return True
        self._key = press.key()
        self._down_at = press.timestamp()
        return False


def numpad_key(event: QKeyEvent) -> str:
    """Returns the key's name if it is on the numpad, and otherwise nothing."""
    return key_name(event) if event.modifiers() & Qt.KeyboardModifier.KeypadModifier else ""
