"""Seeded full hands, keyed in as the tab would."""

from contextlib import suppress

from dealerdesk.core.errors import InputError
from dealerdesk.games.holdem.hand_log import Action
from dealerdesk.games.holdem.inputs import Act, AtTable, DealCard, PickWinner, SetWinners, StartBetting
from dealerdesk.games.holdem.seating import Player, Seating
from dealerdesk.games.table.open_round import OpenRound
from support.rounds import rules_of, terms_of

# Any pot of these units splits evenly up to ten ways, so no odd chip arises.
UNIT = 2520


def even_rules(ante):
    blinds = {"small_blind": 2 * UNIT, "big_blind": 4 * UNIT, "ante": ante * UNIT}
    return rules_of({"based_on": "korea", "chips": [1], "holdem": blinds})


class Keyed:
    """A hand that is dealt to a table, and takes one input after another."""

    def __init__(self, house, seating, inputs=()):
        self.house = house
        self.round = OpenRound(terms_of("holdem", house), [AtTable(seating), StartBetting(), *inputs])

    @property
    def entry(self):
        return self.round.entry

    def take(self, entered):
        self.round = self.round.take(entered)


def start(dice, rules, *, least_stack=1, unknown=0.0):
    seats = sorted(dice.sample(range(1, 11), dice.randint(2, 10)))
    stacks = [UNIT * dice.randint(least_stack, dice.choice([12, 30, 200])) for _ in seats]
    players = [
        Player(seat=seat, stack=None if dice.random() < unknown else stack)
        for seat, stack in zip(seats, stacks, strict=True)
    ]
    return Keyed(rules, Seating(players=tuple(players), button=dice.choice(seats), button_set=True))


def legal_action(dice, betting, *, may_raise=True):
    seat, luck = betting.turn, dice.random()
    if luck < 0.3 and may_raise and betting.may_raise(seat):
        total = betting.least_raise + UNIT * dice.choice([0, 0, 1, 5, 30])
        return Action("raise", seat, min(total, betting.all_in_total(seat) or total))
    return Action("fold" if luck > 0.7 and betting.to_call(seat) else "call", seat)


def _slip(dice, entry):
    seat, amount = dice.choice(entry.betting.order), UNIT * dice.choice([0, 0, 1, 5, 9, 50])
    verb = dice.choice(["fold", "muck", "stack", "deal", "raise", "all-in", "place"])
    if verb == "deal":
        return Act(Action(verb))
    if verb == "place":
        return PickWinner(seat)
    return Act(Action(verb, entry.betting.turn or seat if verb in ("raise", "all-in") else seat, amount))


def is_decided(open_round):
    return open_round.round.is_complete


def finish(dice, open_round, *, slips=0.0):
    """Plays on until the hand is decided. `slips` is how often something irregular is tried."""
    deck = [DealCard(card) for card in dice.sample(range(52), 52)]
    while not is_decided(open_round):
        entry = open_round.entry
        if dice.random() < slips:
            with suppress(InputError):
                open_round.take(_slip(dice, entry))
        elif entry.betting.turn:
            open_round.take(Act(legal_action(dice, entry.betting)))
        elif entry.disputed and entry.can_compare:
            open_round.take(SetWinners(0, entry.hand.winners))
        else:
            open_round.take(deck.pop())
    return open_round.entry.hand
