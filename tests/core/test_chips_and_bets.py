from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dealerdesk.core.chips import ChipSet, odds_text
from dealerdesk.core.errors import InputError
from dealerdesk.core.settlement import HOUSE
from dealerdesk.games.sicbo.rules import SPOTS
from support.rounds import bet, play_of, rules_of, settled


def least_count(values, amount):
    counts = [0]
    for part in range(1, amount + 1):
        options = [
            counts[part - value] for value in values if value <= part and counts[part - value] is not None
        ]
        counts.append(min(options) + 1 if options else None)
    return counts[amount]


@given(st.sets(st.integers(1, 120), min_size=1, max_size=6), st.integers(0, 700))
def test_fewest_chips_agree_with_exhaustive_search(values, amount):
    stack = ChipSet(tuple(values)).fewest(amount)
    assert (None if stack is None else sum(count for _value, count in stack)) == least_count(values, amount)
    assert stack is None or sum(value * count for value, count in stack) == amount


@pytest.mark.parametrize(
    ("amount", "stack"),
    [
        (60, ((20, 3),)),
        (110, ((50, 1), (20, 3))),
        (30, None),
        (10**9 + 10, ((100, 10**7 - 1), (50, 1), (20, 3))),
    ],
)
def test_sets_where_greedy_is_wrong(amount, stack):
    assert ChipSet((20, 50, 100)).fewest(amount) == stack


@pytest.mark.parametrize(
    ("odds", "text"), [(Fraction(19, 20), "0.95:1"), (Fraction(150), "150:1"), (Fraction(2, 3), "2:3")]
)
def test_odds_text(odds, text):
    assert odds_text(odds) == text


@pytest.mark.parametrize("stake", [0, -50, 52, 47.5, "fifty", True, 10**10])
def test_a_stake_is_a_positive_multiple_of_the_unit(stake):
    with pytest.raises(InputError):
        settled({"game": "sicbo", "dice": [1, 2, 3], "bets": [bet("small", stake)]})


@pytest.mark.parametrize(
    ("bets", "warnings"),
    [
        ([bet("small", 600, "a"), bet("small", 600, "a")], ("above-maximum",)),
        ([bet("small", 600, "a"), bet("small", 600, "b"), bet("big", 600, "a")], ()),
        ([bet("small", 600), bet("small", 600)], ()),
        ([bet("small", 25, "a"), bet("small", 25, "a")], ()),
        ([bet("small", 25), bet("small", 25), bet("big", 1005)], ("below-minimum", "above-maximum")),
        ([bet("small", 50), bet("big", 1000)], ()),
    ],
)
def test_limits_hold_per_guest_and_spot(bets, warnings):
    assert settled({"game": "sicbo", "dice": [1, 2, 3], "bets": bets})["warnings"] == warnings


stakes = st.integers(1, 400).map(lambda units: units * 5)


@given(
    st.lists(st.integers(1, 6), min_size=3, max_size=3),
    st.lists(st.builds(bet, st.sampled_from(SPOTS), stakes, st.sampled_from([None, "a", "b"])), max_size=30),
    st.sampled_from(["nanjing", "korea"]),
)
def test_chips_are_conserved(dice, bets, rules):
    result = rules_of(rules).settle(play_of({"game": "sicbo", "dice": dice, "bets": bets}))
    assert result.house == -sum(result.nets)
    assert all(
        move.amount > 0 and move.amount % 5 == 0 and HOUSE in (move.source, move.target)
        for move in result.transfers
    )
    for guest in "ab":
        gained = sum(
            m.amount * ((m.target == f"guest:{guest}") - (m.source == f"guest:{guest}"))
            for m in result.transfers
        )
        assert gained == sum(
            net for placed, net in zip(bets, result.nets, strict=True) if placed["guest"] == guest
        )
