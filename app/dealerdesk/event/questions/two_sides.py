"""Questions about a guest's chips that were entered on two laptops."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from dealerdesk.core.i18n import _
from dealerdesk.event.chips.movements import ChipEntry, MovementType, changing, voiding
from dealerdesk.event.questions.evidence import Evidence
from dealerdesk.event.questions.guests import ENTERED_TWICE
from dealerdesk.event.questions.question import Option, Question, QuestionKind, question_key, subjects
from dealerdesk.event.questions.trays import SETTLED


def top_up_questions(night: Evidence) -> Iterator[Question]:
    """Ask about each top-up that a dealer entered and the bank entered too, for the same guest and amount."""
    words = night.words
    sides: dict[tuple[str, int], tuple[list[ChipEntry], list[ChipEntry]]] = defaultdict(lambda: ([], []))
    for entry in night.entries:
        fact = entry.fact
        if fact.type == MovementType.TOP_UP and fact.guest and not fact.void:
            sides[fact.guest, fact.amount][fact.by_table].append(entry)
    text = _("{entry} was entered both at a table and at the bank. Was that one top-up?")
    once = _("One top-up, given at: {place}")
    for at_bank, at_table in sides.values():
        for bank, table in zip(at_bank, at_table, strict=False):
            ways = [(table, bank)] if bank.place == table.place else [(table, bank), (bank, table)]
            options = [
                Option(once.format(place=words.place(kept)), partial(voiding, [other], ENTERED_TWICE))
                for kept, other in ways
            ]
            yield Question(
                QuestionKind.TOP_UP_TWICE,
                question_key(bank.subject, table.subject),
                text.format(entry=words.with_amount(table)),
                [*options, Option(_("They are two: both count"))],
                subjects((table, bank)),
            )


def _what_it_is_for(entry: ChipEntry) -> tuple[MovementType, str, int]:
    """Return what two entries share if either can stand for the other. A guest may have several top-ups."""
    fact = entry.fact
    return fact.type, fact.guest, fact.amount if fact.type == MovementType.TOP_UP else 0


def both_void_questions(night: Evidence) -> Iterator[Question]:
    """Ask about a guest's entry whose copies are all void, since each laptop may have voided its own."""
    words = night.words
    void = [each for each in night.entries if each.fact.guest and each.fact.void]
    standing = {_what_it_is_for(each) for each in night.entries if not each.fact.void} if void else set()
    copies = defaultdict(list)
    for entry in void:
        if _what_it_is_for(entry) not in standing:
            copies[entry.fact.type, entry.fact.guest, entry.fact.amount].append(entry)
    text = _("{entry} was entered on two laptops, and both entries are void. Did the chips move?")
    for twins in copies.values():
        if len({(each.place, each.fact.by_table) for each in twins}) < 2:
            continue
        options = [
            Option(
                _("Yes, once, at: {place}").format(place=words.place(twin)),
                partial(changing, [twin], SETTLED, void=False),
            )
            for twin in {each.place: each for each in twins}.values()
        ]
        yield Question(
            QuestionKind.BOTH_VOID,
            question_key(QuestionKind.BOTH_VOID, *subjects(twins)),
            text.format(entry=words.with_amount(twins[0])),
            [*options, Option(_("No"))],
            subjects(twins),
        )
