"""Describes Hold'em to the shared code: its presets, its guide and its demo hands."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from random import Random

from msgspec.structs import replace

from dealerdesk.core.cards import cards_code, parse_cards
from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.text import joined
from dealerdesk.games.holdem.commentary import CATEGORIES
from dealerdesk.games.holdem.mishaps import WARNINGS
from dealerdesk.games.holdem.play import Hand, Seat
from dealerdesk.games.holdem.rules import HoldemRules
from dealerdesk.games.interface.demo import LARGEST_DEMO_LOSS
from dealerdesk.games.interface.drills import ShownCards
from dealerdesk.games.interface.game import Game, Preset, SampleRound
from dealerdesk.games.interface.guide import Guide, GuideRow

_NANJING = HoldemRules(suits_break_ties=True, fee_percent=Fraction(10), small_blind=50, big_blind=100, ante=0)
_STANDARD = replace(_NANJING, suits_break_ties=False, fee_percent=Fraction(0))


def _fee_terms(rules: HoldemRules) -> Iterator[str]:
    if rules.fee_needs_flop:
        yield _("A hand that ends before the flop pays no fee.")
    if rules.fee_cap:
        yield _("The fee is at most {amount} a hand.").format(amount=amount_text(rules.fee_cap))
    if rules.fee_chip:
        yield _("It is rounded down to whole {amount} chips.").format(amount=amount_text(rules.fee_chip))


def limits_text(rules: HoldemRules) -> str:
    blinds = _("Blinds {small}/{big}, no limit")
    ante = rules.ante and _("Ante {amount}").format(amount=amount_text(rules.ante))
    return joined(blinds.format(small=amount_text(rules.small_blind), big=amount_text(rules.big_blind)), ante)


def guide(rules: HoldemRules) -> Guide:
    table = [
        GuideRow(_(category), str(place), example=[ShownCards("", tuple(parse_cards(cards)))])
        for place, (category, cards) in enumerate(reversed(CATEGORIES), 1)
    ]
    lines = [
        _("Two cards each and five on the board. The best five of the seven win."),
        _("A-2-3-4-5 is the lowest straight."),
        _(
            "Suits break ties, ♠ > ♥ > ♣ > ♦: first in a flush, "
            "and before the kickers in a straight, two pair, pair or high card."
        )
        if rules.suits_break_ties
        else _("Suits never break ties. Equal hands split the pot."),
        _("A raise is at least the last full raise. An uncalled bet goes back."),
        _("A short all-in wins only the pots that it paid into. Odd chips go left of the button."),
    ]
    if rules.fee_percent:
        fee = _("The dealer takes {percent}% of each pot, or a tip from the big winner.")
        lines.append(" ".join([fee.format(percent=amount_text(rules.fee_percent)), *_fee_terms(rules)]))
    return Guide(_("Hands, best first"), table, limits_text(rules), lines)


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
