"""Roulette's drills."""

from random import Random

from dealerdesk.core.chips import ChipSet, amount_text
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.text import joined
from dealerdesk.games.interface.drills import (
    ANSWERS,
    WHAT_TO_PAY,
    WHO_WINS,
    Drill,
    DrillQuestion,
    ShownScores,
    amount_question,
    spot_question,
)
from dealerdesk.games.roulette.play import Spin, kind_name
from dealerdesk.games.roulette.rules import OUTSIDE, ZEROS, RouletteRules
from dealerdesk.games.roulette.stack import spelled_out, stack_rows, winning_kinds


def _spin(chance: Random) -> Spin:
    return Spin(number=str(chance.randint(1, 36)))


def _winner(chance: Random, rules: RouletteRules, chips: ChipSet) -> DrillQuestion:
    """Asks which outside bet wins. Zero comes often, since it is where dealers go wrong."""
    spin = Spin(number="0") if chance.random() < 0.15 else _spin(chance)
    won = [] if spin.pocket in ZEROS else [spot for spot in spin.pays(rules) if spot in OUTSIDE]
    offered = chance.sample(list(OUTSIDE), len(OUTSIDE))
    right = next((spot for spot in offered if spot in won), None)
    spots = [spot for spot in offered if spot == right or spot not in won][: ANSWERS - 1]
    answers = (*map(spin.spot_name, spots), _("None of these"))
    why = (
        f"{spin.pocket}: {joined(*map(spin.spot_name, won))}" if won else _("No outside bet wins on a zero.")
    )
    index = spots.index(right) if right in spots else len(spots)
    return DrillQuestion(_("Who wins?"), ((ShownScores((spin.call(),)),),), answers, index, why)


def _payout(chance: Random, rules: RouletteRules, chips: ChipSet) -> DrillQuestion:
    spin = _spin(chance)
    return spot_question(chance, rules, chips, spin, (ShownScores((spin.call(),)),), f"{spin.call()} ·")


def _total(chance: Random, rules: RouletteRules, chips: ChipSet) -> DrillQuestion:
    spin = _spin(chance)
    kinds = list(winning_kinds(spin.pocket, rules))
    backed = chance.sample(kinds, 2)
    counts = [chance.randint(1, 4) if kind in backed else 0 for kind in kinds]
    chip = rules.wheel_chip
    rows = [row for row in stack_rows(spin.pocket, counts, chip, rules, chips) if row.chips]
    due = sum(row.won for row in rows)
    mistakes = [due + sum(counts) * chip, due + 10 * chip, *(row.won for row in rows)]
    bets = ShownScores(tuple(f"{kind_name(row.kind)} ×{row.chips}" for row in rows))
    prompt = _("Each chip is worth {amount}. What does this guest win?").format(amount=amount_text(chip))
    why = f"({spelled_out(rows)}) × {amount_text(chip)} = {amount_text(due)}"
    return amount_question(chance, prompt, ((ShownScores((spin.call(),)),), (bets,)), due, mistakes, why)


DRILLS = (
    Drill("wins", WHO_WINS, _winner),
    Drill("pays", WHAT_TO_PAY, _payout),
    Drill("total", N_("Total a guest's chips"), _total),
)
