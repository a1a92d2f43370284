"""Puts the bank's scenes, and the ceremony's, on the guests' screen."""

from collections.abc import Callable
from datetime import datetime

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from dealerdesk.core.log import logging_failure
from dealerdesk.event.books.failures import EXPECTED
from dealerdesk.event.books.screen_look import screen_look
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.painted.scene import Scene, in_both_languages
from dealerdesk.ui.painted.widget import LiveView
from dealerdesk.ui.stage.bank_scene import bank_scene
from dealerdesk.ui.stage.poster import Poster


class Announcer:
    """The bank's source for the guests' screen: an announcement, or else how the night stands."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self.announcement: Callable[[], Scene] | None = None

    def scene(self) -> Scene:
        books = self._desk.books
        make = self.announcement or (lambda: bank_scene(books, datetime.now()))
        return in_both_languages(screen_look(books).second_language, make)

    def guest_view(self, parent: QWidget) -> LiveView:
        poster = Poster(parent)
        next_minute = QTimer(poster, singleShot=True)

        def refresh() -> None:
            with logging_failure("Reading the books for the guests' screen", *EXPECTED):
                poster.put_on(self.scene())
                if screen_look(self._desk.books).play_ends and poster.window().isVisible():
                    next_minute.start((61 - datetime.now().second) * 1000)

        next_minute.timeout.connect(refresh)
        return LiveView(poster, refresh)
