"""What the bank shows the guests: an announcement, or else a welcome, the time left or the cash-outs."""

from collections.abc import Callable
from datetime import datetime

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.log import logging_failure
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.details import event_details
from dealerdesk.event.books.failures import EXPECTED
from dealerdesk.event.books.rule_books import rules_in_force
from dealerdesk.event.books.screen_look import minutes_left, screen_look
from dealerdesk.event.books.tables import all_tables
from dealerdesk.event.chips.ledger import Ledger
from dealerdesk.event.chips.stock import colours_in_play
from dealerdesk.event.guests.directory import Directory
from dealerdesk.event.guests.door import Door, cashed_out_text, who_came
from dealerdesk.event.rounds.round import Round
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.painted.scene import Scene, chip_picture, in_both_languages
from dealerdesk.ui.painted.widget import LiveView
from dealerdesk.ui.stage.poster import Poster

LAST_HOUR = 60
CLOSING_SHARE = 0.2
"""The share of guests who must have cashed out before the screen asks the rest. Fewer left early."""


def bank_scene(books: Books, now: datetime) -> Scene:
    ledger = Ledger.of(books)
    directory = Directory.of(books)
    arrived = Door.of(books).arrived
    came = len(directory.standing(who_came(directory.guests.keys(), arrived, ledger.seen)))
    cashed_out = len(directory.standing(ledger.cashed_out))
    ends = screen_look(books).play_ends
    left = minutes_left(ends, now) if ends else None
    has_begun = any(books.journal.latest(Round.KIND, 1, table) for table in all_tables(books))
    is_under_way = has_begun or len(arrived) > len(directory.guests) / 2
    if came and cashed_out >= came:
        return Scene(_("Thank you for playing"))
    if came and (cashed_out > CLOSING_SHARE * came or (left == 0 and is_under_way)):
        return Scene(_("Please cash out"), cashed_out_text(cashed_out, came), share=cashed_out / came)
    until = _("Play until {time}").format(time=ends) if left else ""
    if left and (is_under_way or left <= LAST_HOUR):
        return Scene(_("{minutes} min left to play").format(minutes=left), until)
    stake = event_details(books).starting_stake
    each = _("Each guest starts with {amount}").format(amount=amount_text(stake)) if stake else ""
    chips = rules_in_force(books).house.chip_set
    pictures = tuple(chip_picture(value, chips.colours[value]) for value in colours_in_play(books))
    return Scene(_("Welcome"), until or each, pictures)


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
