"""Darts in brief."""

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.games.darts.rules import DartsRules, band_text, pay_table
from dealerdesk.games.interface.drills import ShownChips
from dealerdesk.games.interface.guide import Guide, GuideRow


def guide(rules: DartsRules) -> Guide:
    table = [
        GuideRow(band_text(totals), _("Stake lost"))
        if odds is None
        else GuideRow.paying(band_text(totals), odds, example=[ShownChips("", int(rules.stake * odds))])
        for totals, odds in reversed(pay_table(rules))
    ]
    lines = [
        _("The board's centre is 1.50 to 1.73 m high, and the line is 2.37 m from it."),
        _(
            "The outer ring doubles and the inner ring trebles. The bull is {bull} and the outer "
            "bull {outer}."
        ).format(bull=rules.bull, outer=rules.outer_bull),
        _(
            "Three darts within {seconds} seconds. A late dart, a miss or a dart that falls out scores 0."
        ).format(seconds=rules.seconds),
        _("Both feet behind the line and on the floor, with no run-up or jump. A fouled dart scores 0."),
        _(
            "No help, and nobody enters the throwing area until the score is confirmed, or the "
            "turn may be forfeited."
        ),
        _("Turns running for one guest: {count} at most. Then someone else throws.").format(
            count=rules.turns_running
        ),
    ]
    return Guide(
        _("Odds"),
        table,
        _("One stake of {stake}, never more").format(stake=amount_text(rules.stake)),
        lines,
        _("Total of the three darts"),
    )
