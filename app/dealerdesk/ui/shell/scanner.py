"""Tells a scanned badge from typing, before the keys reach the table or a form."""

import re
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from dealerdesk.core.text import plain
from dealerdesk.event.guests.roster import SCAN_MARK
from dealerdesk.ui import theme
from dealerdesk.ui.desk.game_screens import GamePage
from dealerdesk.ui.keys import HeldKeys, key_name, us_character

BURST_GAP_MS = 40
"""A scanner's keys come closer together than this, and a finger's hardly ever do."""
MARKED_GAP_MS = 400
"""After our own mark, no scanner is slower than this from one character to the next."""
ENDINGS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab)
MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_CapsLock)
LONGER_THAN_ANY_RESULT = re.compile(r"[A-Z]{0,4}\d{7,}")


def _restore(field: QLineEdit, text: str, start: int, length: int) -> None:
    field.setText(text)
    field.setSelection(start, length)


def _way_back(widget: QObject) -> Callable[[], object] | None:
    """Returns what would undo the key that a widget is about to take, if that can be undone."""
    if isinstance(widget, QLineEdit):
        start = widget.selectionStart() if widget.hasSelectedText() else widget.cursorPosition()
        return partial(_restore, widget, widget.text(), start, widget.selectionLength())
    return widget.take_key_back if isinstance(widget, GamePage) else None


class Scanner(QObject):
    """Holds back keys that come at a scanner's speed, so that a scan enters no result and saves no form.

    The first key of a burst is not held if it can be taken back, so a finger never waits. It watches only
    the widget with the focus, since a filter on the application would slow every repaint.
    """

    def __init__(
        self, window: QWidget, scanned: Callable[[str], object], is_guest: Callable[[str], bool]
    ) -> None:
        super().__init__(window)
        self._window = window
        self._scanned = scanned
        self._is_guest = is_guest
        self._burst: list[QKeyEvent] = []
        self._take_first_back: Callable[[], object] | None = None
        """Set if the burst's first key has been applied."""
        self._last_at = 0
        self._ended_at = 0
        self._is_replaying = False
        self._repeats = HeldKeys()
        self._quiet = QTimer(self, singleShot=True)
        self._quiet.timeout.connect(self.go_quiet)
        theme.application().focusChanged.connect(self._follow_focus)

    def _follow_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        owner: QObject | None = new
        while owner and owner is not self._window:
            owner = owner.parent()
        if new and owner:
            new.installEventFilter(self)

    @property
    def _is_marked(self) -> bool:
        return bool(self._burst) and plain(self._burst[0].text()) == SCAN_MARK

    def _readings(self) -> list[str]:
        """Reads the burst as typed, and as US key positions, which a scanner sends unless it is set up."""
        typed = "".join(plain(event.text()).upper() for event in self._burst)
        return [typed, "".join(map(us_character, self._burst))]

    def _number(self) -> str:
        """Returns what was scanned, or nothing if the burst was only quick typing."""
        readings = self._readings() if len(self._burst) > 1 else []
        marked = [text[1:] for text in readings if text.startswith(SCAN_MARK) and text[1:].isdecimal()]
        numbers = [text for text in readings if any(map(str.isdigit, text))]
        known = (text for text in numbers if self._is_guest(text) or LONGER_THAN_ANY_RESULT.fullmatch(text))
        return marked[0] if marked else next(known, "")

    def _end(self, number: str) -> None:
        """Hands over the scan, or with no number gives the held keys back."""
        burst = self._burst
        take_first_back = self._take_first_back
        self._burst = []
        self._take_first_back = None
        self._quiet.stop()
        if number:
            if take_first_back:
                take_first_back()
            self._scanned(number)
            return
        self._is_replaying = True
        try:
            for event in burst[1:] if take_first_back else burst:
                QApplication.sendEvent(QApplication.focusWidget() or self._window, event)
        finally:
            self._is_replaying = False

    def go_quiet(self) -> None:
        """Ends a burst that had no suffix. Only our own mark makes that a scan."""
        is_ours = len(self._burst) > 1 and self._readings()[1].startswith(SCAN_MARK)
        self._end(self._number() if is_ours or self._is_marked else "")

    def _hold(self, event: QKeyEvent) -> bool:
        self._burst.append(event.clone())
        self._quiet.start(MARKED_GAP_MS if self._is_marked else 2 * BURST_GAP_MS)
        return True

    def _key_pressed(self, watched: QObject, event: QKeyEvent) -> bool:
        # An event that the program made itself has no time, and so no speed.
        at = event.timestamp()
        is_repeat = self._repeats.is_repeat(event)
        is_quick = bool(at) and 0 <= at - self._last_at <= BURST_GAP_MS and not is_repeat
        follows_scan = is_quick and self._last_at == self._ended_at
        self._last_at = at
        is_character = len(key_name(event)) == 1
        if follows_scan and not is_character:
            # The second key of a suffix.
            self._ended_at = at
            return True
        goes_on = bool(self._burst) and (is_quick or self._is_marked)
        if goes_on and is_character and (is_quick or key_name(event).isdigit()):
            return self._hold(event)
        number = self._number() if goes_on and event.key() in ENDINGS else ""
        self._end(number)
        if number:
            self._ended_at = at
            return True
        if plain(event.text()) == SCAN_MARK:
            return self._hold(event)
        if not (at and is_character) or is_repeat:
            return False
        focus = QApplication.focusWidget() or watched
        if take_back := _way_back(focus):
            self._burst = [event.clone()]
            self._take_first_back = take_back
            return False
        return self._hold(event)

    def _committed(self, event: QInputMethodEvent) -> bool:
        """Holds our mark and the digits after it when an input method commits them as text."""
        text = plain(event.commitString())
        if not re.fullmatch(r"\d+" if self._is_marked else rf"{SCAN_MARK}\d*", text):
            return False
        if not self._is_marked:
            self._end("")
        for character in text:
            self._hold(
                QKeyEvent(QEvent.Type.KeyPress, ord(character), Qt.KeyboardModifier.NoModifier, character)
            )
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QInputMethodEvent):
            return self._committed(event)
        # A key that its widget ignores comes by again on its way to the window.
        is_first_sight = watched is (QApplication.focusWidget() or watched)
        if not isinstance(event, QKeyEvent) or self._is_replaying or not is_first_sight:
            return False
        if event.type() == QEvent.Type.KeyRelease:
            self._repeats.released(event)
        is_press = event.type() == QEvent.Type.KeyPress and event.key() not in MODIFIERS
        return is_press and self._key_pressed(watched, event)
