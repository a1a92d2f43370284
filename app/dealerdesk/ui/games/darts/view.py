"""The darts tab."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QApplication, QWidget

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.games.darts.controls import DartsMoment, tapped_dart
from dealerdesk.games.darts.entry import ToggleClock
from dealerdesk.games.darts.keys import LATE
from dealerdesk.games.darts.lesson import lesson
from dealerdesk.games.darts.play import Turn
from dealerdesk.games.darts.rules import DARTS, THIRD_TURN, WARNINGS, band_for, pay_table, throw_text
from dealerdesk.games.darts.turns import PlayedTurn, score_of
from dealerdesk.games.interface.keys import Look
from dealerdesk.games.table.lesson import Lesson
from dealerdesk.games.table.moment import Control
from dealerdesk.games.table.state import Closed, Entering
from dealerdesk.ui.games.controller import Controller
from dealerdesk.ui.games.countdown import Countdown
from dealerdesk.ui.games.darts.table import DartsTable, Score
from dealerdesk.ui.games.pay_sheet import Emphasis, PayLine, PaySheet, stake_sheet
from dealerdesk.ui.games.view import STRIP_HEIGHT, GameView, TableParts, stack_parts
from dealerdesk.ui.painted.banner import Message, Tone
from dealerdesk.ui.painted.scene import Scene, plaque
from dealerdesk.ui.painted.widget import LiveView

_PAD_HEIGHT = 60


class DartsView(GameView[DartsMoment]):
    """The board, the three darts, the clock and the night's best scores."""

    def __init__(self, tab: QWidget, controller: Controller[DartsMoment]) -> None:
        super().__init__(tab, controller)
        self.clock = Countdown(controller, lambda: controller.desk.clock())
        """The throwing clock. It only prompts the dealer, and never changes a score."""
        self.clock.ticked.connect(controller.updated)
        self.clock.ended.connect(lambda: QApplication.beep())
        self._timed_turn = ""

    def make_table(self, parent: QWidget, *, for_guests: bool) -> LiveView:
        tap = self.controller.tap
        table = DartsTable(
            parent, lambda throw: tap(tapped_dart(self.now, throw)), partial(self.tap_piece, 0)
        )
        table.clock.clicked.connect(lambda: tap(ToggleClock()))
        return LiveView(table, partial(self._present, table, for_guests=for_guests))

    def dressed(self, control: Control) -> Control:
        is_due = control.keys == LATE.keys and self.clock.has_run_out
        return control._replace(look=Look.ON) if is_due else control

    def arrange(self, area: QRectF, parts: TableParts) -> None:
        stack_parts(area, parts.table, parts.strip, parts.pad, (STRIP_HEIGHT, _PAD_HEIGHT))

    def _who(self, played: PlayedTurn, *, for_guests: bool) -> str:
        name = self.name_for(played.play.guest, for_guests=for_guests)
        if name.isdecimal():
            # Beside a score, a bare number would look like another.
            return _("Guest {badge}").format(badge=name)
        return name or _("Round {number}").format(number=played.number)

    @property
    def _thrower(self) -> str:
        return self.name_for(self.now.play.guest, for_guests=True)

    def _guests_score(self) -> Score:
        turn = self.now.play
        return Score(tuple(map(throw_text, turn.darts())), None, turn.points(self.now.rules), self._thrower)

    def _winnings_text(self) -> str:
        now = self.now
        odds = next(iter(now.play.pays(now.rules).values()), None)
        return (
            _("Wins {amount}").format(amount=amount_text(now.chips.winnings(now.rules.stake, odds)))
            if odds
            else ""
        )

    def guest_message(self) -> Message:
        if self.now.result:
            points = str(self.now.play.points(self.now.rules))
            return Message(joined(self._thrower, points, self._winnings_text()), tone=Tone.RESULT)
        return (
            Message(_("{name} is up").format(name=self._thrower))
            if self._thrower
            else super().guest_message()
        )

    def result_scene(self) -> Scene:
        turn = self.now.play
        rules = self.now.rules
        points = turn.points(rules)
        darts = tuple(plaque(throw_text(dart)) for dart in turn.darts())
        is_rare = band_for(points, rules) == pay_table(rules)[-1] and bool(turn.pays(rules))
        return Scene(joined(self._thrower, str(points)), self._winnings_text(), darts, celebrate=is_rare)

    def _turn_for_dealer(self) -> Turn:
        """A closed turn makes way as soon as the next one's first dart is being typed."""
        return self.now.entry.turn if self.now.typing else self.now.play

    def _score(self) -> Score:
        now = self.now
        turn = self._turn_for_dealer()
        texts = [throw_text(dart) for dart in turn.darts()]
        next_dart = None if turn.finished else len(texts)
        if now.typing and next_dart is not None:
            texts.append(f"{now.typing.title}{''.join(now.typing.typed)}_")
        guest = _("Guest {badge}").format(badge=now.facts.guest_name(turn.guest)) if turn.guest else ""
        return Score(tuple(texts), next_dart, turn.points(now.rules), guest)

    def _queue_text(self, *, for_guests: bool) -> str:
        now = self.now
        thrower = now.entry.turn.guest if isinstance(now.phase, Entering) else None
        names = [self.name_for(badge, for_guests=for_guests) for badge in now.state.queue if badge != thrower]
        return (
            _("Next: {names}").format(names=", ".join(names[:3] + ["…"] * (len(names) > 3))) if names else ""
        )

    def _present(self, table: DartsTable, *, for_guests: bool) -> None:
        clock = self.clock
        table.board.present(tuple((self.now.play if for_guests else self._turn_for_dealer()).darts()))
        table.score.has_cursor = not for_guests
        table.score.present(self._guests_score() if for_guests else self._score())
        table.score.show_picked(self.picked(0, DARTS))
        table.clock.present(
            (clock.seconds_left if clock.seconds else self.now.rules.seconds, bool(clock.seconds))
        )
        table.queue.present(self._queue_text(for_guests=for_guests))
        best = self.now.between_rounds.best
        table.best.present(
            tuple((self._who(played, for_guests=for_guests), score_of(played)) for played in best)
        )

    def instruction(self) -> Message:
        now = self.now
        if now.is_void:
            return Message(_("Void"), _("Give the stake back."), Tone.RESULT)
        return Message.of(now.play.instruction(now.rules, now.chips), Tone.RESULT if now.result else Tone.ASK)

    def prepare(self) -> None:
        """The clock stops at the third dart. If it had run out, it stays so until the turn closes."""
        now = self.now
        is_throwing = isinstance(now.phase, Entering) and now.entry.clock_started
        timed_turn = now.facts.new_subject if is_throwing else ""
        if timed_turn and timed_turn != self._timed_turn:
            self.clock.start(now.rules.seconds)
        elif not timed_turn and (self.clock.seconds_left or isinstance(now.phase, Entering | Closed)):
            self.clock.start(0)
        self._timed_turn = timed_turn

    def lesson(self) -> Lesson:
        return lesson()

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
        """The band that the turn has reached is lit."""
        sheet = super().odds_sheet()
        turn = self.now.play
        rules = self.now.rules
        if not (turn.throws or turn.finished) or (turn.finished and not self.now.payout):
            return sheet
        totals, _odds = band_for(turn.points(rules), rules)
        best_first = [each for each, _odds in reversed(pay_table(rules))]
        lines = zip(sheet.lines, best_first, strict=True)
        return sheet._replace(
            lines=tuple(line._replace(tone=Emphasis.LIT) if each == totals else line for line, each in lines)
        )

    def sheet(self) -> PaySheet:
        now = self.now
        odds = self.odds_sheet()
        stake = now.rules.stake
        if now.payout is None:
            return odds
        if pays := now.play.pays(now.rules):
            paid = stake_sheet(pays, str, stake, now.chips)
            return paid._replace(title=_("Pay"), lines=(*paid.lines, *odds.lines), limits=odds.limits)
        kept = PayLine(_("Collect {amount}").format(amount=amount_text(stake)), "", stake, Emphasis.COLLECT)
        return odds._replace(title=_("Pay and collect"), lines=(kept, *odds.lines))
