"""Takes the sounds and phrases that the window wants heard."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

from dealerdesk.games.table.events import Sound


class Speaker(QObject):
    """Passes sounds and phrases on to whatever plays them. Nothing here waits."""

    played = Signal(str)
    said = Signal(str)

    def play(self, sound: Sound) -> None:
        self.played.emit(sound.value)

    def say(self, phrase: str) -> None:
        """Announce the phrase to screen readers, and speak it if the caller is on."""
        if window := self.parent():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(window, phrase))
        self.said.emit(phrase)
