"""Who has won each prize, as the books stand."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from dealerdesk.core.i18n import N_, _
from dealerdesk.core.text import loose_badge
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.versions import Version
from dealerdesk.event.guests.roster import Guest, aliases, known_guests, label_in, public_name
from dealerdesk.event.prizes.ceremony import Reveal, reveals, undoing
from dealerdesk.event.prizes.prize_list import PODIUM_PLACES, Contest, Prize, Ranking, prize_list
from dealerdesk.event.prizes.ties import TieBreak, in_order
from dealerdesk.event.questions.question import Option, Question, QuestionKind, question_key
from dealerdesk.event.rounds.log import best_scores
from dealerdesk.event.rounds.round import Round, retype_round
from dealerdesk.reports.standings import Standings

SCORES_RANKED = 50


class Entrant(NamedTuple):
    """A guest or a team, as the room is told of them: never by a staff number."""

    key: str
    """The badge, or the team's name."""
    name: str
    team: str = ""


class Placing(NamedTuple):
    """One place of a ranking."""

    place: int
    score: int | Fraction | None
    """None for a place that stays as it was given, although the books have changed."""
    entrants: tuple[Entrant, ...]
    """More than one when they tie."""
    prizes: tuple[str, ...]
    """Of all the places that they take up."""

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(entrant.key for entrant in self.entrants)

    @property
    def prize_text(self) -> str:
        return " / ".join(dict.fromkeys(self.prizes))

    @property
    def is_contested(self) -> bool:
        """They tie, and there is not the same prize for each."""
        return bool(self.prizes) and self.prizes != self.prizes[:1] * len(self.entrants)


def entrant_of(guests: Mapping[str, Guest], badge: str) -> Entrant:
    return Entrant(badge, public_name(guests, badge), guests.get(badge, Guest()).team)


def _prize_by_place(prizes: Iterable[Prize]) -> dict[int, str]:
    return {place: prize.name for prize in prizes for place in prize.places}


def _placings(
    books: Books, ranking: Ranking, scored: Mapping[Entrant, int | Fraction], breaks: Sequence[TieBreak]
) -> list[Placing]:
    """Best first: the places that have a prize or were announced, or with no prize the first three."""
    prize_at = _prize_by_place(each for each in prize_list(books).values() if each.ranking == ranking)
    wanted = {
        *(prize_at or range(1, PODIUM_PLACES + 1)),
        *(each.place for each in reveals(books) if each.ranking == ranking),
    }
    by_key = {each.key: each for each in scored}
    found = []
    for place, keys in in_order({each.key: score for each, score in scored.items()}, ranking, breaks).items():
        taken = range(place, place + len(keys))
        if not wanted.isdisjoint(taken):
            entrants = tuple(by_key[key] for key in keys)
            names = tuple(prize_at[each] for each in taken if each in prize_at)
            found.append(Placing(place, scored[entrants[0]], entrants, names))
    return found


def _best_scores(books: Books, game: str, guests: Mapping[str, Guest]) -> dict[Entrant, int | Fraction]:
    """A score that was logged with no name can win nothing."""
    joined_to = aliases(known_guests(books))
    # A table that has not yet heard of a walk-in logs the number that was typed.
    wearers = defaultdict(list)
    for key, guest in guests.items():
        wearers[loose_badge(guest.number or key)].append(key)

    scored: dict[Entrant, int | Fraction] = {}
    for version in best_scores(books, game, SCORES_RANKED):
        if badge := next(iter(version.fact.play.guests()), None):
            badge = joined_to.get(badge, badge)
            if badge not in guests and len(wearers[loose_badge(badge)]) == 1:
                (badge,) = wearers[loose_badge(badge)]
            scored.setdefault(entrant_of(guests, badge), version.record.score or 0)
    return scored


def podiums(
    books: Books, ranked: Standings, guests: Mapping[str, Guest], breaks: Sequence[TieBreak]
) -> dict[Ranking, list[Placing]]:
    """A game's best scores are ranked only if there is a prize for them."""
    prizes = prize_list(books).values()
    scores: dict[Ranking, dict[Entrant, int | Fraction]] = {
        Ranking(Contest.PLACE): {entrant_of(guests, each.badge): each.score for each in ranked.guests},
        Ranking(Contest.TEAM): {Entrant(each.team, each.team): each.score for each in ranked.teams},
    }
    scores |= {
        prize.ranking: _best_scores(books, prize.game, guests)
        for prize in prizes
        if prize.contest == Contest.SCORE
    }
    return {ranking: _placings(books, ranking, scored, breaks) for ranking, scored in scores.items()}


