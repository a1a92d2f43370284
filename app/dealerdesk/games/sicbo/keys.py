"""The keys of the Sic Bo tab, besides the dice."""

from dealerdesk.core.i18n import N_
from dealerdesk.games.interface.keys import BET_KEYS, BetKeys, Binding

NUMPAD_BET_KEYS = BetKeys(
    other_stake=BET_KEYS.other_stake.also("*"),
    repeat=BET_KEYS.repeat.also("/"),
    place=BET_KEYS.place.also("-"),
)
"""Dice leave the numpad's top row free."""
NO_ROLL = Binding(N_("No roll"), ("N",))
