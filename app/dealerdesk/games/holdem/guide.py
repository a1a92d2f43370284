"""The ranking and the rules of Hold'em in brief, for the help and the printed cards."""

from collections.abc import Iterator

from dealerdesk.core.cards import parse_cards
from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.games.holdem.commentary import CATEGORIES
from dealerdesk.games.holdem.rules import HoldemRules
from dealerdesk.games.interface.drills import ShownCards
from dealerdesk.games.interface.guide import Guide, GuideRow

EXAMPLES = (
    "9h8h7h6h5h",
    "QsQhQcQd4s",
    "KsKhKd8c8s",
    "AcJc8c6c2c",
    "Td9s8h7c6d",
    "7s7h7cKd2s",
    "JsJd4h4cAs",
    "AhAcTd6s3h",
    "AdQs9h5c3d",
)
"""A hand of each category, best first."""


def _fee_terms(rules: HoldemRules) -> Iterator[str]:
    if rules.fee_needs_flop:
        yield _("A hand that ends before the flop pays no fee.")
    if rules.fee_cap:
        yield _("The fee is at most {amount} a hand.").format(amount=amount_text(rules.fee_cap))
    if rules.fee_chip:
        yield _("It is rounded down to whole {amount} chips.").format(amount=amount_text(rules.fee_chip))


def limits_text(rules: HoldemRules) -> str:
    blinds = _("Blinds {small}/{big}, no limit")
    ante = rules.ante and _("Ante {amount}").format(amount=amount_text(rules.ante))
    return joined(blinds.format(small=amount_text(rules.small_blind), big=amount_text(rules.big_blind)), ante)


def guide(rules: HoldemRules) -> Guide:
    table = [
        GuideRow(_(category), str(place), example=[ShownCards("", tuple(parse_cards(cards)))])
        for place, (category, cards) in enumerate(zip(reversed(CATEGORIES), EXAMPLES, strict=True), 1)
    ]
    lines = [
        _("Two cards each and five on the board. The best five of the seven win."),
        _("A-2-3-4-5 is the lowest straight."),
        _(
            "Suits break ties, ♠ > ♥ > ♣ > ♦: first in a flush, "
            "and before the kickers in a straight, two pair, pair or high card."
        )
        if rules.suits_break_ties
        else _("Suits never break ties. Equal hands split the pot."),
        _("A raise is at least the last full raise. An uncalled bet goes back."),
        _("A short all-in wins only the pots that it paid into. Odd chips go left of the button."),
    ]
    if rules.fee_percent:
        fee = _("The dealer takes {percent}% of each pot, or a tip from the big winner.")
        lines.append(" ".join([fee.format(percent=amount_text(rules.fee_percent)), *_fee_terms(rules)]))
    return Guide(_("Hands, best first"), table, limits_text(rules), lines)
