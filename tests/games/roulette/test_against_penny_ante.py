"""Every spot on every number of both wheels, against the package penny-ante."""

from itertools import combinations

import pytest
from penny_ante.bet import Bet, BetType
from penny_ante.layout import Layout
from penny_ante.wheel import Wheel

from dealerdesk.games.roulette.play import Spin
from support.rounds import bet, rules_of, settled

INSIDE = {
    "straight": BetType.STRAIGHT_UP,
    "split": BetType.SPLIT,
    "street": BetType.STREET,
    "corner": BetType.CORNER,
    "line": BetType.SIX_LINE,
}
OUTSIDE = {
    **{name: BetType(name) for name in ("red", "black", "odd", "even", "low", "high")},
    **{
        f"{kind}-{number}": BetType(f"{word}_{kind}")
        for kind in ("dozen", "column")
        for number, word in enumerate(("first", "second", "third"), 1)
    },
}
both_wheels = pytest.mark.parametrize(("wheel", "count"), [("EUROPEAN", 157), ("AMERICAN", 161)])


def rules_for(wheel):
    return {"roulette": {"double_zero": wheel == "AMERICAN"}}


def their_net(spot, space):
    kind, *numbers = spot.split("-")
    if spot == "five":
        # The package has no such bet.
        return 600 if space.value in ("0", "00", "1", "2", "3") else -100
    theirs = Bet(OUTSIDE[spot], [], 100) if spot in OUTSIDE else Bet(INSIDE[kind], numbers, 100)
    return theirs.calculate_payout(space) - 100


@both_wheels
def test_every_spot_on_every_number(wheel, count):
    rules = rules_of(rules_for(wheel)).roulette
    spots = Spin.spots(rules)
    spaces = Wheel(wheel).spaces
    assert (len(set(spots)), rules.wheel) == (count, [space.value for space in spaces])
    for space in spaces:
        line = {"game": "roulette", "number": space.value, "bets": [bet(spot, 100) for spot in spots]}
        result = settled(line, rules_for(wheel))
        assert [each["net"] for each in result["bets"]] == [their_net(spot, space) for spot in spots]
        assert result["outcome"]["colour"] == space.color.lower()


@both_wheels
def test_the_inside_spots_are_the_rectangles_of_their_layout(wheel, count):
    places = Layout(Wheel(wheel)).lookup
    kinds = {(1, 1): "straight", (1, 2): "split", (2, 1): "split", (3, 1): "street"}
    kinds |= {(2, 2): "corner", (3, 2): "line"}
    expected = set()
    for top, bottom in combinations(range(4), 2):
        for left, right in combinations(range(1, 14), 2):
            within = [
                n for n, (row, column) in places.items() if top <= row < bottom and left <= column < right
            ]
            if kind := kinds.get((bottom - top, right - left)):
                expected.add("-".join([kind, *sorted(within, key=int)]))
    spots = Spin.spots(rules_of(rules_for(wheel)).roulette)
    assert {spot for spot in spots if not {"0", "00", "five"} & set(spot.split("-"))} == {*expected, *OUTSIDE}
