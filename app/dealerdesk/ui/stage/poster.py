"""Paints a scene over the whole of the guests' screen."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.ui import theme
from dealerdesk.ui.painted.canvas import Canvas, Drawing, centred, columns, faded, grid, inset, rows
from dealerdesk.ui.painted.scene import Picture, PodiumStep, Scene
from dealerdesk.ui.painted.widget import Painted, place
from dealerdesk.ui.stage.confetti import Confetti

MEDALS = {1: theme.GOLD, 2: "#c9d0d4", 3: "#cd8a4e"}
MOST_ON_A_STEP = 4
SUSPENSE_MS = 110
"""How long each name shows before a raffle winner's."""
SOFT = "#cfe6da"


def draw_cloth(canvas: Canvas, area: QRectF) -> None:
    light = QLinearGradient(area.topLeft(), area.bottomLeft())
    for at, colour in ((0, theme.FELT_EDGE), (0.45, theme.FELT), (1, "#072a1c")):
        light.setColorAt(at, QColor(colour))
    canvas.painter.fillRect(area, light)


def draw_pictures(canvas: Canvas, area: QRectF, pictures: Sequence[Picture], gap: float = 14) -> None:
    shapes = sum(picture.shape for picture in pictures)
    gaps = gap * (len(pictures) - 1)
    height = min(area.height(), (area.width() - gaps) / shapes)
    left = area.center().x() - (shapes * height + gaps) / 2
    for picture in pictures:
        rect = QRectF(left, area.center().y() - height / 2, picture.shape * height, height)
        if picture.sketch:
            picture.sketch.paint(canvas, rect)
        left = rect.right() + gap


def _draw_names(canvas: Canvas, area: QRectF, names: Sequence[tuple[str, str]], across: int) -> None:
    down = ceil(len(names) / across)
    cells = [cell for line in grid(area, 1, down, 4) for cell in grid(line, across, gap=20)]
    for cell, (name, team) in zip(cells, names, strict=False):
        cell = centred(cell.center(), cell.width(), min(cell.height() * (0.84 if down > 1 else 1), 220))
        top, bottom = rows(cell, 2, 1) if team else (cell, cell)
        canvas.text(top, name, min(top.height() * 0.78, 104), "#ffffff", bold=True)
        canvas.text(bottom, team, bottom.height() * 0.62, SOFT)


def _draw_step(canvas: Canvas, cell: QRectF, step: PodiumStep) -> None:
    height = cell.height() * (0.62 - 0.08 * step.place)
    block = QRectF(cell.x(), cell.bottom() - height, cell.width(), height)
    canvas.box(
        block,
        MEDALS[step.place] if step.names else faded("#000000", 0.3),
        MEDALS[step.place],
        radius=12,
        width=2,
    )
    ink = theme.INK if step.names else MEDALS[step.place]
    number, score, prize = rows(inset(block, 10, 6), 1.7, 1, 0.9 if step.prize else 0.1)
    canvas.text(number, str(step.place), min(number.height() * 0.85, 84), ink, bold=True)
    canvas.text(score, step.score, min(score.height() * 0.8, 40), ink, bold=True)
    canvas.text(prize, step.prize, min(prize.height() * 0.7, 28), ink)
    names = step.names or (("?", ""),)
    if len(names) > 1:
        more = len(names) - MOST_ON_A_STEP + 1
        # Without the sign, two names one above the other read as one person's.
        linked = (_("{name} &").format(name=name) for name, _team in names[:-1])
        names = tuple((name, "") for name in (*linked, names[-1][0]))
        names = (*names[: MOST_ON_A_STEP - 1], (f"+{more}", "")) if more > 1 else names
    room = min(cell.height() - height - 6, 100 if len(names) == 1 else 56 * len(names))
    _draw_names(canvas, QRectF(cell.x(), block.top() - 6 - room, cell.width(), room), names, 1)


def _draw_podium(canvas: Canvas, area: QRectF, steps: Sequence[PodiumStep]) -> None:
    cells = columns(area, 1, 1.1, 1, gap=14)
    # After a tie there may be no third step.
    shift = (area.right() - cells[1].right()) / 2 if len(steps) == 2 else 0
    for index, step in zip((1, 0, 2), steps, strict=False):
        _draw_step(canvas, cells[index].translated(shift, 0), step)


