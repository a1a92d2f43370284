import csv
import json
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dealerdesk.core.errors import InputError
from dealerdesk.games.baccarat import roads
from dealerdesk.games.baccarat.rules import Hands, Verdict
from support.command import outside_data
from support.rounds import bet, nets, settled

# Banker's total down the side; across, Player's third card worth 0 to 9, then Player standing.
TABLEAU = ("DDDDDDDDDD D",) * 3 + (
    "DDDDDDDDSD D",
    "SSDDDDDDSS D",
    "SSSSDDDDSS D",
    "SSSSSSDDSS S",
    "SSSSSSSSSS S",
)
WORTH = "KA23456789"
WINNERS = {"P": "player", "B": "banker", "T": "tie"}


def test_all_88_banker_decisions():
    for total, line in enumerate(TABLEAU):
        banker = ("Q", WORTH[total])
        players = [("J", "2", WORTH[third]) for third in range(10)] + [("J", "6")]
        assert ["D" if Hands(player, banker).next_side == "banker" else "S" for player in players] == list(
            line.replace(" ", "")
        )


def test_player_draws_on_0_to_5_unless_there_is_a_natural():
    for player, banker in product(range(10), repeat=2):
        side = Hands(("T", WORTH[player]), ("T", WORTH[banker])).next_side
        assert (side == "player") == (player <= 5 and banker <= 7)
        assert side is None or max(player, banker) <= 7


def test_8329_simulated_coups():
    coups = list(csv.DictReader(outside_data("baccarat/shoes.csv").read_text().splitlines()))
    assert len(coups) == 8329
    for coup in coups:
        player, banker = coup["player_cards"].split(), coup["banker_cards"].split()
        cards = [player[0], banker[0], player[1], banker[1], *player[2:], *banker[2:]]
        assert settled({"game": "baccarat", "cards": cards})["outcome"] == {
            "winner": WINNERS[coup["winner"]],
            "player_total": int(coup["player_total"]),
            "banker_total": int(coup["banker_total"]),
        }


@pytest.mark.parametrize(
    ("rules", "on_nine", "on_six"), [("nanjing", 50, 50), ("korea", 45, 45), ("korea-no-commission", 50, 25)]
)
def test_the_three_banker_pay_rules(rules, on_nine, on_six):
    assert nets({"game": "baccarat", "cards": list("2435"), "bets": [bet("banker", 50)]}, rules) == [on_nine]
    assert nets({"game": "baccarat", "cards": list("2K26A"), "bets": [bet("banker", 50)]}, rules) == [on_six]


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        ("", "Player's first card"),
        ("234", "Banker's second card"),
        ("2232", "Player draws"),
        ("A3236", "Banker draws"),
        ("4253K", "Natural 9"),
        ("1234", "no card 1"),
    ],
)
def test_the_wrong_number_of_cards_says_what_the_rules_call_for(cards, message):
    with pytest.raises(InputError, match=message):
        settled({"game": "baccarat", "cards": list(cards)})


def test_cards_in_any_spelling():
    assert settled({"game": "Baccarat", "cards": ["10h", 3, "k", "4♠", "6D"]}) == settled(
        {"game": "baccarat", "cards": list("T3K46")}
    )


@pytest.mark.parametrize(
    ("bets", "warnings"),
    [
        ([bet("player", 50, "a"), bet("banker", 50, "a")], ("both-sides",)),
        ([bet("player", 50), bet("banker", 50)], ()),
        ([bet("tie", 50), bet("tie", 50)], ("tie-only",)),
        ([bet("tie", 50), bet("player", 50)], ()),
        ([bet("banker", 500)] * 4, ()),
        ([bet("banker", 500)] * 4 + [bet("banker", 50)], ("differential",)),
        ([bet("player", 500)] * 5 + [bet("banker", 500)], ()),
        ([], ()),
    ],
)
def test_betting_checks_are_on_in_korea_and_off_in_nanjing(bets, warnings):
    coup = {"game": "baccarat", "cards": list("4253"), "bets": bets}
    assert settled(coup, "korea")["warnings"] == warnings
    assert settled(coup, "nanjing")["warnings"] == ()


def test_the_tie_limit_is_its_own_setting():
    raised = {"baccarat": {"tie_maximum": 1000}}
    coup = {"game": "baccarat", "cards": list("4253")}
    assert settled(coup | {"bets": [bet("tie", 1000)]}, raised)["warnings"] == ()
    assert settled(coup | {"bets": [bet("tie", 1000)]})["warnings"] == ("above-maximum",)
    assert settled(coup | {"bets": [bet("player", 1000)]}, raised)["warnings"] == ("above-maximum",)


def verdicts(results):
    return [Verdict(WINNERS[letter]) for letter in results]


def cells(results):
    return [
        [mark.kind[0].upper(), mark.column, mark.row, mark.ties] for mark in roads.big_road(verdicts(results))
    ]


def colours(results, distance):
    return "".join(mark.kind[0] for mark in roads.derived_road(verdicts(results), distance))


def test_published_road_vectors():
    vectors = json.loads(outside_data("baccarat/roads.json").read_text())
    readings = {
        "col_row": lambda results, _n: [[m.column, m.row] for m in roads.bead_plate(verdicts(results))],
        "cells": lambda results, _n: cells(results),
        "last_cells": lambda results, wanted: cells(results)[-len(wanted) :],
        "cell_count": lambda results, _n: len(cells(results)),
        "first_cell_ties": lambda results, _n: cells(results)[0][3],
        "big_eye": lambda results, _n: colours(results, 1),
        "small": lambda results, _n: colours(results, 2),
        "cockroach": lambda results, _n: colours(results, 3),
        "big_eye_ends_with": lambda results, wanted: colours(results, 1)[-len(wanted) :],
    }
    every = [vector for road in ("bead_plate", "big_road", "derived") for vector in vectors[road]]
    assert len(every) == 23
    for vector in every:
        for key in vector.keys() - {"source", "results"}:
            assert readings[key](vector["results"], vector[key]) == vector[key], vector


def test_a_streak_turns_at_a_dragon_tail():
    assert cells("B" * 9 + "P" + "B" * 6)[-1][1:3] == [4 - 1, 5 - 1]


@given(st.text("BPT", max_size=120))
def test_no_two_marks_share_a_cell_and_no_tie_is_lost(results):
    marks = cells(results)
    assert len({(column, row) for _kind, column, row, _ties in marks}) == len(marks)
    assert all(0 <= row < 6 for _kind, _column, row, _ties in marks)
    assert sum(mark[3] for mark in marks) == results.count("T")
    assert "".join(mark[0] for mark in marks if mark[0] != "T") == results.replace("T", "")
