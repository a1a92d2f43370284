"""Roulette in brief."""

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.games.interface.guide import Guide, GuideRow
from dealerdesk.games.roulette.play import kind_name
from dealerdesk.games.roulette.rules import INSIDE_KINDS, RouletteRules


def odds_rows(rules: RouletteRules) -> dict[str, str]:
    """Names each kind of bet, by a spot that stands for it."""
    kinds = [kind for kind in (*INSIDE_KINDS, "dozen", "column") if kind != "five" or rules.double_zero]
    return {kind: kind_name(kind) for kind in kinds} | {"red": _("Even chances")}


def guide(rules: RouletteRules) -> Guide:
    table = [GuideRow.paying(name, rules.odds_on(spot)) for spot, name in odds_rows(rules).items()]
    limits = _("Limits: inside {least} to {most}, outside {minimum} to {maximum}").format(
        least=amount_text(rules.inside_minimum),
        most=amount_text(rules.inside_maximum),
        minimum=amount_text(rules.minimum),
        maximum=amount_text(rules.maximum),
    )
    lines = [
        _("A straight is one number. A split is on the line between two, and a corner is where four meet."),
        _("A street is at the end of a row of three numbers, and a line is at the end of two such rows."),
        *([_("The five is 0, 00, 1, 2 and 3.")] if rules.double_zero else []),
        _("The outside bets are dozens, columns and the even chances: red, black, odd, even, 1–18, 19–36."),
        _("On a zero, dozens and columns lose, and the even chances get half back.")
        if rules.half_back_on_zero
        else _("On a zero, every outside bet loses."),
        _("If the ball leaves the wheel, makes under four turns or meets an object, the bets stay."),
    ]
    return Guide(_("Odds"), table, limits, lines, _("Bet on"))
