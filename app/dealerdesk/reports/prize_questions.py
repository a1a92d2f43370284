"""Questions about the prizes: a podium that has changed, and a winning score with no name."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from dealerdesk.core.i18n import N_, _
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.versions import Version
from dealerdesk.event.prizes.ceremony import undoing
from dealerdesk.event.prizes.prize_list import Contest
from dealerdesk.event.questions.question import Option, Question, QuestionKind, question_key
from dealerdesk.event.rounds.log import best_scores
from dealerdesk.event.rounds.round import Round, retype_round
from dealerdesk.reports.announced import announced, changed_places
from dealerdesk.reports.report import Report
from dealerdesk.reports.winners import SCORES_RANKED, prized_places


def podium_questions(report: Report) -> Iterator[Question]:
    """Ask about a podium whose winners have changed since they were announced."""
    for ranking, podium in report.podiums.items():
        holders = {placing.place: placing.keys for placing in podium}
        reveals = announced(report, ranking)
        for wrong, text in islice(changed_places(report, ranking), 1):
            options = [Option(_("Announce the podium again"), partial(undoing, reveals))]
            # Half a podium cannot stay: the other half might give its winners a second prize.
            if reveals[0].place <= min(holders, default=1):
                options.insert(0, Option(_("The prizes stay as they were given")))
            key = question_key(wrong.subject, repr((wrong.winners, sorted(holders.items()))))
            yield Question(QuestionKind.PODIUM_CHANGED, key, text, options)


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
