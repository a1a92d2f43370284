"""The darts tab."""

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.games.darts.controls import DartsMoment
from dealerdesk.games.darts.keys import LATE
from dealerdesk.games.darts.lesson import lesson
from dealerdesk.games.darts.rules import DARTS, THIRD_TURN, WARNINGS, band_for, pay_table, throw_text
from dealerdesk.games.interface.keys import Look
from dealerdesk.games.table.events import Sound
from dealerdesk.games.table.moment import Control
from dealerdesk.games.table.state import Closed, Entering
from dealerdesk.ui.desk.game_screens import GameScreens
from dealerdesk.ui.games.controller import Controller
from dealerdesk.ui.games.darts.board import Dartboard
from dealerdesk.ui.games.darts.table import DartsTable
from dealerdesk.ui.games.pay_sheet import Emphasis, PayLine, PaySheet, stake_sheet, unsaved_sheet
from dealerdesk.ui.games.tab import GameTab
from dealerdesk.ui.games.view import GameView
from dealerdesk.ui.painted.banner import Message, Tone
from dealerdesk.ui.painted.scene import Scene, plaque
from dealerdesk.ui.painted.widget import Painted


class DartsView(GameView[DartsMoment]):
    """Says what a turn has won, and runs the throwing clock."""

    TABLE = DartsTable
    PAD_HEIGHT = 60
    lesson = staticmethod(lesson)

    def __init__(self, tab: Painted[None], controller: Controller[DartsMoment]) -> None:
        super().__init__(tab, controller)
        self.clock.ended.connect(lambda: controller.desk.shell.speaker.play(Sound.WRONG))
        self._timed_turn = ""

    def dressed(self, control: Control) -> Control:
        is_due = control.keys == LATE.keys and self.clock.has_run_out
        return control._replace(look=Look.ON) if is_due else control

    @property
    def _thrower(self) -> str:
        return self.public_name(self.now.play.guest)

    def _winnings_text(self) -> str:
        now = self.now
        odds = next(iter(now.play.pays(now.rules).values()), None)
        won = amount_text(now.chips.winnings(now.rules.stake, odds)) if odds else ""
        return won and _("Wins {amount}").format(amount=won)

    def guest_message(self) -> Message:
        if self.now.result:
            points = str(self.now.play.points(self.now.rules))
            return Message(joined(self._thrower, points, self._winnings_text()), tone=Tone.RESULT)
        if self._thrower:
            return Message(_("{name} is up").format(name=self._thrower))
        return super().guest_message()

    def result_scene(self) -> Scene:
        turn = self.now.play
        rules = self.now.rules
        points = turn.points(rules)
        darts = tuple(plaque(throw_text(dart)) for dart in turn.darts())
        is_rare = band_for(points, rules) == pay_table(rules)[-1] and bool(turn.pays(rules))
        return Scene(joined(self._thrower, str(points)), self._winnings_text(), darts, celebrate=is_rare)

    def instruction(self) -> Message:
        now = self.now
        if now.is_void:
            return Message(_("Void"), _("Give the stake back."), Tone.RESULT)
        headline, reason = now.play.instruction(now.rules, now.chips)
        name = now.facts.guest_name(now.play.guest)
        guest = name and _("Guest {badge}").format(badge=name)
        return Message(headline, joined(guest, reason), Tone.RESULT if now.result else Tone.ASK)

    def prepare(self) -> None:
        """Runs the clock until the third dart. If it has run out, that shows until the turn closes."""
        now = self.now
        is_throwing = isinstance(now.phase, Entering) and now.entry.clock_started
        timed_turn = now.facts.new_subject if is_throwing else ""
        if timed_turn and timed_turn != self._timed_turn:
            self.clock.start(now.rules.seconds)
        elif not timed_turn and (self.clock.seconds_left or isinstance(now.phase, Entering | Closed)):
            self.clock.start(0)
        self._timed_turn = timed_turn

    def warnings(self) -> list[str]:
        now = self.now
        warnings = []
        if self.clock.has_run_out:
            warnings.append(_("Time is up. Mark each dart thrown after the sound as late (L)."))
        if now.play.override:
            warnings.append(_(WARNINGS[THIRD_TURN]))
        elif now.result and now.play.guest and now.logged == now.last and now.must_sit_out(now.play.guest):
            text = _("{guest} may not throw {count} turns running. Someone else is next.")
            guest = now.facts.guest_name(now.play.guest)
            warnings.append(text.format(guest=guest, count=now.rules.turns_running + 1))
        return warnings

    def odds_sheet(self) -> PaySheet:
        """Returns the pay table. A lit band reads as what to pay, so none is until the turn is saved."""
        sheet = super().odds_sheet()
        rules = self.now.rules
        if self.now.payout is None:
            return sheet
        totals, _odds = band_for(self.now.play.points(rules), rules)
        best_first = [each for each, _odds in reversed(pay_table(rules))]
        lines = zip(sheet.lines, best_first, strict=True)
        return sheet._replace(
            lines=tuple(line._replace(tone=Emphasis.LIT) if each == totals else line for line, each in lines)
        )

    def sheet(self) -> PaySheet:
        now = self.now
        odds = self.odds_sheet()
        stake = now.rules.stake
        typed = "".join(now.typing.typed) if now.typing else ""
        if typed and len(now.entry.turn.darts()) == DARTS - 1:
            return unsaved_sheet(typed)
        if now.payout is None:
            return odds
        if pays := now.play.pays(now.rules):
            paid = stake_sheet(pays, str, stake, now.chips)
            return paid._replace(title=_("Pay"), lines=(*paid.lines, *odds.lines), limits=odds.limits)
        kept = PayLine(_("Collect {amount}").format(amount=amount_text(stake)), "", stake, Emphasis.COLLECT)
        return odds._replace(title=_("Pay and collect"), lines=(kept, *odds.lines))


SCREENS = GameScreens(lambda desk: GameTab(desk, DartsMoment, DartsView), make_score_picture=Dartboard)
