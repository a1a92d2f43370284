"""The entries that could hold a miscount, likeliest first."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from math import inf, sqrt
from statistics import median_low
from typing import NamedTuple

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import N_, _
from dealerdesk.event.books.books import Change
from dealerdesk.event.books.tables import BANK
from dealerdesk.event.chips.arriving import return_bags
from dealerdesk.event.chips.movements import (
    TO_GUEST,
    TO_TABLE,
    TYPES,
    ChipEntry,
    MovementType,
    bank_direction,
    changing,
    chips_in,
    counts_less,
    counts_total,
    piles_text,
    some_counts,
    voiding,
)
from dealerdesk.event.chips.sides import Sides
from dealerdesk.event.chips.stock import STOCKTAKINGS, Stocktaking
from dealerdesk.event.questions.proportion import counts_if_values
from dealerdesk.event.questions.question import subjects
from dealerdesk.reports.causes import variance_lead
from dealerdesk.reports.report import Report
from dealerdesk.reports.tables import tray_outflow

VALUE_FOR_COUNT = 100.0
WRONG_LINE = 40.0
DIGIT_SLIPPED = 6.0
WRONG_DIGIT = 0.5
STACK_MISSED = 1.0
UNLIKELY = 0.01
STACKS = (10, 20)
FEW_CHIPS = 3
STRONG = 20.0
"""The weight from which a suspect is a likely cause, and no longer one of many."""
EVIDENCE = 50.0
"""What one fact for a suspect multiplies its weight by, and one against it divides it by."""
NEVER_MOVED = 8.0
ENTERED_TWICE_WEIGHT = 60.0
WRONG_KIND = 60.0
NEVER_ENTERED = 25.0
NAMED_GUESTS = 3
RECOUNTED = N_("Found by the bank's count")
OPPOSITES = {
    MovementType.FILL: MovementType.CREDIT,
    MovementType.CREDIT: MovementType.FILL,
    MovementType.TOP_UP: MovementType.CASH_OUT,
    MovementType.CASH_OUT: MovementType.TOP_UP,
}


def _one_digit_more(longer: str, shorter: str) -> bool:
    return any(longer[:at] + longer[at + 1 :] == shorter for at in range(len(longer)))


def _pile_weight(value: int, entered: int, real: int) -> float:
    typed = str(entered)
    meant = str(real)
    off_by = abs(entered - real)
    if real and entered == real * value:
        return VALUE_FOR_COUNT
    if _one_digit_more(typed, meant) or _one_digit_more(meant, typed) or sorted(typed) == sorted(meant):
        return DIGIT_SLIPPED
    if off_by <= FEW_CHIPS:
        # A larger pile is easier to miscount.
        return sqrt(real + 1) / 5 / off_by
    if off_by in STACKS and real >= off_by:
        return STACK_MISSED
    if not entered or (
        len(typed) == len(meant) and sum(a != b for a, b in zip(typed, meant, strict=True)) == 1
    ):
        return WRONG_DIGIT
    return UNLIKELY


def typo_weight(entered: Mapping[int, int], real: Mapping[int, int]) -> float:
    wrong = list(counts_less(entered, real))
    if len(wrong) == 1:
        return _pile_weight(wrong[0], entered.get(wrong[0], 0), real.get(wrong[0], 0))
    if counts_if_values(entered) == real:
        return VALUE_FOR_COUNT
    if sorted(filter(None, entered.values())) == sorted(filter(None, real.values())):
        return WRONG_LINE
    return UNLIKELY


class Suspect(NamedTuple):
    """One mistake that would explain the whole miscount."""

    weight: float
    text: str
    entries: tuple[str, ...] = ()
    fix: Callable[[], list[Change]] | None = None


def _mix(counts: Mapping[int, int]) -> tuple[tuple[int, int], ...]:
    return tuple(some_counts(counts).items())


def _times(counts: Mapping[int, int], factor: int) -> dict[int, int]:
    return some_counts({value: factor * count for value, count in counts.items()})


class Search:
    """Tries each movement in turn as the only mistake, and weighs how likely that is."""

    def __init__(self, report: Report) -> None:
        self._movements = report.movements
        self._stock = report.balance.stock
        self._miscount = report.balance.miscount
        self._miscounted = report.balance.miscounted
        self._words = report.words
        self._tables = report.tables
        self._variances = {table.id: table.variance for table in report.tables if table.tally.rounds}
        entries = report.counted
        self._mixes = Counter((entry.fact.type, _mix(entry.fact.counts)) for entry in entries)
        self._twins = Counter(map(self._identity, entries))
        self._cashed_out = {entry.fact.guest for entry in entries if entry.fact.type == MovementType.CASH_OUT}
        of_kind = defaultdict(list)
        for entry in entries:
            of_kind[entry.fact.type].append(entry.fact.counts)
        self._usual = {
            (kind, value): median_low([counts.get(value, 0) for counts in every])
            for kind, every in of_kind.items()
            for value in self._miscount
        }

    @staticmethod
    def _identity(entry: ChipEntry) -> object:
        return entry.fact.type, entry.fact.guest or entry.place, _mix(entry.fact.counts)

    def _oddness(self, kind: MovementType, counts: Mapping[int, int]) -> float:
        """Measure how far a count is from the usual entry of its kind, in the miscounted colours."""
        usual = [(self._usual[kind, value], counts.get(value, 0)) for value in self._miscount]
        return 1 + sum(((count - middle) / (middle / 2 + 2)) ** 2 for middle, count in usual)

    def _by_its_peers(self, entry: ChipEntry, real: Mapping[int, int]) -> float:
        """Weigh a correction by the other entries, since stakes, floats and fills are mostly alike."""
        kind = entry.fact.type
        weight = min(self._oddness(kind, entry.fact.counts) / self._oddness(kind, real), EVIDENCE)
        if kind in (MovementType.CASH_OUT, MovementType.CLOSER):
            return weight
        if self._mixes[kind, _mix(entry.fact.counts)] > 1:
            return weight / EVIDENCE
        return weight * EVIDENCE if self._mixes[kind, _mix(real)] else weight

    def _by_its_table(self, entry: ChipEntry, gain: int) -> float:
        """Weigh a correction that adds `gain` to a tray, by the table's variance if that is measured.

        The weight is 0 if the correction would take the tray further from what its rounds say.
        """
        variance = self._variances.get(entry.place) if tray_outflow(entry) else None
        if variance is None:
            return 1
        if abs(variance + gain) >= abs(variance):
            return 0
        return EVIDENCE if variance + gain == 0 else 1 / EVIDENCE

    def _suspect(self, sides: Sides) -> Suspect | None:
        entry = sides[0]
        fact = entry.fact
        direction = bank_direction(entry)
        real = counts_less(fact.counts, _times(self._miscount, direction))
        if fact.type in OPPOSITES and real == _times(fact.counts, -1):
            other = OPPOSITES[fact.type]
            text = _("{entry} may really be: {kind}.").format(
                entry=self._words.with_amount(entry), kind=_(TYPES[other])
            )
            is_second = other == MovementType.CASH_OUT and fact.guest in self._cashed_out
            return Suspect(
                WRONG_KIND / EVIDENCE if is_second else WRONG_KIND,
                text,
                subjects(sides),
                partial(changing, sides, RECOUNTED, type=other),
            )
        if any(count < 0 for count in real.values()) or (not real and len(sides) > 1):
            return None
        if not real:
            twice = self._twins[self._identity(entry)] > 1
            text = _("{entry} may have been entered twice.") if twice else _("{entry} may never have moved.")
            weight = (
                ENTERED_TWICE_WEIGHT if twice else NEVER_MOVED / self._mixes[fact.type, _mix(fact.counts)]
            )
            named = text.format(entry=self._words.with_time(entry))
            return Suspect(weight, named, subjects(sides), partial(voiding, sides, RECOUNTED))
        weight = typo_weight(fact.counts, real) * self._by_its_peers(entry, real)
        text = self._recount_text(self._words.with_amount(entry), fact.counts, real)
        return Suspect(weight, text, subjects(sides), partial(changing, sides, RECOUNTED, counts=real))

    def _recount_text(self, title: str, entered: Mapping[int, int], real: Mapping[int, int]) -> str:
        return _("{entry} may have held {real}, not {entered}.").format(
            entry=title,
            real=piles_text({value: real.get(value, 0) for value in self._miscount}),
            entered=", ".join(amount_text(entered.get(value, 0)) for value in self._miscount),
        )

    def entered_wrongly(self) -> Iterator[Suspect]:
        for sides in self._movements:
            if bank_direction(sides[0]) and (suspect := self._suspect(sides)):
                weight = suspect.weight * self._by_its_table(sides[0], self._miscounted)
                # Two counts seldom err alike.
                yield suspect._replace(weight=weight / EVIDENCE if len(sides) > 1 else weight)

    def of_just_that_amount(self) -> Iterator[Suspect]:
        """Suggest the entries that are worth the whole miscount, for when there are no colours to go by."""
        for entry, *others in self._movements:
            if bank_direction(entry) * entry.fact.amount == self._miscounted:
                text = _("{entry} may never have moved.").format(entry=self._words.with_time(entry))
                weight = self._by_its_table(entry, self._miscounted) / (1 + len(others))
                yield Suspect(weight, text, subjects((entry, *others)))

    def trays_that_are_off(self) -> Iterator[Suspect]:
        """Point to each tray that differs from its rounds, and first to one that explains the miscount."""
        for table in self._tables:
            if table.variance:
                is_explained = table.variance == -self._miscounted or table.cash_outs_in_tray
                weight = inf if is_explained else STRONG
                yield Suspect(weight, *variance_lead(table))

    def repeats(self) -> Iterator[Suspect]:
        """Suggest repeated entries that would explain a part, in case there is more than one mistake."""
        seen = set()
        for entry, *others in self._movements:
            direction = bank_direction(entry)
            rest = counts_less(self._miscount, _times(entry.fact.counts, direction))
            is_part = all(
                direction * self._miscount.get(value, 0) >= count
                for value, count in entry.fact.counts.items()
            )
            if direction and self._identity(entry) in seen and is_part and rest and not others:
                text = _("{entry} may have been entered twice, which would explain a part.")
                weight = NEVER_MOVED * self._by_its_table(entry, direction * entry.fact.amount)
                yield Suspect(weight, text.format(entry=self._words.with_time(entry)), (entry.subject,))
            seen.add(self._identity(entry))

    def from_the_bank_after_all(self) -> Iterator[Suspect]:
        """Suggest stakes and top-ups that were put down to a tray, though the bank gave them."""
        gone = _times(self._miscount, -1)
        for entry, *_others in self._movements:
            if entry.fact.type in TO_GUEST and entry.place != BANK and some_counts(entry.fact.counts) == gone:
                text = _("{entry} may have come from the bank, not from a tray.")
                weight = NEVER_MOVED / self._mixes[entry.fact.type, _mix(gone)]
                weight *= self._by_its_table(entry, self._miscounted)
                yield Suspect(weight, text.format(entry=self._words.with_amount(entry)), (entry.subject,))

    def bank_miscounted(self) -> Iterator[Suspect]:
        stock = self._stock
        for which, entered, sign in ((Stocktaking.AFTER, stock.after, 1), (stock.first, stock.at_start, -1)):
            real = counts_less(entered, _times(self._miscount, sign))
            if all(count > 0 for count in real.values()):
                # The bank counts at leisure, so it is never the strong suspect that its large piles would
                # make it.
                weight = min(typo_weight(entered, real) / 4, STRONG / 2)
                yield Suspect(weight, self._recount_text(_(STOCKTAKINGS[which]), entered, real))

    def never_entered(self, not_cashed_out: Sequence[str]) -> Iterator[Suspect]:
        chips = {value: abs(count) for value, count in self._miscount.items()}
        amount = amount_text(counts_total(chips))
        if all(count > 0 for count in self._miscount.values()):
            text = _("A cash-out or a return of {amount} may never have been entered.").format(amount=amount)
            if 0 < len(not_cashed_out) <= NAMED_GUESTS:
                guests = ", ".join(map(self._words.guest, not_cashed_out))
                text += " " + _("Not cashed out: {guests}.").format(guests=guests)
        elif all(count < 0 for count in self._miscount.values()):
            text = _("A fill, top-up or stake of {amount} may never have been entered.").format(amount=amount)
        else:
            return
        kinds = (MovementType.CREDIT,) if counts_total(self._miscount) > 0 else (*TO_TABLE, *TO_GUEST)
        is_usual = any(self._mixes[kind, _mix(chips)] for kind in kinds)
        yield Suspect(NEVER_ENTERED if is_usual or len(chips) > 2 else NEVER_MOVED / 10, text)

    def never_claimed(self, not_cashed_out: Sequence[str]) -> Iterator[Suspect]:
        """Suggest that bags stayed at the bank, which the books cannot tell if nobody was checked in."""
        waiting = set(not_cashed_out)
        bags = [sides[0] for sides in self._movements if sides[0].fact.bag and sides[0].fact.guest in waiting]
        if not bags or not (each := bags[0].fact.amount):
            return
        count = counts_total(self._miscount) // each
        if 0 < count <= len(bags) and some_counts(chips_in(bags[:count])) == self._miscount:
            text = _("Starting stakes that were never claimed may be at the bank: {count}.").format(
                count=count
            )
            fix = partial(return_bags, bags, count) if count == len(bags) else None
            yield Suspect(VALUE_FOR_COUNT, text, subjects(bags), fix)


def suspects(report: Report) -> list[Suspect]:
    """Return the mistakes that could explain the bank's count, likeliest first."""
    search = Search(report)
    not_cashed_out = report.attendance.not_cashed_out
    found = list(search.trays_that_are_off())
    if report.balance.miscount:
        found += [
            *search.entered_wrongly(),
            *search.repeats(),
            *search.from_the_bank_after_all(),
            *search.bank_miscounted(),
            *search.never_entered(not_cashed_out),
            *search.never_claimed(not_cashed_out),
        ]
    else:
        found += search.of_just_that_amount()
    # Of two entries that are alike, the later is the repeat.
    return sorted((each for each in reversed(found) if each.weight), key=lambda each: -each.weight)
