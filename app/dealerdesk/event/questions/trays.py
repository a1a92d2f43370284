"""Questions about a tray's entries, where the two sides or two counts disagree."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from functools import partial
from itertools import product

from msgspec.structs import replace

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.text import joined
from dealerdesk.event.books.books import Change
from dealerdesk.event.chips.movements import (
    ONCE_A_TABLE,
    REOPENED,
    WITH_SLIP,
    ChipEntry,
    MovementType,
    changed_entry,
    changing,
    reopening,
    slip_text,
    voiding,
)
from dealerdesk.event.chips.sides import Sides, agree, matched
from dealerdesk.event.questions.evidence import Evidence
from dealerdesk.event.questions.question import (
    Option,
    Question,
    QuestionKind,
    fingerprint,
    question_key,
    subjects,
)
from dealerdesk.event.questions.wording import Wording

MOST_COMPARED = 40
"""The most entries compared for one side of one table. Others follow once these are settled."""
DURING_PLAY = (MovementType.FILL, MovementType.CREDIT)
SETTLED = N_("Settled by a question")


def _agreeing(right: ChipEntry, wrong: Sequence[ChipEntry]) -> list[Change]:
    """Correct the wrong counts to the right one. They are not voided, since they still confirm it."""
    fact = right.fact
    same = {"type": fact.type, "counts": fact.counts, "total": fact.total, "slip": fact.slip}
    return [changed_entry(entry, replace(entry.fact, **same), SETTLED, right.place) for entry in wrong]


def _other_chips(first: Sides, second: Sides) -> Iterator[Option]:
    """Offer the answers by which two counts were not of the same chips at all."""
    kind = first[0].fact.type
    rounds = {first[0].fact.last_round, second[0].fact.last_round}
    if kind == MovementType.CLOSER and len(rounds - {None}) == 2:
        earlier = min(first, second, key=lambda sides: sides[0].fact.last_round or 0)
        yield Option(_("Play went on: the later one stands"), partial(reopening, earlier))
    elif kind == MovementType.OPENER:
        text = _("{amount} was a fill").format(amount=amount_text(second[0].fact.amount))
        yield Option(text, partial(changing, second, SETTLED, type=MovementType.FILL))


def _counts_that_differ(sides: Sides, words: Wording) -> Iterator[Question]:
    first = next(entry for entry in sides if entry.subject != words.mine)
    others = [entry for entry in sides if not agree(entry, first)]
    if not others:
        return
    second = next((entry for entry in others if entry.subject == words.mine), others[0])
    like_first = [entry for entry in sides if agree(entry, first)]
    like_second = [entry for entry in others if agree(entry, second)]
    yield Question(
        QuestionKind.COUNTS_DIFFER,
        question_key(fingerprint(first), fingerprint(second)),
        f"{words.title(first)}: {words.two_counts(first, second)} " + _("Which is right?"),
        [
            Option(words.whose_count(first, second), partial(_agreeing, first, like_second)),
            Option(words.whose_count(second, first), partial(_agreeing, second, like_first)),
            *_other_chips(like_first, like_second),
        ],
        subjects(sides),
    )


def _one_or_two_text(first: ChipEntry, second: ChipEntry, words: Wording) -> str:
    if (first.place, first.fact.type) == (second.place, second.fact.type) and not agree(first, second):
        return f"{words.title(first)}: {words.two_counts(first, second)}"
    bank, table = sorted((first, second), key=lambda entry: entry.fact.by_table)
    return _("The bank entered {bank}, and the dealer entered {table}.").format(
        bank=joined(words.with_amount(bank), slip_text(bank.fact.slip)),
        table=joined(words.with_amount(table), slip_text(table.fact.slip)),
    )


def _one_or_two(table: ChipEntry, bank: ChipEntry, words: Wording) -> Question:
    first, second = (bank, table) if table.subject == words.mine else (table, bank)
    pairs = ((first, second), (second, first))
    is_elsewhere = (first.place, first.fact.type) != (second.place, second.fact.type)
    options = [
        Option(
            joined(words.whose_count(right, wrong), is_elsewhere and words.title(right)),
            partial(_agreeing, right, [wrong]),
        )
        for right, wrong in pairs
    ]
    ask = _("If that was one movement, which is right?")
    if agree(table, bank) and not is_elsewhere:
        options = [Option(_("It is one movement: count it once"), partial(_agreeing, table, [bank]))]
        ask = _("Was that one movement?")
    return Question(
        QuestionKind.SAME_MOVEMENT,
        question_key(bank.subject, table.subject),
        f"{_one_or_two_text(first, second, words)} {ask}",
        [*options, Option(_("They are two: both count"))],
        subjects((table, bank)),
        set_aside=(bank.subject,),
    )


def _may_be_one(table: ChipEntry, bank: ChipEntry, usual_sides: Container[tuple[str, bool]]) -> bool:
    """Return whether a table's entry and the bank's, each unmatched, could be the same movement."""
    same_slip = bool(table.fact.slip) and table.fact.slip == bank.fact.slip
    if table.place == bank.place:
        return table.fact.type == bank.fact.type or same_slip or agree(table, bank)
    # It may be down to the wrong table, unless each table's movements are always left to one side.
    is_unusual = (bank.place, True) in usual_sides or (table.place, False) in usual_sides
    may_be_confused = (
        is_unusual and not (table.fact.slip and bank.fact.slip) and table.fact.type not in ONCE_A_TABLE
    )
    return agree(table, bank) and (same_slip or may_be_confused)


def _lacking_on_the_other_side(
    alone: Sequence[ChipEntry],
    usual_sides: Container[tuple[str, bool]],
    settled: Container[str],
    words: Wording,
) -> Iterator[Question]:
    """Ask whether a table's entry and the bank's are one, pairing each with the nearest in amount."""
    groups: dict[object, tuple[list[ChipEntry], list[ChipEntry]]] = defaultdict(lambda: ([], []))
    for entry in alone:
        if entry.fact.type not in ONCE_A_TABLE:
            groups[entry.place][entry.fact.by_table].append(entry)
        groups[entry.fact.type, entry.fact.amount][entry.fact.by_table].append(entry)
    pairs = [
        (table, bank)
        for at_bank, at_table in groups.values()
        for table, bank in product(at_table[-MOST_COMPARED:], at_bank[-MOST_COMPARED:])
        if _may_be_one(table, bank, usual_sides)
    ]
    pairs.sort(
        key=lambda pair: (
            question_key(*subjects(pair)) not in settled,
            pair[0].place != pair[1].place,
            abs(pair[0].fact.amount - pair[1].fact.amount),
        )
    )
    paired: set[str] = set()
    for table, bank in pairs:
        if paired.isdisjoint((table.subject, bank.subject)):
            paired.update((table.subject, bank.subject))
            yield _one_or_two(table, bank, words)


def _did_it_move(entry: ChipEntry, movements: Sequence[Sides], words: Wording) -> Question:
    """Ask about an entry of the bank's alone. If the dealer has an equal one, he would say that it moved."""
    text = _("{entry}: the dealer closed the table without entering this. Did the chips move?")
    counts = _("Yes: it counts")
    void = _("No: void it")
    equal = Counter(
        each.fact.by_table
        for sides in movements
        for each in sides
        if (each.place, each.fact.type) == (entry.place, entry.fact.type) and agree(each, entry)
    )
    if equal[True]:
        text = _(
            "{entry}: the bank has {bank} entries of this amount, and the dealer only {dealer}. "
            "Did the chips move again, or was it entered twice?"
        )
        counts = _("They moved again: it counts")
        void = _("It was entered twice: void it")
    return Question(
        QuestionKind.NOT_AT_TABLE,
        question_key(QuestionKind.NOT_AT_TABLE, entry.subject),
        text.format(entry=words.with_time(entry), bank=equal[False], dealer=equal[True]),
        [Option(counts), Option(void, partial(voiding, [entry], SETTLED))],
        (entry.subject,),
    )


