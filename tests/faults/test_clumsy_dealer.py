"""A dealer who watches the table, slips, and looks at the screen only when it turns red."""

from random import Random

import pytest

from dealerdesk.event.laptops.verifying import verify_books
from support.clumsy import ClumsyDealer
from support.clumsy_games import Baccarat, Darts, SicBo
from support.clumsy_holdem import FullHoldem, QuickHoldem
from support.lengths import length


@pytest.mark.parametrize(
    "game", [SicBo(), Baccarat(), Darts(), QuickHoldem(), FullHoldem()], ids=lambda game: game.name
)
def test_the_log_is_what_was_really_played(launch, game):
    dealer = ClumsyDealer(launch, game, Random(13))
    played = [dealer.deal() for _round in range(length(150, 10_000))]
    dealer.user.press("…")
    logged = [game.as_logged(each) for each in dealer.user.logged() if each.result]
    assert logged == played
    assert set(dealer.slips) == set(dealer.SLIPS)
    assert verify_books(dealer.user.desk.books) == []
