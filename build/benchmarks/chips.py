"""Saving a cash-out, however many guests there are."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.driving import ENTER, window_on
from benchmarks.measure import Row, seconds
from benchmarks.nights import scratch_folder
from dealerdesk.event.books.books import Change
from dealerdesk.event.books.tables import BANK, Table
from dealerdesk.event.chips.entering import issue_stakes
from dealerdesk.event.chips.ledger import Ledger
from dealerdesk.event.chips.movements import Movement, MovementType
from dealerdesk.event.guests.door import Arrival
from dealerdesk.event.guests.roster import Guest
from dealerdesk.event.laptops.data_folder import open_books
from dealerdesk.ui.shell.window import Window
from dealerdesk_db.record import new_id

SAVES = 40


def _night(guests: int) -> Path:
    """Everybody has had a stake, and all but the last few have cashed out."""
    folder = scratch_folder()
    badges = [str(number) for number in range(1, guests + 1)]
    with open_books(folder) as books:
        books.write(
            [Change(Table(name="Table"), "table"), *(Change(Guest(name=badge), badge) for badge in badges)]
        )
        books.write(Change(Arrival(), badge) for badge in badges)
        issue_stakes(books, BANK, {100: 20})
        cash_out = Movement(type=MovementType.CASH_OUT, counts={100: 20})
        books.write(Change(replace(cash_out, guest=badge), new_id()) for badge in badges[SAVES:])
    return folder


def _cash_out(window: Window, badge: int) -> float:
    """From the last key until the ledger is painted."""

    def type_in(keys: str) -> None:
        for key in keys:
            QTest.keyClick(window.focusWidget(), Qt.Key.Key_Return if key == ENTER else Qt.Key(ord(key)))
        QApplication.processEvents()

    type_in(f"{badge}{ENTER * 4}7")
    return seconds(lambda: type_in("*"))


def run() -> Iterator[Row]:
    with window_on(_night(150)) as few, window_on(_night(5000)) as many:
        for window in (few, many):
            window.tabs.enter_chips(MovementType.CASH_OUT)
        timings = [(_cash_out(few, badge), _cash_out(many, badge)) for badge in range(1, SAVES + 1)]
        assert len(Ledger.of(many.desk.books).cashed_out) == 5000
        with_few, with_many = map(median, zip(*timings, strict=True))
        yield Row("Saving a cash-out, 5,000 guests", with_many, "with 150", with_few, 1.5)