def _draw_bar(canvas: Canvas, area: QRectF, share: float) -> None:
    track = centred(area.center(), area.width() * 0.8, 34)
    canvas.box(track, faded("#000000", 0.35), radius=17)
    canvas.box(QRectF(track.x(), track.y(), max(track.width() * share, 34), 34), theme.GOLD, radius=17)


def _draw_scene(canvas: Canvas, area: QRectF, scene: Scene) -> None:
    """Draws the parts that a scene has one above the other, in the middle of the screen."""
    has_winners = bool(scene.names or scene.steps)
    parts: list[tuple[float, Drawing[()]]] = []

    def line(text: str, height: float, colour: str, *, bold: bool = False) -> None:
        if text:
            parts.append(
                (height, lambda on, rect: on.text(rect, text, rect.height() * 0.74, colour, bold=bold))
            )

    if scene.pictures:
        parts.append((200, lambda on, rect: draw_pictures(on, inset(rect, 0, 8), scene.pictures)))
    line(scene.headline, 76 if has_winners else 140, theme.GOLD, bold=True)
    line(scene.second_headline, 46 if has_winners else 72, theme.GOLD)
    if scene.names:
        across = 1 + (len(scene.names) > 2) + (len(scene.names) > 6)
        parts.append((320, lambda on, rect: _draw_names(on, rect, scene.names, across)))
    if scene.steps:
        parts.append((400, lambda on, rect: _draw_podium(on, rect, scene.steps)))
    if (share := scene.share) is not None:
        parts.append((70, lambda on, rect: _draw_bar(on, rect, share)))
    line(scene.detail, 44 if has_winners else 62, "#ffffff")
    line(scene.second_detail, 34 if has_winners else 44, SOFT)
    inner = inset(area, 36, 16)
    heights = [height for height, _draw in parts]
    used = centred(inner.center(), inner.width(), min(sum(heights) * 1.2, inner.height()))
    for rect, (_height, draw) in zip(rows(used, *heights or [1]), parts, strict=False):
        draw(canvas, rect)


class Poster(Painted[Scene]):
    """Shows a scene. Each is drawn once into a picture, so that confetti only has to copy from it."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.scene: Scene | None = None
        self.confetti = Confetti(self)
        self._drawn: tuple[object, QPixmap] | None = None
        self._names_to_run: list[str] = []
        self._suspense = QTimer(self, interval=SUSPENSE_MS)
        self._suspense.timeout.connect(self._run_on)

    def put_on(self, scene: Scene) -> None:
        if scene != self.scene:
            self.scene = scene
            self._names_to_run = list(scene.suspense)
            self.confetti.stop()
            self._run_on()

    def _run_on(self) -> None:
        assert self.scene
        if self._names_to_run:
            self.present(
                self.scene._replace(
                    names=((self._names_to_run.pop(), " "),),
                    detail=" ",
                    second_detail=" " * bool(self.scene.second_detail),
                )
            )
            self._suspense.start()
            return
        self._suspense.stop()
        self.present(self.scene)
        if self.scene.celebrate:
            self.confetti.start()

    def describe(self, model: Scene) -> str:
        named = [
            name for names in (model.names, *(step.names for step in model.steps)) for name, _team in names
        ]
        return joined(model.headline, *named, model.detail)

    def arrange(self, area: QRectF) -> None:
        place(self.confetti, area)

    def draw(self, canvas: Canvas, area: QRectF, model: Scene) -> None:
        density = theme.scale_of(self) * self.devicePixelRatioF()
        if self._drawn is None or self._drawn[0] != (model, area, density):
            pixmap = QPixmap(ceil(area.width() * density), ceil(area.height() * density))
            with QPainter(pixmap) as painter:
                on = Canvas(painter, density, 1)
                draw_cloth(on, area.adjusted(0, 0, 2, 2))
                _draw_scene(on, area, model)
            pixmap.setDevicePixelRatio(density)
            self._drawn = ((model, area, density), pixmap)
        canvas.painter.drawPixmap(QPointF(), self._drawn[1])
