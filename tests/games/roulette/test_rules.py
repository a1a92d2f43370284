from fractions import Fraction
from random import Random

import pytest

from dealerdesk.core.errors import InputError
from dealerdesk.games.roulette.game import GAME
from dealerdesk.games.roulette.play import Spin
from dealerdesk.games.small_chips import steep_roundings
from support.rounds import bet, nets, rules_of, settled

TWO_ZEROS = {"roulette": {"double_zero": True}}
HALF = {"roulette": {"half_back_on_zero": True}}
EVEN_CHANCES = ("red", "black", "odd", "even", "low", "high")


def spin(number, *bets):
    return {"game": "roulette", "number": number, "bets": list(bets)}


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ({}, "straight-0 split-0-1 split-0-2 split-0-3 street-0-1-2 street-0-2-3 corner-0-1-2-3"),
        (
            TWO_ZEROS,
            "straight-0 straight-00 split-0-00 split-0-1 split-0-2 split-00-2 split-00-3 "
            "street-0-1-2 street-0-00-2 street-00-2-3 five",
        ),
    ],
)
def test_the_spots_at_the_zeros(rules, expected):
    spots = Spin.spots(rules_of(rules).roulette)
    assert {spot for spot in spots if {"0", "00", "five"} & set(spot.split("-"))} == set(expected.split())


def test_half_back_is_rounded_down_and_only_for_the_even_chances():
    bets = [bet("red", 100), bet("low", 75), bet("dozen-1", 100), bet("straight-0", 25)]
    assert nets(spin("0", *bets), HALF) == [-50, -40, -100, 875]
    assert nets(spin("0", *bets)) == [-100, -75, -100, 875]
    assert nets(spin("20", *bets), HALF) == [-100, -75, -100, -25]
    assert steep_roundings(rules_of(HALF), ["roulette"]) == {}


@pytest.mark.parametrize(
    ("spot", "stake", "warnings"),
    [
        ("straight-1", 25, ()),
        ("straight-1", 20, ("below-minimum",)),
        ("split-1-2", 105, ("above-maximum",)),
        ("red", 25, ("below-minimum",)),
        ("column-1", 1000, ()),
        ("column-1", 1005, ("above-maximum",)),
    ],
)
def test_inside_and_outside_have_their_own_limits(spot, stake, warnings):
    assert settled(spin("1", bet(spot, stake)))["warnings"] == warnings


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (spin("00"), "has 0 and 1 to 36, not 00"),
        (spin("37"), "not 37"),
        (spin("07"), "not 07"),
        (spin(""), "needs its number"),
        (spin("1", bet("five", 50)), "no spot named five"),
        (spin("1", bet("split-3-4", 50)), "no spot named split-3-4"),
        (spin("1", bet("red", 52)), "multiple of 5"),
    ],
)
def test_what_is_impossible_is_refused_with_the_cause(line, cause):
    with pytest.raises(InputError, match=cause):
        settled(line)


@pytest.mark.parametrize("number", ["17", 17, " １７ "])
def test_a_number_as_people_type_it(number):
    assert nets(spin(number, bet("split-17-20", 50))) == [850]


@pytest.mark.parametrize("half_back", [False, True])
@pytest.mark.parametrize(("double_zero", "edge"), [(False, Fraction(1, 37)), (True, Fraction(2, 38))])
def test_the_edges_are_exact(double_zero, edge, half_back):
    rules = rules_of({"roulette": {"double_zero": double_zero, "half_back_on_zero": half_back}}).roulette
    odds = GAME.planning().odds.by_bet(rules)
    expected = dict.fromkeys(odds, edge) | dict.fromkeys(EVEN_CHANCES, edge / 2 if half_back else edge)
    expected |= {"five": Fraction(3, 38)} if double_zero else {}
    assert {spot: each.edge for spot, each in odds.items()} == expected
    assert (odds["red"].chance, odds["red"].pays) == (Fraction(18, 37 + double_zero), (1,))


def test_the_drills_answers_follow_from_what_they_show():
    house = rules_of({})
    wins, _pays, total = GAME.planning().drills
    odds = {"Straight": 35, "Split": 17, "Street": 11, "Corner": 8, "Line": 5}
    for seed in range(200):
        question = total.deal(Random(seed), house.roulette, house.chip_set)
        bets = [text.split(" ×") for text in question.scene[1][0].scores]
        assert question.answers[question.right] == f"{25 * sum(odds[kind] * int(n) for kind, n in bets):,}"

        question = wins.deal(Random(seed), house.roulette, house.chip_set)
        number = question.scene[0][0].scores[0].split()[0]
        won = {Spin.spot_name(spot) for spot in Spin.SPOTS[-12:] if nets(spin(number, bet(spot, 50)))[0] > 0}
        right = [answer for answer in question.answers if answer in won] or ["None of these"]
        assert right == [question.answers[question.right]]
