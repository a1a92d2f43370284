"""Questions about when an entry was made: after its table had closed, or just after an equal one."""

from collections.abc import Iterator
from functools import partial

from dealerdesk.core.i18n import _
from dealerdesk.event.chips.movements import (
    TO_GUEST,
    ChipEntry,
    MovementType,
    voiding,
)
from dealerdesk.event.chips.sides import agree
from dealerdesk.event.questions.evidence import Evidence
from dealerdesk.event.questions.question import (
    Option,
    Question,
    QuestionKind,
    question_key,
)
from dealerdesk.event.questions.trays import DURING_PLAY, SETTLED, is_other_side

REPEAT_MS = 120_000


def _follows_closing(entry: ChipEntry, night: Evidence) -> bool:
    """Return whether chips went into or out of a tray, by the entry, after it had closed."""
    fact = entry.fact
    closer = night.scale.closing_counts.get(entry.place)
    if closer is None or entry.since <= closer.since or fact.type not in (*TO_GUEST, *DURING_PLAY):
        return False
    if not fact.by_table:
        # The bank types slips in afterwards, which changes no score. Its clock may not be the table's.
        return fact.type == MovementType.TOP_UP and (
            entry.subject == night.words.mine or not closer.fact.by_table
        )
    alike = (each for each in night.entries if (each.place, each.fact.type) == (entry.place, fact.type))
    confirms = fact.type in DURING_PLAY and any(is_other_side(each, entry) for each in alike)
    return closer.fact.by_table and not confirms


def after_closing_questions(night: Evidence) -> Iterator[Question]:
    text = _("{entry} was entered after {table} had closed. Did those chips really move?")
    for entry in night.counted:
        if _follows_closing(entry, night):
            yield Question(
                QuestionKind.ENTERED_AFTER_CLOSING,
                question_key(QuestionKind.ENTERED_AFTER_CLOSING, entry.subject),
                text.format(entry=night.words.with_amount(entry), table=night.words.place(entry)),
                [
                    Option(_("Yes, they moved before the count")),
                    Option(_("No: void it"), partial(voiding, [entry], SETTLED)),
                ],
                (entry.subject,),
            )


def just_entered_questions(night: Evidence) -> Iterator[Question]:
    """Ask whoever is typing about a repeat. It is never listed, since two on one side are two."""
    entry = next((each for each in night.counted if each.subject == night.words.mine), None)
    if entry is None or entry.record.seq:
        return
    fact = entry.fact
    if fact.type not in (*DURING_PLAY, MovementType.TOP_UP) or fact.slip:
        return
    for other in night.entries:
        alike = (other.place, other.fact.type, other.fact.by_table) == (entry.place, fact.type, fact.by_table)
        if (
            alike
            and other is not entry
            and not other.fact.void
            and agree(other, entry)
            and 0 <= entry.since - other.since < REPEAT_MS
        ):
            text = _("{entry} was entered a moment ago. Is this another one?")
            yield Question(
                QuestionKind.JUST_ENTERED,
                question_key(other.subject, entry.subject),
                text.format(entry=night.words.with_amount(other)),
                [Option(_("Yes: both count"))],
                (entry.subject,),
            )
            return
