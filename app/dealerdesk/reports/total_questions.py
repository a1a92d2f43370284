"""Questions about the bank's count. They are asked once nothing else is outstanding."""

from collections.abc import Iterator, Mapping

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.event.chips.movements import counts_text, piles_text
from dealerdesk.event.questions.more_back import LEADS_SHOWN, more_by_value
from dealerdesk.event.questions.question import Lead, Option, Question, QuestionKind, question_key
from dealerdesk.reports.report import Report
from dealerdesk.reports.suspects import STRONG, suspects


def _difference_texts(miscount: Mapping[int, int]) -> Iterator[str]:
    if more := {value: count for value, count in miscount.items() if count > 0}:
        yield _("The bank counted more than the entries allow: {chips}.").format(chips=piles_text(more))
    if fewer := {value: -count for value, count in miscount.items() if count < 0}:
        yield _("The bank counted fewer than the entries allow: {chips}.").format(chips=piles_text(fewer))


def _miscount_question(report: Report) -> Question:
    """Ask which entry is wrong. Only a strong suspect gets a button, since a guess would hide the fault."""
    balance = report.balance
    found = suspects(report)
    by_value = _("The bank's count and the entries differ by {amount}.")
    texts = list(_difference_texts(balance.miscount))
    texts = texts or [by_value.format(amount=amount_text(abs(balance.miscounted)))]
    fixes = [
        Option(_("Checked, put it right: {cause}").format(cause=each.text), each.fix)
        for each in found[:LEADS_SHOWN]
        if each.weight >= STRONG and each.fix
    ]
    return Question(
        QuestionKind.MISCOUNT,
        question_key(QuestionKind.MISCOUNT, counts_text(balance.miscount) or f"={balance.miscounted}"),
        " ".join([*texts, _("Which entry is wrong?")]),
        [*fixes[:2], Option(_("It cannot be found"))],
        leads=tuple(Lead(each.text, each.entries) for each in found[:LEADS_SHOWN]),
    )


def total_questions(report: Report) -> Iterator[Question]:
    """Ask about a difference from the bank's count, which says nothing until all else is agreed."""
    balance = report.balance
    if report.unsettled or report.shape.winners_only or not balance.is_counted:
        return
    if balance.miscounted:
        question = _miscount_question(report)
        yield question
        if question.key not in report.settled:
            return
    if balance.shortage < 0:
        extra = {value: -count for value, count in (balance.missing or {}).items() if count < 0}
        yield more_by_value(report, -balance.shortage, extra)
