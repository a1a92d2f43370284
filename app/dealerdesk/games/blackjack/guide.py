"""Blackjack in brief."""

from fractions import Fraction

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.games.blackjack.commentary import blackjack_name, drawing_rule
from dealerdesk.games.blackjack.rules import BlackjackRules
from dealerdesk.games.interface.drills import ShownRanks
from dealerdesk.games.interface.guide import Guide, GuideRow


def guide(rules: BlackjackRules) -> Guide:
    table = [
        GuideRow.paying(_("A winning hand"), Fraction(1), example=[ShownRanks("", ("K", "9"))]),
        GuideRow.paying(blackjack_name(), rules.blackjack_pays, example=[ShownRanks("", ("A", "K"))]),
        GuideRow.paying(_("Insurance"), rules.insurance_pays, example=[ShownRanks("", ("A",))]),
    ]
    splitting = _("Split two cards of one value, to {count} hands at most. Split aces take one card each.")
    lines = [
        _("J, Q and K are 10, and an ace is 1 or 11. The higher total wins, and an equal one is a push."),
        _("A hand over 21 is bust. It loses, even if the dealer busts after it."),
        drawing_rule(rules),
        _("Blackjack is 21 in the first two cards, and not after a split. It beats any other 21."),
        _("Double on any two cards: twice the stake, for one more card."),
        splitting.format(count=rules.split_hands),
        _("Against an ace, guests may insure for up to half the stake. It wins if the dealer has blackjack."),
        _("With an ace or a ten up, the dealer looks for blackjack before anyone plays."),
    ]
    if rules.surrender:
        lines.append(_("After that look, a guest may surrender the first two cards for half the stake back."))
    limits = _("Limits {minimum} to {maximum} a hand").format(
        minimum=amount_text(rules.minimum), maximum=amount_text(rules.maximum)
    )
    return Guide(_("Odds"), table, limits, lines, _("Bet on"))
