"""The roulette tab."""

from dealerdesk.core.bets import PUSH, Pays
from dealerdesk.core.chips import odds_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.games.interface.keys import keys_text
from dealerdesk.games.interface.table_log import streak
from dealerdesk.games.roulette.controls import RouletteMoment
from dealerdesk.games.roulette.keys import WHEEL_CHIPS
from dealerdesk.games.roulette.lesson import lesson
from dealerdesk.games.roulette.play import kind_name
from dealerdesk.games.roulette.rules import OUTSIDE, ZEROS, colour_of, neighbours
from dealerdesk.games.table.events import Press
from dealerdesk.ui.desk.game_screens import GameScreens
from dealerdesk.ui.games.pay_sheet import Emphasis, PayLine, PaySheet, answer_lines, unsaved_sheet
from dealerdesk.ui.games.roulette.numbers import COLOURS
from dealerdesk.ui.games.roulette.stack_sheet import stack_message, stack_sheet
from dealerdesk.ui.games.roulette.table import RouletteTable
from dealerdesk.ui.games.spot_view import SpotView
from dealerdesk.ui.games.tab import GameTab
from dealerdesk.ui.painted.banner import Message, Tone
from dealerdesk.ui.painted.scene import Scene, plaque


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
        if question := self.now.question():
            return PaySheet(_("Do not pay yet"), tuple(answer_lines(question)))
        if typed := self.now.typing:
            return unsaved_sheet(typed)
        counted = self.now.counted()
        if self.now.is_refusing and self.now.result and not counted:
            return self.idle_sheet()
        return stack_sheet(self.now, counted) if counted else super().sheet()


SCREENS = GameScreens(lambda desk: GameTab(desk, RouletteMoment, RouletteView))
