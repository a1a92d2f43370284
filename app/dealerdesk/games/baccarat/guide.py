"""Baccarat in brief."""

from dealerdesk.core.bets import limits_text
from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.games.baccarat.commentary import spot_name
from dealerdesk.games.baccarat.rules import SPOTS, BaccaratRules, printed_odds
from dealerdesk.games.interface.drills import ShownRanks
from dealerdesk.games.interface.guide import Guide, GuideRow

EXAMPLES = {
    "player": ["45"],
    "banker": ["K8"],
    "tie": ["34", "7Q"],
    "player-pair": ["66"],
    "banker-pair": ["JJ"],
}
"""A hand that wins each spot, as ranks."""


def guide(rules: BaccaratRules) -> Guide:
    table = [
        GuideRow.paying(
            spot_name(spot),
            printed_odds(spot, rules),
            example=[ShownRanks("", tuple(hand)) for hand in EXAMPLES[spot]],
        )
        for spot in SPOTS
    ]
    beyond_layout = []
    if rules.banker_six_reduced:
        beyond_layout.append(GuideRow.paying(_("Banker wins on 6"), rules.banker_six_pays))
        table.insert(2, beyond_layout[-1])
    if rules.tie_maximum != rules.maximum:
        beyond_layout.append(GuideRow(_("Tie limit"), amount_text(rules.tie_maximum)))
        table.append(beyond_layout[-1])
    lines = [
        _("Ace is 1, and 10, J, Q and K are 0. A hand is the last digit of its sum; the higher wins."),
        _("A two-card 8 or 9 on either side is a natural and ends the coup."),
        _("Player draws on 0 to 5. If Player stands, Banker draws on 0 to 5."),
        _(
            "If Player drew, Banker draws on 0 to 2; on 3 unless that card is 8; on 4 against 2 "
            "to 7; on 5 against 4 to 7; on 6 against 6 or 7."
        ),
        _("On a tie, Player and Banker stakes go back. A pair is the first two cards of one rank."),
        _("The largest bettor on each side may turn that side's cards."),
    ]
    checks = (
        (rules.check_both_sides, _("A guest may not back both Player and Banker.")),
        (rules.check_tie_only, _("A coup may not start with only Tie bets.")),
        (
            rules.check_differential,
            _("Player and Banker stakes may differ by {amount} at most.").format(
                amount=amount_text(rules.differential)
            ),
        ),
    )
    lines += [text for on, text in checks if on]
    return Guide(
        _("Odds"), table, limits_text(rules.minimum, rules.maximum), lines, _("Bet on"), beyond_layout
    )
