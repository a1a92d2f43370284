import random
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from PySide6.QtWidgets import QLineEdit

from dealerdesk.core.bets import Bet
from dealerdesk.core.chips import ChipSet
from dealerdesk.core.progress import Cancelled
from dealerdesk.event.books.details import save_details
from dealerdesk.event.books.tables import OTHER_GAME, Table
from dealerdesk.event.chips.movements import counts_total
from dealerdesk.event.chips.stock import Stocktaking, save_stock
from dealerdesk.games.baccarat import odds as baccarat_odds
from dealerdesk.games.baccarat.play import Coup
from dealerdesk.games.darts.board import throw_at
from dealerdesk.games.darts.odds import odds_by_thrower
from dealerdesk.games.darts.offer import offer_pay_table
from dealerdesk.games.darts.play import Turn
from dealerdesk.games.presets import preset
from dealerdesk.games.sicbo import odds as sicbo_odds
from dealerdesk.games.sicbo.play import Roll
from dealerdesk.planning.fitting import Demand, chips_for_all, fit, worth
from dealerdesk.planning.floats import plan_night, split_like, usual_stake
from dealerdesk.planning.forecast import first_guess, load_forecast
from dealerdesk.planning.simulation import float_needed
from dealerdesk.reports.reconciliation import build_report
from support.guests import add_guest
from support.rounds import move, rules_of

HOUSE = preset("nanjing")
GUESS = first_guess(HOUSE)
SHORT_NIGHT = GUESS._replace(
    crowd=replace(GUESS.crowd, guests=48, hours=1),
    tables={"holdem": GUESS.tables["holdem"]}
    | {game: replace(GUESS.tables[game], rounds_an_hour=8) for game in ("sicbo", "baccarat", "darts")},
)
"""Half of 48 guests over eight tables is three bets a round."""
BET_MIX = {"sicbo": sicbo_odds.BET_MIX, "baccarat": baccarat_odds.BET_MIX}


@cache
def short_plan():
    return plan_night(HOUSE, SHORT_NIGHT)


def random_round(game, chance):
    if game == "darts":
        return Turn(throws=tuple(throw_at(chance.gauss(0, 65), chance.gauss(0, 65)) for _ in range(3)))
    spots = chance.choices(list(BET_MIX[game]), list(BET_MIX[game].values()), k=3)
    bets = tuple(Bet(spot=spot, stake=100) for spot in spots)
    if game == "sicbo":
        return Roll(dice=tuple(chance.choices(range(1, 7), k=3)), bets=bets)
    shoe = tuple(chance.sample("A23456789TJQK" * 12, 6))
    coups = (Coup(cards=shoe[:count], bets=bets) for count in (4, 5, 6))
    return next(coup for coup in coups if coup.hands().next_side is None)


@pytest.mark.parametrize("game", ["sicbo", "baccarat", "darts"])
def test_the_float_holds_on_about_99_nights_in_100_of_real_rounds(game):
    plan, chance, nights, short, wins = short_plan().tables[game], random.Random(5), 2500, 0, []
    for _night in range(nights):
        tray = lowest = worth(plan.chips)
        for _round in range(8):
            tray += HOUSE.settle(random_round(game, chance)).house
            lowest = min(lowest, tray)
        short += lowest < 0
        wins.append(tray - worth(plan.chips))
    assert 0.004 <= short / nights <= 0.016
    assert sum(wins) / nights == pytest.approx(plan.expected_win, abs=0.03 * worth(plan.chips))


def test_the_float_covers_the_lowest_point_and_not_just_the_end():
    # A fair walk of 100 steps reaches 26 with chance 0.0093, and 25 with 0.012.
    assert float_needed({-1: 0.5, 1: 0.5}, 100) in (25, 26)


def test_a_table_that_cannot_lose_needs_no_float():
    assert float_needed({-50: 1.0}, 100) == 0


def test_largest_payouts_and_the_holdem_fee():
    tables = short_plan().tables
    largest = {game: tables[game].largest_payout for game in ("sicbo", "baccarat", "darts", "holdem")}
    assert largest == {"sicbo": 1000 * 150, "baccarat": 500 * 11, "darts": 50 * 100, "holdem": None}
    assert (tables["holdem"].expected_win, worth(tables["holdem"].chips)) == (20 * 100, 1000)


