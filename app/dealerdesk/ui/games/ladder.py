"""Paints the ladder: a row for each stake, and a column for each of the winning odds."""

from fractions import Fraction
from functools import partial

from PySide6.QtCore import QRectF

from dealerdesk.core.chips import ChipSet, amount_text, odds_text
from dealerdesk.core.i18n import _, pgettext
from dealerdesk.games.table.state import Winnings
from dealerdesk.ui import theme
from dealerdesk.ui.games.pay_sheet import Ladder, commission_text, is_commission, rounded_from
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Align, Canvas, columns, inset, rows

HEADING = 56
TALLEST_ROW = 40
STAKE_WIDTH = 76
DIGIT_WIDTH = 0.56
"""As a share of the size of the text."""


def _draw_stakes(canvas: Canvas, rect: QRectF, stakes: tuple[int, ...]) -> None:
    for index, (line, stake) in enumerate(zip(rows(rect, *[1] * len(stakes)), stakes, strict=True)):
        canvas.box(line, theme.STRIPE if index % 2 else theme.KEY, radius=5)
        cell = QRectF(line.x(), line.y(), STAKE_WIDTH - 12, line.height())
        canvas.text(cell, amount_text(stake), line.height() * 0.72, theme.TEXT, Align.RIGHT, bold=True)


def _draw_wide_cell(canvas: Canvas, cell: QRectF, stake: int, odds: Fraction, chips: ChipSet) -> None:
    """The only column has room to say how the winnings are paid."""
    won = chips.winnings(stake, odds)
    size = cell.height() * 0.82
    exact = rounded_from(stake, odds, chips)
    if is_commission(odds):
        words, figure = columns(cell, 2.3, 1, gap=6)
        canvas.text(
            words, commission_text(stake, odds, chips), size * 0.92, theme.GOLD, Align.LEFT, bold=True
        )
        canvas.text(
            figure,
            f"{amount_text(won)} ({exact})" if exact else amount_text(won),
            size * 0.72,
            theme.TEXT,
            Align.RIGHT,
        )
        return
    figure, stack = columns(cell, 1, 1.7, gap=12)
    text = f"{amount_text(won)} ({exact})" if exact else amount_text(won)
    canvas.text(figure, text, size, theme.GOLD, Align.RIGHT, bold=True)
    pieces.chips_for(canvas, inset(stack, 0, 1.5), won, chips)


def _draw_column(
    canvas: Canvas,
    rect: QRectF,
    stakes: tuple[int, ...],
    odds: Fraction,
    chips: ChipSet,
    size: float,
    *,
    wide: bool,
) -> None:
    for line, stake in zip(rows(rect, *[1] * len(stakes)), stakes, strict=True):
        cell = inset(line, 5, 0)
        won = chips.winnings(stake, odds)
        if wide:
            _draw_wide_cell(canvas, cell, stake, odds, chips)
            continue
        if is_commission(odds):
            taken, cell = columns(cell, 1, 0.9)
            canvas.text(
                taken,
                _("take {commission}").format(commission=amount_text(stake - won)),
                16,
                theme.TEXT,
                Align.RIGHT,
            )
        canvas.text(
            cell, amount_text(won), min(line.height() * 0.8, size), theme.GOLD, Align.RIGHT, bold=True
        )


def draw_ladder(
    canvas: Canvas, rect: QRectF, ladder: Ladder, chips: ChipSet
) -> list[tuple[QRectF, Winnings]]:
    """Returns where each stake's row is."""
    stakes = ladder.stakes
    wide = len(ladder.columns) == 1
    heading = QRectF(rect.x(), rect.y(), rect.width(), HEADING)
    body = QRectF(
        rect.x(), heading.bottom(), rect.width(), min(rect.height() - HEADING, TALLEST_ROW * len(stakes))
    )
    canvas.sprite(body, ("ladder", stakes), partial(_draw_stakes, stakes=stakes))
    corner = QRectF(heading.x(), heading.bottom() - 26, STAKE_WIDTH - 12, 24)
    canvas.text(corner, pgettext("ladder", "Stake"), 15, theme.MUTED, Align.RIGHT)
    # Higher odds have longer figures.
    shares = [
        max(len(amount_text(chips.winnings(stakes[-1], odds))), 4) + 4 * is_commission(odds) + 1
        for _names, odds in ladder.columns
    ]
    # One size for every figure, at which the longest fits.
    size = (body.width() - STAKE_WIDTH) / sum(shares) / DIGIT_WIDTH
    titles = columns(heading.adjusted(STAKE_WIDTH, 0, 0, 0), *shares)
    cells = columns(body.adjusted(STAKE_WIDTH, 0, 0, 0), *shares)
    for (names, odds), title, cell in zip(ladder.columns, titles, cells, strict=True):
        if wide:
            canvas.text(
                inset(title, 5, 0), f"{names}  {odds_text(odds)}", 28, theme.TEXT, Align.LEFT, bold=True
            )
        else:
            above, below = rows(inset(title, 4, 0), 1.35, 1)
            # The word joiner keeps a name such as 3-6 on one line.
            names_text = names.replace(" · ", ", ").replace("-", "-\N{WORD JOINER}")
            canvas.text(above, names_text, 17, theme.TEXT, Align.RIGHT, bold=True, wrap=True)
            canvas.text(below, odds_text(odds), 18, theme.GOLD, Align.RIGHT)
        key = (stakes, odds, wide, size, chips.unit, chips.at_hand, chips.colours)
        canvas.sprite(
            cell, key, partial(_draw_column, stakes=stakes, odds=odds, chips=chips, size=size, wide=wide)
        )
    return list(zip(rows(body, *[1] * len(stakes)), map(Winnings, stakes), strict=True))
