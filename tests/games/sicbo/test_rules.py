from itertools import product

import pytest

from dealerdesk.games.sicbo.rules import SPOTS
from support.rounds import bet, nets

TOTAL_ODDS = dict(zip(range(4, 18), (50, 18, 14, 12, 8, 6, 6, 6, 6, 8, 12, 14, 18, 50), strict=True))


def odds_by_the_sheet(spot, dice, standard):
    """What a spot pays, or -1 for a loss."""
    kind, *numbers = spot.split("-")
    total, triple = sum(dice), dice[0] == dice[1] == dice[2]
    if kind in ("small", "big"):
        low, high = (4, 10) if kind == "small" else (11, 17)
        return 1 if low <= total <= high and not (standard and triple) else -1
    if kind == "any":
        return 24 if triple else -1
    shown = [dice.count(int(number)) for number in numbers]
    wins, odds = {
        "single": (shown[0] >= 1, shown[0] if standard else 1),
        "combo": (all(shown), 5),
        "double": (shown[0] >= 2, 8),
        "triple": (shown[0] == 3, 150),
        "total": (total == int(numbers[0]), TOTAL_ODDS.get(total)),
    }[kind]
    return odds if wins else -1


@pytest.mark.parametrize("rules", ["nanjing", "korea", "korea-no-commission"])
def test_all_216_rolls_on_all_50_spots(rules):
    assert len(set(SPOTS)) == 50
    for dice in product(range(1, 7), repeat=3):
        paid = nets({"game": "sicbo", "dice": dice, "bets": [bet(spot, 50) for spot in SPOTS]}, rules)
        assert paid == [50 * odds_by_the_sheet(spot, dice, rules != "nanjing") for spot in SPOTS], dice
