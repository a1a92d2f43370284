from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from dealerdesk.core.cards import cards_code
from dealerdesk.core.errors import InputError
from dealerdesk.games.holdem.play import Hand, Seat
from dealerdesk.games.presets import preset
from support.rounds import reopen

DRY, BROADWAY = "2c7d9hJs3s", "TcJdQhKsAs"
ACES, KINGS, QUEENS = "AsAh", "KsKh", "QsQh"


def hand(*seats, board=DRY, **rest):
    """A seat is what it put in and its cards. None for cards means that it folded."""
    return Hand(
        board=board,
        seats=tuple(
            Seat(seat=number, put_in=put_in, cards=cards or "", folded=cards is None)
            for number, (put_in, cards) in enumerate(seats, 1)
        ),
        **rest,
    )


@pytest.mark.parametrize(
    ("rules", "played", "nets", "house"),
    [
        pytest.param(
            "korea", hand((100, ACES), (400, KINGS), (400, QUEENS)), (200, 200, -400), 0, id="side pot"
        ),
        pytest.param(
            "korea",
            hand((100, ACES), (100, KINGS), (300, None), (300, None)),
            (700, -100, -300, -300),
            0,
            id="chips above every live stake",
        ),
        pytest.param(
            "nanjing", hand((1000, ACES), (300, KINGS)), (240, -300), 60, id="no fee on an uncalled bet"
        ),
        pytest.param(
            "nanjing",
            hand((25, ACES), (70, KINGS), (70, QUEENS)),
            (45, 15, -70),
            10,
            id="the fee rounds down by pot",
        ),
        pytest.param(
            "nanjing",
            hand((45, ACES), (45, KINGS), (15, None)),
            (50, -45, -15),
            10,
            id="a fold starts no side pot",
        ),
        pytest.param(
            "nanjing", hand((400, ACES), (400, KINGS), tip=25), (375, -400), 25, id="a tip for the fee"
        ),
        pytest.param("nanjing", hand((400, ACES), (400, KINGS), tip=0), (400, -400), 0, id="nothing taken"),
        pytest.param(
            "korea",
            hand((100, ACES), (400, KINGS), (400, QUEENS), tip=50),
            (200, 150, -400),
            50,
            id="the big winner tips",
        ),
        pytest.param(
            "korea",
            hand((50, "2h3d"), (50, "2d3h"), (25, None), board=BROADWAY, button=1),
            (10, 15, -25),
            0,
            id="the odd unit goes left of the button",
        ),
        pytest.param(
            "korea",
            hand((50, "2h3d"), (50, "2d3h"), (50, "4d4h"), (10, None), board=BROADWAY, button=2),
            (5, 0, 5, -10),
            0,
            id="two odd units go one each",
        ),
        pytest.param("korea", hand((200, ""), (200, ""), winners=(2,)), (-200, 200), 0, id="a named winner"),
        pytest.param(
            "korea",
            hand((100, ""), (400, ""), (400, ""), winners=(1,), runners_up=((3,),)),
            (200, -400, 200),
            0,
            id="a named runner-up takes the side pot",
        ),
    ],
)
def test_pots_are_paid_by_the_rules(rules, played, nets, house):
    result = preset(rules).settle(played)
    assert (result.nets, result.house) == (nets, house)


@pytest.mark.parametrize(
    ("played", "cause"),
    [
        (hand((100, "As2c"), (100, KINGS)), "2♣ is in this hand twice"),
        (hand((100, "AsAhAd"), (100, KINGS)), "more than two cards"),
        (hand((102, ACES), (100, KINGS)), "multiple of 5"),
        (hand((100, ACES), (100, KINGS), board="2c7d9h"), "enter the board"),
        (hand((100, ACES), (100, None), winners=(2,)), "cannot win"),
        (hand((100, None), (100, None)), "Every seat has folded"),
        (hand((100, ACES), (None, KINGS)), "what seat 2 put in"),
        (hand((100, ACES), (100, KINGS), tip=205), "more than the 200"),
        (hand((100, ACES), (100, KINGS), pot=150), "less than the 200"),
        (hand((100, ""), (400, ""), (400, ""), winners=(1,)), "Side pot 1"),
    ],
)
def test_an_impossible_or_unfinished_hand_is_refused_with_its_cause(played, cause):
    with pytest.raises(InputError, match=cause):
        preset("nanjing").settle(played)


def test_the_take_is_tracked_only_when_it_is_known():
    cards_only = hand((None, ACES), (None, KINGS))
    assert not preset("nanjing").settle(cards_only).tracked
    assert preset("korea").settle(cards_only).tracked
    assert preset("nanjing").settle(Hand(pot=1275)).house == 125


@st.composite
def showdowns(draw):
    cards = draw(st.permutations(range(52)))
    seats = [
        (5 * draw(st.integers(1, 40)), None if draw(st.booleans()) and at else cards_code(cards[at : at + 2]))
        for at in range(0, 2 * draw(st.integers(2, 10)), 2)
    ]
    tip = draw(st.sampled_from([None, 0, 5]))
    return hand(*seats, board=cards_code(cards[-5:]), button=draw(st.integers(1, 10)), tip=tip)


@given(showdowns(), st.sampled_from(["nanjing", "korea"]))
def test_chips_are_conserved(played, rules):
    result = preset(rules).settle(played)
    gains = Counter()
    for move in result.transfers:
        gains[move.source] -= move.amount
        gains[move.target] += move.amount
    assert gains["pot"] == 0
    assert result.nets == tuple(gains[f"seat:{seat.seat}"] for seat in played.seats)
    assert sum(result.nets) + result.house == 0
    for seat, net in zip(played.seats, result.nets, strict=True):
        assert net % 5 == 0
        assert -seat.put_in <= net <= (0 if seat.folded else sum(other.put_in for other in played.seats))


@given(showdowns())
def test_a_saved_showdown_types_itself_in_again(played):
    assert replace(reopen(played, preset("korea")).entry.play(None), table=None) == played
