"""The row of tabs, and the table's status."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import _
from dealerdesk.games.interface.keys import SOUND
from dealerdesk.ui import theme
from dealerdesk.ui.commands import Callback
from dealerdesk.ui.desk.shell_calls import Shell
from dealerdesk.ui.painted.canvas import Align, Canvas, centred, columns, inset, text_width
from dealerdesk.ui.painted.widget import Painted, PaintedButton, place
from dealerdesk.ui.shell.tabs import Tabs

TAB_KEYS = "1234567890-="
"""With Ctrl, the keys of the top row lead to the tabs, in the order of the menu."""
LEAST_STATUS_SIZE = 12
SOUND_ROOM = 52
"""The width that the sound button takes from the right of the bar."""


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
    """The button that leads an organiser to the checklist, since a new laptop opens ready to deal."""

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


class SoundButton(PaintedButton[str]):
    """A loudspeaker, which opens the sound menu."""

    def draw(self, canvas: Canvas, area: QRectF, model: str) -> None:
        canvas.box(area, theme.KEY)
        canvas.painter.translate(area.center())
        canvas.style(theme.TEXT)
        cone = ((-11, -4), (-6, -4), (0, -9), (0, 9), (-6, 4), (-11, 4))
        canvas.painter.drawPolygon([QPointF(*corner) for corner in cone])
        canvas.style(None, theme.TEXT, 2)
        for width in (11, 21):
            canvas.painter.drawArc(centred(QPointF(), width), -50 * 16, 100 * 16)


class TopBar(Painted[BarText]):
    """The tabs on the left, and the status and the sound button on the right."""

    def __init__(
        self, parent: QWidget, tabs: Tabs, attempt: Callable[[Callback], None], shell: Shell
    ) -> None:
        super().__init__(parent)
        self._tabs = tabs
        self.practice_badge = PracticeBadge(self)
        self.practice_badge.clicked.connect(lambda: attempt(shell.practice.end))
        self.practice_badge.hide()
        self.sound_button = SoundButton(self)
        self.sound_button.clicked.connect(shell.show_sound_menu)
        self.buttons = {page.key: TabButton(self) for page in tabs.every}
        self.way_in = WayIn(self)
        self.way_in.clicked.connect(partial(tabs.show_setup, "checklist"))
        self._divider = 0.0
        self.tabs_end = 0.0
        for page in tabs.every:
            self.buttons[page.key].clicked.connect(partial(attempt, partial(tabs.choose, page)))
        for key, button in zip(TAB_KEYS, self.buttons.values(), strict=False):
            button.setToolTip(f"Ctrl+{key}")
            # It belongs to the bar, so that it also leads to a tab whose button is hidden.
            QShortcut(QKeySequence(f"Ctrl+{key}"), self).activated.connect(button.click)

    def show_current(self) -> None:
        for page in self._tabs.every:
            self.buttons[page.key].present((_(page.title), page is self._tabs.current))
            self.buttons[page.key].setVisible(self._tabs.is_shown(page))
        self.sound_button.present(SOUND.label)
        self.sound_button.setToolTip(f"{SOUND.label}  {SOUND.keys[0]}")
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
                x += 18
        way_in = QRectF(
            x + 8, 8, text_width(_("Organising? Start here"), 16, bold=True) + 30, area.height() - 16
        )
        place(self.way_in, way_in)
        self.tabs_end = x
        left = max(x + 10, area.right() - 480)
        place(self.practice_badge, QRectF(left, 7, area.right() - left - SOUND_ROOM, area.height() - 13))
        place(self.sound_button, QRectF(area.right() - SOUND_ROOM + 6, 6, 40, area.height() - 12))

    def draw(self, canvas: Canvas, area: QRectF, model: BarText) -> None:
        canvas.line(QPointF(self._divider, 14), QPointF(self._divider, area.height() - 14), theme.LINE)
        rest = area.adjusted(self.tabs_end + 10, 8, -SOUND_ROOM, -8)
        if not self.way_in.isHidden():
            rest.setLeft(self.way_in.geometry().right() / theme.scale_of(self) + 10)
        if model.alarm:
            width = text_width(model.alarm, 17, bold=True) + 28
            badge = rest.adjusted(rest.width() - width, 0, 0, 0)
            canvas.box(badge, model.alarm_colour, radius=16)
            canvas.text(badge, model.alarm, 17, "#ffffff", bold=True)
            rest.setRight(badge.left() - 10)
        # Beside many tabs, the status loses its last parts before it becomes too small to read.
        text = model.text
        while " · " in text and text_width(text, LEAST_STATUS_SIZE) > rest.width():
            text = text.rpartition(" · ")[0]
        canvas.text(rest, text if rest.width() > 60 else "", 15, theme.MUTED, Align.RIGHT)
