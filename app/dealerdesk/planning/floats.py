"""The chips that each table needs."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from math import ceil
from typing import NamedTuple

from dealerdesk.core.chips import ChipSet, Stack
from dealerdesk.core.progress import Progress, ignore_progress, part_of
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.details import event_details, save_details
from dealerdesk.event.books.rule_books import rules_in_force
from dealerdesk.event.books.tables import all_tables, event_games
from dealerdesk.event.chips.entering import issue_floats, tables_without_float
from dealerdesk.event.chips.ledger import Ledger
from dealerdesk.event.chips.movements import TO_TABLE, chips_in, counts_total, some_counts
from dealerdesk.event.chips.sides import matched
from dealerdesk.event.chips.stock import stocks
from dealerdesk.event.guests.directory import Directory
from dealerdesk.games.house_rules import HouseRules
from dealerdesk.games.interface.tray import HouseBanked
from dealerdesk.games.registry import GAMES
from dealerdesk.planning.fitting import Demand, chips_for_all, fit, worth
from dealerdesk.planning.forecast import Forecast, tray_models
from dealerdesk.planning.simulation import float_needed, round_losses

STAKES_IN_OTHER_FLOAT = 10
GUESTS_TO_A_WALK_IN = 15
STACK = 10
TALL_PILE = 40
"""A float's piles that are taller than this are made up to whole stacks."""
KEPT_BACK = 6
"""One chip in so many."""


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
    other_float: Stack
    """For a table whose game the planner does not know."""
    starting_stake: Stack
    chips_in_all: Stack
    """Of a colour that is short, this is the stock and what it lacks."""
    short_of: Stack = ()
    """The chips to get, without which a float, the stakes or the change fall short."""

    def float_for(self, game: str) -> Stack:
        return self.tables[game].chips if game in self.tables else self.other_float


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


def _small_change(amounts: Mapping[int, float], below: int, chips: ChipSet) -> Counter[int]:
    """The chips too small to bet with that go out in these amounts, each with its frequency.

    Few come back.
    """
    paid: dict[int, float] = defaultdict(float)
    for amount, frequency in amounts.items():
        for value, count in chips.fewest(amount) or ():
            if value < below:
                paid[value] += frequency * count
    return Counter({value: ceil(count) for value, count in paid.items()})


def _with_change(amount: int, payouts: Mapping[int, float], change: Counter[int], chips: ChipSet) -> Stack:
    rest = split_like(max(amount - counts_total(change), 0), payouts, chips)
    counts = some_counts(change + Counter(dict(rest)))
    return tuple(
        (value, count + -count % STACK if count > TALL_PILE else count) for value, count in counts.items()
    )


def _payouts(flow: HouseBanked, stake: int, bets: float, chips: ChipSet) -> dict[int, float]:
    """How often each is made in so many bets."""
    payouts: dict[int, float] = defaultdict(float)
    for chance, pays in flow.endings:
        for spot, odds in pays.items():
            payouts[abs(chips.winnings(stake, odds))] += float(chance) * flow.bet_mix[spot] * bets
    return payouts


def least_bets(house: HouseRules, games: Collection[str]) -> list[int]:
    """Returns those of these games, or of every game if none of these has one."""
    trays = tray_models().items()
    every = {game: tray.least_bet(house.of(GAMES[game])) for game, tray in trays if tray.least_bet}
    return [bet for game, bet in every.items() if game in games] or list(every.values())


def _plan_table(game: str, house: HouseRules, forecast: Forecast, progress: Progress) -> TablePlan:
    tray = tray_models()[game]
    rules = house.of(GAMES[game])
    chips = house.chip_set
    stake = forecast.tables[game].stake if tray.stake_title else tray.usual_stake(rules)
    rounds = forecast.rounds(game)
    hourly = forecast.tables[game].rounds_an_hour
    flow = tray.flow(rules, chips, stake, forecast.variant(game))
    if not isinstance(flow, HouseBanked):
        given = {
            amount: times * hourly / len(flow.change_for_fees)
            for amount, times in Counter(flow.change_for_fees).items()
        }
        change = _small_change(given, stake, chips)
        return TablePlan(
            flow.fee * rounds, _with_change(stake, dict.fromkeys(flow.change, 1.0), change, chips), None
        )
    chips.check(stake)
    bets = forecast.bets_a_round(game)
    losses = round_losses(flow.endings, flow.bet_mix, bets, stake, chips)
    least = tray.least_bet(rules) if tray.least_bet else stake
    # Commission on the typical stake may come out even, so the least bet's change is allowed for too.
    change = _small_change(_payouts(flow, stake, bets * hourly, chips), least, chips)
    change |= _small_change(_payouts(flow, least, bets * hourly, chips), least, chips)
    expected = -rounds * sum(loss * chance for loss, chance in losses.items())
    largest = max(
        chips.winnings(flow.limit_on(spot), odds)
        for _chance, pays in flow.endings
        for spot, odds in pays.items()
    )
    needed = float_needed(losses, rounds, progress)
    payouts = _payouts(flow, stake, 1, chips)
    for amount, frequency in _payouts(flow, least, 1, chips).items():
        payouts[amount] += frequency
    return TablePlan(round(expected), _with_change(needed, payouts, change, chips), largest)


