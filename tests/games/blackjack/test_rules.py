import json
from random import Random

import pytest

from dealerdesk.core.errors import InputError
from dealerdesk.games.blackjack.drills import DRILLS
from dealerdesk.games.blackjack.odds import endings, odds_by_bet
from dealerdesk.games.blackjack.simulation import random_deal
from dealerdesk.games.interface.demo import LARGEST_DEMO_LOSS
from dealerdesk.games.interface.odds import odds_on
from support.command import run
from support.rounds import rules_of, settled


def hand(cards, stake=100, **more):
    return {"cards": list(cards), "stake": stake, **more}


def deal(dealer, *hands, **rules):
    return settled({"game": "blackjack", "dealer": list(dealer), "hands": hands}, {"blackjack": rules})


def nets(dealer, *hands, **rules):
    return [each["net"] for each in deal(dealer, *hands, **rules)["hands"]]


def test_settle_pays_a_doubled_and_insured_hand():
    line = {"game": "blackjack", "dealer": ["A", "8"], "hands": [hand("A73", doubled=True, insurance=50)]}
    result = json.loads(run("settle", stdin=json.dumps(line)).stdout)
    assert (result["outcome"]["dealer_total"], result["hands"][0]["net"], result["house"]) == (19, 150, -150)


def test_a_round_without_hands_is_not_tracked():
    result = settled({"game": "blackjack", "dealer": ["10h", 6, "K"]})
    assert (result["outcome"]["dealer_total"], result["tracked"], result["hands"]) == (26, False, [])


@pytest.mark.parametrize(("pays", "net"), [("3/2", 110), ("6/5", 90), (2, 150)])
def test_blackjack_wins_its_setting_rounded_down(pays, net):
    assert nets("T56", hand("AK", 75), blackjack_pays=pays) == [net]


def test_half_of_a_surrendered_stake_goes_back_rounded_down():
    assert nets("T9", hand("T6", 75, surrendered=True), surrender=True) == [-40]


def test_insurance_wins_only_against_blackjack():
    insured = [hand("T9", insurance=50), hand("AK", insurance=50)]
    assert nets("AK", *insured) == [0, 100]
    assert nets("A55", *insured) == [-150, 100]


def test_a_double_or_a_split_never_loses_to_the_dealers_blackjack():
    eights = [hand("83K", split=True, doubled=True), hand("8T", split=True)]
    result = deal("KA", hand("65T", doubled=True), *eights, hand("AK", split=True))
    assert ([each["net"] for each in result["hands"]], result["warnings"]) == (
        [-100, -100, 0, -100],
        ("no-look",),
    )


def test_the_dealer_need_not_finish_when_no_hand_is_left_to_beat():
    assert nets("T4", hand("T5K"), hand("AK"), hand("T6", surrendered=True), surrender=True) == [
        -100,
        150,
        -50,
    ]


@pytest.mark.parametrize(
    ("hands", "warning"),
    [
        ([hand("T9", 45)], "below-minimum"),
        ([hand("T9", 505)], "above-maximum"),
        ([hand("T9", insurance=55)], "over-insured"),
        ([hand("A45", split=True)], "split-ace-drew"),
        ([hand("8T", split=True, guest="7")] * 5, "too-many-splits"),
    ],
)
def test_a_broken_table_rule_warns_and_the_hand_stands(hands, warning):
    assert deal("A7", *hands)["warnings"] == (warning,)


def test_doubles_and_splits_may_take_a_guest_over_the_maximum():
    hands = [hand("839", 500, split=True, doubled=True, guest="7")] * 4
    assert (nets("T7", *hands), deal("T7", *hands)["warnings"]) == ([1000] * 4, ())


@pytest.mark.parametrize(
    ("dealer", "wrong", "cause"),
    [
        ("T6", hand("T9"), "not finished"),
        ("A", hand("AK"), "not finished"),
        ("T72", hand("T9"), "one card too many"),
        ("T7", hand("T"), "two cards or more"),
        ("T7", hand("T9X"), "no card X"),
        ("T7", hand("T952"), "has bust"),
        ("T7", hand("65", doubled=True), "two cards and one more"),
        ("T7", hand("2345", doubled=True), "two cards and one more"),
        ("T7", hand("T6", surrendered=True), "no surrender"),
        ("7A", hand("T9", insurance=50), "only against an ace"),
        ("T7", hand("T9", 52), "multiple of 5"),
        ("A7", hand("T9", insurance=12), "multiple of 5"),
    ],
)
def test_what_cannot_have_happened_is_refused_with_the_cause(dealer, wrong, cause):
    with pytest.raises(InputError, match=cause):
        deal(dealer, wrong)


@pytest.mark.parametrize(
    ("changes", "percent"),
    [
        ({}, 0.40),
        ({"hits_soft_17": True}, 0.62),
        ({"blackjack_pays": "6/5"}, 1.76),
        ({"blackjack_pays": 2}, -1.86),
    ],
)
def test_the_edge_is_that_of_an_exact_analysis(changes, percent):
    """The figures were computed with possibly-wrong/blackjack."""
    rules = rules_of({"blackjack": changes}).blackjack
    edge = odds_by_bet(rules)["hand"].edge
    assert float(100 * edge) == pytest.approx(percent, abs=0.01)
    assert odds_on("hand", endings(rules)).edge == edge
    assert min(ending.chance for ending in endings(rules)) > 0


def test_odds_prints_the_hand_and_insurance_with_its_method():
    insurance = 100 * (1 - 3 * 96 / 311)
    printed = json.loads(run("odds", "--json").stdout)["blackjack"]
    assert printed == pytest.approx({"hand": 0.40, "insurance": insurance}, abs=0.01)
    assert "best play of every first deal" in run("odds").stdout


@pytest.mark.parametrize("hits_soft_17", [False, True])
def test_the_demos_rounds_and_the_drills_suit_either_drawing_rule(hits_soft_17):
    house = rules_of({"blackjack": {"hits_soft_17": hits_soft_17}})
    random = Random(3)
    for _round in range(300):
        result = house.settle(random_deal(random, ["1"]))
        assert (result.warnings, result.house <= LARGEST_DEMO_LOSS) == ((), True)
        question = DRILLS[0].deal(random, house.blackjack, house.chip_set)
        if sorted(question.scene[0][0].ranks) == ["6", "A"]:
            assert question.answers[question.right] == ("Draw a card" if hits_soft_17 else "Stand")
