"""Hold'em beside PokerKit and treys, on seeded hands that PokerKit plays and writes."""

import random

import treys
from pokerkit import Automation, HandHistory, NoLimitTexasHoldem, StandardHighHand

from benchmarks.measure import Row, best_of
from dealerdesk.core.cards import CODES, cards_code
from dealerdesk.games.holdem.game import GAME
from dealerdesk.games.holdem.phh_reader import replay_hand, split_hands
from dealerdesk.games.holdem.play import Hand, Seat
from dealerdesk.games.holdem.ranking import strength
from dealerdesk.games.presets import preset

HANDS = 200
SHOWDOWNS = 30
RANKINGS = 20_000
BY_HAND = (Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING)


def _random_history(dice: random.Random) -> HandHistory:
    automations = tuple(automation for automation in Automation if automation not in BY_HAND)
    game = NoLimitTexasHoldem(automations, True, 0, (50, 100), 100)
    state = game([dice.randint(10, 200) * 100 for _ in range(6)], 6)
    deck = dice.sample(CODES, 52)
    while state.status:
        luck = dice.random()
        if state.can_deal_hole():
            state.deal_hole(deck.pop() + deck.pop())
        elif state.can_burn_card():
            state.burn_card("??")
            state.deal_board("".join(deck.pop() for _ in range(state.board_dealing_count or 0)))
        elif luck < 0.2 and state.can_complete_bet_or_raise_to():
            state.complete_bet_or_raise_to()
        elif luck > 0.5 and state.checking_or_calling_amount:
            state.fold()
        else:
            state.check_or_call()
    return HandHistory.from_game_state(game, state)


def _replaying(dice: random.Random) -> Row:
    text = HandHistory.dumps_all(_random_history(dice) for _ in range(HANDS))
    ours, theirs = best_of(
        3,
        lambda: [replay_hand(*hand) for hand in split_hands(text)],
        lambda: [list(history)[-1].stacks for history in HandHistory.loads_all(text)],
    )
    return Row(f"Read and replay {HANDS} six-seat hands", ours, "PokerKit", theirs, 1 / 2)


def _ten_way(dice: random.Random) -> Hand:
    cards = dice.sample(range(52), 25)
    seats = (
        Seat(seat=number, put_in=100, cards=cards_code(cards[2 * number - 2 : 2 * number]))
        for number in range(1, 11)
    )
    return Hand(board=cards_code(cards[20:]), seats=tuple(seats))


def _showdowns(dice: random.Random) -> Row:
    """Ours also builds and pays the pot. PokerKit only finds the best hand."""
    hands = [_ten_way(dice) for _ in range(SHOWDOWNS)]
    rules = preset("korea")
    ours, theirs = best_of(
        5,
        lambda: [hand.showdown(rules.of(GAME), rules.chip_set) for hand in hands],
        lambda: [max(StandardHighHand.from_game(s.cards, hand.board) for s in hand.seats) for hand in hands],
    )
    return Row(f"Decide {SHOWDOWNS} ten-way showdowns", ours, "PokerKit", theirs, 1 / 20)


def _ranking(dice: random.Random) -> Row:
    sevens = [dice.sample(range(52), 7) for _ in range(RANKINGS)]
    in_treys = [[treys.Card.new(CODES[card]) for card in cards] for cards in sevens]
    parted = [(cards[:2], cards[2:]) for cards in in_treys]
    evaluate = treys.Evaluator().evaluate
    ours, theirs = best_of(
        5, lambda: [strength(cards) for cards in sevens], lambda: [evaluate(*parts) for parts in parted]
    )
    return Row(f"Rank {RANKINGS:,} seven-card hands", ours, "treys", theirs, 1 / 2)


def run() -> list[Row]:
    dice = random.Random(1)
    return [_replaying(dice), _showdowns(dice), _ranking(dice)]
