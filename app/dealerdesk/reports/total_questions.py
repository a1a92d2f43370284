"""Questions about the night's totals. They are asked once nothing else is outstanding."""

from collections.abc import Iterator, Mapping, Sequence
from heapq import nlargest

from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.event.chips.movements import (
    WITH_SLIP,
    ChipEntry,
    bank_direction,
    counts_text,
    pile_text,
    piles_text,
)
from dealerdesk.event.questions.question import Lead, Option, Question, QuestionKind, question_key
from dealerdesk.event.questions.wording import Wording
from dealerdesk.reports.balance import Balance
from dealerdesk.reports.report import Report
from dealerdesk.reports.suspects import STRONG, Search, Suspect, suspects

LEADS_SHOWN = 5


def _difference_text(miscount: Mapping[int, int]) -> str:
    more = {value: count for value, count in miscount.items() if count > 0}
    fewer = {value: -count for value, count in miscount.items() if count < 0}
    parts = (
        more and _("The bank counted more than the entries allow: {chips}.").format(chips=piles_text(more)),
        fewer
        and _("The bank counted fewer than the entries allow: {chips}.").format(chips=piles_text(fewer)),
    )
    return " ".join(part for part in parts if isinstance(part, str))


def miscount_question(flows: Balance, found: Sequence[Suspect]) -> Question:
    """Only a strong suspect is put right by a button. A guess would hide the difference and not mend it."""
    strong = [each for each in found[:LEADS_SHOWN] if each.weight >= STRONG and each.fix]
    options = [
        Option(_("Checked, put it right: {cause}").format(cause=each.text), each.fix)
        for each in strong[:2]
        if each.fix
    ]
    return Question(
        QuestionKind.MISCOUNT,
        question_key(QuestionKind.MISCOUNT, counts_text(flows.miscount)),
        f"{_difference_text(flows.miscount)} " + _("Which entry is wrong?"),
        [*options, Option(_("It cannot be found"))],
        leads=tuple(Lead(each.text, each.entries) for each in found[:LEADS_SHOWN]),
    )


def more_back_questions(flows: Balance, entries: Sequence[ChipEntry], words: Wording) -> Iterator[Question]:
    """`entries` are those that could be wrong."""
    extra = {value: -count for value, count in flows.missing.items() if count < 0}
    if not extra:
        return
    worst = max(extra, key=lambda value: value * extra[value])
    holding = (entry for entry in entries if bank_direction(entry) < 0 and entry.fact.counts.get(worst))
    leads = tuple(
        Lead(joined(words.with_amount(entry), pile_text(worst, entry.fact.counts[worst])), (entry.subject,))
        for entry in nlargest(LEADS_SHOWN, holding, key=lambda entry: entry.fact.counts[worst])
    )
    text = _(
        "More chips came back than ever left: {chips} too many. Was a stake, float or fill never "
        "entered, or is a count too high?"
    )
    yield Question(
        QuestionKind.MORE_BACK,
        question_key(QuestionKind.MORE_BACK, counts_text(extra)),
        text.format(chips=piles_text(extra)),
        [Option(_("It cannot be found"))],
        leads=leads,
    )


def total_questions(report: Report) -> list[Question]:
    """Until every table is in and every entry agreed, a difference in the totals says nothing."""
    if report.unsettled:
        return []
    flows = report.balance
    agreeing = {
        entry.subject for table in report.tables if table.variance == 0 for entry in table.of_kind(*WITH_SLIP)
    }
    doubtful = [sides[0] for sides in report.movements if sides[0].subject not in agreeing]
    found = list(more_back_questions(flows, doubtful, report.words))
    if flows.miscount:
        search = Search(report.movements, report.tables, flows, report.words)
        report.suspects = suspects(search, report.attendance.not_cashed_out)
        found.insert(0, miscount_question(flows, report.suspects))
    return [question for question in found if question.key not in report.settled][:1]
