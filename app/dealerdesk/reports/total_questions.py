"""Questions about the bank's count. They are asked once nothing else is outstanding."""

from collections.abc import Iterator, Mapping, Sequence

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.event.chips.movements import (
    bank_direction,
    counts_text,
    piles_text,
)
from dealerdesk.event.questions.more_back import LEADS_SHOWN, more_by_value
from dealerdesk.event.questions.question import Lead, Option, Question, QuestionKind, question_key
from dealerdesk.reports.balance import Balance
from dealerdesk.reports.report import Report
from dealerdesk.reports.suspects import STRONG, Search, Suspect, suspects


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


def _miscount_by_value(report: Report) -> Question:
    """With totals there are no colours to go by, only entries of just that amount."""
    amount = abs(report.balance.miscounted)
    alike = [each for each in report.standing if bank_direction(each) and each.fact.amount == amount]
    text = _("The bank's count and the entries differ by {amount}.").format(amount=amount_text(amount))
    return Question(
        QuestionKind.MISCOUNT,
        question_key(QuestionKind.MISCOUNT, f"={report.balance.miscounted}"),
        f"{text} " + _("Which entry is wrong?"),
        [Option(_("It cannot be found"))],
        leads=tuple(Lead(report.words.with_amount(each), (each.subject,)) for each in alike[:LEADS_SHOWN]),
    )


def total_questions(report: Report) -> Iterator[Question]:
    """Until every table is in and every entry agreed, a difference from the bank's count says nothing."""
    flows = report.balance
    if report.unsettled or report.shape.winners_only or not flows.is_counted:
        return
    found = []
    if flows.miscount:
        search = Search(report.movements, report.tables, flows, report.words)
        report.suspects = suspects(search, report.attendance.not_cashed_out)
        found.append(miscount_question(flows, report.suspects))
    elif flows.miscounted:
        found.append(_miscount_by_value(report))
    if flows.shortage < 0:
        extra = {value: -count for value, count in (flows.missing or {}).items() if count < 0}
        found.append(more_by_value(report, -flows.shortage, extra))
    for question in found:
        yield question
        if question.key not in report.settled:
            return
