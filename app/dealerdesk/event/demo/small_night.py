"""A small party on one laptop: no roster and no floats, and each guest's total from a voucher."""

from datetime import date, datetime, time
from pathlib import Path
from random import Random

from dealerdesk.core.i18n import _
from dealerdesk.event.books.books import Change
from dealerdesk.event.books.details import Shape, save_details
from dealerdesk.event.books.roles import shape_night
from dealerdesk.event.books.tables import BANK
from dealerdesk.event.chips.entering import enter_movement
from dealerdesk.event.chips.movements import Movement, MovementType
from dealerdesk.event.demo.night import check_empty, demo_prizes
from dealerdesk.event.guests.editing import badge_for_name
from dealerdesk.event.laptops.data_folder import open_books
from dealerdesk_db.record import new_id

VOUCHER_MS = 10_000


def simulate_small_night(folder: Path, guests: int, seed: int) -> Path:
    """Play a small party up to its prize-giving, and return the laptop's data folder."""
    check_empty(folder)
    random = Random(seed)
    last_hand = int(datetime.combine(date.today(), time(22)).timestamp() * 1000)
    with open_books(folder / "bank") as books:
        shape_night(books, Shape(winners_only=True, one_laptop=True))
        save_details(books, name=_("Demonstration night"), date=date.today().isoformat())
        books.write(Change(prize, new_id()) for prize in demo_prizes())
        for number in range(1, guests + 1):
            books.clock = last_hand + number * VOUCHER_MS
            guest = badge_for_name(books, _("Guest {badge}").format(badge=number))
            total = 50 * round(random.triangular(2, 120, 30))
            enter_movement(
                books, BANK, Movement(type=MovementType.CASH_OUT, counts={}, total=total, guest=guest)
            )
    return folder / "bank"
