"""The chips that each table needs."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from dealerdesk.core.chips import ChipSet, Stack
from dealerdesk.core.progress import Progress, part_of, unwatched
from dealerdesk.games.holdem.play import Hand
from dealerdesk.games.registry import GAMES, HouseRules
from dealerdesk.planning.forecast import BET_MIX, Night
from dealerdesk.planning.odds import outcomes
from dealerdesk.planning.simulation import float_needed, round_losses


class TablePlan(NamedTuple):
    """For one table."""

    expected_win: int
    chips: Stack
    largest_payout: int
    """On one bet at the table's limit."""

    @property
    def opening_float(self) -> int:
        return worth(self.chips)


class Plan(NamedTuple):
    tables: dict[str, TablePlan]
    """By game, for the games that have a table."""
    starting_stake: Stack
    chips_in_all: Stack


def worth(stack: Stack) -> int:
    return sum(value * count for value, count in stack)


def split_like(amount: int, payouts: Mapping[int, float], chips: ChipSet) -> Stack:
    """At least the amount, in the mix of chips that the payouts use. Each payout comes with its frequency."""
    paid: dict[int, float] = defaultdict(float)
    for payout, frequency in payouts.items():
        for value, count in chips.fewest(payout) or ():
            paid[value] += frequency * count * value
    whole, counts, left = sum(paid.values()), Counter[int](), amount
    # What a large chip's share leaves over passes down to the smaller ones.
    share = 0.0
    for value in sorted(paid, reverse=True):
        share += paid[value] / whole
        counts[value] = int(min(amount * share + 0.5 - (amount - left), left) // value)
        left -= counts[value] * value
    smallest = chips.denominations[0]
    counts.update(dict(chips.fewest(left) or ((smallest, -(-left // smallest)),)))
    return tuple(sorted((+counts).items(), reverse=True))


def _stake(game: str, house: HouseRules, night: Night) -> int:
    return house.darts.stake if game == "darts" else night.of(game).stake


def _limit(game: str, house: HouseRules, spot: str) -> int:
    if game == "baccarat":
        return house.baccarat.maximum_on(spot)
    return house.darts.stake if game == "darts" else house.sicbo.maximum


def _banked_table(game: str, house: HouseRules, night: Night, progress: Progress) -> TablePlan:
    chips, stake, mix = house.chip_set, _stake(game, house, night), BET_MIX[game]
    chips.check(stake)
    endings, rounds = outcomes(game, house, night.thrower), night.rounds(game)
    losses = round_losses(endings, mix, night.bets_a_round(game), stake, chips)
    payouts: dict[int, float] = defaultdict(float)
    largest = 0
    for chance, pays in endings:
        for spot, odds in pays.items():
            payouts[chips.winnings(stake, odds)] += float(chance) * mix[spot]
            largest = max(largest, chips.winnings(_limit(game, house, spot), odds))
    expected = -rounds * sum(loss * chance for loss, chance in losses.items())
    return TablePlan(
        round(expected), split_like(float_needed(losses, rounds, progress), payouts, chips), largest
    )


def fee_on(pot: int, house: HouseRules) -> int:
    return house.settle(Hand(pot=pot)).house


def _holdem_table(house: HouseRules, night: Night) -> TablePlan:
    pot, rules = night.holdem.stake, house.holdem
    fee = fee_on(pot, house)
    change = dict.fromkeys((rules.small_blind, rules.big_blind, rules.ante, fee), 1.0)
    return TablePlan(fee * night.rounds("holdem"), split_like(pot, change, house.chip_set), 0)


def starting_chips(amount: int, house: HouseRules) -> Stack:
    """A guest's stake in the chips that the least bet at each table takes, and twice that."""
    least = (house.sicbo.minimum, house.baccarat.minimum, house.darts.stake)
    return split_like(amount, Counter(stake * times for stake in least for times in (1, 2)), house.chip_set)


def plan_night(house: HouseRules, night: Night, progress: Progress = unwatched) -> Plan:
    games = [game for game in GAMES if night.of(game).count]
    tables = {}
    for index, game in enumerate(games):
        stage = part_of(progress, index / len(games), (index + 1) / len(games))
        tables[game] = (
            _holdem_table(house, night) if game == "holdem" else _banked_table(game, house, night, stage)
        )
    starting = starting_chips(night.starting_stake, house)
    in_all = Counter({value: count * night.guests for value, count in starting})
    for game, table in tables.items():
        in_all.update({value: count * night.of(game).count for value, count in table.chips})
    return Plan(tables, starting, tuple(sorted(in_all.items(), reverse=True)))