def test_the_chips_to_bring_are_every_float_and_starting_stake():
    plan = short_plan()
    assert worth(plan.chips_in_all) == (48 + 4) * 1000 + 2 * sum(worth(t.chips) for t in plan.tables.values())


def test_the_expected_win_counts_rounding():
    def banker_paying(odds):
        night = SHORT_NIGHT._replace(
            tables=SHORT_NIGHT.tables | {"baccarat": replace(SHORT_NIGHT.tables["baccarat"], stake=50)}
        )
        return (
            plan_night(rules_of({"baccarat": {"banker_pays": odds}}), night).tables["baccarat"].expected_win
        )

    assert banker_paying(0.95) == banker_paying(0.9) > banker_paying(1)


def test_planning_can_be_cancelled():
    def cancel(_share):
        raise Cancelled

    with pytest.raises(Cancelled):
        plan_night(HOUSE, GUESS, cancel)


@given(
    st.sampled_from([(5, 25, 50, 100, 500), (20, 50, 100), (1,), (3, 7)]),
    st.integers(0, 100_000),
    st.dictionaries(st.integers(0, 2000), st.floats(0.001, 1), max_size=5),
)
def test_a_split_covers_the_amount_with_less_than_a_chip_to_spare(denominations, amount, payouts):
    split = split_like(amount, payouts, ChipSet(denominations))
    assert amount <= worth(split) < amount + denominations[0]
    assert all(value in denominations and count > 0 for value, count in split)


def test_a_split_follows_the_payouts():
    assert split_like(2500, {250: 1}, HOUSE.chip_set) == ((100, 20), (50, 10))


@settings(max_examples=30)
@given(st.sampled_from(["beginner", "casual", "skilled"]), st.integers(0, 90))
def test_an_offered_pay_table_meets_the_edge(thrower, percent):
    offered = offer_pay_table(HOUSE.darts, thrower, percent / 100)
    assert percent - 1e-6 <= odds_by_thrower(offered)[thrower].edge * 100 < percent + 1
    assert replace(offered, bands=HOUSE.darts.bands) == HOUSE.darts


def test_the_page_plans_a_typed_night_and_remembers_it(launch):
    user = launch()
    page = user.go("setup", "planner")
    assert "gives away about 37,6" in user.labels
    for name, text in (("Hours", "1"), ("Sic Bo · Tables open", "0"), ("Darts · Rounds an hour", "10")):
        user.fill(name, text)
    user.wait_for_work()
    assert "gives away about 2,09" in user.labels
    assert not page.tables["sicbo"].isVisible()
    assert "Half the guests play at a time" in user.labels
    user.quit()
    user = launch()
    user.go("setup", "planner")
    assert "gives away about 2,09" in user.labels


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [("Hours", "99", "from 1 to 12"), ("Baccarat · Typical stake", "52", "multiple of 5")],
)
def test_the_page_names_a_wrong_figure(user, name, text, cause):
    user.go("setup", "planner")
    user.fill(name, text)
    assert f"{name}: " in user.labels and cause in user.labels


def test_a_pay_table_is_applied_only_when_accepted(user):
    user.go("setup", "planner")
    user.click("Suggest a darts pay table…", "Cancel")
    assert user.desk.rules == HOUSE
    user.click("Suggest a darts pay table…")
    user.fill("House edge wanted, in percent", "200")
    user.click("Use this pay table")
    assert "from 0 to 90" in user.labels and user.desk.rules == HOUSE
    user.fill("House edge wanted, in percent", "20")
    user.click("Use this pay table")
    user.wait_for_work()
    assert user.desk.rules.name == "Nanjing rules (edited)"
    assert float(odds_by_thrower(user.desk.rules.darts)["casual"].edge) == pytest.approx(0.205, abs=0.005)
    assert "gives away" not in user.labels


def test_the_inputs_that_the_first_release_saved_are_read(tmp_path):
    tables = '{"count":1,"rounds_an_hour":30,"stake":150}'
    games = ",".join(f'"{game}":{tables}' for game in ("sicbo", "holdem", "baccarat", "darts"))
    (tmp_path / "plan.json").write_text(
        f'{{"guests":80,"hours":2,"starting_stake":500,"thrower":"skilled",{games}}}'
    )
    forecast = load_forecast(tmp_path / "plan.json", GUESS)
    assert (forecast.crowd.guests, forecast.rounds("holdem"), forecast.variant("darts")) == (
        80,
        60,
        "skilled",
    )


