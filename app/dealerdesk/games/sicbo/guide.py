"""Sic Bo in brief."""

from dealerdesk.core.bets import limits_text
from dealerdesk.core.i18n import _
from dealerdesk.games.interface.drills import ShownDice
from dealerdesk.games.interface.guide import Guide, GuideRow
from dealerdesk.games.sicbo.rules import TOTALS, SicBoRules


def _dice(*groups: str) -> list[ShownDice]:
    return [ShownDice(tuple(map(int, faces))) for faces in groups]


def guide(rules: SicBoRules) -> Guide:
    singles = rules.single_pays if len(set(rules.single_pays)) > 1 else rules.single_pays[:1]
    table = [
        GuideRow.paying(f"{_('Small')} · {_('Big')}", rules.big_and_small_pay, example=_dice("124", "356")),
        GuideRow.paying(_("Single"), *singles, example=_dice("4")),
        GuideRow.paying(_("Combo"), rules.combo_pays, example=_dice("25")),
        GuideRow.paying(_("Double"), rules.double_pays, example=_dice("33")),
        GuideRow.paying(_("Any triple"), rules.any_triple_pays, example=_dice("222", "555")),
        GuideRow.paying(_("Triple"), rules.triple_pays, example=_dice("666")),
    ]
    for odds in dict.fromkeys(rules.total_pays[total] for total in TOTALS):
        totals = ", ".join(str(total) for total in TOTALS if rules.total_pays[total] == odds)
        table.append(GuideRow.paying(_("Total {number}").format(number=totals), odds))
    beyond_layout = table[1:2] if len(singles) > 1 else []
    lines = [
        _("Small is a total of 4 to 10, and Big is 11 to 17."),
        _("Any triple loses both Big and Small.")
        if rules.triple_beats_big_and_small
        else _("A triple counts by its total: 2-2-2 is Small. 3 and 18 are neither."),
        _("A single pays more when its face shows on two or three dice.")
        if len(singles) > 1
        else _("A single pays once, however often its face shows."),
        _("A combo needs both its faces, and a double at least two of its face."),
        _("A triple also wins its total, its double and its single."),
        _("Cocked dice are no roll: all stakes go back."),
    ]
    return Guide(
        _("Odds"), table, limits_text(rules.minimum, rules.maximum), lines, _("Bet on"), beyond_layout
    )
