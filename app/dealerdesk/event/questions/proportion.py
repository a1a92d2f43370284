"""Questions about a count beyond the stock, or an amount out of all proportion."""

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
    changing,
    counts_total,
    pile_text,
    voiding,
)
from dealerdesk.event.questions.evidence import Evidence, Scale
from dealerdesk.event.questions.question import Option, Question, QuestionKind, fingerprint, question_key

STAKES_IN_A_CASH_OUT = 20
STAKES_IN_A_TOP_UP = 5
STAKES_IN_A_TRAY = 100
FLOATS_IN_A_TRAY = 5
LARGEST_CHIPS_IN_A_TRAY = 40
"""How many of the largest chips a tray may be worth, where there is no starting stake to go by."""
HANDFUL = 100
"""A number of chips that few guests hold, and that three keys typed by mistake always reach."""
ARMFUL = 500
FAR_ABOVE = 3
FAR_BELOW = 100
"""How many times above or below a good cash-out is queried: an extra zero, or a count for a total."""
TALL_PILE = 25
TOTAL_FOR_COUNT = N_("A total was typed for a count")
VALUES_FOR_COUNTS = N_("Values were typed for counts")
WRONG_TAB = N_("Typed on the wrong tab")


def counts_if_values(counts: Mapping[int, int]) -> dict[int, int] | None:
    """Return the chips that were meant if each figure is a colour's value, or None if it cannot be."""
    if any(count % value for value, count in counts.items()):
        return None
    meant = {value: count // value for value, count in counts.items()}
    return meant if meant != counts else None


def _impossible(fact: Movement, scale: Scale) -> str:
    stock = scale.stocks.at_start
    for value, count in fact.counts.items():
        if stock and count > stock.get(value, 0):
            text = _("That is {chips}, but only {count} are in play.")
            return text.format(chips=pile_text(value, count), count=amount_text(stock.get(value, 0)))
    # A party that wants just the winners may never have said what its chips are.
    knows_the_chips = not (scale.shape and scale.shape.winners_only)
    if fact.total % scale.chips.unit and (knows_the_chips or fact.total < HANDFUL):
        return _("The chips cannot make that total.")
    return ""


def _far_from_the_others(fact: Movement, scale: Scale) -> str:
    """Compare a cash-out with the others. An event from before shapes is asked only about totals."""
    if fact.type == MovementType.CASH_OUT and scale.good_cash_out and (fact.total or scale.shape):
        if fact.amount > FAR_ABOVE * scale.good_cash_out:
            return _("That is far more than the others.")
        if 0 < FAR_BELOW * fact.total < scale.good_cash_out:
            return _("That is far less than the others.")
    return ""


def _too_much_for_a_guest(fact: Movement, scale: Scale) -> str:
    times = STAKES_IN_A_CASH_OUT if fact.type == MovementType.CASH_OUT else STAKES_IN_A_TOP_UP
    chip_count = sum(fact.counts.values())
    if scale.stake and fact.amount > times * scale.stake:
        return _("That is {times} times the starting stake.").format(
            times=amount_text(fact.amount // scale.stake)
        )
    like_a_value = any(count >= HANDFUL and not count % value for value, count in fact.counts.items())
    like_a_total = scale.shape and fact.counts.get(scale.colours[0]) == chip_count >= TALL_PILE
    if (
        chip_count >= ARMFUL
        or like_a_value
        or like_a_total
        or (chip_count >= HANDFUL and counts_if_values(fact.counts))
    ):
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


def _other_stake(entry: ChipEntry, night: Evidence) -> str:
    """Compare a starting stake with everyone else's, but only while it is being entered."""
    stake = night.scale.stake
    is_being_entered = entry.fact.type == MovementType.STAKE and entry.subject == night.words.mine
    if is_being_entered and stake and entry.fact.amount != stake:
        return _("The usual starting stake is {amount}.").format(amount=amount_text(stake))
    return ""


def _doubt(entry: ChipEntry, scale: Scale) -> str:
    """Return a sentence that says what is odd about an entry, or nothing."""
    fact = entry.fact
    if fact.type not in WITH_GUEST:
        return _impossible(fact, scale) or _too_much_for_a_tray(entry, scale)
    return _impossible(fact, scale) or _too_much_for_a_guest(fact, scale) or _far_from_the_others(fact, scale)


def _likely_meanings(entry: ChipEntry) -> Iterator[Option]:
    """Offer the corrections that would make sense of an odd entry."""
    counts = entry.fact.counts
    if len(counts) == 1 and (total := sum(counts.values())) >= TALL_PILE:
        text = _("I typed a total: {amount}").format(amount=amount_text(total))
        yield Option(text, partial(changing, [entry], TOTAL_FOR_COUNT, counts={}, total=total))
    elif meant := counts_if_values(counts):
        text = _("I typed values: the total is {amount}").format(amount=amount_text(counts_total(meant)))
        yield Option(text, partial(changing, [entry], VALUES_FOR_COUNTS, counts=meant))
    elif len(counts) > 1:
        value = max(counts, key=counts.__getitem__)
        if counts[value] >= value > 1 and not counts[value] % value:
            one_meant = counts | {value: counts[value] // value}
            text = _("The {count} was a value: the total is {amount}").format(
                count=amount_text(counts[value]), amount=amount_text(counts_total(one_meant))
            )
            yield Option(text, partial(changing, [entry], VALUES_FOR_COUNTS, counts=one_meant))
    if entry.fact.last_round is not None and entry.fact.type not in WITH_GUEST:
        yield Option(_("It was a result, typed on the wrong tab"), partial(voiding, [entry], WRONG_TAB))


def proportion_questions(night: Evidence) -> Iterator[Question]:
    """Ask about each entry that is out of proportion. Bags were asked about when they were made up."""
    for entry in night.counted:
        if not entry.fact.bag and (doubt := _doubt(entry, night.scale) or _other_stake(entry, night)):
            yield Question(
                QuestionKind.OUT_OF_PROPORTION,
                question_key(fingerprint(entry)),
                f"{night.words.with_amount(entry)}: {doubt} " + _("Is it right?"),
                [*_likely_meanings(entry), Option(_("Yes, it is right"))],
                (entry.subject,),
            )
