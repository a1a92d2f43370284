"""Paper forms for counts, and for rounds played while a laptop is down."""

from collections.abc import Sequence
from html import escape

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.event.chips.movements import TYPES, WITH_GUEST
from dealerdesk.games.interface.game import AnyGame
from dealerdesk.games.interface.papers import Papers
from dealerdesk.games.interface.play import RulesT
from dealerdesk.printing.paper import Letterhead, masthead, paragraphs, sized

_SLIPS_A_PAGE = 3
_LINES_A_PAGE = 24
_HEADING = "font-size: 11px; padding: 4px 1px"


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
    how = _("When the laptop is back, press + on this game's tab, choose “{command}” and enter each line.")
    columns = [("#", 0.7), (_("Time"), 1.2), *papers.round_columns()]
    return "".join(
        (
            masthead(letterhead, _("{game}: paper rounds").format(game=_(game.title))),
            _blanks(_("Table"), _("Dealer")),
            paragraphs([how.format(command=_("Type in paper rounds"))], "note"),
            _ruled(columns, [[str(line)] for line in range(1, _LINES_A_PAGE + 1)]),
        )
    )
