"""Notices a laptop that is still on an earlier night's event."""

from datetime import date

from dealerdesk.core.i18n import _
from dealerdesk.core.times import local_time
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.details import event_details, event_title
from dealerdesk.event.books.tables import all_tables, at_bank, current_table_names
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
    tables = list(current_table_names(books)) if at_bank(books) else [books.table]
    return bool(tables) and all(
        tray_state(books, table) in (TrayState.CLOSED, TrayState.CLOSED_AT_BANK) for table in tables
    )


def _is_still_the_night(books: Books, now: int) -> bool:
    """The bank gives the prizes after every table has closed."""
    entries = books.journal.latest(Movement.KIND, 1, books.table) if at_bank(books) else []
    return any(now - record.at < SAME_NIGHT_MS for record in entries)


def _is_old(books: Books, day: str, now: int) -> bool:
    """Only this laptop's own clock is compared with itself. An event may be set up long before its night."""
    journal = books.journal
    days = _days_since(day, local_time(now).date())
    played_at = [table for table in all_tables(books) if journal.latest(Round.KIND, 1, table)]
    if not played_at or (days is not None and days <= 0):
        return False
    times = [record.at for record in journal.latest(Round.KIND, 1, books.table)]
    times += filter(None, map(journal.last_heard, played_at))
    return now - max(times) > OLD_MS if times else (days or 0) > 1


def stale_event_warning(books: Books, now: int) -> str:
    """Empty if the event may be tonight's."""
    details = event_details(books)
    if _is_old(books, details.date, now):
        text = _("{name} is an old event.")
    elif _is_finished(books) and not _is_still_the_night(books, now):
        text = _("Play at {name} has been closed.")
    else:
        return ""
    advice = _("For another night, put in the organiser's stick, or start a new event under Setup.")
    return f"{text.format(name=event_title(details))} {advice}"
