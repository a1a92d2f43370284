"""Colours, fonts and the style sheet: dark felt and one gold accent."""

import re
from functools import cache
from string import Template
from typing import cast

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from dealerdesk.core.i18n import font_families
from dealerdesk_resources import FOLDER

NIGHT = "#0b1411"
STRIPE = "#0f1a16"
PANEL = "#14221d"
KEY = "#21352e"
LINE = "#32493f"
FELT = "#12603f"
FELT_EDGE = "#0a3d29"
FELT_LINE = "#5fa283"
TEXT = "#f4f1e8"
MUTED = "#a5b9af"
FAINT = "#64786e"
INK = "#14181a"
GOLD = "#f2c14e"
AMBER = "#ffb066"
GOOD = "#5fd896"
ERROR = "#a81f27"
ERROR_TEXT = "#ff8f88"
PRACTICE = "#5b3a9e"
PRACTICE_EDGE = "#b79cf5"
BANKER = "#d9393f"
PLAYER = "#2f74e0"
TIE = "#1f9d55"

DESIGN_WIDTH = 1366
DESIGN_HEIGHT = 768
"""Everything is drawn for a window of this size, and scaled to the real one."""


def scale_of(widget: QWidget) -> float:
    """Returns the pixels to a design unit. A window that is read from afar enlarges them by its "zoom"."""
    window = widget.window()
    zoom: float = window.property("zoom") or 1
    return zoom * max(min(window.width() / DESIGN_WIDTH, window.height() / DESIGN_HEIGHT), 0.2)


def base_font(code: str | None = None) -> QFont:
    font = QFont()
    font.setFamilies(font_families(code))
    font.setPixelSize(15)
    return font


def palette() -> QPalette:
    colours = QPalette(QColor(KEY), QColor(NIGHT))
    colours.setColor(QPalette.ColorRole.Base, QColor(NIGHT))
    colours.setColor(QPalette.ColorRole.Highlight, QColor(FELT))
    return colours


@cache
def style_sheet(scale: float) -> str:
    sheet = (FOLDER / "style.qss").read_text(encoding="utf-8")
    sheet = re.sub(r"\b(\d+)px", lambda size: f"{max(round(int(size[1]) * scale), 1)}px", sheet)
    return Template(sheet).safe_substitute(globals(), ICONS=(FOLDER / "icons").as_posix())


def application() -> QApplication:
    """Returns the application, which `launch` has made."""
    return cast(QApplication, QApplication.instance())
