"""The questions of Hold'em's drills: who wins, what to pay, and side pots."""

from collections.abc import Sequence
from random import Random

from dealerdesk.core.cards import cards_code
from dealerdesk.core.chips import ChipSet, amount_text
from dealerdesk.core.i18n import N_, _
from dealerdesk.games.holdem.commentary import seat_name, winners_text
from dealerdesk.games.holdem.narration import pots_text
from dealerdesk.games.holdem.play import Hand, Seat
from dealerdesk.games.holdem.pots import build_pots
from dealerdesk.games.holdem.ranking import strength
from dealerdesk.games.holdem.rules import HoldemRules
from dealerdesk.games.interface.drills import (
    WHAT_TO_PAY,
    WHO_WINS,
    Drill,
    DrillQuestion,
    ShownCards,
    ShownChips,
    amount_question,
)


def _close_hands(chance: Random) -> tuple[Sequence[int], Sequence[int], Sequence[int]]:
    """Deals a board and two hands, usually of one category, because those are the hard ones to call."""
    while True:
        cards = chance.sample(range(52), 9)
        board = cards[:5]
        first = cards[5:7]
        second = cards[7:]
        if strength(board + first)[0] == strength(board + second)[0] or chance.random() < 0.25:
            return board, first, second


def _showdown_winner(chance: Random, rules: HoldemRules, chips: ChipSet) -> DrillQuestion:
    board, *holes = _close_hands(chance)
    seats = tuple(Seat(seat=number, cards=cards_code(hole)) for number, hole in enumerate(holes, 1))
    hand = Hand(board=cards_code(board), seats=seats, pot=20 * chips.unit, tip=0)
    showdown = hand.showdown(rules, chips)
    answers = tuple(map(winners_text, ((1,), (2,), (1, 2))))
    scene = (
        (ShownCards("", tuple(board)),),
        tuple(ShownCards(seat_name(number), tuple(hole)) for number, hole in enumerate(holes, 1)),
    )
    award = showdown.awards[0]
    return DrillQuestion(
        _("Who wins?"), scene, answers, answers.index(winners_text(award.shares)), showdown.reason(award)
    )


def _pot_payout(chance: Random, rules: HoldemRules, chips: ChipSet) -> DrillQuestion:
    pot = chips.round_down(rules.big_blind * chance.randint(4, 60) // 2) or chips.unit
    # With no fee, only a split pot leaves anything to work out.
    winners = tuple(range(1, 1 + chance.choice((1, 1, 2, 3) if rules.fee_percent else (2, 3))))
    hand = Hand(pot=pot, seats=tuple(Seat(seat=number) for number in winners), winners=winners)
    award = hand.showdown(rules, chips).awards[0]
    fee = _("The fee of {percent}% on {pot} is {fee}, which leaves {amount}.").format(
        percent=amount_text(rules.fee_percent),
        pot=amount_text(pot),
        fee=amount_text(award.fee),
        amount=amount_text(pot - award.fee),
    )
    why = [fee] if rules.fee_percent else []
    if len(winners) > 1:
        shares = " + ".join(map(amount_text, award.shares.values()))
        why.append(_("Odd chips go left of the button: {shares}.").format(shares=shares))
    due = award.shares[1]
    mistakes = (chips.round_down(pot // len(winners)), due + chips.unit, max(due - chips.unit, 0), pot)
    scene = ((ShownChips(winners_text(winners), pot),),)
    prompt = _("What does seat 1, left of the button, take?")
    return amount_question(chance, prompt, scene, due, mistakes, " ".join(why))


def _side_pot(chance: Random, rules: HoldemRules, chips: ChipSet) -> DrillQuestion:
    step = chips.round_down(rules.big_blind) or chips.unit
    short = step * chance.randint(1, 9)
    full = short + step * chance.randint(1, 12)
    stakes = dict(enumerate([short] + [full] * chance.randint(2, 3), 1))
    pots = build_pots(stakes, stakes)
    main, side = (pot.amount for pot in pots)
    scene = (tuple(ShownChips(seat_name(seat), stake) for seat, stake in stakes.items()),)
    if chance.random() < 0.5:
        prompt = _("Seat 1 is all-in. How much is in the main pot, before any fee?")
        right = main
    else:
        prompt = _("Seat 1 is all-in. How much is in the side pot, before any fee?")
        right = side
    mistakes = (main, side, main + side, right + short, abs(right - short), full - short)
    return amount_question(chance, prompt, scene, right, mistakes, pots_text(pots, stakes))


DRILLS = (
    Drill("wins", WHO_WINS, _showdown_winner),
    Drill("pays", WHAT_TO_PAY, _pot_payout),
    Drill("side-pots", N_("Side pots"), _side_pot),
)
