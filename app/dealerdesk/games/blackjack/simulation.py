"""Random rounds, for the demo and the drills."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from dealerdesk.core.cards import RANKS
from dealerdesk.games.blackjack.play import Deal
from dealerdesk.games.blackjack.rules import GuestHand, is_blackjack, total
from dealerdesk.games.interface.demo import random_bets


def drawn_to(random: Random, least: int, ranks: Sequence[str]) -> tuple[str, ...]:
    """Adds cards until the total is at least this."""
    while total(ranks).points < least:
        ranks = (*ranks, random.choice(RANKS))
    return tuple(ranks)


def random_dealer(random: Random) -> tuple[str, ...]:
    """Returns a hand that is finished under any rules, and so is never a soft 17."""
    ranks = drawn_to(random, 17, ())
    return random_dealer(random) if total(ranks) == (17, True) else ranks


def _played(random: Random, hand: GuestHand) -> list[GuestHand]:
    if hand.may_split and hand.ranks[0] in "A8":
        return [replace(hand, cards=(rank, random.choice(RANKS)), split=True) for rank in hand.ranks]
    if hand.total.points in (10, 11):
        return [replace(hand, cards=(*hand.cards, random.choice(RANKS)), doubled=True)]
    return [replace(hand, cards=drawn_to(random, random.choice((12, 15, 17)), hand.ranks))]


def random_deal(random: Random, guests: Sequence[str]) -> Deal:
    dealer = random_dealer(random)
    hands = []
    for bet in random_bets(random, guests, ["hand"]):
        hand = GuestHand(cards=tuple(random.choices(RANKS, k=2)), stake=bet.stake, guest=bet.guest)
        hands += [hand] if is_blackjack(dealer) else _played(random, hand)
    return Deal(dealer=dealer, hands=tuple(hands))
