"""The roulette tab."""

from fractions import Fraction

from dealerdesk.core.bets import PUSH, Pays
from dealerdesk.core.chips import amount_text, odds_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.games.interface.keys import keys_text
from dealerdesk.games.interface.table_log import streak
from dealerdesk.games.roulette.controls import RouletteMoment
from dealerdesk.games.roulette.counting import Counted, CountingMoment
from dealerdesk.games.roulette.keys import WHEEL_CHIPS
from dealerdesk.games.roulette.lesson import lesson
from dealerdesk.games.roulette.play import kind_name
from dealerdesk.games.roulette.rules import OUTSIDE, ZEROS, colour_of, neighbours
from dealerdesk.games.roulette.stack import CASH, StackRow, spelled_out, stack_rows
from dealerdesk.games.table.events import Press
from dealerdesk.games.table.questions import alert_of
from dealerdesk.ui.desk.game_screens import GameScreens
from dealerdesk.ui.games.pay_sheet import Emphasis, PayLine, PaySheet, answer_lines, unsaved_sheet
from dealerdesk.ui.games.roulette.numbers import COLOURS
from dealerdesk.ui.games.roulette.table import RouletteTable
from dealerdesk.ui.games.spot_view import SpotView
from dealerdesk.ui.games.tab import GameTab
from dealerdesk.ui.painted.banner import Message, Tone
from dealerdesk.ui.painted.scene import Scene, plaque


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


class RouletteView(SpotView[RouletteMoment]):
    """Says which number has come, what it pays, and what one guest has won in all."""

    TABLE = RouletteTable
    lesson = staticmethod(lesson)

    def _call_of_spin(self) -> Message:
        now = self.now
        if now.is_void:
            return Message(_("No spin"), _("The bets stay for the next spin."), Tone.RESULT)
        if not now.result:
            or_tap = _("Type it and press Enter, or tap it.")
            hint = _("Type the number, then press Enter.") if now.tracking else or_tap
            return Message(_("Enter the number"), hint)
        before, _number, after = neighbours(now.play.pocket, now.rules, 1)
        reason = _("Between {before} and {after} on the wheel.").format(before=before, after=after)
        return Message(now.play.call(), reason, Tone.RESULT)

    def instruction(self) -> Message:
        counted = self.now.counted()
        return stack_message(self.now, counted) if counted and counted.is_finished else self._call_of_spin()

    def guest_message(self) -> Message:
        """Returns the call of the spin, and never one guest's total."""
        message = super().guest_message()
        last = self.now.last
        if last and not last.result and message == Message(_(self.now.GAME.title)):
            return Message(_("No spin"))
        return self._call_of_spin() if message.tone == Tone.RESULT else message

    def result_scene(self) -> Scene:
        spin = self.now.play
        won = [spot for spot, odds in spin.pays(self.now.rules).items() if spot in OUTSIDE and odds > PUSH]
        picture = plaque(spin.pocket, COLOURS[colour_of(spin.pocket)], 1)
        detail = joined(*(spin.spot_name(spot) for spot in won if spot not in COLOURS))
        return Scene(spin.call(), detail, (picture,))

    def guest_note(self) -> str:
        return streak(kind_name(colour_of(number)) for number in self.now.between_rounds.numbers[:40])

    def idle_sheet(self) -> PaySheet:
        return self.odds_sheet()

    def result_sheet(self, pays: Pays) -> PaySheet:
        """Names the outside winners with their odds, above a ladder for the inside."""
        spin = self.now.play
        sheet = super().result_sheet({spot: odds for spot, odds in pays.items() if spot not in OUTSIDE})
        outside = {spot: odds for spot, odds in pays.items() if spot in OUTSIDE}
        lines = []
        for odds in sorted(set(outside.values())):
            names = joined(*(spin.spot_name(spot) for spot in outside if outside[spot] == odds))
            lines.append(PayLine(names, odds_text(odds), tone=Emphasis.PAY))
        if spin.pocket in ZEROS and outside:
            lines = [
                PayLine(_("Even chances"), _("Half back")),
                PayLine(_("Sweep the dozens and columns"), tone=Emphasis.COLLECT),
            ]
        elif spin.pocket in ZEROS:
            lines = [PayLine(_("Sweep every outside bet"), tone=Emphasis.COLLECT)]
        key = WHEEL_CHIPS.keys[0]
        total = PayLine(WHEEL_CHIPS.label, keys_text([key]), tone=Emphasis.LIT, target=Press(key))
        return sheet._replace(lines=(*lines, *sheet.lines, total))

    def sheet(self) -> PaySheet:
        if self.now.question():
            return PaySheet(_("Do not pay yet"), tuple(answer_lines(alert_of(self.now))))
        if self.now.typing:
            typed = "".join(self.now.typing.typed)
            return unsaved_sheet(typed)
        counted = self.now.counted()
        if self.now.is_refusing and self.now.result and not counted:
            return self.idle_sheet()
        return stack_sheet(self.now, counted) if counted else super().sheet()


SCREENS = GameScreens(lambda desk: GameTab(desk, RouletteMoment, RouletteView))
