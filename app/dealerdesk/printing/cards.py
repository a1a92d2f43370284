"""The guests' rule card and the dealer's card for a game: one page each."""

from collections.abc import Callable, Sequence
from html import escape

from dealerdesk.core.i18n import _
from dealerdesk.games.interface.drills import Pieces
from dealerdesk.games.interface.game import AnyGame, Game
from dealerdesk.games.interface.guide import GuideRow
from dealerdesk.games.interface.keys import keys_text, with_shared_keys
from dealerdesk.games.interface.papers import CardLegend, CardTable, Papers
from dealerdesk.games.interface.play import PlayT, RulesT
from dealerdesk.printing.paper import Letterhead, bullets, largest_size, masthead, sized
from dealerdesk.printing.pdf import GREEN, table, tag

_ACROSS = 3
_CARD_HEIGHT = 800
_TABLE_HEIGHT = 540
EXAMPLE_SHAPE = 4.6
"""The width of an example's picture over its height."""
ExamplePainter = Callable[[Sequence[Pieces]], str]
"""Returns the address of a picture of an example."""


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
