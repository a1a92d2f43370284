"""What the Hold'em table says aloud. The fee is a tenth."""

import re
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from dealerdesk.core.cards import CODES
from dealerdesk.games.holdem.commentary import CATEGORIES
from dealerdesk.games.table.events import Say, Tap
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


RANK_WORDS = {"10": "T", "Jack": "J", "Queen": "Q", "King": "K", "Ace": "A"}
NAMED_CARD = re.compile(r"(\w+) of (diamonds|clubs|hearts|spades)")
GIVEAWAYS = re.compile("|".join([*RANK_WORDS.keys() - {"10"}, "[♠♥♣♦]", *(name for name, _ in CATEGORIES)]))
COMMANDS = "W 2, P 700 Enter, M 2 500 Enter, H, G 2, G 5, G B, Space, F 2, X 1, B, Z, D, *, /, -, Enter"
FIXES = "Back, Esc, F2, F6 71, F6 78, F6 79 1, + 71, + 72, + 73, H 71"
DEALERS_ACTS = st.one_of(
    st.lists(st.sampled_from(CODES), min_size=1, max_size=9, unique=True).map("".join),
    st.sampled_from(f"{COMMANDS}, {FIXES}".split(", ")),
    st.tuples(st.integers(0, 3), st.sampled_from([None, 0, 1])),
)


class OverheardTable(Table):
    """Checks each phrase at the moment that it is said."""

    def _perform(self, effect):
        super()._perform(effect)
        if isinstance(effect, Say):
            board = re.findall("..", self.now.play.board)
            for rank, suit in NAMED_CARD.findall(effect.phrase):
                assert RANK_WORDS.get(rank, rank) + suit[0] in board
            assert not GIVEAWAYS.search(NAMED_CARD.sub("", effect.phrase))


@settings(max_examples=30, deadline=None)
@given(st.sampled_from(["", DRY, f"F4 123 / 1000 Enter D - * * {DRY}"]), st.lists(DEALERS_ACTS, min_size=8))
@example(DRY, ["kskh", "qsqh", (1, 0), "as", "Back", "ks", "kh"])
def test_whatever_is_entered_the_only_cards_that_are_named_lie_on_the_board(opening, acts):
    """An act is some keys, or a tap on a place or on one of its cards."""
    table = OverheardTable("holdem").press(opening)
    for act in acts:
        if isinstance(act, str):
            table.press(act)
        else:
            table.dealing.send(Tap(table.now.tapped(*act)))
