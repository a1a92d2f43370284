"""Questions about a count beyond the chips in play, or an amount out of all proportion."""

from collections.abc import Iterator, Mapping
from functools import partial
from statistics import median_low

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import N_, _
from dealerdesk.event.chips.movements import (
    WITH_GUEST,
    ChipEntry,
    Movement,
    MovementType,
    bank_direction,
    counts_total,
    pile_text,
    recounted,
    voiding,
)
from dealerdesk.event.chips.scale import Scale
from dealerdesk.event.questions.evidence import Evidence
from dealerdesk.event.questions.question import Option, Question, QuestionKind, fingerprint, question_key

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


def proportion_questions(night: Evidence) -> Iterator[Question]:
    """Bags are made up alike, after a question of their own."""
    for entry in night.standing:
        if not entry.fact.bag and (doubt := _doubt(entry, night.scale)):
            yield Question(
                QuestionKind.OUT_OF_PROPORTION,
                question_key(fingerprint(entry)),
                f"{night.words.with_amount(entry)}: {doubt} " + _("Is it right?"),
                [*_likely_meanings(entry), Option(_("Yes: I have counted them"))],
                (entry.subject,),
            )
