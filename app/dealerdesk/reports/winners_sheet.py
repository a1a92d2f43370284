"""The list of winners, and the remarks that go with it."""

from collections.abc import Iterator

from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.event.prizes.prize_list import Contest
from dealerdesk.event.questions.question import QuestionKind
from dealerdesk.reports.prize_giving import (
    changed_places,
    names_of,
    places_announced,
    podium_as_given,
    still_to_draw,
)
from dealerdesk.reports.report import Report
from dealerdesk.reports.sheets import Row, Sheet, cell_text
from dealerdesk.reports.winners import Placing, entrant_of


def score_text(placing: Placing) -> str:
    """Return a place's score, and say so if several share it."""
    return joined(cell_text(placing.score), len(placing.entrants) > 1 and _("tied"))


def _tie_remarks(report: Report) -> Iterator[str]:
    for settled in report.tie_breaks:
        podium = report.podiums.get(settled.ranking, [])
        scores = {each.score for each in podium if set(each.keys) & set(settled.tied)}
        if len(scores) != 1:
            continue
        if settled.drawn:
            text = _("{names} tied. A draw put {first} first.")
        elif settled.ahead:
            text = _("{names} tied. The organiser put {first} first.")
        else:
            text = _("{names} tied, and share.")
        yield text.format(names=names_of(report, settled.tied), first=names_of(report, settled.ahead[:1]))


def prize_remarks(report: Report) -> list[str]:
    """Say why the winners are not simply the highest scores. Every paper that names winners carries this."""
    remarks = [text for ranking in report.podiums for _reveal, text in changed_places(report, ranking)]
    if any(question.kind == QuestionKind.PODIUM_CHANGED for question, _answer in report.dismissed):
        remarks.append(_("The prizes stay as they were given"))
    return [*remarks, *_tie_remarks(report)]


def winners_sheet(report: Report) -> Sheet:
    rows: list[Row] = []
    for ranking in report.podiums:
        announced = places_announced(report, ranking)
        for placing in podium_as_given(report, ranking):
            note = "" if placing.place in announced else _("Not announced yet")
            if placing.prizes or announced or ranking.contest == Contest.PLACE:
                rows += [
                    (ranking.title, placing.place, placing.prize_text, who.name, who.team, note)
                    for who in placing.entrants
                ]
    for draw in report.draws:
        if draw.stands:
            who = entrant_of(report.guests, draw.winner)
            rows.append((_("Raffle"), None, draw.prize, who.name, who.team, ""))
    for name, left in still_to_draw(report):
        rows.append((_("Raffle"), None, name, "", "", f"{_('Still to draw')}: {left}"))
    return Sheet(_("Winners"), (_("Goes to"), _("Place"), _("Prize"), _("Name"), _("Team"), _("Notes")), rows)
