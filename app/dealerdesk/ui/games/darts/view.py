"""The darts tab."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.games.darts.entry import TurnInput
from dealerdesk.games.darts.lesson import lesson
from dealerdesk.games.darts.play import Turn
from dealerdesk.games.darts.rules import (
    DARTS,
    THIRD_TURN,
    WARNINGS,
    DartsRules,
    band_for,
    pay_table,
    throw_text,
)
from dealerdesk.games.darts.turns import PlayedTurn, Turns, score_of
from dealerdesk.games.interface.lesson import LessonStep
from dealerdesk.games.interface.phase import Phase
from dealerdesk.ui.games.controller import Controller
from dealerdesk.ui.games.darts.clock import Clock
from dealerdesk.ui.games.darts.commands import DartsCommands, has_dart
from dealerdesk.ui.games.darts.table import DartsTable, Score
from dealerdesk.ui.games.pay_sheet import Emphasis, PayLine, PaySheet, stake_sheet
from dealerdesk.ui.games.view import STRIP_HEIGHT, GameCommands, GameView, TableParts, stack_parts
from dealerdesk.ui.painted.banner import Message, Tone
from dealerdesk.ui.painted.scene import Scene, plaque
from dealerdesk.ui.painted.widget import LiveView

_PAD_HEIGHT = 60


class DartsView(GameView[DartsRules, Turn, TurnInput, Turn]):
    """The board, the three darts, the clock and the night's best scores."""

    def __init__(
        self, tab: QWidget, controller: Controller[DartsRules, Turn, TurnInput, Turn], turns: Turns
    ) -> None:
        super().__init__(tab, controller)
        self._turns = turns
        self.clock = Clock(tab)
        self.clock.ticked.connect(controller.updated)

        self._commands = DartsCommands(controller, turns, self.clock)

    def commands(self) -> GameCommands:
        return self._commands.current()

    def make_table(self, parent: QWidget, *, for_guests: bool) -> LiveView:
        table = DartsTable(
            parent, self._commands.tap_board, lambda index: self.controller.pick(has_dart(index))
        )
        table.clock.clicked.connect(lambda: self.controller.perform(self._commands.toggle_clock))
        return LiveView(table, partial(self._present, table, for_guests=for_guests))

    def arrange(self, area: QRectF, parts: TableParts) -> None:
        stack_parts(area, parts.table, parts.strip, parts.pad, (STRIP_HEIGHT, _PAD_HEIGHT))

    def _who(self, played: PlayedTurn, *, for_guests: bool) -> str:
        return self.controller.name_for(played.play.guest, for_guests=for_guests) or _(
            "Round {number}"
        ).format(number=played.number)

    @property
    def _thrower(self) -> str:
        return self.controller.guest_prompt.public_name(self.shown.play.guest)

    def _guests_score(self) -> Score:
        turn = self.shown.play
        return Score(tuple(map(throw_text, turn.darts())), None, turn.points(self.shown.rules), self._thrower)

    def _winnings_text(self) -> str:
        shown = self.shown
        odds = next(iter(shown.play.pays(shown.rules).values()), None)
        return (
            _("Wins {amount}").format(amount=amount_text(shown.chips.winnings(shown.rules.stake, odds)))
            if odds
            else ""
        )

    def guest_message(self) -> Message:
        if self.shown.result:
            points = str(self.shown.play.points(self.shown.rules))
            return Message(joined(self._thrower, points, self._winnings_text()), tone=Tone.RESULT)
        return (
            Message(_("{name} is up").format(name=self._thrower))
            if self._thrower
            else super().guest_message()
        )

    def result_scene(self) -> Scene:
        turn = self.shown.play
        rules = self.shown.rules
        points = turn.points(rules)
        darts = tuple(plaque(throw_text(dart)) for dart in turn.darts())
        is_rare = band_for(points, rules) == pay_table(rules)[-1] and bool(turn.pays(rules))
        return Scene(joined(self._thrower, str(points)), self._winnings_text(), darts, celebrate=is_rare)

    def _score(self) -> Score:
        turn = self.shown.play
        typing = self.controller.typed
        texts = [throw_text(dart) for dart in turn.darts()]
        next_dart = None if turn.finished else len(texts)
        if typing and next_dart is not None:
            texts.append(f"{typing}_")
        guest = _("Guest {badge}").format(badge=self.controller.guest_name(turn.guest)) if turn.guest else ""
        return Score(tuple(texts), next_dart, turn.points(self.shown.rules), guest)

    def _present(self, table: DartsTable, *, for_guests: bool) -> None:
        left = self.clock.seconds_left
        table.board.present(tuple(self.shown.play.darts()))
        table.score.has_cursor = not for_guests
        table.score.present(self._guests_score() if for_guests else self._score())
        table.score.show_picked(
            next((index for index in range(DARTS) if self.controller.is_picked(has_dart(index))), None)
        )
        table.clock.present((self.shown.rules.seconds if left is None else left, left is not None))
        table.best.present(
            tuple((self._who(played, for_guests=for_guests), score_of(played)) for played in self._turns.best)
        )

    def instruction(self) -> Message:
        shown = self.shown
        if shown.saved and not shown.result:
            return Message(_("Void"), _("Give the stake back."), Tone.RESULT)
        if self.controller.typed:
            return Message(f"{self.controller.typed}_", _("Type what the dart scores, then press Enter."))
        return Message.of(
            shown.play.instruction(shown.rules, shown.chips), Tone.RESULT if shown.result else Tone.ASK
        )

    def prepare(self) -> None:
        """The clock stops at the third dart. If it had run out, it stays so until the turn closes."""
        phase = self.shown.phase
        if phase == Phase.CLOSED or (phase == Phase.SAVED and self.clock.running):
            self.clock.reset()

    def lesson(self) -> list[list[LessonStep[Turn]]]:
        return lesson()

    def _sit_out_warning(self, guest: str) -> list[str]:
        """Until the next turn has a name, the dealer is told whose it may not be."""
        if self.dealing.correcting or (self.shown.play.guest and not self.shown.saved):
            return []
        text = _("{guest} may not throw {count} turns running. Someone else is next.")
        return [
            text.format(guest=self.controller.guest_name(guest), count=self.shown.rules.turns_running + 1)
        ]

    def warnings(self) -> list[str]:
        warnings = []
        if self.clock.seconds_left == 0:
            warnings.append(_("Time is up. Mark each dart thrown after the sound as late (L)."))
        if self.shown.play.override:
            warnings.append(_(WARNINGS[THIRD_TURN]))
        elif due := self._turns.guest_due_to_sit_out(self.shown.rules):
            warnings += self._sit_out_warning(due)
        return warnings

    def odds_sheet(self) -> PaySheet:
        """The band that the turn has reached is lit."""
        sheet = super().odds_sheet()
        turn = self.shown.play
        rules = self.shown.rules
        if not (turn.throws or turn.finished):
            return sheet
        totals, _odds = band_for(turn.points(rules), rules)
        best_first = [each for each, _odds in reversed(pay_table(rules))]
        lines = zip(sheet.lines, best_first, strict=True)
        return sheet._replace(
            lines=tuple(line._replace(tone=Emphasis.LIT) if each == totals else line for line, each in lines)
        )

    def sheet(self) -> PaySheet:
        shown = self.shown
        odds = self.odds_sheet()
        stake = shown.rules.stake
        if shown.result is None:
            return odds
        if pays := shown.play.pays(shown.rules):
            paid = stake_sheet(pays, str, stake, shown.chips)
            return paid._replace(title=_("Pay"), lines=(*paid.lines, *odds.lines), limits=odds.limits)
        kept = PayLine(_("Collect {amount}").format(amount=amount_text(stake)), "", stake, Emphasis.COLLECT)
        return odds._replace(title=_("Pay and collect"), lines=(kept, *odds.lines))