@given(
    st.dictionaries(st.sampled_from([5, 25, 50, 100, 500, 1000]), st.integers(0, 4000)),
    st.integers(1, 200),
    st.integers(0, 8),
)
def test_a_fitted_plan_never_takes_more_than_the_stock_or_the_amount(stock, guests, tables):
    demands = [Demand(((100, 13), (50, 14)), guests), Demand(((500, 20), (100, 50), (5, 40)), tables)]
    fitted = fit(demands, stock, 50)
    assert all(count <= stock.get(value, 0) for value, count in chips_for_all(fitted).items())
    assert all(worth(got.chips) <= worth(want.chips) for got, want in zip(fitted, demands, strict=True))


def test_other_colours_stand_in_for_a_scarce_one_but_not_for_change():
    plan = plan_night(HOUSE, SHORT_NIGHT, stock={500: 1000, 100: 300, 50: 300, 25: 500})
    assert worth(plan.starting_stake) == 1000
    assert [value for value, _count in plan.short_of] == [5]


def test_a_stock_that_is_too_small_is_named():
    wanted = dict(short_plan().chips_in_all)
    assert plan_night(HOUSE, SHORT_NIGHT, stock=wanted | {100: wanted[100] - 60}).short_of == ((100, 60),)


def test_fees_and_commission_get_their_small_chips():
    # A tenth of 1,050 to 1,450 is taken in 50s, and 45 down to 5 goes back: twenty 5s in ten hands.
    assert dict(short_plan().tables["holdem"].chips)[5] == 40
    night = SHORT_NIGHT._replace(
        tables=SHORT_NIGHT.tables | {"baccarat": replace(SHORT_NIGHT.tables["baccarat"], stake=500)}
    )
    assert 5 in dict(plan_night(preset("korea"), night).tables["baccarat"].chips)
    assert 5 not in dict(plan_night(HOUSE, night).tables["baccarat"].chips)


def test_the_page_starts_from_the_event_and_gives_every_table_its_float(launch, room):
    save_details(room.bank, starting_stake=2000)
    for key, game in (("t1", "darts"), ("t2", OTHER_GAME)):
        room.bank.put(Table(name=key, game=game), key)
    for badge in "123":
        add_guest(room.bank, badge, "Guest")
    user = launch(room.bank.path.parent)
    user.go("setup", "planner")
    shown = [
        user.find(QLineEdit, name).text() for name in ("Guests", "Starting stake", "Darts · Tables open")
    ]
    assert shown == ["3", "2000", "1"]
    user.click("Chips in stock")
    user.press("Enter Enter 500 Enter 100 Enter 100 Enter 500 Enter 500 Enter")
    user.wait_for_work()
    assert "Your stock is enough" in user.labels
    user.go("setup", "tables")
    user.click("Give every table its float")
    darts, other = build_report(user.desk.books).tables
    assert (darts.total("opener") > 30_000, other.total("opener")) == (True, 20_000)
    assert counts_total(usual_stake(user.desk.books)) == 2000


def test_starting_stakes_leave_the_floats_their_chips(books):
    save_details(books, starting_stake=2000)
    save_stock(books, Stocktaking.OWNED, {50: 100, 100: 200, 500: 100})
    for number in range(8):
        add_guest(books, str(number + 1), "Guest")
    move(books, "opener", {50: 60})
    stake = usual_stake(books)
    assert (counts_total(stake), 8 * stake[50] <= 100 - 60) == (2000, True)


@pytest.mark.parametrize(
    "stock", [{100: 300, 50: 120, 5: 400}, {1000: 500, 100: 900, 50: 900, 25: 90, 5: 10}]
)
def test_what_she_is_short_of_is_what_to_bring_less_what_she_has(stock):
    plan = plan_night(HOUSE, SHORT_NIGHT, stock=stock)
    to_bring = dict(plan.chips_in_all)
    assert plan.short_of
    assert dict(plan.short_of) == {
        value: count - stock.get(value, 0) for value, count in to_bring.items() if count > stock.get(value, 0)
    }


def test_a_float_has_the_chip_of_the_least_bet_and_tall_piles_in_whole_stacks():
    tables = plan_night(HOUSE, GUESS).tables
    assert dict(tables["sicbo"].chips)[50] >= 10
    assert {count % 10 for table in tables.values() for _value, count in table.chips if count > 40} == {0}
