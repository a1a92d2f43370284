"""The chips that each table needs."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from dealerdesk.core.chips import ChipSet, Stack
from dealerdesk.core.progress import Progress, ignore_progress, part_of
from dealerdesk.games.house_rules import HouseRules
from dealerdesk.games.interface.tray import HouseBanked
from dealerdesk.games.registry import GAMES
from dealerdesk.planning.forecast import Forecast, tray_models
from dealerdesk.planning.simulation import float_needed, round_losses


class TablePlan(NamedTuple):
    """For one table."""

    expected_win: int
    chips: Stack
    largest_payout: int | None
    """On one bet at the table's limit. None where the guests pay each other."""

    @property
    def opening_float(self) -> int:
        return worth(self.chips)


class FloatPlan(NamedTuple):
    """The chips for the whole night."""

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
    whole = sum(paid.values())
    counts = Counter[int]()
    left = amount
    # What a large chip's share leaves over passes down to the smaller ones.
    share = 0.0
    for value in sorted(paid, reverse=True):
        share += paid[value] / whole
        counts[value] = int(min(amount * share + 0.5 - (amount - left), left) // value)
        left -= counts[value] * value
    smallest = chips.denominations[0]
    counts.update(dict(chips.fewest(left) or ((smallest, -(-left // smallest)),)))
    return tuple(sorted((+counts).items(), reverse=True))


def _house_banked_table(
    flow: HouseBanked, stake: int, bets: int, rounds: int, chips: ChipSet, progress: Progress
) -> TablePlan:
    chips.check(stake)
    losses = round_losses(flow.endings, flow.bet_mix, bets, stake, chips)
    payouts: dict[int, float] = defaultdict(float)
    largest = 0
    for chance, pays in flow.endings:
        for spot, odds in pays.items():
            payouts[chips.winnings(stake, odds)] += float(chance) * flow.bet_mix[spot]
            largest = max(largest, chips.winnings(flow.limit_on(spot), odds))
    expected = -rounds * sum(loss * chance for loss, chance in losses.items())
    return TablePlan(
        round(expected), split_like(float_needed(losses, rounds, progress), payouts, chips), largest
    )


def _plan_table(game: str, house: HouseRules, forecast: Forecast, progress: Progress) -> TablePlan:
    tray = tray_models()[game]
    rules = house.of(GAMES[game])
    chips = house.chip_set
    stake = forecast.tables[game].stake if tray.stake_title else tray.usual_stake(rules)
    rounds = forecast.rounds(game)
    flow = tray.flow(rules, chips, stake, forecast.variant(game))
    if isinstance(flow, HouseBanked):
        return _house_banked_table(flow, stake, forecast.bets_a_round(game), rounds, chips, progress)
    return TablePlan(flow.fee * rounds, split_like(stake, dict.fromkeys(flow.change, 1.0), chips), None)


def starting_chips(amount: int, house: HouseRules) -> Stack:
    """A guest's stake in the chips that the least bet at each table takes, and twice that."""
    least = [tray.least_bet(house.of(GAMES[game])) for game, tray in tray_models().items() if tray.least_bet]
    return split_like(amount, Counter(stake * times for stake in least for times in (1, 2)), house.chip_set)


def plan_night(house: HouseRules, forecast: Forecast, progress: Progress = ignore_progress) -> FloatPlan:
    games = [game for game, tables in forecast.tables.items() if tables.count]
    plans = {}
    for index, game in enumerate(games):
        stage = part_of(progress, index / len(games), (index + 1) / len(games))
        plans[game] = _plan_table(game, house, forecast, stage)
    starting = starting_chips(forecast.crowd.starting_stake, house)
    in_all = Counter({value: count * forecast.crowd.guests for value, count in starting})
    for game, plan in plans.items():
        in_all.update({value: count * forecast.tables[game].count for value, count in plan.chips})
    return FloatPlan(plans, starting, tuple(sorted(in_all.items(), reverse=True)))
