"""The questions that need the whole report: about each table's records, the bank's count and the prizes."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import islice

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import N_, _
from dealerdesk.event.books.books import Books, Change
from dealerdesk.event.books.tables import changing_table
from dealerdesk.event.books.versions import Version
from dealerdesk.event.chips.movements import (
    TO_TABLE,
    WITH_GUEST,
    WITH_SLIP,
    MovementType,
    counts_text,
    counts_total,
    piles_text,
    reopening,
)
from dealerdesk.event.laptops.check_in import CheckIn
from dealerdesk.event.prizes.ceremony import undoing
from dealerdesk.event.prizes.prize_list import PODIUM_PLACES, Contest
from dealerdesk.event.prizes.raffle import all_draws, in_the_drum, voiding_draws
from dealerdesk.event.questions.more_back import LEADS_SHOWN, more_by_value
from dealerdesk.event.questions.question import Lead, Option, Question, QuestionKind, question_key, subjects
from dealerdesk.event.rounds.log import best_scores
from dealerdesk.event.rounds.round import Round, retype_round, voiding_rounds
from dealerdesk.reports.prize_giving import announced, changed_places, raffle_tickets
from dealerdesk.reports.report import Report
from dealerdesk.reports.suspects import STRONG, suspects
from dealerdesk.reports.tables import TableReport
from dealerdesk.reports.winners import SCORES_RANKED, prized_places


def _not_confirmed(books: Books, table: TableReport) -> Iterator[Question]:
    had_laptop = table.has_reported or books.has(CheckIn, table.id)
    if table.is_confirmed or (table.no_laptop and not had_laptop):
        return
    text = _(
        "{table} was closed at the bank, and its laptop has not confirmed that. Close the table there"
        " and bring its stick."
    )
    option = Option(_("It had no laptop"), partial(changing_table, books, table.id, no_laptop=True))
    # If more comes from that laptop, it is not lost after all.
    heard = f"{len(table.rows)} {sum(entry.fact.by_table for entry in table.entries)}"
    yield Question(
        QuestionKind.NOT_CONFIRMED,
        question_key(QuestionKind.NOT_CONFIRMED, table.id, heard),
        text.format(table=table.name),
        [Option(_("Its laptop is lost: go on without it")) if had_laptop else option],
        subjects(table.closing_counts),
    )


def _voiding_rounds_after(books: Books, table: TableReport, number: int) -> list[Change]:
    later = (
        row.subject
        for row in table.rows
        if row.stands and row.number > number and not (row.late or row.moved)
    )
    return voiding_rounds(books.some(Round, later).values(), N_("Entered after closing"))


def _played_after_closing(books: Books, table: TableReport) -> Iterator[Question]:
    if not table.counts_played_past:
        return
    last = min(entry.fact.last_round or 0 for entry in table.counts_played_past)
    later = [
        entry
        for entry in table.closing_counts
        if entry not in table.counts_played_past and entry.fact.last_round is not None
    ]
    reopen = partial(reopening, table.counts_played_past if later else table.closing_counts)
    text = _(
        "{table} was closed after round {closed}, but its log goes on to round {last}. Were those played?"
    )
    yield Question(
        QuestionKind.PLAYED_AFTER_CLOSING,
        question_key(QuestionKind.PLAYED_AFTER_CLOSING, table.id, f"{last} {table.last_played}"),
        text.format(table=table.name, closed=last, last=table.last_played),
        [
            Option(_("Play went on: the later one stands") if later else _("Yes: reopen the table"), reopen),
            Option(_("Yes, before the count")),
            Option(_("No: void them"), partial(_voiding_rounds_after, books, table, last)),
        ],
        subjects(table.closing_counts),
    )


def _no_float(table: TableReport) -> Iterator[Question]:
    if not table.of_kind(MovementType.OPENER) and table.total(*WITH_SLIP):
        yield Question(
            QuestionKind.NO_FLOAT,
            question_key(QuestionKind.NO_FLOAT, table.id),
            _("{table} has closed with no opening float. Did it have one?").format(table=table.name),
            [Option(_("It had none"))],
            to_enter=(MovementType.OPENER, table.id),
        )


def _not_used(books: Books, table: TableReport) -> Iterator[Question]:
    if not table.entries and not table.tally.rounds:
        yield Question(
            QuestionKind.NOT_USED,
            question_key(QuestionKind.NOT_USED, table.id),
            _("Nothing is entered for {table}. If it was used, its chips are still to come.").format(
                table=table.name
            ),
            [Option(_("It was not used"), partial(changing_table, books, table.id, removed=True))],
        )


def table_questions(report: Report) -> Iterator[Question]:
    books = report.books
    tables = report.tables
    is_closing = any(table.closer for table in tables)
    for table in () if report.shape.winners_only else tables:
        if table.closer:
            yield from () if report.shape.one_laptop else _not_confirmed(books, table)
            yield from _played_after_closing(books, table)
            yield from _no_float(table)
        elif is_closing:
            yield from _not_used(books, table)


def _difference_texts(miscount: Mapping[int, int]) -> Iterator[str]:
    if more := {value: count for value, count in miscount.items() if count > 0}:
        yield _("The bank counted more than the entries allow: {chips}.").format(chips=piles_text(more))
    if fewer := {value: -count for value, count in miscount.items() if count < 0}:
        yield _("The bank counted fewer than the entries allow: {chips}.").format(chips=piles_text(fewer))


def _general_leads(report: Report) -> Iterator[Lead]:
    """Point to the entries that nothing confirms, for when no single mistake explains a miscount."""
    kept = (subject for question, _answer in report.dismissed for subject in question.entries)
    alone = [
        entry for entry, *others in report.movements if not others and entry.subject not in report.proven
    ]
    yield Lead(_("Count the bank's chips again, above all if any have come in or gone out since."))
    stock = report.balance.stock
    if stock.before and (left_out := counts_total(stock.owned) - counts_total(stock.before)) > 0:
        text = _("The count before is {amount} less than your stock. Did it leave out floats or stakes?")
        yield Lead(text.format(amount=amount_text(left_out)))
    if report.attendance.not_cashed_out and not report.shape.one_laptop:
        yield Lead(_("Some guests have no cash-out. If a table took one late, carry the stick round again."))
    for text, entries in (
        (_("Look again at the entries that an answer kept: {count}"), tuple(dict.fromkeys(kept))),
        (
            _("Check the floats, fills and returns that only one side entered: {count}"),
            subjects(each for each in alone if each.fact.type in (*TO_TABLE, MovementType.CREDIT)),
        ),
        (
            _("Recount the trays that nothing else confirms: {count}"),
            subjects(each for each in alone if each.fact.type == MovementType.CLOSER),
        ),
        (
            _("Check the guests' stakes, top-ups and cash-outs: {count}"),
            subjects(each for each in alone if each.fact.type in WITH_GUEST),
        ),
    ):
        if entries:
            yield Lead(text.format(count=len(entries)), entries)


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
        leads=(*(Lead(each.text, each.entries) for each in found[:LEADS_SHOWN]), *_general_leads(report)),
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


def podium_questions(report: Report) -> Iterator[Question]:
    """Ask about a podium whose winners have changed since they were announced."""
    for ranking, podium in report.podiums.items():
        holders = {placing.place: placing.keys for placing in podium}
        reveals = announced(report, ranking)
        if changed := list(islice(changed_places(report, ranking), PODIUM_PLACES)):
            wrong = changed[0][0]
            text = " ".join(sentence for _reveal, sentence in changed)
            options = [Option(_("Announce the podium again"), partial(undoing, reveals))]
            # Half a podium cannot stay: the other half might give its winners a second prize.
            if reveals[0].place <= min(holders, default=1):
                options.insert(0, Option(_("The prizes stay as they were given")))
            key = question_key(wrong.subject, repr((wrong.winners, sorted(holders.items()))))
            yield Question(QuestionKind.PODIUM_CHANGED, key, text, options)


def _voiding_draws(books: Books, numbers: list[int]) -> list[Change]:
    draws = (each for each in all_draws(books) if each.fact.number in numbers)
    return voiding_draws(draws, N_("Tickets came in later"))


def late_ticket_questions(report: Report) -> Iterator[Question]:
    """Ask about the raffle's draws that were made before all the tickets were in the drum."""
    tickets = raffle_tickets(report) if report.draws else {}
    missed: dict[int, int] = {}
    for index, draw in enumerate(report.draws):
        drum = in_the_drum(tickets, report.draws[:index])
        late = sum(drum.values()) - draw.tickets
        if draw.stands and late > 0:
            missed[draw.number] = late
    if missed:
        text = _("Tickets came in after the raffle had begun: {count}. Draws made without them: {draws}.")
        void = partial(_voiding_draws, report.books, list(missed))
        yield Question(
            QuestionKind.LATE_TICKETS,
            question_key(QuestionKind.LATE_TICKETS, repr(missed)),
            text.format(count=amount_text(max(missed.values())), draws=len(missed)),
            [Option(_("The prizes stay as they were given")), Option(_("Void those draws"), void)],
        )


