"""The full Hold'em hands in the log: the table that the last one left, and all of them as PHH."""

from collections.abc import Iterator
from pathlib import Path

from dealerdesk.core.errors import InputError
from dealerdesk.core.files import replacing
from dealerdesk.core.i18n import _
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.rule_books import rules_version
from dealerdesk.event.books.tables import all_tables
from dealerdesk.event.books.versions import Version
from dealerdesk.event.rounds.log import oldest_first, recent_rounds
from dealerdesk.event.rounds.round import Round
from dealerdesk.event.rounds.text import local_time
from dealerdesk.games.holdem.entry import GAME
from dealerdesk.games.holdem.full_entry import finishing_stacks
from dealerdesk.games.holdem.phh_writer import hand_text
from dealerdesk.games.holdem.play import Hand
from dealerdesk.games.holdem.seating import Seating

HANDS_SEARCHED = 200
"""After this many quick showdowns, the old seating is of no use."""


def full_hand(version: Version[Round]) -> Hand | None:
    play = version.fact.play
    return play if isinstance(play, Hand) and play.log else None


def last_full_hand(books: Books) -> Version[Round] | None:
    return next(filter(full_hand, reversed(recent_rounds(books, GAME.key, HANDS_SEARCHED))), None)


def seating_before(version: Version[Round] | None) -> Seating:
    hand = full_hand(version) if version else None
    return hand.log.seating if hand and hand.log else Seating()


def seating_after(books: Books, version: Version[Round] | None) -> Seating:
    """A void hand moves neither the chips nor the button."""
    seating = seating_before(version)
    if version and version.fact.result and (hand := full_hand(version)):
        house = rules_version(books, version.fact.rules).house
        return seating.after_hand(finishing_stacks(hand, house.holdem, house.chip_set))
    return seating


def hands_as_phh(books: Books) -> Iterator[str]:
    """Every table's standing full hands, oldest first."""
    tables = all_tables(books)
    standing = (version for version in oldest_first(books) if version.fact.stands)
    hands = ((version, hand) for version in standing if (hand := full_hand(version)))
    for number, (version, hand) in enumerate(hands, 1):
        house, time = rules_version(books, version.fact.rules).house, local_time(version.since)
        notes: dict[str, object] = {"hand": version.fact.number, "time": time.time()}
        notes |= {"day": time.day, "month": time.month, "year": time.year}
        notes |= {"_table": tables[version.place].name} if version.place in tables else {}
        yield f"[{number}]\n{hand_text(hand, house.holdem, house.chip_set, notes)}\n"


def export_hands(books: Books, path: Path) -> int:
    """Returns how many hands were written."""
    hands = list(hands_as_phh(books))
    if not hands:
        raise InputError(_("No full hand has been saved yet."))
    with replacing(path) as scratch:
        scratch.write_text("".join(hands), encoding="utf-8")
    return len(hands)
