import pytest

from dealerdesk.games.presets import PRESETS, preset
from dealerdesk.games.registry import GAMES
from dealerdesk.games.small_chips import rounding_to, unmade_amounts


@pytest.mark.parametrize(
    ("rules", "colours", "games"),
    [
        ("korea", (5, 50, 500), []),
        ("korea", (), []),
        # Banker wins 47.5 on the least bet of 50, which rounds down to 45.
        ("korea", (25, 100), ["baccarat"]),
        # Half of 50, on a winning 6.
        ("korea-no-commission", (25, 100), []),
        # Roulette's least bet is 25, and a blackjack on 50 wins 75.
        ("korea-no-commission", (50, 100), ["baccarat", "roulette", "blackjack"]),
        # A tenth of a pot of 550.
        ("nanjing", (50, 100), ["holdem", "roulette", "blackjack"]),
        ("nanjing", (100, 500), ["sicbo", "holdem", "baccarat", "darts", "roulette", "blackjack"]),
    ],
)
def test_games_that_need_smaller_chips_than_those_in_stock(rules, colours, games):
    assert [each.game for each in unmade_amounts(preset(rules), GAMES, colours)] == games


@pytest.mark.parametrize("rules", PRESETS)
def test_rounded_to_the_stock_every_amount_can_be_made(rules):
    rounded = rounding_to(preset(rules), (100, 50))
    assert (rounded.chips, unmade_amounts(rounded, GAMES, (50, 100))) == ((50, 100), [])
