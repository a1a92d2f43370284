"""The prize-giving on the guests' screen: the podium, and the raffle's winner."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.ui import theme
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Canvas, columns, inset, rows
from dealerdesk.ui.painted.widget import Painted

MEDALS = {1: theme.GOLD, 2: "#c9d0d4", 3: "#cd8a4e"}
MOST_ON_A_STEP = 4


class PodiumStep(NamedTuple):
    """One place on the podium."""

    place: int
    names: tuple[str, ...]
    """More than one when they tie."""
    score: str


class Announcement(NamedTuple):
    """A podium, or one winner."""

    title: str
    steps: tuple[PodiumStep, ...] = ()
    winner: str = ""
    note: str = ""


class PrizeView(Painted[Announcement]):
    """Draws whatever `current` returns."""

    def __init__(self, parent: QWidget | None, current: Callable[[], Announcement]) -> None:
        super().__init__(parent)
        self._current = current

    def refresh(self) -> None:
        self.present(self._current())

    def describe(self, model: Announcement) -> str:
        return " ".join((model.title, model.winner, *(", ".join(step.names) for step in model.steps)))

    def draw(self, canvas: Canvas, area: QRectF, model: Announcement) -> None:
        pieces.felt(canvas, area)
        unit = min(area.height() / 768, area.width() / 1100)
        title, body, note = rows(inset(area, 40 * unit, 20 * unit), 1.3, 6, 0.7)
        canvas.text(title, model.title, 58 * unit, theme.GOLD, bold=True)
        canvas.text(note, model.note, max(26 * unit, 13))
        canvas.text(body, model.winner, 130 * unit, bold=True, wrap=True)
        middle_first = [columns(body, 1, 1.1, 1, gap=14 * unit)[index] for index in (1, 0, 2)]
        for cell, step in zip(middle_first, model.steps, strict=False):
            above, block = rows(cell, 0.4 + 0.1 * step.place, 0.6 - 0.1 * step.place)
            canvas.box(block, MEDALS[step.place], radius=12 * unit)
            number, score = rows(inset(block, 10 * unit), 1.6, 1)
            canvas.text(number, str(step.place), 84 * unit, theme.INK, bold=True)
            canvas.text(score, step.score, 42 * unit, theme.INK, bold=True)
            extra = len(step.names) - MOST_ON_A_STEP
            names = (*step.names[: MOST_ON_A_STEP - 1], f"+{extra + 1}") if extra > 0 else step.names
            height = min(above.height() / len(names), 76 * unit)
            for index, name in enumerate(reversed(names), 1):
                canvas.text(
                    QRectF(above.x(), above.bottom() - index * height, above.width(), height),
                    name,
                    height * 0.62,
                    bold=True,
                )
