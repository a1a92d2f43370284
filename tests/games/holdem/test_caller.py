"""What the Hold'em table says aloud. The fee is a tenth."""

import re
from random import Random

import pytest

from support.holdem import DRY
from support.table import Table

BOARD = ["2 of clubs", "7 of diamonds", "9 of hearts", "Jack of spades", "3 of spades"]


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("W 3 P 700 Enter", ["Seat 3 wins", "Pot 700: Seat 3 wins 630"]),
        ("P 700 Enter W 3", ["Pot 700", "Seat 3 wins 630"]),
        ("W 2 S 7 P 1000 Enter", ["Seat 2 wins", "Seats 2, 7 split", "Pot 1,000: Seats 2, 7 split 900"]),
        ("P 700 Enter W 3 I 50 Enter", ["Pot 700", "Seat 3 wins 630", "Tip 50: Seat 3 wins 650"]),
        ("V W 8 W 2", ["Side pot", "Seat 8", "Seat 2: Seat 2 wins. Seat 8 wins"]),
        ("M 2 500 Enter", ["Seat 2, Put in 500"]),
        ("F4 12 D 300 Enter /", ["Seat 1 to act", "Raise to 300: Seat 2 to act", "Folded: Seat 1 wins 180"]),
        (
            "F4 12 D * * 2c7d9h",
            [
                *("Seat 1 to act", "Call 50: Seat 2 to act", "Check: Deal the flop"),
                *("2 of clubs", "7 of diamonds", "9 of hearts: Seat 2 to act"),
            ],
        ),
    ],
)
def test_the_caller_says_what_was_entered_and_then_what_follows(keys, said):
    assert Table("holdem").press(keys).said == said


def test_a_hole_card_is_called_by_its_seat_and_no_winner_until_the_pot_is_paid():
    table = Table("holdem").press(f"{DRY} kskh qsqh P 700 Enter")
    assert table.said == [
        *BOARD,
        "Seat 1",
        "Seat 1",
        "Seat 2",
        "Seat 2. Best so far: Seat 1",
        "Pot 700: Seat 1 wins 630",
    ]


@pytest.mark.parametrize("seed", range(3))
def test_no_slip_makes_it_say_a_hole_card_or_a_badge(seed):
    """Kings and queens are only ever typed at a seat."""
    keys = [
        "G 2 ks",
        "G 2 kh",
        "G 5 qd",
        "G 5 qc",
        "N 2 0231 Enter",
        "W 2",
        "P 700 Enter",
        "Enter",
        "Back",
        "F2",
    ]
    table = Table("holdem")
    for typed in Random(seed).choices([*keys, f"G B {DRY}"], k=150):
        table.press(f"Esc {typed}")
    assert "Seat 2" in table.said
    assert not re.search("King|Queen|231|[♠♥♣♦]", " ".join(table.said))
