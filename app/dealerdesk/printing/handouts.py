"""Writes the cards and forms for the tables and the door, as HTML in the current language."""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum, auto
from html import escape
from math import ceil
from typing import NamedTuple

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _, font_families
from dealerdesk.event.chips.movements import TYPES, WITH_GUEST
from dealerdesk.games.house_rules import HouseRules
from dealerdesk.games.interface.drills import Pieces
from dealerdesk.games.interface.game import AnyGame, Game
from dealerdesk.games.interface.guide import GuideRow
from dealerdesk.games.interface.keys import keys_text, with_shared_keys
from dealerdesk.games.interface.papers import CardLegend, CardTable, Papers
from dealerdesk.games.interface.play import PlayT, RulesT
from dealerdesk.games.presets import rules_title
from dealerdesk.printing.badges import BadgeText
from dealerdesk.printing.pdf import GREEN, PAGE_BREAK, STYLE, table, tag

_LINE_WIDTH = 660
_ACROSS = 3
_CARD_HEIGHT = 800
_TABLE_HEIGHT = 540
EXAMPLE_SHAPE = 4.6
"""The width of an example's picture over its height."""
ExamplePainter = Callable[[Sequence[Pieces]], str]
"""Returns the address of a picture of an example."""
_SLIPS_A_PAGE = 3
_LINES_A_PAGE = 24
_HEADING = "font-size: 11px; padding: 4px 1px"


class Handout(StrEnum):
    """Something that the organiser can print before the night."""

    BADGES = auto()
    SPARE_BADGES = auto()
    VOUCHERS = auto()
    DOOR_LIST = auto()
    GUESTS = auto()
    DEALERS = auto()
    ROUNDS = auto()
    COUNTS = auto()
    ALL = auto()


class Letterhead(NamedTuple):
    """The event's name and its rules, which head every paper."""

    event: str
    house: HouseRules
    colours: Sequence[int]
    """The chips in play, in the order of the forms on screen."""


# What every paper is made of.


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


# The cards.