def _unknown_to_the_dealer(
    alone: Sequence[ChipEntry], movements: Sequence[Sides], words: Wording
) -> Iterator[Question]:
    """Ask about a fill or return of the bank's that a dealer has closed without, though he enters them."""
    by_dealers = [entry for sides in movements for entry in sides if entry.fact.by_table]
    closed = {each.place for each in by_dealers if each.fact.type == MovementType.CLOSER}
    # Some dealers leave every fill and return to the bank.
    complete = closed & {each.place for each in by_dealers if each.fact.type in DURING_PLAY}
    for entry in alone:
        if entry.place in complete and entry.fact.type in DURING_PLAY and not entry.fact.by_table:
            yield _did_it_move(entry, movements, words)


def _taken_back_as(entry: ChipEntry) -> MovementType | None:
    """Return the kind that an entry had before it was voided or reopened, or None if it stands."""
    if entry.fact.type == MovementType.COUNT:
        # A table that its dealer reopened waits for him to close it again, which needs no question.
        return MovementType.CLOSER if entry.fact.reason == REOPENED and not entry.fact.by_table else None
    return entry.fact.type if entry.fact.void else None


def is_other_side(gone: ChipEntry, entry: ChipEntry) -> bool:
    same_slip = bool(gone.fact.slip) and gone.fact.slip == entry.fact.slip
    return gone.fact.by_table != entry.fact.by_table and (same_slip or agree(gone, entry))


