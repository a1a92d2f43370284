"""What the bank's screen shows between ceremonies: a welcome, the time left, or the cash-outs."""

from datetime import datetime

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.details import event_details
from dealerdesk.event.books.rule_books import rules_in_force
from dealerdesk.event.books.screen_look import minutes_left, screen_look
from dealerdesk.event.books.tables import all_tables
from dealerdesk.event.chips.ledger import Ledger
from dealerdesk.event.chips.stock import colours_in_play
from dealerdesk.event.guests.directory import Directory
from dealerdesk.event.guests.door import Door, cashed_out_text, who_came
from dealerdesk.event.rounds.round import Round
from dealerdesk.ui.painted.scene import Scene, chip_picture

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
