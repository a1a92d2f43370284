"""Takes the sounds and phrases that the window wants heard."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

from dealerdesk.games.table.events import Sound


class Speaker(QObject):
    """Passes sounds and phrases on to whatever plays them. Nothing here waits."""

    played = Signal(str)
    said = Signal(str)
    wanted = Signal()
    """The user has asked to hear something, so a player that has ended is worth starting again."""

    def __init__(self, window: QObject) -> None:
        super().__init__(window)
        self._window = window

    def play(self, sound: Sound) -> None:
        self.played.emit(sound.value)

    def say(self, phrase: str) -> None:
        """Announce the phrase to screen readers, and speak it if the caller is on.

        It cuts off the phrase before it, which is all that an empty phrase does.
        """
        if phrase:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._window, phrase))
        self.said.emit(phrase)
