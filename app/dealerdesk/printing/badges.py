"""Name badges with a short number and its barcode, vouchers, and the door list."""

from collections.abc import Mapping, Sequence
from itertools import count, groupby, islice
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QCollator, QLocale, QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPdfWriter, QPen

from dealerdesk.core.i18n import _, language
from dealerdesk.core.progress import Progress
from dealerdesk.core.text import folded
from dealerdesk.event.guests.roster import SCAN_MARK, Guest, is_short, numbers_in_use, worn_number
from dealerdesk.printing.pdf import GREEN, PaperSize, draw_pdf, paper_font

UNITS_IN_A_MM = 10
BADGE_WIDTH = 900
BADGE_HEIGHT = 600
ACROSS = 2
DOWN = 4
FIRST_SPARE = 8001
BAR_WIDTH = 4
"""The width of the narrowest bar: 0.4 mm, which an office printer keeps sharp."""


class BadgeText(NamedTuple):
    """What is printed for one guest."""

    number: str
    name: str
    team: str
    blanks: tuple[str, ...] = ()
    """What is to be written in by hand, in the place of the name."""


def badge_texts(guests: Mapping[str, Guest]) -> list[BadgeText]:
    """Return the guests' badges in the language's alphabetical order, which for Chinese is by sound."""
    collator = QCollator(QLocale(language()))
    texts = [BadgeText(worn_number(guests, badge), guest.name, guest.team) for badge, guest in guests.items()]
    return sorted(texts, key=lambda text: collator.sortKey(folded(text.name)))


def spare_badges(guests: Mapping[str, Guest], wanted: int) -> list[BadgeText]:
    """Return blank badges, with numbers that neither a later import nor a walk-in will be given."""
    used = numbers_in_use(guests)
    free = (str(number) for number in count(FIRST_SPARE if used else 1) if str(number) not in used)
    return [BadgeText(number, "", "", (_("Name"),)) for number in islice(free, wanted)]


def vouchers(wanted: int) -> list[BadgeText]:
    return [BadgeText("", "", "", (_("Name"), _("Total"), _("Dealer")))] * wanted


def _write(painter: QPainter, box: QRectF, text: str, size: int, colour: str = "#000000") -> None:
    """Draw bold text as large as fits the box, wrapping it if need be."""
    font = paper_font(size)
    font.setBold(True)
    flags = Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextWordWrap.value
    for smaller in range(size, 10, -2):
        font.setPixelSize(smaller)
        needed = QFontMetricsF(font, painter.device()).boundingRect(box, flags, text)
        if needed.width() <= box.width() and needed.height() <= box.height():
            break
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(box, flags, text)


def _draw_barcode(painter: QPainter, box: QRectF, number: str) -> None:
    from barcode import Code128

    modules: str = Code128(SCAN_MARK + number).build()[0]
    left = box.center().x() - len(modules) * BAR_WIDTH / 2
    for is_bar, run in groupby(modules):
        width = len(list(run)) * BAR_WIDTH
        if is_bar == "1":
            painter.fillRect(QRectF(left, box.top(), width, box.height()), Qt.GlobalColor.black)
        left += width


def _draw_badge(painter: QPainter, event: str, badge: BadgeText) -> None:
    painter.setPen(QPen(QColor("#b9c4be"), 2, Qt.PenStyle.DashLine))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(0, 0, BADGE_WIDTH, BADGE_HEIGHT)
    painter.fillRect(QRectF(25, 25, BADGE_WIDTH - 50, 85), QColor(GREEN))
    _write(painter, QRectF(45, 25, BADGE_WIDTH - 90, 85), event, 46, "#ffffff")
    _write(painter, QRectF(40, 125, BADGE_WIDTH - 80, 210), badge.name, 120)
    _write(painter, QRectF(40, 335, BADGE_WIDTH - 80, 75), badge.team, 48, "#555555")
    for index, blank in enumerate(badge.blanks):
        line = (350 if badge.number else 255) + index * 140
        _write(painter, QRectF(40, line - 70, 190, 70), blank, 46, GREEN)
        painter.fillRect(QRectF(240, line, BADGE_WIDTH - 290, 3), QColor(GREEN))
    _write(painter, QRectF(30, 415, 320, 165), badge.number, 112, GREEN)
    if is_short(badge.number):
        _draw_barcode(painter, QRectF(360, 440, 510, 120), badge.number)


def draw_badge_sheet(painter: QPainter, page: QRectF, event: str, badges: Sequence[BadgeText]) -> None:
    """Draw as many badges as fit a page, which is measured in tenths of a millimetre."""
    left = page.center().x() - ACROSS * BADGE_WIDTH / 2
    top = page.center().y() - DOWN * BADGE_HEIGHT / 2
    for index, badge in enumerate(badges[: ACROSS * DOWN]):
        painter.save()
        painter.translate(left + index % ACROSS * BADGE_WIDTH, top + index // ACROSS * BADGE_HEIGHT)
        _draw_badge(painter, event, badge)
        painter.restore()


def write_badges(
    path: Path, event: str, badges: Sequence[BadgeText], size: PaperSize, progress: Progress
) -> None:
    def draw(writer: QPdfWriter) -> None:
        writer.setResolution(round(25.4 * UNITS_IN_A_MM))
        writer.setPageMargins(QMarginsF())
        page = QRectF(0, 0, writer.width(), writer.height())
        with QPainter(writer) as painter:
            for first in range(0, len(badges), ACROSS * DOWN):
                progress(first / len(badges))
                if first:
                    writer.newPage()
                draw_badge_sheet(painter, page, event, badges[first : first + ACROSS * DOWN])

    draw_pdf(path, event, size, draw)
