"""Notices a laptop that is still on an earlier night's event."""

from collections.abc import Iterable, Sequence
from datetime import date

from dealerdesk.core.i18n import _
from dealerdesk.core.times import local_time
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.details import event_details, event_title
from dealerdesk.event.books.roles import LaptopRole, laptop_role
from dealerdesk.event.books.tables import BANK, all_tables, current_table_names
from dealerdesk.event.chips.movements import Movement
from dealerdesk.event.chips.tray import TrayState, tray_state
from dealerdesk.event.rounds.round import Round

OLD_MS = 36 * 3600 * 1000
SAME_NIGHT_MS = 6 * 3600 * 1000


def _days_since(day: str, today: date) -> int | None:
    try:
        return (today - date.fromisoformat(day)).days
    except ValueError:
        return None


def _is_finished(books: Books) -> bool:
    is_bank = laptop_role(books) == LaptopRole.BANK
    tables = list(current_table_names(books)) if is_bank else [books.table]
    return bool(tables) and all(
        tray_state(books, table) in (TrayState.CLOSED, TrayState.CLOSED_AT_BANK) for table in tables
    )


def _is_still_the_night(books: Books, now: int) -> bool:
    """Return whether chips moved in the last few hours. Prizes and handing back come after closing."""
    places = (BANK, *all_tables(books))
    entries = [record for place in places for record in books.journal.latest(Movement.KIND, 1, place)]
    return any(now - record.at < SAME_NIGHT_MS for record in entries)


def latest_play(played: Iterable[int], now: int) -> int | None:
    """Return the latest of the times of play, passing over those of a clock that is days fast."""
    return max((at for at in played if at - now < OLD_MS), default=None)


def is_old(day: str, played: Sequence[int], now: int) -> bool:
    """Return whether an event with this date, and rounds at these times, belongs to an earlier night.

    Clocks may be wrong, so its date, or any one laptop's recent round, is enough to make it tonight's.
    An event may be set up long before its night, so one with no play is never old.
    """
    days = _days_since(day, local_time(now).date())
    if not played or (days is not None and days <= 0):
        return False
    last = latest_play(played, now)
    return (days or 0) > 1 if last is None else now - last > OLD_MS


def stale_event_warning(books: Books, now: int) -> str:
    """Return a warning if the event is old or finished, or nothing if it may be tonight's."""
    details = event_details(books)
    played = [
        record.at for table in all_tables(books) for record in books.journal.latest(Round.KIND, 1, table)
    ]
    if is_old(details.date, played, now):
        text = _("{name} is an old event.")
    elif _is_finished(books) and not _is_still_the_night(books, now):
        text = _("Play at {name} has been closed.")
    else:
        return ""
    advice = _("For another night, put in the organiser's stick, or start a new event under Setup.")
    return f"{text.format(name=event_title(details))} {advice}"