def _name_scorer(books: Books, version: Version[Round], badge: str) -> None:
    retype_round(books, version, version.fact.play.scored_by(badge), N_("The name was missing"))


def nameless_score_questions(report: Report) -> Iterator[Question]:
    """Ask about the best score with no name, if it would win a prize."""
    books = report.books
    text = _("{table}, round {number}: the score of {score} has no name, and would win a prize. Whose is it?")
    for ranking, podium in report.podiums.items():
        scores = best_scores(books, ranking.game, SCORES_RANKED) if ranking.contest == Contest.SCORE else []
        nameless = next((each for each in scores if not any(each.fact.play.guests())), None)
        if nameless is None:
            continue
        score = nameless.record.score or 0
        place = 1 + sum(len(each.entrants) for each in podium if (each.score or 0) > score)
        if place <= max(prized_places(report.prizes.values(), ranking), default=0):
            table = report.words.places.get(nameless.place, "?")
            yield Question(
                QuestionKind.SCORE_WITHOUT_NAME,
                question_key(QuestionKind.SCORE_WITHOUT_NAME, nameless.subject),
                text.format(table=table, number=nameless.fact.number, score=score),
                [Option(_("Nobody knows: leave out the scores with no name"))],
                to_name=partial(_name_scorer, books, nameless),
            )
