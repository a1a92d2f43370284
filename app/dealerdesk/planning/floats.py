"""Plans the chips that each table and each guest starts the night with."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from itertools import product
from math import ceil
from typing import NamedTuple

from dealerdesk.core.chips import ChipSet, Stack
from dealerdesk.core.progress import Progress, ignore_progress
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
TALL_PILE = 40
"""A float's piles that are taller than this are made up to whole tens."""
KEPT_BACK = 6
"""The bank keeps one chip in this many for fills and top-ups, if the rest is enough."""

Payouts = Mapping[int, float]
"""How often each amount is paid."""


class TablePlan(NamedTuple):
    expected_win: int
    chips: Stack
    largest_payout: int | None
    """The most that one bet at the table's limit can win. It is None where the guests pay each other."""


class FloatPlan(NamedTuple):
    """The chips for the whole night."""

    tables: dict[str, TablePlan]
    """The plan for one table of each game that has any."""
    other_float: Stack
    """The float of a table whose game the planner does not know."""
    starting_stake: Stack
    chips_in_all: Stack
    """The chips to bring. For a colour that is short, this includes what the stock lacks."""
    short_of: Stack = ()
    """The chips to get, without which a float, the stakes or the change fall short."""

    def float_for(self, game: str) -> Stack:
        return self.tables[game].chips if game in self.tables else self.other_float


def _chips_paid(payouts: Payouts, chips: ChipSet) -> dict[int, float]:
    """Counts the chips of each value that go out, when each payout is made in the fewest."""
    paid: dict[int, float] = defaultdict(float)
    for payout, frequency in payouts.items():
        for value, count in chips.fewest(payout) or ():
            paid[value] += frequency * count
    return paid


def split_like(amount: int, payouts: Payouts, chips: ChipSet) -> Stack:
    """Makes at least the amount, in the mix of chips that the payouts use."""
    paid = {value: count * value for value, count in _chips_paid(payouts, chips).items()}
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


def _small_change(payouts: Payouts, below: int, chips: ChipSet) -> Counter[int]:
    """Counts the chips that go out and are too small to bet with, since few of those come back."""
    paid = _chips_paid(payouts, chips)
    return Counter({value: ceil(count) for value, count in paid.items() if value < below})


def _with_change(amount: int, payouts: Payouts, change: Counter[int], chips: ChipSet) -> Stack:
    """Makes a float of the amount, of which the small change is part."""
    rest = split_like(max(amount - counts_total(change), 0), payouts, chips)
    piles = some_counts(change + Counter(dict(rest))).items()
    return tuple((value, count + -count % 10 if count > TALL_PILE else count) for value, count in piles)


def _payouts(flow: HouseBanked, stakes: Sequence[int], bets: float, chips: ChipSet) -> Payouts:
    """Returns the payouts on this many bets of each of the stakes."""
    payouts: dict[int, float] = defaultdict(float)
    for stake, (chance, pays) in product(stakes, flow.endings):
        for spot, odds in pays.items():
            payouts[abs(chips.winnings(stake, odds))] += float(chance) * flow.bet_mix[spot] * bets
    return payouts


def least_bets(house: HouseRules, games: Collection[str]) -> list[int]:
    """Returns the least bet of each of these games, or of every game if none of these has one."""
    trays = tray_models().items()
    every = {game: tray.least_bet(house.of(GAMES[game])) for game, tray in trays if tray.least_bet}
    return [bet for game, bet in every.items() if game in games] or list(every.values())


def _plan_table(game: str, house: HouseRules, forecast: Forecast) -> TablePlan:
    tray = tray_models()[game]
    rules = house.of(GAMES[game])
    chips = house.chip_set
    stake = forecast.tables[game].stake if tray.stake_title else tray.usual_stake(rules)
    rounds = forecast.rounds(game)
    hourly = forecast.tables[game].rounds_an_hour
    flow = tray.flow(rules, chips, stake, forecast.variant(game))
    if not isinstance(flow, HouseBanked):
        times = Counter(flow.change_for_fees)
        given = {amount: count * hourly / times.total() for amount, count in times.items()}
        opening = _with_change(
            stake, dict.fromkeys(flow.change, 1), _small_change(given, stake, chips), chips
        )
        return TablePlan(flow.fee * rounds, opening, None)
    chips.check(stake)
    bets = forecast.bets_a_round(game)
    losses = round_losses(flow.endings, flow.bet_mix, bets, stake, chips)
    least = tray.least_bet(rules) if tray.least_bet else stake
    # Commission on the typical stake may come out even, so the least bet's change is allowed for too.
    change = _small_change(_payouts(flow, [stake], bets * hourly, chips), least, chips)
    change |= _small_change(_payouts(flow, [least], bets * hourly, chips), least, chips)
    expected = -rounds * sum(loss * chance for loss, chance in losses.items())
    largest = max(
        chips.winnings(flow.limit_on(spot), odds)
        for _chance, pays in flow.endings
        for spot, odds in pays.items()
    )
    payouts = _payouts(flow, [stake, least], 1, chips)
    opening = _with_change(float_needed(losses, rounds), payouts, change, chips)
    return TablePlan(round(expected), opening, largest)


def _with_walk_ins(guests: int) -> int:
    return guests + guests // GUESTS_TO_A_WALK_IN + 1


def starting_chips(amount: int, house: HouseRules, games: Collection[str]) -> Stack:
    """Splits a guest's stake into the chips for each table's least bet, and for twice that."""
    bets = Counter(stake * times for stake in least_bets(house, games) for times in (1, 2))
    return split_like(amount, bets, house.chip_set)


def usual_stake(books: Books) -> dict[int, int]:
    """Returns a stake's chips: as others had it, as it was planned, or from what the floats left."""
    details = event_details(books)
    ledger = Ledger.of(books)
    if given := ledger.usual_stake():
        return given
    if counts_total(details.stake_chips) == details.starting_stake:
        return details.stake_chips
    house = rules_in_force(books).house
    ideal = starting_chips(details.starting_stake, house, event_games(books))
    demand = Demand(ideal, _with_walk_ins(len(Directory.of(books).guests)))
    movements = (sides[0] for sides in matched(ledger.of_trays.values()))
    at_tables = chips_in(each for each in movements if each.fact.type in TO_TABLE)
    at_bank = some_counts(Counter(stocks(books).at_start) - Counter(at_tables))
    (fitted,) = fit([demand], at_bank, min(least_bets(house, event_games(books)), default=0))
    return dict(fitted.chips if _is_met([demand], [fitted]) else ideal)


def _is_met(ideal: list[Demand], fitted: list[Demand]) -> bool:
    pairs = zip(ideal, fitted, strict=True)
    return all(worth(want.chips) == worth(got.chips) for want, got in pairs if want.copies)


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
        progress(index / len(games))
        plans[game] = _plan_table(game, house, forecast)
    stake = forecast.crowd.starting_stake
    ideal = [
        Demand(starting_chips(stake, house, games), _with_walk_ins(forecast.crowd.guests)),
        *(Demand(plan.chips, forecast.tables[game].count) for game, plan in plans.items()),
        Demand(starting_chips(STAKES_IN_OTHER_FLOAT * stake, house, games), other_tables),
    ]
    demands = ideal
    short_of: Stack = ()
    if stock:
        least_bet = min(least_bets(house, games), default=0)
        for usable in ({value: count - count // KEPT_BACK for value, count in stock.items()}, stock):
            demands = fit(ideal, usable, least_bet)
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
