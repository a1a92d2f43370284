from math import cos, radians, sin

import pytest

from dealerdesk.core.errors import InputError
from dealerdesk.games.darts.board import throw_at
from support.rounds import settled

IMPOSSIBLE = {163, 166, 169, 172, 173, 175, 176, 178, 179}
CLOCKWISE = (20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5)


def test_every_total_pays_its_band_or_is_refused():
    for total in range(-1, 183):
        if total in IMPOSSIBLE or not 0 <= total <= 180:
            with pytest.raises(InputError, match=str(total)):
                settled({"game": "darts", "total": total})
        else:
            odds = (-1, 5, 20, 40, 80, 100, 100)[total // 30]
            assert settled({"game": "darts", "total": total})["house"] == -50 * odds


@pytest.mark.parametrize(
    ("throws", "total"), [(["d16", "T19", 25], 114), (["50", "FOUL", "late"], 50), (["miss", "out", "1"], 1)]
)
def test_scores(throws, total):
    assert settled({"game": "darts", "throws": throws})["outcome"] == {"total": total}


def test_a_forfeited_turn_scores_nothing_and_loses_the_stake():
    result = settled({"game": "darts", "throws": ["T20"] * 3, "forfeit": True})
    assert (result["outcome"], result["house"]) == ({"total": 0}, 50)


@pytest.mark.parametrize(
    "turn",
    [
        {"throws": ["1", "2"]},
        {"throws": ["1"] * 4},
        {"throws": ["T25", "1", "1"]},
        {"throws": ["21", "1", "1"]},
        {},
        {"total": 3, "throws": ["1"] * 3},
        {"total": 3, "bets": []},
    ],
)
def test_impossible_turns(turn):
    with pytest.raises(InputError):
        settled({"game": "darts"} | turn)


def test_the_board_is_to_scale():
    for index, number in enumerate(CLOCKWISE):
        for degrees in (index * 18 - 8.9, index * 18 + 8.9):
            beds = {
                6.3: "50",
                6.4: "25",
                15.8: "25",
                16: number,
                98.9: number,
                99.1: f"T{number}",
                106.9: f"T{number}",
            }
            beds |= {107.1: number, 161.9: number, 162.1: f"D{number}", 169.9: f"D{number}", 170.1: "miss"}
            for radius, throw in beds.items():
                assert throw_at(radius * sin(radians(degrees)), radius * cos(radians(degrees))) == str(throw)
