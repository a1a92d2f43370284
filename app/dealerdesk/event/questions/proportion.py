"""Questions about a count beyond the chips in play, or an amount out of all proportion."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from statistics import median_low
from typing import NamedTuple

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import N_, _
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.details import event_details
from dealerdesk.event.books.rule_books import rules_in_force
from dealerdesk.event.books.tables import BANK, current_table_names
from dealerdesk.event.chips.movements import (
    TO_GUEST,
    TO_TABLE,
    WITH_GUEST,
    ChipEntry,
    Movement,
    MovementType,
    bank_direction,
    chips_in,
    counts_total,
    pile_text,
    recounted,
    voiding,
)
from dealerdesk.event.chips.sides import counted
from dealerdesk.event.chips.stock import stocks
from dealerdesk.event.questions.question import Option, Question, QuestionKind, fingerprint, question_key
from dealerdesk.event.questions.wording import Wording

STAKES_IN_A_CASH_OUT = 20
STAKES_IN_A_TOP_UP = 5
STAKES_IN_A_TRAY = 100
FLOATS_IN_A_TRAY = 5
LARGEST_CHIPS_IN_A_TRAY = 40
"""For an event with no starting stake to go by."""
HANDFUL = 100
"""Chips. Few guests hold this many, and three keys typed by mistake make at least as many."""
ARMFUL = 500
WRONG_TAB = N_("Typed on the wrong tab")


class Scale(NamedTuple):
    """What is known of the size of the night."""

    stake: int
    """The usual starting stake, or 0."""
    floats: Mapping[str, int]
    """By table."""
    in_play: Mapping[int, int]
    """How many chips there are, of the colours for which that is known."""
    has_stock: bool
    """Otherwise `in_play` is what has left the bank so far."""
    colours: Sequence[int]
    """Largest first."""


def night_scale(
    books: Books, trays: Iterable[ChipEntry], given_to_guests: Mapping[int, int], stake: Mapping[int, int]
) -> Scale:
    """Without a stock, the chips in play are known only once every float and the stakes have been entered."""
    standing = counted(trays)
    floats = {each.place: each.fact.amount for each in standing if each.fact.type == MovementType.OPENER}
    chips = rules_in_force(books).house.chip_set
    stock = stocks(books)
    in_play: Mapping[int, int] = {}
    if stock.at_start:
        in_play = dict.fromkeys(chips.denominations, 0) | dict(stock.at_start)
    elif stake and floats.keys() >= current_table_names(books).keys():
        issued = Counter(given_to_guests)
        for entry in standing:
            if entry.fact.type in TO_TABLE:
                issued.update(entry.fact.counts)
        in_play = +issued
    usual = event_details(books).starting_stake or counts_total(stake)
    return Scale(usual, floats, in_play, bool(stock.at_start), stock.in_play(chips))


def scale_of_night(books: Books, entries: Sequence[ChipEntry]) -> Scale:
    """From every movement at once."""
    given = chips_in(each for each in entries if each.fact.type in TO_GUEST and each.place == BANK)
    stakes = [each.fact.counts for each in entries if each.fact.type == MovementType.STAKE]
    usual = sorted(stakes, key=counts_total)[len(stakes) // 2] if stakes else {}
    return night_scale(books, (each for each in entries if each.fact.type in TO_TABLE), given, usual)


def counts_if_values(counts: Mapping[int, int]) -> dict[int, int] | None:
    """The chips that were meant, if each figure is what its colour is worth."""
    if any(count % value for value, count in counts.items()):
        return None
    meant = {value: count // value for value, count in counts.items()}
    return meant if meant != counts else None


def _beyond_the_chips(entry: ChipEntry, scale: Scale) -> str:
    if not scale.has_stock and bank_direction(entry) > 0:
        return ""
    for value, count in entry.fact.counts.items():
        if count > scale.in_play.get(value, count):
            text = _("That is {chips}, but only {count} are in play.")
            return text.format(chips=pile_text(value, count), count=amount_text(scale.in_play[value]))
    return ""


def _too_much_for_a_guest(fact: Movement, scale: Scale) -> str:
    times = STAKES_IN_A_CASH_OUT if fact.type == MovementType.CASH_OUT else STAKES_IN_A_TOP_UP
    chip_count = sum(fact.counts.values())
    if scale.stake and fact.amount > times * scale.stake:
        return _("That is {times} times the starting stake.").format(
            times=amount_text(fact.amount // scale.stake)
        )
    like_a_value = any(count >= HANDFUL and not count % value for value, count in fact.counts.items())
    if chip_count >= ARMFUL or like_a_value or (chip_count >= HANDFUL and counts_if_values(fact.counts)):
        return _("That is {count} chips for one guest.").format(count=amount_text(chip_count))
    return ""


def _too_much_for_a_tray(entry: ChipEntry, scale: Scale) -> str:
    fact = entry.fact
    largest = scale.colours[0]
    floats = [
        amount
        for table, amount in scale.floats.items()
        if (table, fact.type) != (entry.place, MovementType.OPENER)
    ]
    most = STAKES_IN_A_TRAY * scale.stake or LARGEST_CHIPS_IN_A_TRAY * largest
    if fact.amount > max(most, FLOATS_IN_A_TRAY * median_low(floats or [0])):
        return _("That is a great deal for one table.")
    if scale.colours[1:] and list(fact.counts) == [largest] and fact.counts[largest] >= HANDFUL:
        return _("That is {chips} and nothing else.").format(chips=pile_text(largest, fact.counts[largest]))
    return ""


def _doubt(entry: ChipEntry, scale: Scale) -> str:
    if entry.fact.type in WITH_GUEST:
        return _beyond_the_chips(entry, scale) or _too_much_for_a_guest(entry.fact, scale)
    return _beyond_the_chips(entry, scale) or _too_much_for_a_tray(entry, scale)


def _likely_meanings(entry: ChipEntry) -> Iterator[Option]:
    counts = entry.fact.counts
    if meant := counts_if_values(counts):
        text = _("I typed values: the total is {amount}").format(amount=amount_text(counts_total(meant)))
        yield Option(text, lambda: [recounted(entry, meant, N_("Values were typed for counts"))])
    elif len(counts) > 1:
        value = max(counts, key=counts.__getitem__)
        if counts[value] >= value > 1 and not counts[value] % value:
            one_meant = counts | {value: counts[value] // value}
            text = _("The {count} was a value: the total is {amount}").format(
                count=amount_text(counts[value]), amount=amount_text(counts_total(one_meant))
            )
            yield Option(text, lambda: [recounted(entry, one_meant, N_("Values were typed for counts"))])
    if entry.fact.by_table and entry.fact.type not in WITH_GUEST:
        yield Option(_("It was a result, typed on the wrong tab"), partial(voiding, [entry], WRONG_TAB))


def proportion_questions(entries: Iterable[ChipEntry], scale: Scale, words: Wording) -> Iterator[Question]:
    """`entries` has each movement once. Bags are made up alike, after a question of their own."""
    for entry in entries:
        if not entry.fact.bag and (doubt := _doubt(entry, scale)):
            yield Question(
                QuestionKind.OUT_OF_PROPORTION,
                question_key(fingerprint(entry)),
                f"{words.with_amount(entry)}: {doubt} " + _("Is it right?"),
                [*_likely_meanings(entry), Option(_("Yes: I have counted them"))],
                (entry.subject,),
            )
