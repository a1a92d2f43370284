"""The event's name and logo, along the top of the guests' screen."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap

from dealerdesk.ui import theme
from dealerdesk.ui.painted.canvas import Canvas, centred, inset
from dealerdesk.ui.painted.widget import Painted

MASTHEAD_HEIGHT = 52


class Masthead(Painted[tuple[str, bytes]]):
    """Draws the event's name and logo. The logo stands on white, for which nearly every logo is made."""

    def describe(self, model: tuple[str, bytes]) -> str:
        return model[0]

    def draw(self, canvas: Canvas, area: QRectF, model: tuple[str, bytes]) -> None:
        name, picture = model
        canvas.painter.fillRect(area, theme.NIGHT)
        canvas.line(area.bottomLeft() - QPointF(0, 1), area.bottomRight() - QPointF(0, 1), theme.GOLD, 2)
        logo = QPixmap()
        room = inset(area, 14, 6)
        if picture and logo.loadFromData(picture):
            height = min(room.height() - 8, 240 * logo.height() / logo.width())
            width = height * logo.width() / logo.height()
            plate = QRectF(room.x(), room.y(), width + 16, room.height())
            canvas.box(plate, "#ffffff", radius=6)
            canvas.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            canvas.painter.drawPixmap(centred(plate.center(), width, height), logo, QRectF(logo.rect()))
            room = inset(room, plate.width() + 10, 0)
        canvas.text(room, name, 30, theme.TEXT, bold=True)
