"""Random rounds for a dealer to call. The answers come from the code that settles real ones."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Generic, NamedTuple

from dealerdesk.core.bets import PUSH, LimitsT
from dealerdesk.core.cards import Card
from dealerdesk.core.chips import ChipSet, amount_text, odds_text
from dealerdesk.core.i18n import N_, _
from dealerdesk.games.interface.play import Play, RulesT

ANSWERS = 4
WHO_WINS = N_("Who wins?")
WHAT_TO_PAY = N_("What do you pay?")


class ShownDice(NamedTuple):
    faces: tuple[int, ...]


class ShownRanks(NamedTuple):
    """A hand whose suits do not matter."""

    caption: str
    ranks: tuple[str, ...]


class ShownCards(NamedTuple):
    """A hand, or with no caption the board."""

    caption: str
    cards: tuple[Card, ...]


class ShownChips(NamedTuple):
    """A stake or a pot."""

    caption: str
    amount: int


class ShownScores(NamedTuple):
    """Scores in large type, beside the game's own picture of them if it has one."""

    scores: tuple[str, ...]


Pieces = ShownDice | ShownRanks | ShownCards | ShownChips | ShownScores
DrillScene = tuple[tuple[Pieces, ...], ...]
"""Rows of pieces."""


class DrillQuestion(NamedTuple):
    """A round to look at, and the answers to choose from."""

    prompt: str
    scene: DrillScene
    answers: tuple[str, ...]
    right: int
    """The index of the right answer."""
    why: str


@dataclass(frozen=True)
class Drill(Generic[RulesT]):
    """One kind of question."""

    key: str
    title: str
    """Untranslated."""
    deal: Callable[[Random, RulesT, ChipSet], DrillQuestion]


def amount_question(
    chance: Random, prompt: str, scene: DrillScene, due: int, mistakes: Iterable[int], why: str
) -> DrillQuestion:
    """Asks for an amount. The wrong answers come from `mistakes`, which a dealer might pay."""
    wrong = sorted(set(mistakes) - {due})
    amounts = sorted([due, *chance.sample(wrong, min(ANSWERS - 1, len(wrong)))])
    answers = tuple(amount_text(amount) if amount else _("Nothing") for amount in amounts)
    return DrillQuestion(prompt, scene, answers, amounts.index(due), why)


def _payout_text(stake: int, odds: Fraction | None, due: int) -> str:
    if odds is None:
        return _("The bet loses.")
    if odds == PUSH:
        return _("The stake goes back, with no winnings.")
    text = _("A stake of {stake} at {odds} wins {amount}, and the stake goes back too.").format(
        stake=amount_text(stake), odds=odds_text(odds), amount=amount_text(due)
    )
    if due != stake * odds:
        text += " " + _("That is {exact} rounded down.").format(exact=amount_text(stake * odds))
    return text


def payout_question(
    chance: Random,
    chips: ChipSet,
    result: tuple[Pieces, ...],
    bet: ShownChips,
    odds: Fraction | None,
    reason: str,
) -> DrillQuestion:
    """Asks what a bet wins at these odds, which are None if it loses."""
    stake = bet.amount
    due = chips.winnings(stake, odds or Fraction())
    mistakes = [0, stake, due + stake, 2 * due, chips.round_down(due // 2)]
    if due <= stake:
        mistakes += [2 * stake, 5 * stake]
    why = f"{reason} {_payout_text(stake, odds, due)}"
    return amount_question(chance, _("What winnings do you pay?"), (result, (bet,)), due, mistakes, why)


def spot_question(
    chance: Random,
    rules: LimitsT,
    chips: ChipSet,
    play: Play[LimitsT],
    result: tuple[Pieces, ...],
    reason: str,
) -> DrillQuestion:
    """Asks what a bet on a random spot is paid. Most are winning spots."""
    pays = play.pays(rules)
    spot = chance.choice(list(pays) if pays and chance.random() < 0.8 else play.spots(rules))
    stake = min(rules.minimum_on(spot) * chance.choice((1, 2, 3, 4, 5, 10)), rules.maximum_on(spot))
    bet = ShownChips(play.spot_name(spot), chips.round_down(stake) or chips.unit)
    return payout_question(chance, chips, result, bet, pays.get(spot), reason)
