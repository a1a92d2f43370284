"""Who has won each prize, as the books stand."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from dealerdesk.core.text import loose_badge
from dealerdesk.event.books.books import Books
from dealerdesk.event.guests.roster import Guest, aliases, on_roster, public_name
from dealerdesk.event.prizes.ceremony import Reveal, TieBreak, in_order
from dealerdesk.event.prizes.prize_list import PODIUM_PLACES, Contest, Prize, Ranking
from dealerdesk.event.rounds.log import best_scores
from dealerdesk.reports.standings import Standings

SCORES_RANKED = 50

Scores = Mapping[str, int | Fraction]
"""By badge, or for teams by name."""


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
    """The score, or None for a place that stays as it was given although the books have changed."""
    entrants: tuple[Entrant, ...]
    """Those who hold the place. There are several when they tie."""
    prizes: tuple[str, ...]
    """The prizes of all the places that they take up."""

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(entrant.key for entrant in self.entrants)

    @property
    def prize_text(self) -> str:
        return " / ".join(dict.fromkeys(self.prizes))

    @property
    def is_contested(self) -> bool:
        """Whether they tie, and there is not the same prize for each."""
        return bool(self.prizes) and self.prizes != self.prizes[:1] * len(self.entrants)


def entrant_of(guests: Mapping[str, Guest], badge: str) -> Entrant:
    return Entrant(badge, public_name(guests, badge), guests.get(badge, Guest()).team)


def placing(
    ranking: Ranking,
    place: int,
    keys: Sequence[str],
    score: int | Fraction | None,
    guests: Mapping[str, Guest],
    prizes: Iterable[Prize],
) -> Placing:
    """Name those who hold a place, and find the prizes of all the places that they take up."""
    is_team = ranking.contest == Contest.TEAM
    entrants = tuple(Entrant(key, key) if is_team else entrant_of(guests, key) for key in keys)
    prize_at = {each: prize.name for prize in prizes if prize.ranking == ranking for each in prize.places}
    won = tuple(prize_at[each] for each in range(place, place + len(keys)) if each in prize_at)
    return Placing(place, score, entrants, won)


def prized_places(prizes: Iterable[Prize], ranking: Ranking) -> set[int]:
    return {place for prize in prizes if prize.ranking == ranking for place in prize.places}


def podium(
    ranking: Ranking,
    scores: Scores,
    guests: Mapping[str, Guest],
    prizes: Collection[Prize],
    reveals: Iterable[Reveal],
    breaks: Iterable[TieBreak],
) -> list[Placing]:
    """Return the places that have a prize or were announced, or with no prize the first three."""
    wanted = prized_places(prizes, ranking) or set(range(1, PODIUM_PLACES + 1))
    wanted |= {each.place for each in reveals if each.ranking == ranking}
    return [
        placing(ranking, place, keys, scores[keys[0]], guests, prizes)
        for place, keys in in_order(scores, ranking, breaks).items()
        if not wanted.isdisjoint(range(place, place + len(keys)))
    ]


def _best_scores(books: Books, game: str, every_guest: Mapping[str, Guest]) -> Scores:
    """Return each guest's best score at a game. One that was logged with no name can win nothing."""
    guests = on_roster(every_guest)
    joined_to = aliases(every_guest)
    # A table that has not yet heard of a walk-in logs the number that was typed.
    wearers = defaultdict(list)
    for key, guest in guests.items():
        wearers[loose_badge(guest.number or key)].append(key)

    scores: dict[str, int] = {}
    for version in best_scores(books, game, SCORES_RANKED):
        if badge := next(iter(version.fact.play.guests()), None):
            badge = joined_to.get(badge, badge)
            if badge not in guests and len(wearers[loose_badge(badge)]) == 1:
                (badge,) = wearers[loose_badge(badge)]
            scores.setdefault(badge, version.record.score or 0)
    return scores


def all_scores(
    books: Books, ranked: Standings, every_guest: Mapping[str, Guest], prizes: Iterable[Prize]
) -> dict[Ranking, Scores]:
    """Return the scores of the guests, of the teams, and at each game that has a prize for them."""
    scores: dict[Ranking, Scores] = {
        Ranking(Contest.PLACE): {each.badge: each.score for each in ranked.guests},
        Ranking(Contest.TEAM): {each.team: each.score for each in ranked.teams},
    }
    for prize in prizes:
        if prize.contest == Contest.SCORE and prize.ranking not in scores:
            scores[prize.ranking] = _best_scores(books, prize.game, every_guest)
    return scores