def _legend(pairs: Sequence[tuple[str, str]]) -> str:
    """Lay out each key or number in a box beside its meaning, in columns to be read downwards."""
    depth = -(-len(pairs) // _ACROSS)
    cells = [
        f'<td align="center" bgcolor="#e3ebe6">{tag("b", key)}</td><td>{escape(meaning)}</td>'
        for key, meaning in pairs
    ]
    rows = "".join(f"<tr>{''.join(cells[line::depth])}</tr>" for line in range(depth))
    return f'<table width="100%" cellspacing="2" cellpadding="1">{rows}</table>'


def _guide_line(row: GuideRow, height: int, size: int, paint: ExamplePainter) -> str:
    picture = ""
    if row.example:
        picture = (
            f'<img src="{paint(row.example)}" width="{round(height * EXAMPLE_SHAPE)}" height="{height}">'
        )
    rule = "border-bottom: 1px solid #b9c4be"
    return (
        f'<tr><td valign="middle" style="{rule}; font-size: {size}px">{escape(row.name)}</td>'
        f'<td valign="middle" align="center" style="{rule}; font-size: 2px">{picture}</td>'
        f'<td valign="middle" align="right" style="{rule}; font-size: {size}px; color: {GREEN}">'
        f"{tag('b', row.text)}</td></tr>"
    )


def guest_card(letterhead: Letterhead, game: AnyGame, paint: ExamplePainter) -> str:
    guide = game.guide(letterhead.house.of(game))
    notes = [_("Odds are winnings: the stake goes back too.")] if guide.bet_heading else []
    rules = [*notes, *guide.rules]
    # A line with no picture is lower than one that has.
    shares = sum(1 if row.example else 0.7 for row in guide.table) or 1
    height = min(round(_TABLE_HEIGHT / shares) - 6, 80)
    room_left = _CARD_HEIGHT - round(shares * (height + 6))
    lines = "".join(_guide_line(row, height, min(max(height * 2 // 5, 14), 26), paint) for row in guide.table)
    titles = (guide.bet_heading, guide.table_title) if guide.bet_heading else (guide.table_title, "")
    left, right = map(escape, titles)
    head = f'<tr><th colspan="2" align="left">{left}</th><th align="right">{right}</th></tr>'
    return "".join(
        (
            masthead(letterhead, _(game.title), 40),
            f'<p align="center" style="font-size: 24px; color: {GREEN}; margin: 8px">',
            tag("b", guide.limits) + "</p>",
            '<table width="100%" cellspacing="0" cellpadding="2" style="border-collapse: collapse">',
            f"{head}{lines}</table>",
            sized(6, "&nbsp;"),
            sized(largest_size(20, room_left, 0, rules), bullets(rules)),
        )
    )


def _section(part: CardTable | CardLegend) -> str:
    if isinstance(part, CardLegend):
        return tag("h2", part.title) + _legend(part.pairs)
    figures = range(1, len(part.heading))
    return tag("h2", part.title) + table(part.heading, part.rows, right=figures, padding=part.padding)


def dealer_card(letterhead: Letterhead, game: Game[RulesT, PlayT], papers: Papers[RulesT]) -> str:
    rules = letterhead.house.of(game)
    guide = game.guide(rules)
    how = _(papers.how_to_enter)
    parts = [tag("h2", _("Keys")), tag("p", how)]
    if papers.card_keys:
        hints, ranks = zip(*papers.card_keys, strict=True)
        parts += [table(ranks, [hints], padding=2), sized(4, "&nbsp;")]
    parts.append(_legend([(keys_text(key.keys), key.label) for key in with_shared_keys(papers.keys)]))
    parts += map(_section, papers.tables(rules, letterhead.house.chip_set))
    parts += [tag("h2", guide.limits), bullets(guide.rules)]
    html = "".join(parts)
    size = largest_size(15, 770, html.count("<tr") - len(guide.rules), [how, *guide.rules])
    title = _("{game}: dealer's card").format(game=_(game.title))
    return masthead(letterhead, title) + sized(size, html)


# The forms.


def _ruled(columns: Sequence[tuple[str, float]], rows: Sequence[Sequence[str]], padding: int = 7) -> str:
    """Return a table to write in. Each column has its share of the width, and short rows are padded."""
    whole = sum(share for _title, share in columns)
    head = "".join(
        f'<th width="{100 * share / whole:.1f}%" style="{_HEADING}">{escape(title)}</th>'
        for title, share in columns
    )
    filled = ([*row, *[""] * (len(columns) - len(row))] for row in rows)
    lines = ("".join(f"<td>{escape(cell) or '&nbsp;'}</td>" for cell in row) for row in filled)
    body = "".join(f"<tr>{line}</tr>" for line in lines)
    frame = 'border="1" style="border-collapse: collapse; border-color: #7d8a84; border-style: solid"'
    return (
        f'<table width="100%" cellspacing="0" cellpadding="{padding}" {frame}><tr>{head}</tr>{body}</table>'
    )


def _blanks(*names: str) -> str:
    cells = "".join(f"<td>{escape(name)} {'_' * (54 // len(names))}</td>" for name in names)
    return f'<table width="100%" cellspacing="0" style="margin: 14px 0 6px 0"><tr>{cells}</tr></table>'


def _denominations(letterhead: Letterhead) -> list[tuple[str, float]]:
    return [(text, max(len(text) / 4.5, 1)) for text in map(amount_text, letterhead.colours)]


def count_slips(letterhead: Letterhead) -> str:
    kinds = [_(title) for kind, title in TYPES.items() if kind not in WITH_GUEST]
    columns = [(_("Chips"), 1.9), *_denominations(letterhead), (_("Total"), 1.6)]
    slip = "".join(
        (
            masthead(letterhead, _("Table count slip"), 16),
            _blanks(_("Slip number"), _("Table"), _("Time")),
            sized(14, paragraphs([("\N{NO-BREAK SPACE}" * 5).join(f"□ {kind}" for kind in kinds)])),
            _ruled(columns, [[_("How many")], [_("Worth")]], 14),
            _blanks(_("Counted by"), _("Checked by")),
        )
    )
    return f'<p align="center" class="note" style="margin: 16px">{"- " * 60}</p>'.join([slip] * _SLIPS_A_PAGE)


def guest_counts(letterhead: Letterhead) -> str:
    kinds = [(_(title), 1.5) for kind, title in TYPES.items() if kind in WITH_GUEST]
    columns = [(_("Badge"), 1.4), *kinds, *_denominations(letterhead), (_("Total"), 1.6)]
    how = _("One line for each entry: tick its kind and write the total, or how many of each chip.")
    return "".join(
        (
            masthead(letterhead, _("Guests' chips")),
            _blanks(_("Table"), _("Counted by")),
            paragraphs([how], "note"),
            _ruled(columns, [["", *"□" * len(kinds)]] * _LINES_A_PAGE),
        )
    )


def round_form(letterhead: Letterhead, game: AnyGame, papers: Papers[RulesT]) -> str:
    how = _("When the laptop is back, press F6 on this game's tab, choose “{command}” and enter each line.")
    columns = [("#", 0.7), (_("Time"), 1.2), *papers.round_columns()]
    return "".join(
        (
            masthead(letterhead, _("{game}: paper rounds").format(game=_(game.title))),
            _blanks(_("Table"), _("Dealer")),
            paragraphs([how.format(command=_("Type in paper rounds"))], "note"),
            _ruled(columns, [[str(line)] for line in range(1, _LINES_A_PAGE + 1)]),
        )
    )


def door_list(letterhead: Letterhead, badges: Sequence[BadgeText]) -> str:
    rows = [("□", badge.name, badge.team, badge.number) for badge in badges]
    heading = (_("Came"), _("Name"), _("Team"), _("Number"))
    return masthead(letterhead, _("Door list")) + "<br>" + table(heading, rows)


def handout_pages(
    wanted: Handout,
    letterhead: Letterhead,
    games: Sequence[AnyGame],
    paint: ExamplePainter,
    *,
    with_counts: bool = True,
) -> list[str]:
    """Return the pages of a handout as HTML. A game without `Papers` has only the guests' card."""
    with_papers = [(game, papers) for game in games if (papers := game.planning().papers)]
    pages = []
    if wanted in (Handout.GUESTS, Handout.ALL):
        pages += [guest_card(letterhead, game, paint) for game in games]
    if wanted in (Handout.DEALERS, Handout.ALL):
        pages += [dealer_card(letterhead, game, papers) for game, papers in with_papers]
    if wanted in (Handout.ROUNDS, Handout.ALL):
        pages += [round_form(letterhead, game, papers) for game, papers in with_papers]
    if wanted in (Handout.COUNTS, Handout.ALL) and with_counts:
        pages += [count_slips(letterhead), guest_counts(letterhead)]
    return pages
