"""The row of tabs, and the table's status."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import _
from dealerdesk.ui import theme
from dealerdesk.ui.commands import Callback
from dealerdesk.ui.painted.canvas import Align, Canvas, columns, inset, text_width
from dealerdesk.ui.painted.widget import Painted, PaintedButton, place
from dealerdesk.ui.shell.tabs import Tabs

LEAST_STATUS_SIZE = 12


class BarText(NamedTuple):
    """The table's status, and a badge beside it if something is amiss."""

    text: str
    alarm: str = ""
    alarm_colour: str = theme.ERROR
    practising: bool = False


class TabButton(PaintedButton[tuple[str, bool]]):
    """A tab's title, and whether it is the current one."""

    def describe(self, model: tuple[str, bool]) -> str:
        return model[0]

    def draw(self, canvas: Canvas, area: QRectF, model: tuple[str, bool]) -> None:
        title, current = model
        if current:
            canvas.box(area, theme.KEY)
            canvas.box(QRectF(12, area.bottom() - 3, area.width() - 24, 3), theme.GOLD, radius=1.5)
        canvas.text(inset(area, 6, 0), title, 18, theme.GOLD if current else theme.MUTED, bold=current)


class WayIn(PaintedButton[str]):
    """Leads an organiser to her checklist, on a laptop that opens ready to deal."""

    def describe(self, model: str) -> str:
        return model

    def draw(self, canvas: Canvas, area: QRectF, model: str) -> None:
        canvas.box(inset(area, 1), theme.PANEL, theme.GOLD, radius=16, width=2)
        canvas.text(inset(area, 10, 0), model, 16, theme.GOLD, bold=True)


class PracticeBadge(PaintedButton[str]):
    """Says that practice is on, and ends it."""

    def describe(self, model: str) -> str:
        return _("End practice")

    def draw(self, canvas: Canvas, area: QRectF, model: str) -> None:
        canvas.box(area, theme.PRACTICE, theme.PRACTICE_EDGE, radius=16, width=2)
        words, button = columns(inset(area, 5, 4), 2, 1, gap=6)
        canvas.text(inset(words, 8, 0), model, 18, "#ffffff", bold=True)
        canvas.box(button, "#ffffff", radius=13)
        canvas.text(inset(button, 6, 0), _("End practice"), 16, theme.PRACTICE, bold=True)


class TopBar(Painted[BarText]):
    """The tabs on the left and the status on the right."""

    def __init__(
        self, parent: QWidget, tabs: Tabs, attempt: Callable[[Callback], None], end_practice: Callback
    ) -> None:
        super().__init__(parent)
        self.practice_badge = PracticeBadge(self)
        self.practice_badge.clicked.connect(lambda: attempt(end_practice))
        self.practice_badge.hide()
        self._tabs = tabs
        self.buttons = {page.key: TabButton(self) for page in self._tabs.every}
        self.way_in = WayIn(self)
        self.way_in.clicked.connect(partial(tabs.show_setup, "checklist"))
        self._divider = 0.0
        self.tabs_end = 0.0
        for page in tabs.every:
            self.buttons[page.key].clicked.connect(partial(attempt, partial(tabs.choose, page)))

    def show_current(self) -> None:
        for page in self._tabs.every:
            self.buttons[page.key].present((_(page.title), page is self._tabs.current))
            self.buttons[page.key].setVisible(self._tabs.is_shown(page))
        self.way_in.present(_("Organising? Start here"))
        self.way_in.setVisible(self._tabs.is_new and self._tabs.current is not self._tabs.setup)
        self.update()
        self.arrange(self.area())

    def present(self, model: BarText) -> None:
        self.practice_badge.present(_("PRACTICE: nothing is logged"))
        self.practice_badge.setVisible(model.practising)
        super().present(model)

    def describe(self, model: BarText) -> str:
        return f"{model.text} {model.alarm}"

    def arrange(self, area: QRectF) -> None:
        x = 10.0
        for page in self._tabs.along_bar:
            width = max(text_width(_(page.title), 18, bold=True) + 14, 62)
            place(self.buttons[page.key], QRectF(x, 6, width, area.height() - 12))
            x += width + 2 if self._tabs.is_shown(page) else 0
            if page.key == list(self._tabs.games)[-1]:
                self._divider = x + 8
                x = x + 18
        way_in = QRectF(
            x + 8, 8, text_width(_("Organising? Start here"), 16, bold=True) + 30, area.height() - 16
        )
        place(self.way_in, way_in)
        self.tabs_end = x
        left = max(x + 10, area.right() - 480)
        place(self.practice_badge, QRectF(left, 7, area.right() - left - 12, area.height() - 13))

    def draw(self, canvas: Canvas, area: QRectF, model: BarText) -> None:
        canvas.line(QPointF(self._divider, 14), QPointF(self._divider, area.height() - 14), theme.LINE)
        rest = area.adjusted(self.tabs_end + 10, 8, -12, -8)
        if not self.way_in.isHidden():
            rest.setLeft(self.way_in.geometry().right() / theme.scale_of(self) + 10)
        if model.alarm:
            width = text_width(model.alarm, 17, bold=True) + 28
            badge = rest.adjusted(rest.width() - width, 0, 0, 0)
            canvas.box(badge, model.alarm_colour, radius=16)
            canvas.text(badge, model.alarm, 17, "#ffffff", bold=True)
            rest.setRight(badge.left() - 10)
        # Beside many tabs, what comes last gives way before the text is too small to read.
        text = model.text
        while " · " in text and text_width(text, LEAST_STATUS_SIZE) > rest.width():
            text = text.rpartition(" · ")[0]
        canvas.text(rest, text if rest.width() > 60 else "", 15, theme.MUTED, Align.RIGHT)


class Toast(Painted[tuple[str, bool]]):
    """A passing sentence. A tap sends it away."""

    def describe(self, model: tuple[str, bool]) -> str:
        return model[0]

    def tapped(self, point: QPointF) -> None:
        self.hide()

    def draw(self, canvas: Canvas, area: QRectF, model: tuple[str, bool]) -> None:
        text, bad = model
        canvas.box(
            area,
            theme.ERROR if bad else theme.FELT,
            theme.ERROR_TEXT if bad else theme.GOOD,
            radius=10,
            width=2,
        )
        canvas.text(inset(area, 18, 3), text, 18, "#ffffff", wrap=True)
