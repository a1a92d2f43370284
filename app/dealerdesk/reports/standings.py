"""The ranking of guests and teams. It goes by cash-outs, since guests lend each other chips."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from dealerdesk.event.chips.arriving import Attendance
from dealerdesk.event.chips.movements import ChipEntry, MovementType
from dealerdesk.event.guests.roster import Guest
from dealerdesk.event.prizes.ceremony import TieBreak, in_order
from dealerdesk.event.prizes.prize_list import Contest, PrizeRules, Ranking, prize_rules_text


class GuestStanding(NamedTuple):
    """A guest's place, and the chips behind it."""

    place: int
    badge: str
    name: str
    team: str
    cash_out: int
    top_ups: int
    score: int
    tickets: int


class TeamStanding(NamedTuple):
    """A team's place, by its total or its average."""

    place: int
    team: str
    members: int
    """How many of the team came."""
    counted: int
    """How many of them have cashed out."""
    total: int
    score: Fraction


class Standings(NamedTuple):
    """Guests and teams, best first."""

    guests: list[GuestStanding]
    teams: list[TeamStanding]
    rules: PrizeRules


def shared_places(
    scores: Mapping[str, int | Fraction], contest: Contest, breaks: Sequence[TieBreak]
) -> dict[str, int]:
    return {key: place for place, keys in in_order(scores, Ranking(contest), breaks).items() for key in keys}


def standings(
    entries: Iterable[ChipEntry],
    guests: Mapping[str, Guest],
    present: Attendance,
    rules: PrizeRules,
    breaks: Sequence[TieBreak],
) -> Standings:
    sums = defaultdict[str, Counter[str]](Counter)
    for entry in entries:
        sums[entry.fact.type][entry.fact.guest] += entry.fact.amount
    cash_outs = sums[MovementType.CASH_OUT]
    top_ups = sums[MovementType.TOP_UP]
    scores = {
        badge: chips - (0 if rules.keep_top_ups else top_ups[badge]) for badge, chips in cash_outs.items()
    }

    people = []
    team_scores = defaultdict(list)
    for badge, place in shared_places(scores, Contest.PLACE, breaks).items():
        guest = guests.get(badge, Guest())
        score = scores[badge]
        tickets = max(score, 0) // rules.chips_per_ticket + rules.ticket_for_coming
        people.append(
            GuestStanding(
                place, badge, guest.name, guest.team, cash_outs[badge], top_ups[badge], score, tickets
            )
        )
        if guest.team:
            team_scores[guest.team].append(score)

    members = Counter(guests[badge].team for badge in present.came if badge in guests)
    # Whoever came and lost everything may never cash out, which must not raise their team's average.
    shared_by = members if present.has_door else {team: len(each) for team, each in team_scores.items()}
    ranked_by = {
        team: Fraction(sum(each), shared_by[team] if rules.team_average else 1)
        for team, each in team_scores.items()
    }
    teams = [
        TeamStanding(
            place, team, members[team], len(team_scores[team]), sum(team_scores[team]), ranked_by[team]
        )
        for team, place in shared_places(ranked_by, Contest.TEAM, breaks).items()
    ]
    return Standings(people, teams, rules)


def scoring_text(
    rules: PrizeRules, entries: Iterable[ChipEntry], guests: Mapping[str, Guest], *, raffle: bool = True
) -> str:
    """Return the prize rules in a line. A night is not told of top-ups or teams that it lacks."""
    top_ups = any(each.fact.type == MovementType.TOP_UP for each in entries)
    teams = any(guest.team for guest in guests.values())
    return prize_rules_text(rules, top_ups=top_ups, teams=teams, raffle=raffle)
