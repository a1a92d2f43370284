"""The guests' rule card and the dealer's card for a game: one page each."""

from collections.abc import Sequence
from html import escape
from math import ceil

from dealerdesk.core.i18n import _
from dealerdesk.games.interface.game import AnyGame, Game
from dealerdesk.games.interface.inputs import InputT
from dealerdesk.games.interface.keys import keys_text, with_shared_keys
from dealerdesk.games.interface.papers import CardLegend, CardTable, Papers
from dealerdesk.games.interface.play import PlayT, RulesT
from dealerdesk.printing.paper import GREEN, Letterhead, bullets, largest_size, masthead, sized
from dealerdesk.printing.pdf import table, tag

_ACROSS = 3


def _legend(pairs: Sequence[tuple[str, str]]) -> str:
    """Each key or number in a box beside its meaning, in columns to be read downwards."""
    depth = -(-len(pairs) // _ACROSS)
    cells = [
        f'<td align="center" bgcolor="#e3ebe6">{tag("b", key)}</td><td>{escape(meaning)}</td>'
        for key, meaning in pairs
    ]
    rows = "".join(f"<tr>{''.join(cells[line::depth])}</tr>" for line in range(depth))
    return f'<table width="100%" cellspacing="2" cellpadding="1">{rows}</table>'


def guest_card(letterhead: Letterhead, game: AnyGame) -> str:
    guide = game.guide(letterhead.house.of(game))
    heading = [guide.bet_heading, guide.table_title] if guide.bet_heading else [guide.table_title, ""]
    notes = [_("Odds are winnings: the stake goes back too.")] if guide.bet_heading else []
    rules = [*notes, *guide.rules]
    # The rules are set at three quarters of the table's size.
    size = largest_size(22, 800, ceil((len(guide.table) + 1) * 4 / 3), rules)
    return "".join(
        (
            masthead(letterhead, _(game.title), 40),
            f'<p align="center" style="font-size: 24px; color: {GREEN}; margin: 12px">',
            tag("b", guide.limits) + "</p>",
            sized(size * 4 // 3, table(heading, [(row.name, row.text) for row in guide.table], right=[1])),
            "<p>&nbsp;</p>",
            sized(size, bullets(rules)),
        )
    )


def _section(part: CardTable | CardLegend) -> str:
    if isinstance(part, CardLegend):
        return tag("h2", part.title) + _legend(part.pairs)
    figures = range(1, len(part.heading))
    return tag("h2", part.title) + table(part.heading, part.rows, right=figures, padding=part.padding)


def dealer_card(letterhead: Letterhead, game: Game[RulesT, PlayT, InputT], papers: Papers[RulesT]) -> str:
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
    size = largest_size(15, 770, html.count("<tr>") - len(guide.rules), [how, *guide.rules])
    title = _("{game}: dealer's card").format(game=_(game.title))
    return masthead(letterhead, title) + sized(size, html)
