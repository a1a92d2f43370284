"""Odds and the planner, each beside the plain way of getting the same answer."""

import random
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import accumulate, product
from math import perm

from benchmarks.measure import Row, best_of
from dealerdesk.core.bets import Bet
from dealerdesk.games.baccarat import verdict_counts as shoe_counts
from dealerdesk.games.baccarat.rules import POINTS, Hands, Verdict, verdict_of
from dealerdesk.games.house_rules import HouseRules
from dealerdesk.games.presets import preset
from dealerdesk.games.sicbo.game import GAME
from dealerdesk.games.sicbo.odds import BET_MIX, odds_lines
from dealerdesk.games.sicbo.play import Roll
from dealerdesk.planning.floats import plan_night
from dealerdesk.planning.forecast import Forecast, first_guess
from dealerdesk.planning.rules_draft import RulesDraft
from dealerdesk.planning.simulation import simulate

SETTLED_NIGHTS = 100


def _count_by_dealing(decks: int) -> Counter[Verdict]:
    """Every deal, rank by rank."""
    left = dict.fromkeys(POINTS, 4 * decks)
    counts = Counter[Verdict]()

    def deal(hands: Hands, ways: int, cards: int) -> None:
        if side := hands.next_side:
            for rank, copies in list(left.items()):
                left[rank] -= 1
                deal(hands.with_card(side, rank), ways * copies, cards + 1)
                left[rank] += 1
        else:
            counts[verdict_of(hands)] += ways * perm(52 * decks - cards, 6 - cards)

    deal(Hands(), 1, 0)
    return counts


def _count_afresh(decks: int) -> Counter[Verdict]:
    shoe_counts.verdict_counts.cache_clear()
    return shoe_counts.verdict_counts(decks)


def _type_an_odd(draft: RulesDraft) -> None:
    draft.put(("sicbo", "combo_pays"), "6")
    rules, _problems = draft.read()
    assert rules
    odds_lines(rules.of(GAME))


def _settle_every_roll(house: HouseRules) -> None:
    bets = tuple(Bet(spot=spot, stake=100) for spot in Roll.SPOTS)
    for dice in product(range(1, 7), repeat=3):
        house.settle(Roll(dice=dice, bets=bets))


def _plan_afresh(house: HouseRules, night: Forecast) -> None:
    simulate.cache_clear()
    plan_night(house, night)


def _settle_nights(house: HouseRules, night: Forecast) -> None:
    chance = random.Random(0)
    (spots, shares) = zip(*BET_MIX.items(), strict=True)
    reached = list(accumulate(shares))
    count = night.bets_a_round("sicbo")
    for _round in range(SETTLED_NIGHTS * night.rounds("sicbo")):
        bets = tuple(Bet(spot=s, stake=100) for s in chance.choices(spots, cum_weights=reached, k=count))
        house.settle(Roll(dice=tuple(chance.choices(range(1, 7), k=3)), bets=bets))


def _command(*arguments: str) -> None:
    subprocess.run(
        [sys.executable, "-m", "dealerdesk", *arguments], check=True, input=b"", capture_output=True
    )


def run() -> Iterator[Row]:
    house = preset("nanjing")
    night = first_guess(house)
    dealt: list[Counter[Verdict]] = []
    ours, plain = best_of(1, partial(_count_afresh, 8), lambda: dealt.append(_count_by_dealing(8)))
    assert dealt == [shoe_counts.verdict_counts(8)]
    yield Row("Exact baccarat counts, 8 decks", ours, "dealing every coup", plain, 0.05)
    ours, plain = best_of(9, partial(_type_an_odd, RulesDraft(house)), partial(_settle_every_roll, house))
    yield Row("A typed odd to all Sic Bo edges", ours, "settling all 216 rolls", plain, 1)
    ours, plain = best_of(3, partial(_plan_afresh, house, night), partial(_settle_nights, house, night))
    yield Row("Planning every game, 20,000 nights each", ours, "settling 100 Sic Bo nights", plain, 5)
    ours, plain = best_of(5, partial(_command, "odds", "--json"), partial(_command, "settle"))
    yield Row("The odds command", ours, "settle with no input", plain, 2.5)