def _void_on_one_side(gone: ChipEntry, sides: Sides, words: Wording) -> Question:
    if gone.fact.void:
        text = _("{entry}: the dealer voided it, and the bank did not. Did the chips move?")
        if not gone.fact.by_table:
            text = _("{entry}: the bank voided it, and the dealer did not. Did the chips move?")
        kept = sides[0].fact
        restore = partial(changing, [gone], SETTLED, void=False, counts=kept.counts, total=kept.total)
        options = [
            Option(_("Yes: it counts"), restore),
            Option(_("No: void it"), partial(voiding, sides, SETTLED)),
        ]
    else:
        text = _(
            "{entry}: the dealer closed the table with this count, but it was reopened at the bank. "
            "Is it closed?"
        )
        options = [Option(_("Yes: it counts")), Option(_("Reopen the table"), partial(reopening, sides))]
    return Question(
        QuestionKind.VOID_ON_ONE_SIDE,
        question_key(gone.subject, fingerprint(sides[0])),
        text.format(entry=words.with_amount(sides[0])),
        options,
        subjects((gone, *sides)),
    )


def _taken_back(
    entries: Sequence[ChipEntry], one_sided: Sequence[Sides], words: Wording
) -> Iterator[Question]:
    """Ask about each movement that one side voided or reopened and the other still counts."""
    gone: dict[object, list[ChipEntry]] = defaultdict(list)
    for entry in entries:
        if (kind := _taken_back_as(entry)) in WITH_SLIP:
            earlier = gone[entry.place, kind]
            # What both sides took back is in no doubt.
            if twin := next((other for other in earlier if is_other_side(other, entry)), None):
                earlier.remove(twin)
            else:
                earlier.append(entry)
    for sides in one_sided:
        candidates = gone[sides[0].place, sides[0].fact.type]
        if twin := next((other for other in candidates if is_other_side(other, sides[0])), None):
            candidates.remove(twin)
            yield _void_on_one_side(twin, sides, words)


def tray_questions(night: Evidence) -> Iterator[Question]:
    """Ask wherever the entries of a tray disagree, or one side lacks the other's."""
    entries = night.entries
    words = night.words
    movements = matched(entry for entry in entries if entry.fact.type in WITH_SLIP)
    one_sided = [sides for sides in movements if sides[0].fact.by_table == sides[-1].fact.by_table]
    for sides in movements:
        if len(sides) > 1:
            yield from _counts_that_differ(sides, words)
    yield from _taken_back(entries, one_sided, words)
    usual_sides = {
        (entry.place, entry.fact.by_table)
        for sides in movements
        for entry in sides
        if entry.fact.type != MovementType.CLOSER
    }
    alone = [sides[0] for sides in one_sided if len(sides) == 1]
    one_or_two = list(_lacking_on_the_other_side(alone, usual_sides, night.settled, words))
    yield from one_or_two
    paired = {subject for question in one_or_two for subject in question.entries}
    yield from _unknown_to_the_dealer(
        [each for each in alone if each.subject not in paired], movements, words
    )
