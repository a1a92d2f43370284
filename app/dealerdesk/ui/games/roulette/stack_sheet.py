"""What the screen says while the dealer totals one guest's win."""

from fractions import Fraction

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.games.roulette.counting import Counted, CountingMoment
from dealerdesk.games.roulette.play import kind_name
from dealerdesk.games.roulette.stack import CASH, StackRow, spelled_out, stack_rows
from dealerdesk.ui.games.pay_sheet import Emphasis, PayLine, PaySheet
from dealerdesk.ui.painted.banner import Message, Tone


def _rows(now: CountingMoment, counted: Counted) -> list[StackRow]:
    return stack_rows(now.play.pocket, counted.counts, counted.chip, now.rules, now.chips)


def _in_chips(amount: int, counted: Counted) -> str:
    return amount_text(Fraction(amount, counted.chip))


def _chips_text(amount: int, counted: Counted) -> str:
    text = _("{count} chips of {value}")
    return text.format(count=_in_chips(amount, counted), value=amount_text(counted.chip))


def stack_message(now: CountingMoment, counted: Counted) -> Message:
    rows = _rows(now, counted)
    won = sum(row.won for row in rows)
    text = _("Pay {amount}") if counted.chip == CASH else _("Pay {count} chips = {amount}")
    headline = text.format(count=_in_chips(won, counted), amount=amount_text(won))
    total = amount_text(won) if counted.chip == CASH else _chips_text(won, counted)
    over = ", ".join(kind_name(row.kind) for row in rows if row.is_over_limit)
    warning = _("{kinds}: that is above the maximum.").format(kinds=over) if over else ""
    return Message(headline, f"{spelled_out(rows)} = {total}", Tone.RESULT, warning)


def stack_sheet(now: CountingMoment, counted: Counted) -> PaySheet:
    rows = _rows(now, counted)
    lines = [
        PayLine(kind_name(row.kind), f"{row.product} = {_in_chips(row.won, counted)}" if row.chips else "0")
        for row in rows
    ]
    for index, kind in enumerate(now.kinds[len(rows) :]):
        lines.append(PayLine(kind_name(kind)) if index else PayLine(kind_name(kind), "?", tone=Emphasis.LIT))
    title = _("One guest's win on {result}").format(result=now.play.call())
    if not counted.is_finished:
        return PaySheet(title, tuple(lines), _("Esc goes back to the table."))
    won = sum(row.won for row in rows)
    total = PayLine(_("Pay") if counted.chip == CASH else _chips_text(won, counted), "", won, Emphasis.PAY)
    return PaySheet(title, (*lines, total), _("Winnings only: the stake goes back too."))
