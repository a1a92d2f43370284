import json
import random
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from itertools import product
from math import perm

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dealerdesk.core.bets import Bet
from dealerdesk.games.baccarat.verdict_counts import verdict_counts
from dealerdesk.games.darts.board import throw_at
from dealerdesk.games.darts.play import Turn
from dealerdesk.games.registry import GAMES
from dealerdesk.games.sicbo.odds import odds_lines
from dealerdesk.games.sicbo.play import Roll
from dealerdesk.planning.odds_table import odds_cells
from support.command import run
from support.rounds import rules_of

PUBLISHED = {
    8: (2_292_252_566_437_888, 2_230_518_282_592_256, 475_627_426_473_216),
    6: (403_095_751_234_560, 392_220_492_728_832, 83_552_962_932_288),
    1: (6_737_232_640, 6_548_674_432, 1_372_227_328),
}
TOTAL_EDGES = (29.17, 47.22, 30.56, 9.72, 12.50, 18.98, 12.50)


def game_odds(key, house):
    return GAMES[key].planning().odds.by_bet(house.of(GAMES[key]))


def edges(game, rules):
    return {spot: float(odds.edge * 100) for spot, odds in game_odds(game, rules_of(rules)).items()}


def ways(decks, holds):
    return sum(count for verdict, count in verdict_counts(decks).items() if holds(verdict))


@pytest.mark.parametrize("decks", PUBLISHED)
def test_baccarat_counts_are_the_published_ones(decks):
    counts = tuple(ways(decks, lambda v, w=winner: v.winner == w) for winner in ("banker", "player", "tie"))
    assert counts == PUBLISHED[decks]


def test_banker_wins_on_six_as_often_as_published():
    assert ways(8, lambda verdict: verdict.banker_six) == 269_232_304_455_680


@settings(max_examples=8)
@given(st.integers(1, 100))
def test_any_shoe_counts_every_deal_once_and_pairs_by_rank(decks):
    deals = perm(52 * decks, 6)
    assert verdict_counts(decks).total() == deals
    for pair in ("player_pair", "banker_pair"):
        paired = ways(decks, lambda verdict, pair=pair: getattr(verdict, pair))
        assert Fraction(paired, deals) == Fraction(4 * decks - 1, 52 * decks - 1)


@pytest.mark.parametrize(("rules", "even_money", "single"), [("nanjing", 0.93, 15.74), ("korea", 2.78, 7.87)])
def test_every_sic_bo_edge(rules, even_money, single):
    by_kind = {"small": even_money, "big": even_money, "single": single, "combo": 16.67}
    by_kind |= {"double": 33.33, "any": 30.56, "triple": 30.09}
    by_total = {f"total-{n}": edge for n, edge in enumerate(TOTAL_EDGES + TOTAL_EDGES[::-1], 4)}
    found = edges("sicbo", rules)
    assert len(found) == 50
    for spot, edge in found.items():
        assert round(edge, 2) == (by_total.get(spot) or by_kind[spot.split("-")[0]]), spot


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("nanjing", [1.2469, -1.2469, 14.7403, 14.8387, 14.8387]),
        ("korea", [1.2351, 1.0579, 14.3596, 10.3614, 10.3614]),
        ("korea-no-commission", [1.2351, 1.4581, 14.3596, 10.3614, 10.3614]),
    ],
)
def test_every_baccarat_edge(rules, expected):
    assert [round(edge, 4) for edge in edges("baccarat", rules).values()] == expected


def test_darts_edges():
    assert edges("darts", "nanjing") == pytest.approx(
        {"skilled": -424, "casual": -418, "beginner": -251}, abs=1
    )


def test_the_scatter_model_agrees_with_darts_thrown_at_the_board():
    rules, chance = (
        rules_of({"darts": {"bull": 60, "bands": [{"at_least": 45, "pays": 2}]}}),
        random.Random(1),
    )
    turns = [[throw_at(chance.gauss(0, 40), chance.gauss(0, 40)) for _ in range(3)] for _ in range(10_000)]
    kept = sum(rules.settle(Turn(throws=tuple(throws))).house for throws in turns)
    assert kept / (50 * len(turns)) == pytest.approx(
        float(game_odds("darts", rules)["skilled"].edge), abs=0.04
    )


@settings(max_examples=5)
@given(st.lists(st.integers(0, 200), min_size=6, max_size=6), st.booleans())
def test_sic_bo_edges_are_what_settling_every_roll_comes_to(prices, triple_beats):
    sicbo = {"single_pays": prices[:3], "combo_pays": prices[3], "total_pays": {"9": prices[4]}}
    rules = rules_of(
        {"sicbo": sicbo | {"big_and_small_pay": prices[5], "triple_beats_big_and_small": triple_beats}}
    )
    bets, gained = tuple(Bet(spot=spot, stake=100) for spot in Roll.SPOTS), Counter()
    for dice in product(range(1, 7), repeat=3):
        gained.update(dict(zip(Roll.SPOTS, rules.settle(Roll(dice=dice, bets=bets)).nets, strict=True)))
    found = {spot: odds.edge for spot, odds in game_odds("sicbo", rules).items()}
    assert found == {spot: Fraction(-gained[spot], 216 * 100) for spot in Roll.SPOTS}


def test_a_total_with_its_own_odds_gets_its_own_line():
    lines = {line.name: line for line in odds_lines(rules_of({"sicbo": {"total_pays": {"4": 80}}}).sicbo)}
    assert odds_cells(lines["Total 4"]) == ("Total 4", "80:1", "1.39%", "−12.50%")
    assert [name for name, line in lines.items() if line.favours_guest] == ["Total 4"]
    assert {"Total 17", "Total 5, 16"} < set(lines)


def test_the_command_prints_json(tmp_path):
    (tmp_path / "ours.toml").write_text('based_on = "korea"\n[sicbo]\nany_triple_pays = 35\n')
    found = json.loads(run("odds", "--rules", tmp_path / "ours.toml", "--json").stdout)
    assert (found["sicbo"]["any-triple"], found["baccarat"]["banker"]) == (0, 1.0579)
    assert set(found["darts"]) == {"beginner", "casual", "skilled"}


def test_the_command_prints_a_table_that_marks_generous_bets():
    lines = [" ".join(line.split()) for line in run("odds").stdout.splitlines()]
    assert "Small 1:1 49.54% 0.93%" in lines
    marked = [line.split()[0] for line in lines if line.endswith("Favours the guest")]
    assert marked == ["Banker", "Beginner", "Casual", "Skilled"]


def test_the_command_names_a_missing_preset():
    assert "macau" in run("odds", "--rules", "macau", status=1).stderr


def test_the_command_loads_neither_qt_nor_sql():
    command = [sys.executable, "-X", "importtime", "-m", "dealerdesk", "odds"]
    imports = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stderr
    assert "dealerdesk.planning.odds" in imports
    assert "PySide6" not in imports and "sqlalchemy" not in imports