def spare_stakes(guests: int) -> int:
    """Return how many starting stakes to keep for walk-ins."""
    return guests // GUESTS_TO_A_WALK_IN + 1


def starting_chips(amount: int, house: HouseRules, games: Collection[str]) -> Stack:
    """A guest's stake in the chips that the least bet at each table takes, and twice that."""
    return split_like(
        amount,
        Counter(stake * times for stake in least_bets(house, games) for times in (1, 2)),
        house.chip_set,
    )


def usual_stake(books: Books) -> dict[int, int]:
    """The chips of a starting stake: as others had it, as it was planned, or from what the floats left."""
    details = event_details(books)
    ledger = Ledger.of(books)
    if given := ledger.usual_stake():
        return given
    if counts_total(details.stake_chips) == details.starting_stake:
        return details.stake_chips
    house = rules_in_force(books).house
    ideal = starting_chips(details.starting_stake, house, event_games(books))
    guests = len(Directory.of(books).guests)
    demand = Demand(ideal, guests + spare_stakes(guests))
    at_tables = chips_in(
        sides[0] for sides in matched(ledger.of_trays.values()) if sides[0].fact.type in TO_TABLE
    )
    at_bank = some_counts(Counter(stocks(books).at_start) - Counter(at_tables))
    (fitted,) = fit([demand], at_bank, min(least_bets(house, event_games(books)), default=0))
    return dict(fitted if worth(fitted) == worth(ideal) else ideal)


def _is_met(ideal: list[Demand], fitted: list[Demand]) -> bool:
    return all(
        worth(want.chips) == worth(got.chips) for want, got in zip(ideal, fitted, strict=True) if want.copies
    )


def _short_of(ideal: list[Demand], fitted: list[Demand], stock: Mapping[int, int], least_bet: int) -> Stack:
    lacking = chips_for_all(ideal) - Counter(stock)
    if _is_met(ideal, fitted):
        # Other colours stand in, but nothing can for change.
        return tuple((value, count) for value, count in some_counts(lacking).items() if value < least_bet)
    return tuple(some_counts(lacking).items())


def plan_night(
    house: HouseRules,
    forecast: Forecast,
    progress: Progress = ignore_progress,
    stock: Mapping[int, int] | None = None,
    other_tables: int = 0,
) -> FloatPlan:
    games = [game for game, tables in forecast.tables.items() if tables.count]
    plans = {}
    for index, game in enumerate(games):
        stage = part_of(progress, index / len(games), (index + 1) / len(games))
        plans[game] = _plan_table(game, house, forecast, stage)
    stake = forecast.crowd.starting_stake
    ideal = [
        Demand(
            starting_chips(stake, house, games), forecast.crowd.guests + spare_stakes(forecast.crowd.guests)
        ),
        *(Demand(plan.chips, forecast.tables[game].count) for game, plan in plans.items()),
        Demand(starting_chips(STAKES_IN_OTHER_FLOAT * stake, house, games), other_tables),
    ]
    demands = ideal
    short_of: Stack = ()
    if stock:
        least_bet = min(least_bets(house, games), default=0)
        # Some of each colour stays at the bank for fills and top-ups, if the rest is enough.
        for usable in ({value: count - count // KEPT_BACK for value, count in stock.items()}, stock):
            demands = [
                each._replace(chips=chips)
                for each, chips in zip(ideal, fit(ideal, usable, least_bet), strict=True)
            ]
            if not _short_of(ideal, demands, usable, least_bet):
                break
        short_of = _short_of(ideal, demands, stock, least_bet)
    guests, *of_games, others = demands
    to_bring = dict(chips_for_all(demands if _is_met(ideal, demands) else ideal))
    to_bring |= {value: chips_for_all(ideal)[value] for value, _count in short_of}
    return FloatPlan(
        {game: plans[game]._replace(chips=each.chips) for game, each in zip(plans, of_games, strict=True)},
        others.chips,
        guests.chips,
        tuple(some_counts(to_bring).items()),
        short_of,
    )


def apply_plan(books: Books, plan: FloatPlan) -> None:
    """Gives its float to every table that has none, and keeps the way that a starting stake is made up."""
    tables = all_tables(books)
    floats = {table: dict(plan.float_for(tables[table].game)) for table in tables_without_float(books)}
    issue_floats(books, {table: counts for table, counts in floats.items() if counts})
    if worth(plan.starting_stake) == event_details(books).starting_stake:
        save_details(books, stake_chips=dict(plan.starting_stake))
