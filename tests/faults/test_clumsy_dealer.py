"""A dealer who watches the table, slips, and looks at the screen only when it is red or for the payout."""

from random import Random

import pytest

from dealerdesk.event.laptops.verifying import verify_books
from support.clumsy import AtBareTable, AtWindow, ClumsyDealer
from support.clumsy_blackjack import Blackjack
from support.clumsy_games import Baccarat, Darts, SicBo
from support.clumsy_holdem import FullHoldem, QuickHoldem
from support.clumsy_roulette import Roulette
from support.lengths import length

every_game = pytest.mark.parametrize(
    "make", [SicBo, Baccarat, Darts, Roulette, QuickHoldem, FullHoldem, Blackjack], ids=lambda game: game.name
)


def play(table, game, seed, rounds, **manner):
    dealer = ClumsyDealer(table, game, Random(seed), **manner)
    for _round in range(rounds):
        dealer.deal()
    assert dealer.log() == dealer.truths
    return dealer


@every_game
@pytest.mark.parametrize("seed", length([1], [1, 2, 3]))
def test_the_log_is_what_was_really_played(make, seed):
    game = make()
    dealer = play(AtBareTable(game), game, seed, length(200, 10_000))
    never = {"no enter"} if make in (SicBo, Baccarat, Blackjack) else set()
    never |= {"early enter"} if make is Roulette else set()
    assert dealer.SLIPS - set(dealer.slips) <= never | {"crash", "tab"}
    assert dealer.looks < len(dealer.truths)


@every_game
def test_a_dealer_who_is_only_slow_never_sees_red_or_a_question(make):
    game = make()
    assert play(AtBareTable(game), game, 4, length(60, 10_000), honest=True).looks == 0


@every_game
def test_the_same_holds_through_the_window(launch, make):
    game = make()
    window = AtWindow(game, launch)
    play(window, game, 13, length(6 if make is FullHoldem else 15, 300))
    assert verify_books(window.user.desk.books) == []
