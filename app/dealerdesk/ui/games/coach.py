"""Leads a new dealer through the guided rounds, on the real tab."""

from typing import Generic, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import _
from dealerdesk.event.rounds.dealing import MomentT
from dealerdesk.games.interface.keys import keys_text
from dealerdesk.ui import theme
from dealerdesk.ui.commands import Command, Look
from dealerdesk.ui.games.view import GameView
from dealerdesk.ui.painted.canvas import Align, Canvas, text_width
from dealerdesk.ui.painted.pad import Key
from dealerdesk.ui.painted.widget import Painted, after_event, place

COACH_HEIGHT = 56


class CoachLine(NamedTuple):
    """What the coach's bar says."""

    progress: str
    text: str
    keys: tuple[str, ...] = ()


class Coach(Painted[CoachLine], Generic[MomentT]):
    """The bar that gives each step. It moves on once the round is as the step asks, by any keys or taps."""

    def __init__(self, parent: QWidget, view: GameView[MomentT]) -> None:
        super().__init__(parent)
        self._controller = view.controller
        self._rounds = view.lesson()
        self._steps = [(number, step) for number, steps in enumerate(self._rounds, 1) for step in steps]
        self._button = Key(self)

    def _skip(self) -> None:
        del self._steps[0]
        self.follow()

    def _finish(self) -> None:
        # The tab that is running this is about to be replaced.
        after_event(self, self._controller.desk.shell.practice.end)

    def ends_on(self, key: str) -> bool:
        """Ends the practice if the lesson is over and this is its key."""
        is_ending = key == "Esc" and not self._steps and self._controller.now.state.opened is None
        if is_ending:
            self._finish()
        return is_ending

    def follow(self) -> None:
        now = self._controller.now
        if not self._steps:
            self._button.offer(Command(_("End practice"), ("Esc",), self._finish, look=Look.ON))
            self.present(
                CoachLine("✓", _("That is all there is to it. End practice before the guests come."))
            )
            return
        number, step = self._steps[0]
        if isinstance(now.phase, step.phase) and step.reached(now.play):
            self._skip()
            return
        if step.keys:
            # The dealer is reading, so a round stays open except where the step is to wait.
            self._controller.pause.start(0)
        self._button.offer(Command(_("Skip this step"), (), self._skip))
        self.present(CoachLine(f"{number}/{len(self._rounds)}", step.text, tuple(step.keys.split())))

    def describe(self, model: CoachLine) -> str:
        return f"{model.progress} {model.text} {keys_text(model.keys)}"

    def arrange(self, area: QRectF) -> None:
        place(self._button, QRectF(area.right() - 176, 8, 168, area.height() - 16))

    def draw(self, canvas: Canvas, area: QRectF, model: CoachLine) -> None:
        canvas.box(area, theme.PRACTICE, theme.PRACTICE_EDGE, radius=12, width=2)
        canvas.text(QRectF(10, 0, 56, area.height()), model.progress, 22, theme.PRACTICE_EDGE, bold=True)
        right = area.right() - 186
        for key in reversed(model.keys):
            name = keys_text([key])
            width = max(text_width(name, 17, bold=True) + 14, 28)
            cap = QRectF(right - width, area.center().y() - 16, width, 32)
            canvas.box(cap, "#ffffff", radius=6)
            canvas.text(cap, name, 17, theme.INK, bold=True)
            right = cap.left() - 4
        canvas.text(
            QRectF(74, 3, right - 84, area.height() - 6), model.text, 21, "#ffffff", Align.LEFT, wrap=True
        )
