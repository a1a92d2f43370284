"""Who has won each prize, as the books stand."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from dealerdesk.core.text import loose_badge
from dealerdesk.event.books.books import Books
from dealerdesk.event.guests.roster import Guest, aliases, known_guests, public_name
from dealerdesk.event.prizes.ceremony import reveals
from dealerdesk.event.prizes.prize_list import PODIUM_PLACES, Contest, Prize, Ranking, prize_list
from dealerdesk.event.prizes.ties import TieBreak, in_order
from dealerdesk.event.rounds.log import best_scores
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


def prizes_for(prizes: Iterable[Prize], ranking: Ranking, places: Iterable[int]) -> tuple[str, ...]:
    """Return the name of the prize for each of these places that has one."""
    prize_at = {place: prize.name for prize in prizes if prize.ranking == ranking for place in prize.places}
    return tuple(prize_at[place] for place in places if place in prize_at)


def prized_places(prizes: Iterable[Prize], ranking: Ranking) -> set[int]:
    return {place for prize in prizes if prize.ranking == ranking for place in prize.places}


def _placings(
    books: Books, ranking: Ranking, scored: Mapping[Entrant, int | Fraction], breaks: Sequence[TieBreak]
) -> list[Placing]:
    """Best first: the places that have a prize or were announced, or with no prize the first three."""
    prizes = prize_list(books).values()
    wanted = prized_places(prizes, ranking) or set(range(1, PODIUM_PLACES + 1))
    wanted |= {each.place for each in reveals(books) if each.ranking == ranking}
    by_key = {each.key: each for each in scored}
    found = []
    for place, keys in in_order({each.key: score for each, score in scored.items()}, ranking, breaks).items():
        taken = range(place, place + len(keys))
        if not wanted.isdisjoint(taken):
            entrants = tuple(by_key[key] for key in keys)
            found.append(Placing(place, scored[entrants[0]], entrants, prizes_for(prizes, ranking, taken)))
    return found


def _best_scores(books: Books, game: str, guests: Mapping[str, Guest]) -> dict[Entrant, int | Fraction]:
    """Return each guest's best score at a game. One that was logged with no name can win nothing."""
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
    """Rank the guests, the teams, and the scores of each game that has a prize for them."""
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
