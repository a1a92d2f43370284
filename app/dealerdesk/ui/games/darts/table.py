"""The darts table: the board, the three darts, the clock and the night's best scores."""

from functools import partial

from PySide6.QtCore import QRectF

from dealerdesk.core.i18n import _
from dealerdesk.core.text import first_few
from dealerdesk.games.darts.controls import DartsMoment, tapped_dart
from dealerdesk.games.darts.entry import ToggleClock
from dealerdesk.games.darts.play import Turn
from dealerdesk.games.darts.rules import DARTS, throw_text
from dealerdesk.games.darts.turns import BEST_SCORES, PlayedTurn, score_of
from dealerdesk.games.table.state import Entering
from dealerdesk.ui import theme
from dealerdesk.ui.games.darts.board import Dartboard
from dealerdesk.ui.games.felt import offer_pieces
from dealerdesk.ui.games.view import GameTable
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Align, Canvas, columns, faded, grid, inset, rows
from dealerdesk.ui.painted.widget import place

SHADE = faded("#000000", 0.3)


def draw_darts(
    canvas: Canvas, area: QRectF, darts: list[str], glowing: int | None, picked: int | None
) -> None:
    cells = grid(area, DARTS, gap=8)
    offer_pieces(canvas, cells, 0, picked)
    for index, cell in enumerate(cells):
        pieces.slot(canvas, cell, glowing=index == glowing)
        canvas.text(inset(cell, 8), darts[index] if index < len(darts) else "", 38, bold=True)


def draw_total(canvas: Canvas, area: QRectF, label: str, total: int, is_saved: bool) -> None:
    canvas.box(area, SHADE, radius=10)
    left, right = columns(inset(area, 16, 4), 1, 1)
    canvas.text(left, label, 22, theme.TEXT, Align.LEFT, wrap=True)
    canvas.text(right, str(total), 68, theme.GOLD if is_saved else theme.MUTED, Align.RIGHT, bold=True)


def draw_clock(canvas: Canvas, area: QRectF, seconds: int, started: bool) -> None:
    over = started and not seconds
    canvas.box(area, theme.ERROR if over else SHADE, theme.GOLD if started else None, radius=10, width=3)
    figure, label = rows(inset(area, 8), 4, 1)
    colour = theme.TEXT if started else theme.MUTED
    if started and 0 < seconds <= 5:
        colour = theme.AMBER
    canvas.text(figure, str(seconds), figure.height() * 0.8, colour, bold=True)
    canvas.text(label, _("Time is up") if over else _("seconds"), 17, theme.TEXT)


def draw_best(canvas: Canvas, area: QRectF, best: list[tuple[str, int]]) -> None:
    canvas.box(area, SHADE, radius=10)
    title, *lines = grid(inset(area, 12, 8), 1, BEST_SCORES + 1)
    canvas.text(title, _("Best tonight"), 17, theme.GOLD, Align.LEFT, bold=True)
    for line, (who, score) in zip(lines, best, strict=False):
        name, figure = columns(line, 2.8, 1)
        canvas.text(name, who, 17, theme.TEXT, Align.LEFT)
        canvas.text(figure, str(score), 21, theme.GOLD, Align.RIGHT, bold=True)


def draw_queue(canvas: Canvas, area: QRectF, text: str) -> None:
    canvas.box(area, SHADE, theme.GOLD, radius=10)
    canvas.text(inset(area, 12, 2), text, 19, theme.GOLD, Align.LEFT, bold=True)


class DartsTable(GameTable[DartsMoment]):
    def make_parts(self) -> None:
        view = self.view
        self.board = Dartboard(self)
        self.board.target_tapped.connect(lambda throw: view.controller.tap(tapped_dart(view.now, throw)))

    def _who(self, played: PlayedTurn) -> str:
        name = self.name_of(played.play.guest)
        if name.isdecimal():
            # Beside a score, a bare number would look like another.
            return _("Guest {badge}").format(badge=name)
        return name or _("Round {number}").format(number=played.number)

    def _put_turn(self, rect: QRectF, now: DartsMoment, turn: Turn) -> None:
        """Puts the three darts above their total."""
        texts = [throw_text(dart) for dart in turn.darts()]
        next_dart = None if turn.finished or self.for_guests else len(texts)
        if now.typing and next_dart is not None:
            texts.append(f"{now.typing.title}{''.join(now.typing.typed)}_")
        label = self.name_of(turn.guest)
        if label and not self.for_guests:
            label = _("Guest {badge}").format(badge=label)
        points = turn.points(now.rules)
        is_saved = (now.result if self.for_guests else now.payout) is not None
        darts, total = rows(rect, 1, 1.25, gap=8)
        self.put(darts, " ".join(texts), draw_darts, texts, next_dart, self.picked(0, DARTS))
        self.put(total, f"= {points}", draw_total, label or _("Total"), points, is_saved)

    def _queue_text(self, now: DartsMoment) -> str:
        thrower = now.entry.turn.guest if isinstance(now.phase, Entering) else None
        names = [self.name_of(badge) for badge in now.state.queue if badge != thrower]
        listed = ", ".join(first_few(names, 3))
        return listed and _("Next: {names}").format(names=listed)

    def lay_out(self, area: QRectF, now: DartsMoment) -> None:
        inner = inset(area, 8)
        side = min(inner.height(), inner.width() * 0.6)
        board, rest = columns(inner, side, inner.width() - side - 12, gap=12)
        score, queue, below = rows(inset(rest, 6), 1, 0.17, 1.05, gap=5)
        face, best = columns(below, 1, 1.25, gap=8)
        # For the dealer, a closed turn makes way as soon as the next one's first dart is being typed.
        turn = now.entry.turn if now.typing and not self.for_guests else now.play
        place(self.board, board)
        self.board.present(tuple(turn.darts()))
        self._put_turn(score, now, turn)
        if waiting := self._queue_text(now):
            self.put(queue, waiting, draw_queue, waiting)
        clock = self.view.clock
        seconds = clock.seconds_left if clock.seconds else now.rules.seconds
        toggle = partial(self.view.controller.tap, ToggleClock())
        self.button(face, _("Clock"), toggle, draw_clock, seconds, bool(clock.seconds))
        scores = [(self._who(played), score_of(played)) for played in now.between_rounds.best]
        self.put(best, _("Best tonight"), draw_best, scores)
