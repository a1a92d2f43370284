import pytest

from dealerdesk.core.errors import InputError
from dealerdesk.games.holdem.betting import Betting, Irregularity
from dealerdesk.games.holdem.commentary import betting_instruction
from dealerdesk.games.holdem.hand_log import Action, take_action
from dealerdesk.games.holdem.showdown import Pot


def table(*stacks, ante=0):
    """Seat 1 is left of the button, and the blinds are 50 and 100."""
    return Betting(dict(enumerate(stacks, 1)), (50, 100), [ante] * len(stacks), 100)


def play(betting, script):
    """Actions such as "3 raise 300, 1 fold, 0 deal"."""
    for action in script.split(","):
        seat, verb, *amount = action.split()
        take_action(betting, Action(verb, int(seat), *map(int, amount)))
    return betting


def pots(betting):
    return [(pot.amount, sorted(pot.claimants)) for pot in betting.pots()]


def test_the_seat_after_the_big_blind_opens_and_the_big_blind_has_the_option():
    betting = table(None, None, None, None)
    assert (betting.turn, betting.to_call(3), betting.least_raise) == (3, 100, 200)
    play(betting, "3 call, 4 call, 1 call")
    assert (betting.turn, betting.to_call(2), betting.may_raise(2)) == (2, 0, True)
    assert play(betting, "2 raise 300").turn == 3


def test_after_the_flop_the_first_live_seat_from_the_small_blind_opens():
    assert play(table(None, None, None), "3 call, 1 fold, 2 call, 0 deal").turn == 2


def test_heads_up_the_button_posts_the_small_blind_and_acts_first_then_last():
    betting = table(1000, 1000)
    assert (betting.put_in, betting.turn) == ({1: 100, 2: 50}, 2)
    assert play(betting, "2 call, 1 call, 0 deal").turn == 1


def test_the_least_raise_is_the_last_full_raise_and_starts_again_on_each_street():
    betting = play(table(None, None, None), "3 raise 350")
    assert betting.least_raise == 600
    assert play(betting, "1 all-in 400").least_raise == 650
    assert play(betting, "2 call, 3 call, 0 deal").least_raise == 100


def test_a_short_all_in_reopens_nothing_for_a_seat_that_has_acted():
    betting = play(table(5000, 5000, 5000, 400), "3 raise 300, 4 all-in 400")
    assert betting.may_raise(1)
    play(betting, "1 call, 2 fold")
    assert betting_instruction(betting).reason == "100 to call  ·  No raise: the betting is not reopened"
    assert play(betting, "3 raise 900").moves[-1].irregularity == Irregularity.NOT_REOPENED


def test_short_all_ins_that_add_up_to_a_full_raise_reopen_only_for_seats_that_face_it():
    betting = table(5000, 5000, 5000, 400, 5000, 500)
    play(betting, "3 raise 300, 4 all-in 400, 5 call, 6 all-in 500, 1 fold, 2 fold")
    assert (betting.may_raise(3), betting.may_raise(5)) == (True, False)


def test_a_short_big_blind_is_still_called_in_full():
    betting = table(1000, 30, 1000)
    assert (betting.to_call(3), betting.least_raise) == (100, 200)
    assert pots(play(betting, "3 call, 1 call")) == [(90, [1, 2, 3]), (140, [1, 3])]


def test_a_small_blind_that_covers_the_short_big_blind_has_nothing_to_decide():
    betting = play(table(1000, 30, 1000), "3 fold")
    assert (betting.turn, betting.is_closed, betting.uncalled()) == (None, True, {1: 20})


def test_the_ante_comes_before_the_blind_and_a_short_one_wins_only_its_share():
    betting = play(table(1000, 1000, 10, ante=25), "1 call, 2 call")
    assert pots(betting) == [(30, [1, 2, 3]), (230, [1, 2])]


