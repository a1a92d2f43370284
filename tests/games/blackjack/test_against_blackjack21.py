"""Another program deals and plays random rounds, and both must judge every hand alike."""

from collections import Counter
from random import Random

import pytest
from blackjack21 import Action, Card, GameState, Table

from dealerdesk.core.errors import Incomplete, InputError
from dealerdesk.games.blackjack.rules import GuestHand
from support.lengths import length
from support.rounds import play_of, rules_of

VALUES = {"A": 11, **{str(pips): pips for pips in range(2, 11)}, **dict.fromkeys("JQK", 10)}
GAINS = {
    "BLACKJACK": 1.5,
    "PLAYER_WIN": 1,
    "DEALER_BUST": 1,
    "PUSH": 0,
    "SURRENDER": -0.5,
    "PLAYER_BUST": -1,
    "DEALER_WIN": -1,
}
"""For each chip of a hand's final bet. The other program gives verdicts, and pays nothing."""


class EndlessShoe:
    """It repeats a rank now and then, so that pairs and long hands are common."""

    def __init__(self, random):
        self.random = random
        self.rank = "A"

    def draw_card(self):
        if self.random.random() < 0.8:
            self.rank = self.random.choice(list(VALUES))
        return Card("Spades", self.rank, VALUES[self.rank])

    def __len__(self):
        return 312


def play_round(random, rules):
    """Returns the finished table, and each guest's first stake."""
    stakes = {str(seat): random.randrange(50, 501, 10) for seat in range(random.randint(1, 7))}
    table = Table(stakes.items(), EndlessShoe(random), hit_soft_17=rules.hits_soft_17)
    table.start_game()
    while table.state == GameState.PLAYERS_TURN:
        offered = table.available_actions()
        is_split = len(table.current_player.hands) > 1
        ours = GuestHand(cards=tuple(card.rank for card in table.current_hand), stake=50, split=is_split)
        assert (ours.may_hit, ours.may_double, ours.may_split, ours.may_surrender(rules)) == tuple(
            action in offered for action in (Action.HIT, Action.DOUBLE, Action.SPLIT, Action.SURRENDER)
        )
        choices = [table.hit, table.stand] * 3
        choices += [table.double_down] * (Action.DOUBLE in offered)
        choices += [table.surrender] * (Action.SURRENDER in offered)
        choices += [table.split] * 12 * (Action.SPLIT in offered and len(table.current_player.hands) < 4)
        random.choice(choices)()
    return table, stakes


@pytest.mark.parametrize("hits_soft_17", [False, True])
def test_random_hands_settle_alike(hits_soft_17):
    random = Random(21 + hits_soft_17)
    changes = {"blackjack": {"hits_soft_17": hits_soft_17, "surrender": True}}
    house = rules_of(changes)
    seen = Counter()
    while seen["hands"] < length(1000, 25_000):
        table, stakes = play_round(random, house.blackjack)
        theirs = [(player, hand) for player in table for hand in player.hands]
        hands = [
            {
                "cards": [card.rank for card in hand],
                "stake": stakes[player.name],
                "doubled": hand.bet > stakes[player.name],
                "split": len(player.hands) > 1,
                "surrendered": hand.surrendered,
            }
            for player, hand in theirs
        ]
        dealer = [card.rank for card in table.dealer.hand]
        line = {"game": "blackjack", "dealer": dealer, "hands": hands}
        result = house.settle(play_of(line))
        assert result.outcome["dealer_total"] == table.dealer.total
        assert list(result.nets) == [hand.bet * GAINS[hand.result] for _player, hand in theirs], line
        assert (result.house, result.warnings) == (-sum(result.nets), ())
        # The dealer stops exactly where the other program's did.
        with pytest.raises(Incomplete):
            house.settle(play_of({"game": "blackjack", "dealer": dealer[:-1]}))
        with pytest.raises(InputError, match="one card too many"):
            house.settle(play_of({"game": "blackjack", "dealer": [*dealer, "2"]}))
        seen.update(hands=len(hands))
        seen.update(hand.result.value for _player, hand in theirs)
        seen.update(mark for hand in hands for mark in ("doubled", "split") if hand[mark])
    assert min(seen[kind] for kind in (*GAINS, "doubled", "split")) > 15, seen
