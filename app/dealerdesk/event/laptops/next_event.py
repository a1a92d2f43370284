"""Begins an event from an earlier one."""

from datetime import date

from msgspec.structs import replace

from dealerdesk.event.books.books import Books, Change
from dealerdesk.event.books.details import Shape, event_details, night_shape
from dealerdesk.event.books.rule_books import rules_in_force, set_rules
from dealerdesk.event.books.screen_look import screen_look
from dealerdesk.event.books.tables import all_tables
from dealerdesk.event.chips.stock import Stock, Stocktaking, stocks
from dealerdesk.event.guests.roster import roster
from dealerdesk.event.prizes.prize_list import prize_list, prize_rules
from dealerdesk_db.record import new_id


def copy_set_up(earlier: Books, books: Books, *, with_roster: bool) -> None:
    """Copy an earlier event's rules, tables, stake, stock and prizes, and nothing that happened in it."""
    was = event_details(earlier)
    now = event_details(books)
    details = replace(
        now,
        date=now.date or date.today().isoformat(),
        starting_stake=was.starting_stake,
        stake_chips=was.stake_chips,
    )
    changes = [Change(details, books.event), Change(prize_rules(earlier), books.event)]
    changes += [Change(table, new_id()) for table in all_tables(earlier).values() if not table.removed]
    changes += [Change(prize, new_id()) for prize in prize_list(earlier).values()]
    changes.append(Change(screen_look(earlier), books.event))
    if earlier.has(Shape, earlier.event):
        changes.append(Change(night_shape(earlier), books.event))
    stock = stocks(earlier)
    # The bank's last count is what she really has left.
    if left := stock.after or stock.at_start:
        changes.append(Change(Stock(counts=dict(left)), Stocktaking.OWNED.value))
    if with_roster:
        changes += [Change(guest, badge) for badge, guest in roster(earlier).items()]
    set_rules(books, rules_in_force(earlier).house)
    books.write(changes)
