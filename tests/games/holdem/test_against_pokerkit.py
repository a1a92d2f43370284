import random
from collections import Counter

import pytest
from pokerkit import Automation, HandHistory, Mode, NoLimitTexasHoldem

from dealerdesk.core.cards import CODES, parse_cards
from dealerdesk.games.holdem.hand_log import Action
from dealerdesk.games.holdem.inputs import Act, DealCard, SetWinners
from dealerdesk.games.holdem.phh_export import hand_text
from dealerdesk.games.holdem.seating import Player, Seating
from dealerdesk.games.presets import preset
from support.random_hands import Keyed, even_rules, is_decided, legal_action, start

HANDS = 100
BY_HAND = (Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING)


def pokerkit_table(open_round):
    rules, players = open_round.house.holdem, open_round.entry.hand.log.seating.dealt_in()
    return NoLimitTexasHoldem.create_state(
        tuple(automation for automation in Automation if automation not in BY_HAND),
        True,
        rules.ante,
        (rules.small_blind, rules.big_blind),
        rules.big_blind,
        [player.stack for player in players],
        len(players),
        mode=Mode.TOURNAMENT,
    )


def act_at_both(dice, open_round, theirs):
    betting = open_round.entry.betting
    seat = betting.turn
    assert betting.order[theirs.actor_index] == seat
    assert theirs.checking_or_calling_amount == betting.to_call(seat)
    they_may_raise = theirs.can_complete_bet_or_raise_to()
    action = legal_action(dice, betting, may_raise=they_may_raise)
    if action.verb == "raise":
        least = min(betting.least_raise, betting.all_in_total(seat))
        assert theirs.min_completion_betting_or_raising_to_amount == least
        theirs.complete_bet_or_raise_to(action.amount)
    elif action.verb == "fold":
        theirs.fold()
    else:
        theirs.check_or_call()
    open_round.take(Act(action))


def play_at_both(dice, open_round):
    theirs, deck = pokerkit_table(open_round), dice.sample(CODES, 52)
    holes = {seat: [deck.pop(), deck.pop()] for seat in open_round.entry.betting.order}
    for hole in holes.values():
        theirs.deal_hole("".join(hole))
    while not is_decided(open_round):
        entry = open_round.entry
        if entry.betting.turn:
            act_at_both(dice, open_round, theirs)
        elif theirs.actor_index is not None:
            # PokerKit may offer a check to the last seat with chips; we do not.
            assert entry.betting.is_closed and theirs.checking_or_calling_amount == 0
            theirs.check_or_call()
        else:
            cards = holes.get(entry.cursor) or [deck.pop() for _ in range(1 if entry.hand.board else 3)]
            if entry.betting.deal_is_due:
                theirs.burn_card("??")
                theirs.deal_board("".join(cards))
            for card in cards:
                open_round.take(DealCard(*parse_cards(str(card))))
    return theirs


def our_stacks(entry, rules):
    return list(entry.hand.showdown(rules.holdem, rules.chip_set).added_to(entry.betting.behind).values())


def read_by_pokerkit(open_round):
    rules = open_round.house
    history = HandHistory.loads(hand_text(open_round.entry.hand, rules.holdem, rules.chip_set, {}))
    *_, last = history
    assert not last.status and last.stacks == history.finishing_stacks
    return last.stacks


def test_random_legal_hands_agree_on_turns_amounts_final_stacks_and_export():
    dice, seen, tables = random.Random(5), Counter(), [even_rules(0), even_rules(1)]
    while seen["hands"] < HANDS:
        open_round = start(dice, dice.choice(tables))
        if max(open_round.entry.betting.bets.values()) < open_round.house.holdem.big_blind:
            continue  # A short big blind is a rule on which we differ.
        theirs, betting = play_at_both(dice, open_round), open_round.entry.betting
        assert not theirs.status
        assert our_stacks(open_round.entry, open_round.house) == theirs.stacks
        assert read_by_pokerkit(open_round) == theirs.stacks
        kinds = {"heads-up": len(betting.order) == 2, "side pots": len(betting.pots()) > 2}
        seen.update(hands=1, folded=betting.is_uncontested, **kinds)
    assert min(seen.values()) >= 5, seen


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("ending", [SetWinners(0, (2,)), Act(Action("muck", 1))], ids=["named", "mucked"])
def test_pokerkit_reads_a_showdown_without_hole_cards_and_a_raise_that_nobody_could_call(ending):
    seating = Seating(
        players=(Player(seat=1, stack=500), Player(seat=2, stack=900), Player(seat=3, stack=400))
    )
    actions = [Action("all-in", 1, 500), Action("all-in", 2, 900), Action("fold", 3)]
    inputs = [*map(Act, actions), *map(DealCard, parse_cards("2c7d9hJs3s")), ending]
    assert read_by_pokerkit(Keyed(preset("korea"), seating, inputs)) == [1500, 300, 0]