def test_an_ante_posted_for_the_table_is_dead_money_in_the_main_pot():
    betting = Betting({1: 1000, 2: 1000, 3: 60}, (50, 100), (0, 100, 0), 100, dead_antes=True)
    assert pots(play(betting, "3 call, 1 call, 2 call")) == [(280, [1, 2, 3]), (80, [1, 2])]


def test_when_everyone_folds_the_uncalled_bet_goes_back():
    betting = play(table(1000, 1000, 1000), "3 raise 400, 1 fold, 2 fold")
    assert (betting.uncalled(), betting.final_pots(), betting.deal_is_due) == (
        {3: 300},
        [Pot(250, (3,))],
        False,
    )


def test_an_all_in_runs_out_the_board_with_no_more_turns():
    betting = play(table(1000, 400), "2 all-in 400, 1 call")
    for _street in range(3):
        with pytest.raises(InputError, match="cards to deal"):
            betting.final_pots()
        assert play(betting, "0 deal").turn is None
    assert betting.final_pots() == [Pot(800, (1, 2))]


def test_only_an_all_in_starts_a_side_pot_while_the_betting_goes_on():
    betting = play(table(None, None, None, None), "3 raise 300")
    assert pots(betting) == [(450, [1, 2, 3, 4])]
    assert pots(play(betting, "4 all-in 200")) == [(550, [1, 2, 3, 4]), (100, [1, 2, 3])]


def test_a_fold_out_of_turn_is_binding_and_leaves_the_turn_where_it_was():
    betting = play(table(None, None, None, None), "4 fold")
    assert (betting.moves[-1].irregularity, betting.turn) == (Irregularity.OUT_OF_TURN, 3)
    assert play(betting, "3 call").turn == 1


def test_an_undersized_raise_stands_but_is_no_full_raise():
    betting = play(table(None, None, None), "3 raise 400, 1 raise 450")
    assert (betting.moves[-1].irregularity, betting.moves[-1].expected) == (Irregularity.UNDERSIZED, 700)
    assert (betting.to_call(2), betting.least_raise, betting.may_raise(3)) == (350, 750, False)


@pytest.mark.parametrize(
    ("action", "slip", "behind", "all_in"),
    [
        ("3 raise 800", Irregularity.OVER_STACK, None, False),
        ("3 all-in 800", Irregularity.WRONG_STACK, 0, True),
        ("3 all-in 60", Irregularity.WRONG_STACK, 0, True),
        ("3 raise 500", None, 0, True),
        ("3 stack 900", None, 900, False),
        ("3 call, 3 stack 0", None, 0, True),
        ("3 all-in 500, 3 stack 25", Irregularity.ALL_IN_STANDS, 25, True),
    ],
)
def test_the_chips_on_the_table_outrank_the_recorded_stack(action, slip, behind, all_in):
    betting = play(table(None, None, 500), action)
    assert (betting.moves[-1].irregularity, betting.behind[3], 3 in betting.all_in) == (slip, behind, all_in)


def test_the_last_hand_left_in_a_side_pot_keeps_it_when_it_is_mucked():
    betting = play(table(400, 400, 100), "3 call, 1 all-in 400, 2 call, 2 muck, 1 muck")
    assert betting.final_pots() == [Pot(300, (3,)), Pot(600, (1,))]


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("1 call", "not the turn of seat 1"),
        ("3 raise 100", "more than 100"),
        ("0 deal", "seat 3 is to act"),
        ("3 all-in 0", "no chips at all"),
        ("3 muck", "once the betting is over"),
        ("3 fold, 3 fold", "not in the hand"),
        ("3 fold, 1 fold, 2 fold", "has won"),
        ("3 fold, 1 fold, 0 deal", "No more cards"),
        ("3 all-in 500, 3 fold", "is all-in"),
        ("3 call, 1 all-in 25", "already bet 50"),
    ],
)
def test_the_impossible_is_refused(script, cause):
    with pytest.raises(InputError, match=cause):
        play(table(None, None, None), script)
