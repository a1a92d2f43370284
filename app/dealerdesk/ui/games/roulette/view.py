"""The roulette tab."""

from functools import partial

from PySide6.QtWidgets import QWidget

from dealerdesk.core.bets import PUSH, Pays
from dealerdesk.core.chips import odds_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.games.interface.keys import keys_text
from dealerdesk.games.interface.table_log import streak
from dealerdesk.games.roulette.controls import RouletteMoment, enter_number
from dealerdesk.games.roulette.keys import WHEEL_CHIPS
from dealerdesk.games.roulette.lesson import lesson
from dealerdesk.games.roulette.play import kind_name
from dealerdesk.games.roulette.rules import OUTSIDE, ZEROS, colour_of, neighbours
from dealerdesk.games.table.events import Press, Reopen
from dealerdesk.games.table.lesson import Lesson
from dealerdesk.games.table.menus import FIRST_GUARDED_CODE
from dealerdesk.games.table.state import TableState
from dealerdesk.ui.games.pay_sheet import Emphasis, PayLine, PaySheet
from dealerdesk.ui.games.roulette.numbers import COLOURS, Inside, spot_places
from dealerdesk.ui.games.roulette.stack_sheet import stack_message, stack_sheet
from dealerdesk.ui.games.roulette.table import EACH_SIDE, HOT_NUMBERS, RECENT_SPINS, Ball, RouletteTable
from dealerdesk.ui.games.spot import stakes_on_spots, top_colour
from dealerdesk.ui.games.spot_view import SpotView
from dealerdesk.ui.painted.banner import Message, Tone
from dealerdesk.ui.painted.scene import Scene, plaque
from dealerdesk.ui.painted.widget import LiveView


class RouletteView(SpotView[RouletteMoment]):
    """The number, the spots that it wins, and one guest's total."""

    def make_table(self, parent: QWidget, *, for_guests: bool) -> LiveView:
        table = RouletteTable(parent, self.tap_spot, self._tap_number)
        table.ball.clicked.connect(self._tap_ball)
        return LiveView(table, partial(self._present, table, for_guests=for_guests))

    def _tap_number(self, number: str) -> None:
        """While he counts, a tap on the layout only points at a guest's chips."""
        counted = self.now.counted()
        if counted is None or counted.is_finished:
            self.controller.tap(enter_number(number))

    def _tap_ball(self) -> None:
        if self.now.logged:
            self.controller.tap_round(Reopen(self.now.logged.subject))

    def _present(self, table: RouletteTable, *, for_guests: bool) -> None:
        now = self.seen(by_guests=for_guests)
        typed = "" if for_guests else now.typing
        if now.result and not for_guests and (typed or now.is_refusing):
            # The last winners must not make a half-typed or refused number look saved.
            now = type(now)(now.facts, TableState())
        rules = now.rules
        number = "" if now.is_void else now.play.pocket
        stretch = tuple(neighbours(number, rules, EACH_SIDE)) if number else ()
        table.ball.present(Ball(stretch, typed, not for_guests))
        spins = now.between_rounds
        table.marquee.present(
            (tuple(spins.numbers[:RECENT_SPINS]), *spins.hot_and_cold(rules.wheel, HOT_NUMBERS))
        )
        table.outside.present(now, rules.odds_on)
        inside = spot_places(rules.double_zero)
        lit = tuple(spot for spot in now.play.pays(rules) if spot in inside) if now.result else ()
        counted = None if for_guests else now.counted()
        asked = next(iter(now.kinds[len(counted.counts) :]), "") if counted else ""
        staked = stakes_on_spots(now).items()
        chips = tuple((spot, stake, top_colour(stake, now.chips)) for spot, stake in staked if spot in inside)
        table.numbers.present(Inside(rules.double_zero, now.tracking, lit, asked, chips))

    def _call_of_spin(self) -> Message:
        now = self.now
        if now.is_void:
            return Message(_("No spin"), _("The bets stay for the next spin."), Tone.RESULT)
        if not now.result:
            hint = (
                _("Type the number, then press Enter.")
                if now.tracking
                else _("Type it and press Enter, or tap it.")
            )
            return Message(_("Enter the number"), hint)
        before, _number, after = neighbours(now.play.pocket, now.rules, 1)
        reason = _("Between {before} and {after} on the wheel.").format(before=before, after=after)
        return Message(now.play.call(), reason, Tone.RESULT)

    def instruction(self) -> Message:
        counted = self.now.counted()
        return stack_message(self.now, counted) if counted and counted.is_finished else self._call_of_spin()

    def guest_message(self) -> Message:
        """One guest's total is not for the room."""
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

    def lesson(self) -> Lesson:
        return lesson()

    def idle_sheet(self) -> PaySheet:
        return self.odds_sheet()

    def result_sheet(self, pays: Pays) -> PaySheet:
        """The outside winners are named with their odds, and the ladder is for the inside."""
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
        if question := self.now.question():
            lines = (
                PayLine(line.label, f"+ {code}", tone=Emphasis.LIT, target=line.event)
                for code, line in enumerate(question.answers, FIRST_GUARDED_CODE)
            )
            return PaySheet(_("Do not pay yet"), tuple(lines))
        if typed := self.now.typing:
            unsaved = PayLine(_("{number} is not saved").format(number=typed), "Enter", tone=Emphasis.LIT)
            return PaySheet(_("Do not pay yet"), (unsaved,))
        counted = self.now.counted()
        if self.now.is_refusing and self.now.result and not counted:
            return self.idle_sheet()
        return stack_sheet(self.now, counted) if counted else super().sheet()
