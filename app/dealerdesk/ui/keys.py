"""Names for key presses: the same from the top row and the numpad, whatever NumLock says."""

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


def key_name(event: QKeyEvent) -> str:
    """Such as "7", "K", "Enter" or "F2". Empty for a shortcut, or a key with no use here."""
    key = event.key()
    modifiers = event.modifiers()
    if modifiers & _SHORTCUT:
        return ""
    if modifiers & Qt.KeyboardModifier.KeypadModifier and key in _NUMPAD:
        return _NUMPAD[key]
    if key in _NAMES:
        return _NAMES[key]
    return chr(key) if 0x20 < key < 0x7F else plain(event.text()).upper()


def numpad_key(event: QKeyEvent) -> str:
    """The key's name if it is on the numpad, and otherwise empty."""
    return key_name(event) if event.modifiers() & Qt.KeyboardModifier.KeypadModifier else ""
