"""Exact baccarat counts, found by dealing with the table's own drawing rules."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import combinations_with_replacement, product

from dealerdesk.games.baccarat.rules import POINTS, Hands, Verdict, total, verdict_of

RANK_WORTH = {points: rank for rank, points in POINTS.items()}
"""One rank to stand for each card value."""

Values = tuple[int, ...]


def _endings(hands: Hands, drawn: Values = ()) -> Iterator[tuple[Values, Verdict]]:
    side = hands.next_side
    if side is None:
        yield drawn, verdict_of(hands)
    else:
        for points, rank in RANK_WORTH.items():
            yield from _endings(hands.with_card(side, rank), (*drawn, points))


@cache
def _third_cards(player: int, banker: int) -> dict[Verdict, list[Values]]:
    """Lists the third cards that lead from two opening totals to each verdict, ignoring pairs."""
    leading_to = defaultdict(list)
    for drawn, verdict in _endings(Hands(("T", RANK_WORTH[player]), ("T", RANK_WORTH[banker]))):
        leading_to[verdict].append(drawn)
    return leading_to


def _openings(decks: int) -> dict[tuple[int, int, bool, bool], Counter[Values]]:
    """Counts the ways to deal four cards, by the two totals and pairs, and then by their values."""
    copies = 4 * decks
    hands = [
        (first, second, total((first, second)), 1 if first == second else 2)
        for first, second in combinations_with_replacement(POINTS, 2)
    ]
    openings: dict[tuple[int, int, bool, bool], Counter[Values]] = defaultdict(Counter)
    for (a, b, player, player_orders), (c, d, banker, banker_orders) in product(hands, repeat=2):
        ways = copies * (copies - (a == b)) * player_orders * banker_orders
        ways *= (copies - (a, b).count(c)) * (copies - (a, b, c).count(d))
        openings[player, banker, a == b, c == d][POINTS[a], POINTS[b], POINTS[c], POINTS[d]] += ways
    return openings


def _ways_to_draw(shoe: list[int], openings: Counter[Values]) -> Callable[[Values], int]:
    """Counts the ways to deal one of the openings, then the given third cards, then any cards up to six.

    The cards left of a value are those in a full shoe less those gone. Multiplying that out lets the
    openings be summed once, not once for every pair of third cards.
    """
    rest = sum(shoe) - 4
    ways = openings.total()
    gone = [0] * 10
    both_gone = [[0] * 10 for _value in shoe]
    for values, count in openings.items():
        for first in values:
            gone[first] += count
            for second in values:
                both_gone[first][second] += count

    def ways_to_draw(drawn: Values) -> int:
        if not drawn:
            return ways * rest * (rest - 1)
        first = drawn[0]
        second = drawn[-1]
        firsts = shoe[first] * ways - gone[first]
        if len(drawn) == 1:
            return firsts * (rest - 1)
        seconds = shoe[second] - (first == second)
        return firsts * seconds - shoe[first] * gone[second] + both_gone[first][second]

    return ways_to_draw


@lru_cache(maxsize=128)
def verdict_counts(decks: int) -> Counter[Verdict]:
    """Counts the ordered six-card draws from a full shoe that give each verdict."""
    shoe = [4 * decks * list(POINTS.values()).count(points) for points in range(10)]
    counts: Counter[Verdict] = Counter()
    for (player, banker, player_pair, banker_pair), openings in _openings(decks).items():
        ways_to_draw = _ways_to_draw(shoe, openings)
        for verdict, draws in _third_cards(player, banker).items():
            with_pairs = verdict._replace(player_pair=player_pair, banker_pair=banker_pair)
            counts[with_pairs] += sum(map(ways_to_draw, draws))
    return counts
