"""Questions about more chips coming back than ever left, asked as soon as that is certain."""

from collections.abc import Iterator, Mapping
from heapq import nlargest

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.event.chips.movements import ChipEntry, bank_direction, counts_text, pile_text
from dealerdesk.event.questions.evidence import Evidence
from dealerdesk.event.questions.question import Lead, Option, Question, QuestionKind, question_key, subjects

LEADS_SHOWN = 5


def _returned(night: Evidence) -> list[ChipEntry]:
    return [entry for entry in night.counted if bank_direction(entry) < 0]


def _more_of_a_colour(night: Evidence, value: int, count: int) -> Iterator[Question]:
    holding = (entry for entry in _returned(night) if entry.fact.counts.get(value))
    likeliest = nlargest(LEADS_SHOWN, holding, key=lambda entry: entry.fact.counts[value])
    if not likeliest or any(likeliest[0].subject in each.entries for each in night.questions):
        return
    leads = (
        Lead(
            joined(night.words.with_amount(each), pile_text(value, each.fact.counts[value])), (each.subject,)
        )
        for each in likeliest
    )
    text = _("More chips came back than ever left: {chips} too many. Is a count on the wrong line?")
    yield Question(
        QuestionKind.MORE_BACK,
        question_key(QuestionKind.MORE_BACK, str(value)),
        text.format(chips=pile_text(value, count)),
        [Option(_("No: chips were changed for other colours")), Option(_("It cannot be found"))],
        subjects(likeliest) if night.words.mine else (),
        leads=(*night.trays_over, *leads)[:LEADS_SHOWN],
    )


def more_by_value(night: Evidence, surplus: int, colours: Mapping[int, int]) -> Question:
    """Ask about a surplus, pointing to trays that are over, changed entries and then the largest."""
    returned = [each for each in _returned(night) if each.subject not in night.proven]
    changed = nlargest(
        2, (each for each in returned if each.record.revision), key=lambda each: each.record.at
    )
    others = (each for each in returned if each not in changed)
    likeliest = changed + nlargest(LEADS_SHOWN - len(changed), others, key=lambda each: each.fact.amount)
    leads = (Lead(night.words.with_amount(each), (each.subject,)) for each in likeliest)
    text = _(
        "{amount} more has come back than ever left. Is an entry too high, or a stake, top-up, "
        "float or fill missing?"
    )
    return Question(
        QuestionKind.MORE_BACK,
        question_key(QuestionKind.MORE_BACK, counts_text(colours) or f"={surplus}"),
        text.format(amount=amount_text(surplus)),
        [Option(_("It cannot be found"))],
        # A form asks only about the entry that tips the balance.
        subjects(
            each for each in likeliest if each.subject == night.words.mine and each.fact.amount >= surplus
        ),
        leads=(*night.trays_over, *leads)[:LEADS_SHOWN],
    )


def more_back_questions(night: Evidence) -> Iterator[Question]:
    """Ask about more chips back than ever left. A colour is asked about once, however it then grows."""
    flows = night.scale.flows
    if flows is None:
        return
    extra = {} if flows.totals else flows.back - flows.out
    surplus = more_by_value(night, -flows.unreturned, extra) if extra or flows.unreturned < 0 else None
    if surplus and surplus.key in night.settled:
        yield surplus
        return
    by_colour = [each for value, count in extra.items() for each in _more_of_a_colour(night, value, count)]
    yield from by_colour
    is_explained = any(each.entries for each in night.questions) or any(
        each.key not in night.settled for each in by_colour
    )
    if surplus and flows.unreturned < 0 and not is_explained:
        yield surplus
