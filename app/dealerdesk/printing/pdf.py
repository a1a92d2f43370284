"""Lays simple HTML out on pages. Qt is loaded only when one is drawn."""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from functools import partial
from html import escape
from itertools import cycle
from pathlib import Path
from typing import TYPE_CHECKING

from dealerdesk.core.files import replacing
from dealerdesk.core.i18n import font_families

if TYPE_CHECKING:
    from PySide6.QtGui import QFont, QPdfWriter, QTextDocument

GREEN = "#12603f"
GOLD = "#f2c14e"
PAGE_BREAK = '<p style="page-break-before: always; font-size: 1px; margin: 0">&nbsp;</p>'

_DPI = 96
_MARGIN_MM = 13
_FOOTER = 22
_ROOM_UNDER_HEADING = 100
STYLE = """
h2 { font-size: 16px; color: #12603f; margin: 14px 0 4px 0; }
p, li { margin: 3px 0; }
th { background-color: #12603f; color: white; }
.note { color: #555555; }
.warning { color: #a81f27; font-weight: bold; }
"""


class PaperSize(StrEnum):
    """The sizes of paper, under Qt's names for them."""

    A4 = "A4"
    LETTER = "Letter"


def tag(name: str, text: object, css_class: str = "") -> str:
    """Return an HTML element whose content is plain text, whatever it looks like."""
    return f'<{name} class="{css_class}">{escape(str(text))}</{name}>'


def table(
    heading: Sequence[str], rows: Iterable[Sequence[object]], *, right: Iterable[int] = (), padding: int = 3
) -> str:
    """Return a striped table in which every cell is plain text.

    `right` lists the columns to align to the right. The heading repeats on each page.
    """
    numeric = set(right)

    def cell(name: str, index: int, value: object) -> str:
        # Words that follow a figure need a gap, since no rule runs between the columns.
        look = 'align="right"' if index in numeric else 'align="left"'
        gap = ' style="padding-left: 16px"' if index - 1 in numeric and index not in numeric else ""
        return f"<{name} {look}{gap}>{escape(str(value))}</{name}>"

    def cells(name: str, values: Sequence[object]) -> str:
        return "".join(cell(name, index, value) for index, value in enumerate(values))

    head = f"<thead><tr>{cells('th', heading)}</tr></thead>" if heading else ""
    stripes = cycle(("#ffffff", "#e8f0ec"))
    body = "".join(f'<tr bgcolor="{next(stripes)}">{cells("td", values)}</tr>' for values in rows)
    return f'<table width="100%" cellspacing="0" cellpadding="{padding}">{head}{body}</table>'


def paper_font(size: int) -> "QFont":
    from PySide6.QtGui import QFont

    font = QFont()
    font.setFamilies(font_families())
    font.setPixelSize(size)
    # A PDF reader cannot search or copy ligatures, nor the local forms of the digits in Noto CJK.
    for feature in ("liga", "locl"):
        font.setFeature(QFont.Tag(feature), 0)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def _render(title: str, size: PaperSize, draw: Callable[["QPdfWriter"], None]) -> bytes:
    from PySide6.QtCore import QBuffer, QEventLoop
    from PySide6.QtGui import QFontDatabase, QGuiApplication, QPageSize, QPdfWriter

    if QGuiApplication.instance() is None:
        from dealerdesk_resources import bundled_fonts

        QGuiApplication.setDesktopSettingsAware(False)
        QGuiApplication(["DealerDesk"])
        for file in bundled_fonts():
            QFontDatabase.addApplicationFont(str(file))
    # Qt's font cache starts a timer, for which a worker's thread needs the dispatcher that this gives it.
    QEventLoop()
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("DealerDesk")
    writer.setPageSize(QPageSize(QPageSize.PageSizeId[size.value]))
    draw(writer)
    return bytes(buffer.data().data())


def draw_pdf(path: Path, title: str, size: PaperSize, draw: Callable[["QPdfWriter"], None]) -> None:
    """Save what `draw` paints. It is safe on a thread: every Qt object has gone before the write can fail."""
    data = _render(title, size, draw)
    with replacing(path) as scratch:
        scratch.write_bytes(data)


def _keep_headings_with_their_text(document: "QTextDocument", page_height: int) -> None:
    """Move a heading at the foot of a page to the next, which Qt has no style for."""
    from PySide6.QtGui import QTextCursor, QTextFormat

    block = document.begin()
    while block.isValid():
        look = block.blockFormat()
        if look.headingLevel():
            top = document.documentLayout().blockBoundingRect(block).top()
            if page_height - top % page_height < _ROOM_UNDER_HEADING:
                look.setPageBreakPolicy(QTextFormat.PageBreakFlag.PageBreak_AlwaysBefore)
                QTextCursor(block).setBlockFormat(look)
                # Qt's partial layout would give every later heading that follows a table no height.
                document.markContentsDirty(0, document.characterCount())
        block = block.next()


def _draw_html(html: str, title: str, writer: "QPdfWriter") -> None:
    from PySide6.QtCore import QMarginsF, QRectF, QSizeF, Qt
    from PySide6.QtGui import QAbstractTextDocumentLayout, QPageLayout, QPainter, QPalette, QTextDocument

    font = paper_font(12)
    writer.setResolution(_DPI)
    writer.setPageMargins(QMarginsF(*[_MARGIN_MM] * 4), QPageLayout.Unit.Millimeter)
    width = writer.width()
    height = writer.height() - _FOOTER

    document = QTextDocument()
    document.documentLayout().setPaintDevice(writer)
    document.setDefaultFont(font)
    document.setDefaultStyleSheet(STYLE)
    document.setDocumentMargin(1)
    document.setPageSize(QSizeF(width, height))
    document.setHtml(html)
    _keep_headings_with_their_text(document, height)
    # The window's palette is light on dark.
    context = QAbstractTextDocumentLayout.PaintContext()
    context.palette = QPalette(Qt.GlobalColor.white)
    font.setPixelSize(10)
    with QPainter(writer) as painter:
        pages = document.pageCount()
        for page in range(pages):
            if page:
                writer.newPage()
            painter.save()
            painter.translate(0, -page * height)
            context.clip = QRectF(0, page * height, width, height)
            painter.setClipRect(context.clip)
            document.documentLayout().draw(painter, context)
            painter.restore()
            painter.setFont(font)
            corner = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom
            painter.drawText(QRectF(0, height, width, _FOOTER), corner, f"{title} · {page + 1}/{pages}")


def write_pdf(path: Path, html: str, title: str, size: PaperSize = PaperSize.A4) -> None:
    draw_pdf(path, title, size, partial(_draw_html, html, title))
