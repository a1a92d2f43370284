"""Tells a scanned badge from typing, wherever the keys are going."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from dealerdesk.core.text import plain
from dealerdesk.event.guests.roster import SCAN_MARK
from dealerdesk.ui import theme
from dealerdesk.ui.keys import key_name

SCAN_GAP_MS = 400
"""No scanner is slower than this from one character to the next."""
ENDINGS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab)


class Scanner(QObject):
    """Holds back a barcode's keys and its Enter, so that they enter no result and save no form.

    It watches only the widget with the focus, since a filter on the application would slow every repaint.
    """

    def __init__(self, window: QWidget, scanned: Callable[[str], object]) -> None:
        super().__init__(window)
        self._window = window
        self._scanned = scanned
        self._held = ""
        self._gap = QTimer(self, singleShot=True, interval=SCAN_GAP_MS)
        self._gap.timeout.connect(self._went_quiet)
        theme.application().focusChanged.connect(self._follow_focus)

    def _follow_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        owner: QObject | None = new
        while owner and owner is not self._window:
            owner = owner.parent()
        if new and owner:
            new.installEventFilter(self)

    def _take(self) -> str:
        held = self._held
        self._held = ""
        self._gap.stop()
        return held

    def _give_back(self) -> None:
        """It was somebody typing a per cent sign."""
        held = self._take()
        if isinstance(field := theme.application().focusWidget(), QLineEdit):
            field.insert(held)

    def _went_quiet(self) -> None:
        if len(self._held) > 1:
            self._scanned(self._take()[1:])
        else:
            self._give_back()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if not self._held and plain(event.text()) != SCAN_MARK:
            return False
        key = key_name(event)
        if not self._held or key.isdigit():
            self._held += key if self._held else SCAN_MARK
            self._gap.start()
        elif event.key() in ENDINGS and len(self._held) > 1:
            self._scanned(self._take()[1:])
        elif event.key() != Qt.Key.Key_Shift:
            self._give_back()
            return False
        return True