def _name_scorer(books: Books, version: Version[Round], badge: str) -> None:
    retype_round(books, version, version.fact.play.scored_by(badge), N_("The name was missing"))


def nameless_score_questions(
    books: Books, now: Mapping[Ranking, list[Placing]], prizes: Collection[Prize], places: Mapping[str, str]
) -> Iterator[Question]:
    """About the best score with no name, if it would win a prize."""
    for ranking, podium in now.items():
        scores = best_scores(books, ranking.game, SCORES_RANKED) if ranking.contest == Contest.SCORE else []
        nameless = next((each for each in scores if not any(each.fact.play.guests())), None)
        if nameless is None:
            continue
        score = nameless.record.score or 0
        place = 1 + sum(len(each.entrants) for each in podium if (each.score or 0) > score)
        prize_at = _prize_by_place(each for each in prizes if each.ranking == ranking)
        if place <= max(prize_at, default=0):
            text = _(
                "{table}, round {number}: the score of {score} has no name, and would win a prize. "
                "Whose is it?"
            )
            yield Question(
                QuestionKind.SCORE_WITHOUT_NAME,
                question_key(QuestionKind.SCORE_WITHOUT_NAME, nameless.subject),
                text.format(table=places.get(nameless.place, "?"), number=nameless.fact.number, score=score),
                [Option(_("Nobody knows: leave out the scores with no name"))],
                to_name=partial(_name_scorer, books, nameless),
            )


def as_given(
    podium: Sequence[Placing],
    announced: Sequence[Reveal],
    prizes: Iterable[Prize],
    guests: Mapping[str, Guest],
) -> list[Placing]:
    """A place that has been announced belongs to whoever was announced."""
    prize_at = _prize_by_place(prizes)
    is_over = any(each.place <= min(prize_at, default=1) for each in announced)
    now = {each.place: each for each in podium}
    given = {} if is_over else dict(now)
    for reveal in announced:
        if reveal.place in now and set(now[reveal.place].keys) == set(reveal.winners):
            given[reveal.place] = now[reveal.place]
            continue
        is_team = reveal.contest == Contest.TEAM
        entrants = tuple(Entrant(key, key) if is_team else entrant_of(guests, key) for key in reveal.winners)
        taken = range(reveal.place, reveal.place + len(entrants))
        names = tuple(prize_at[each] for each in taken if each in prize_at)
        given[reveal.place] = Placing(reveal.place, None, entrants, names)
    return [given[place] for place in sorted(given)]


def changed_places(
    ranking: Ranking, podium: Sequence[Placing], announced: Iterable[Reveal], guests: Mapping[str, Guest]
) -> list[tuple[Reveal, str]]:
    """Return each place that the books now give to somebody else, with a sentence that says so."""
    holders = {placing.place: placing.keys for placing in podium}
    text = _("{ranking}: place {place} was announced as {was}, but the books now say {now}.")
    found = []
    for each in sorted(announced, key=lambda each: each.place):
        if each.ranking == ranking and set(each.winners) != set(holders.get(each.place, ())):
            was, now = (
                ", ".join(label_in(guests, key) for key in keys) or "–"
                for keys in (each.winners, holders.get(each.place, ()))
            )
            found.append((each, text.format(ranking=ranking.title, place=each.place, was=was, now=now)))
    return found


def podium_questions(
    now: Mapping[Ranking, list[Placing]], revealed: Sequence[Reveal], guests: Mapping[str, Guest]
) -> Iterator[Question]:
    """The books may change after a prize has been handed over."""
    for ranking, its_placings in now.items():
        holders = {placing.place: placing.keys for placing in its_placings}
        announced = sorted(
            (each for each in revealed if each.ranking == ranking), key=lambda each: each.place
        )
        if changed := changed_places(ranking, its_placings, announced, guests):
            wrong, text = changed[0]
            # Half a podium cannot stay: the other half might give its winners a second prize.
            stay = (
                [Option(_("The prizes stay as they were given"))]
                if announced[0].place <= min(holders, default=1)
                else []
            )
            yield Question(
                QuestionKind.PODIUM_CHANGED,
                question_key(wrong.subject, repr((wrong.winners, sorted(holders.items())))),
                text,
                [*stay, Option(_("Announce the podium again"), partial(undoing, announced))],
            )
