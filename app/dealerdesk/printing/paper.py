"""What every printed card and form is made of: HTML in the current language."""

from collections.abc import Iterable, Sequence
from html import escape
from math import ceil
from typing import NamedTuple

from dealerdesk.core.i18n import font_families
from dealerdesk.games.house_rules import HouseRules
from dealerdesk.games.presets import rules_title
from dealerdesk.printing.pdf import GREEN, PAGE_BREAK, STYLE, tag

_LINE_WIDTH = 660


class Letterhead(NamedTuple):
    """The event's name and its rules, which head every paper."""

    event: str
    house: HouseRules
    colours: Sequence[int]
    """The chips in play, in the order of the forms on screen."""


def masthead(letterhead: Letterhead, title: str, size: int = 24) -> str:
    source = " · ".join((letterhead.event, rules_title(letterhead.house)))
    return (
        f'<table width="100%" cellpadding="{size // 3}" cellspacing="0" bgcolor="{GREEN}"><tr>'
        f'<td style="font-size: {size}px; font-weight: bold; color: white; white-space: nowrap">'
        f"{escape(title)}</td>"
        f'<td align="right" valign="middle" style="font-size: 12px; color: #f2c14e">{escape(source)}</td>'
        "</tr></table>"
    )


def sized(size: int, html: str) -> str:
    return f'<div style="font-size: {size}px">{html}</div>'


def largest_size(most: int, room: int, rows: int, lines: Sequence[str]) -> int:
    """Estimate, cautiously, the largest type in which table rows and wrapped lines fit a height."""
    ems = [sum(1 if letter > "\u2000" else 0.55 for letter in line) for line in lines]

    def height(size: int) -> float:
        wrapped = sum(ceil(em * size / _LINE_WIDTH) for em in ems)
        return (rows + wrapped) * 1.5 * size + rows * 5 + len(lines) * 2

    return next((size for size in range(most, 8, -1) if height(size) <= room), 8)


def paragraphs(lines: Iterable[str], css_class: str = "") -> str:
    return "".join(tag("p", line, css_class) for line in lines)


def bullets(lines: Iterable[str]) -> str:
    rows = "".join(f'<tr><td width="16">•</td><td>{escape(line)}</td></tr>' for line in lines)
    return f'<table width="100%" cellpadding="1" cellspacing="0">{rows}</table>'


def document(pages: Sequence[str]) -> str:
    """Join the pages. The fonts are named, because the preview is drawn in the window's language."""
    fonts = ", ".join(f"'{family}'" for family in font_families())
    body = f'<body style="font-family: {fonts}">{PAGE_BREAK.join(pages)}</body>'
    return f"<html><head><style>{STYLE} h2 {{ margin-top: 12px; }}</style></head>{body}</html>"
