"""The darts table: the board, the three darts, the clock and the night's best scores."""

from typing import NamedTuple

from PySide6.QtCore import QRectF

from dealerdesk.core.i18n import _
from dealerdesk.games.darts.controls import DartsMoment, tapped_dart
from dealerdesk.games.darts.entry import ToggleClock
from dealerdesk.games.darts.play import Turn
from dealerdesk.games.darts.rules import DARTS, throw_text
from dealerdesk.games.darts.turns import BEST_SCORES, PlayedTurn, score_of
from dealerdesk.games.table.state import Entering
from dealerdesk.ui import theme
from dealerdesk.ui.games.darts.board import Dartboard
from dealerdesk.ui.games.piece_row import PieceRow
from dealerdesk.ui.games.view import GameTable
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Align, Canvas, columns, faded, inset, rows
from dealerdesk.ui.painted.widget import Painted, PaintedButton, place

SHADE = faded("#000000", 0.3)


class Score(NamedTuple):
    """The turn so far. `next_dart` is the index of the place that glows."""

    darts: tuple[str, ...]
    """The darts in the words that are shown."""
    next_dart: int | None
    total: int
    guest: str
    is_saved: bool


class ScoreBoard(PieceRow[Score]):
    """The three darts and their total."""

    def describe(self, model: Score) -> str:
        return f"{' '.join(model.darts)} = {model.total}"

    def cells(self, area: QRectF) -> list[QRectF]:
        return columns(rows(area, 1, 1.25, gap=8)[0], *[1] * DARTS, gap=8)

    def draw(self, canvas: Canvas, area: QRectF, model: Score) -> None:
        _darts, total = rows(area, 1, 1.25, gap=8)
        self.draw_picked(canvas, area)
        for index, cell in enumerate(self.cells(area)):
            pieces.slot(canvas, cell, glowing=index == model.next_dart)
            canvas.text(inset(cell, 8), model.darts[index] if index < len(model.darts) else "", 38, bold=True)
        canvas.box(total, SHADE, radius=10)
        label, figure = columns(inset(total, 16, 4), 1, 1)
        canvas.text(label, model.guest or _("Total"), 22, theme.TEXT, Align.LEFT, wrap=True)
        ink = theme.GOLD if model.is_saved else theme.MUTED
        canvas.text(figure, str(model.total), 68, ink, Align.RIGHT, bold=True)


class ClockFace(PaintedButton[tuple[int, bool]]):
    """The throwing clock's button. Its model is the seconds left, and whether it has been started."""

    def describe(self, model: tuple[int, bool]) -> str:
        return _("Clock")

    def draw(self, canvas: Canvas, area: QRectF, model: tuple[int, bool]) -> None:
        seconds, started = model
        over = started and not seconds
        canvas.box(area, theme.ERROR if over else SHADE, theme.GOLD if started else None, radius=10, width=3)
        figure, label = rows(inset(area, 8), 4, 1)
        colour = theme.TEXT if started else theme.MUTED
        if started and 0 < seconds <= 5:
            colour = theme.AMBER
        canvas.text(figure, str(seconds), figure.height() * 0.8, colour, bold=True)
        canvas.text(label, _("Time is up") if over else _("seconds"), 17, theme.TEXT)


class BestScores(Painted[tuple[tuple[str, int], ...]]):
    """The list of the night's best scores, each with its guest."""

    CAN_WAIT = True

    def describe(self, model: tuple[tuple[str, int], ...]) -> str:
        return _("Best tonight")

    def draw(self, canvas: Canvas, area: QRectF, model: tuple[tuple[str, int], ...]) -> None:
        canvas.box(area, SHADE, radius=10)
        title, *lines = rows(inset(area, 12, 8), *[1] * (BEST_SCORES + 1))
        canvas.text(title, _("Best tonight"), 17, theme.GOLD, Align.LEFT, bold=True)
        for line, (who, score) in zip(lines, model, strict=False):
            name, figure = columns(line, 2.8, 1)
            canvas.text(name, who, 17, theme.TEXT, Align.LEFT)
            canvas.text(figure, str(score), 21, theme.GOLD, Align.RIGHT, bold=True)


class Queue(Painted[str]):
    """The line that names the guests who are waiting."""

    def describe(self, model: str) -> str:
        return model

    def draw(self, canvas: Canvas, area: QRectF, model: str) -> None:
        if model:
            canvas.box(area, SHADE, theme.GOLD, radius=10)
            canvas.text(inset(area, 12, 2), model, 19, theme.GOLD, Align.LEFT, bold=True)


class DartsTable(GameTable[DartsMoment]):
    def make_parts(self) -> None:
        tap = self.view.controller.tap
        self.board = Dartboard(self, lambda throw: tap(tapped_dart(self.view.now, throw)))
        self.score = ScoreBoard(self)
        self.clock = ClockFace(self)
        self.clock.clicked.connect(lambda: tap(ToggleClock()))
        self.best = BestScores(self)
        self.queue = Queue(self)

    def _name(self, badge: str | None) -> str:
        return self.view.name_for(badge, for_guests=self.for_guests)

    def _who(self, played: PlayedTurn) -> str:
        name = self._name(played.play.guest)
        if name.isdecimal():
            # Beside a score, a bare number would look like another.
            return _("Guest {badge}").format(badge=name)
        return name or _("Round {number}").format(number=played.number)

    def _score(self, now: DartsMoment, turn: Turn) -> Score:
        texts = [throw_text(dart) for dart in turn.darts()]
        guest = self._name(turn.guest)
        if self.for_guests:
            return Score(tuple(texts), None, turn.points(now.rules), guest, now.result is not None)
        next_dart = None if turn.finished else len(texts)
        if now.typing and next_dart is not None:
            texts.append(f"{now.typing.title}{''.join(now.typing.typed)}_")
        guest = guest and _("Guest {badge}").format(badge=guest)
        return Score(tuple(texts), next_dart, turn.points(now.rules), guest, now.payout is not None)

    def _queue_text(self, now: DartsMoment) -> str:
        thrower = now.entry.turn.guest if isinstance(now.phase, Entering) else None
        names = [self._name(badge) for badge in now.state.queue if badge != thrower]
        listed = ", ".join(names[:3] + ["…"] * (len(names) > 3))
        return listed and _("Next: {names}").format(names=listed)

    def show_round(self, now: DartsMoment) -> None:
        # For the dealer, a closed turn makes way as soon as the next one's first dart is being typed.
        turn = now.entry.turn if now.typing and not self.for_guests else now.play
        self.board.present(tuple(turn.darts()))
        self.score.present(self._score(now, turn))
        clock = self.view.clock
        self.clock.present((clock.seconds_left, True) if clock.seconds else (now.rules.seconds, False))
        self.queue.present(self._queue_text(now))
        self.best.present(tuple((self._who(played), score_of(played)) for played in now.between_rounds.best))

    def arrange(self, area: QRectF) -> None:
        inner = inset(area, 8)
        side = min(inner.height(), inner.width() * 0.6)
        board, rest = columns(inner, side, inner.width() - side - 12, gap=12)
        score, queue, below = rows(inset(rest, 6), 1, 0.17, 1.05, gap=5)
        clock, best = columns(below, 1, 1.25, gap=8)
        place(self.board, board)
        place(self.score, score)
        place(self.queue, queue)
        place(self.clock, clock)
        place(self.best, best)
