"""Random rounds of each game, with every bet entered."""

from collections.abc import Callable, Sequence
from random import Random

from dealerdesk.core.bets import Bet
from dealerdesk.core.cards import RANKS, cards_code
from dealerdesk.games.baccarat.play import Coup
from dealerdesk.games.baccarat.rules import Hands
from dealerdesk.games.darts.board import throw_at
from dealerdesk.games.darts.play import Turn
from dealerdesk.games.game import Play
from dealerdesk.games.holdem.play import Hand, Seat
from dealerdesk.games.sicbo.play import Roll

STAKES = (50, 50, 50, 100, 100, 200)
LARGEST_STAKE = 600
"""The most that one guest can lose in a round."""
SCATTER_MM = 75


def _bets(random: Random, guests: Sequence[str], spots: Sequence[str]) -> tuple[Bet, ...]:
    return tuple(Bet(spot=random.choice(spots), stake=random.choice(STAKES), guest=guest) for guest in guests)


def _roll(random: Random, guests: Sequence[str]) -> Roll:
    dice = tuple(random.randint(1, 6) for _die in range(3))
    return Roll(dice=dice, bets=_bets(random, guests, ("small", "big") * 25 + Roll.SPOTS))


def _coup(random: Random, guests: Sequence[str]) -> Coup:
    hands, cards = Hands(), []
    while side := hands.next_side:
        cards.append(random.choice(RANKS))
        hands = hands.with_card(side, cards[-1])
    return Coup(cards=tuple(cards), bets=_bets(random, guests, ("player", "banker") * 5 + Coup.SPOTS))


def _turn(random: Random, guests: Sequence[str]) -> Turn:
    throws = tuple(throw_at(random.gauss(0, SCATTER_MM), random.gauss(0, SCATTER_MM)) for _dart in range(3))
    return Turn(throws=throws, guest=guests[0])


def _hand(random: Random, guests: Sequence[str]) -> Hand:
    deck = random.sample(range(52), 5 + 2 * len(guests))
    called = random.randrange(200, LARGEST_STAKE + 1, 100)
    seats = [
        Seat(seat=number, guest=guest, put_in=100, folded=True)
        if number > 2 and random.random() < 0.6
        else Seat(seat=number, guest=guest, put_in=called, cards=cards_code((deck.pop(), deck.pop())))
        for number, guest in enumerate(guests, 1)
    ]
    return Hand(button=random.randint(1, len(seats)), board=cards_code(deck[:5]), seats=tuple(seats))


PLAYS: dict[str, Callable[[Random, Sequence[str]], Play]] = {
    "sicbo": _roll,
    "baccarat": _coup,
    "holdem": _hand,
    "darts": _turn,
}
"""Each takes the guests at the table, two or more."""
