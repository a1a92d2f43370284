"""A short shower of confetti."""

import time
from math import sin
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QColor, QHideEvent
from PySide6.QtWidgets import QWidget

from dealerdesk.ui import theme
from dealerdesk.ui.painted.canvas import Canvas
from dealerdesk.ui.painted.widget import Painted

SECONDS = 4
FRAME_MS = 33
FLAKES = 44
COLOURS = (theme.GOLD, "#ffffff", "#ff6b6b", "#8fc7f2", "#e56aa6")


class Flake(NamedTuple):
    """One piece of confetti. Its positions and times are shares of the screen and of the shower."""

    across: float
    delay: float
    fall: float
    sway: float
    colour: str


def _flake(random: Random) -> Flake:
    return Flake(
        random.random(),
        random.uniform(0, 0.45),
        random.uniform(0.4, 0.55),
        random.uniform(8, 22),
        random.choice(COLOURS),
    )


class Confetti(Painted[float]):
    """A shower of confetti. It repaints only where a flake was or is, so that no key waits for a frame."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        random = Random(1)
        self._flakes = [_flake(random) for _each in range(FLAKES)]
        self._placed: list[QRectF] = []
        self._began = 0.0
        self._timer = QTimer(self, interval=FRAME_MS)
        self._timer.timeout.connect(self.step)
        self.model = 0

    @property
    def is_falling(self) -> bool:
        return self._timer.isActive()

    def start(self) -> None:
        self._began = time.monotonic()
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        self._move([])

    def hideEvent(self, event: QHideEvent) -> None:
        self.stop()

    def _move(self, placed: list[QRectF]) -> None:
        scale = theme.scale_of(self)
        for rect in (*self._placed, *placed):
            self.update(
                QRectF(rect.topLeft() * scale, rect.size() * scale).toAlignedRect().adjusted(-1, -1, 1, 1)
            )
        self._placed = placed

    def step(self) -> None:
        share = (time.monotonic() - self._began) / SECONDS
        if share >= 1:
            self.stop()
            return
        area = self.area()
        self._move(
            [
                QRectF(
                    each.across * area.width() + 18 * sin(share * each.sway),
                    (share - each.delay) / each.fall * area.height() - 14,
                    12,
                    3 + 11 * abs(sin(share * each.sway * 2)),
                )
                for each in self._flakes
            ]
        )

    def draw(self, canvas: Canvas, area: QRectF, model: float) -> None:
        for rect, flake in zip(self._placed, self._flakes, strict=False):
            canvas.painter.fillRect(rect, QColor(flake.colour))
