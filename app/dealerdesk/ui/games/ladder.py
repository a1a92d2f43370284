"""Paints the ladder: a row for each stake, and a column for each of the winning odds."""

from fractions import Fraction

from PySide6.QtCore import QRectF

from dealerdesk.core.chips import ChipSet, amount_text, odds_text
from dealerdesk.core.i18n import _, pgettext
from dealerdesk.games.table.state import Winnings
from dealerdesk.ui import theme
from dealerdesk.ui.games.pay_sheet import Ladder, commission_text, is_commission, rounded_from
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Align, Canvas, columns, grid, inset, rows

HEADING = 56
TALLEST_ROW = 40
STAKE_WIDTH = 76
DIGIT_WIDTH = 0.56
"""The width of a digit, as a share of the size of the text."""


def _draw_wide_cell(canvas: Canvas, cell: QRectF, stake: int, odds: Fraction, chips: ChipSet) -> None:
    """Draws the winnings in a ladder's only column, which has room to say how they are paid."""
    won = chips.winnings(stake, odds)
    size = cell.height() * 0.82
    exact = rounded_from(stake, odds, chips)
    text = f"{amount_text(won)} ({exact})" if exact else amount_text(won)
    if is_commission(odds):
        words, figure = columns(cell, 2.3, 1, gap=6)
        how = commission_text(stake, odds, chips)
        canvas.text(words, how, size * 0.92, theme.GOLD, Align.LEFT, bold=True)
        canvas.text(figure, text, size * 0.72, theme.TEXT, Align.RIGHT)
    else:
        figure, stack = columns(cell, 1, 1.7, gap=12)
        canvas.text(figure, text, size, theme.GOLD, Align.RIGHT, bold=True)
        pieces.chips_for(canvas, inset(stack, 0, 1.5), won, chips)


def _draw_cell(canvas: Canvas, cell: QRectF, stake: int, odds: Fraction, chips: ChipSet, size: float) -> None:
    won = chips.winnings(stake, odds)
    if is_commission(odds):
        taken, cell = columns(cell, 1, 0.9)
        text = _("take {commission}").format(commission=amount_text(stake - won))
        canvas.text(taken, text, 16, theme.TEXT, Align.RIGHT)
    canvas.text(cell, amount_text(won), min(cell.height() * 0.8, size), theme.GOLD, Align.RIGHT, bold=True)


def unbroken_names(names: str) -> str:
    """Returns a list of spots' names that wraps only between one name and the next."""
    unspaced = (name.replace(" ", "\N{NO-BREAK SPACE}") for name in names.split(" · "))
    return ", ".join(map("\N{WORD JOINER}".join, unspaced))


def draw_ladder(canvas: Canvas, rect: QRectF, ladder: Ladder, chips: ChipSet) -> None:
    """Draws the ladder. A tap on a stake's row shows its winnings as chips."""
    stakes = ladder.stakes
    is_wide = len(ladder.columns) == 1
    # Higher odds have longer figures.
    shares = [
        max(len(amount_text(chips.winnings(stakes[-1], odds))), 4) + 4 * is_commission(odds) + 1
        for _names, odds in ladder.columns
    ]
    # Every figure has one size, at which the longest fits.
    size = (rect.width() - STAKE_WIDTH) / sum(shares) / DIGIT_WIDTH
    titles = columns(QRectF(rect.x() + STAKE_WIDTH, rect.y(), rect.width() - STAKE_WIDTH, HEADING), *shares)
    corner = QRectF(rect.x(), rect.y() + HEADING - 26, STAKE_WIDTH - 12, 24)
    canvas.text(corner, pgettext("ladder", "Stake"), 15, theme.MUTED, Align.RIGHT)
    for (names, odds), title in zip(ladder.columns, titles, strict=True):
        if is_wide:
            canvas.text(inset(title, 5, 0), f"{names}  {odds_text(odds)}", 28, align=Align.LEFT, bold=True)
        else:
            above, below = rows(inset(title, 4, 0), 1.35, 1)
            canvas.text(above, unbroken_names(names), 17, theme.TEXT, Align.RIGHT, bold=True, wrap=True)
            canvas.text(below, odds_text(odds), 18, theme.GOLD, Align.RIGHT)
    body = rect.adjusted(0, HEADING, 0, 0)
    body.setHeight(min(body.height(), TALLEST_ROW * len(stakes)))
    for index, (line, stake) in enumerate(zip(grid(body, 1, len(stakes)), stakes, strict=True)):
        canvas.targets.append((line, Winnings(stake)))
        canvas.box(line, theme.STRIPE if index % 2 else theme.KEY, radius=5)
        first = QRectF(line.x(), line.y(), STAKE_WIDTH - 12, line.height())
        canvas.text(first, amount_text(stake), line.height() * 0.72, theme.TEXT, Align.RIGHT, bold=True)
        for (_names, odds), title in zip(ladder.columns, titles, strict=True):
            cell = QRectF(title.x() + 5, line.y(), title.width() - 10, line.height())
            if is_wide:
                _draw_wide_cell(canvas, cell, stake, odds, chips)
            else:
                _draw_cell(canvas, cell, stake, odds, chips, size)
