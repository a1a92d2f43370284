"""Describes Hold'em to the shared code: its presets, its guide and its demo hands."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random

from msgspec.structs import replace

from dealerdesk.core.cards import cards_code
from dealerdesk.core.i18n import N_
from dealerdesk.games.holdem.guide import guide
from dealerdesk.games.holdem.mishaps import WARNINGS
from dealerdesk.games.holdem.play import Hand, Seat
from dealerdesk.games.holdem.rules import HoldemRules
from dealerdesk.games.interface.demo import LARGEST_DEMO_LOSS
from dealerdesk.games.interface.game import Game, Preset, SampleRound

_NANJING = HoldemRules(suits_break_ties=True, fee_percent=Fraction(10), small_blind=50, big_blind=100, ante=0)
_STANDARD = replace(_NANJING, suits_break_ties=False, fee_percent=Fraction(0))


def _random_hand(random: Random, guests: Sequence[str]) -> Hand:
    deck = random.sample(range(52), 5 + 2 * len(guests))
    called = random.randrange(200, LARGEST_DEMO_LOSS + 1, 100)
    seats = [
        Seat(seat=number, guest=guest, put_in=100, folded=True)
        if number > 2 and random.random() < 0.6
        else Seat(seat=number, guest=guest, put_in=called, cards=cards_code((deck.pop(), deck.pop())))
        for number, guest in enumerate(guests, 1)
    ]
    return Hand(button=random.randint(1, len(seats)), board=cards_code(deck[:5]), seats=tuple(seats))


GAME = Game[HoldemRules, Hand](
    key="holdem",
    title=N_("Hold'em"),
    default_rules=_NANJING,
    preset_rules={Preset.KOREA: _STANDARD, Preset.KOREA_NO_COMMISSION: _STANDARD},
    play_type=Hand,
    guide=guide,
    warnings=WARNINGS,
    guests_play_each_other=True,
    sample=SampleRound("AC9H7D4C2H" + "ASQD" + "AHKD", {"winners": [1]}),
    random_play=_random_hand,
)
