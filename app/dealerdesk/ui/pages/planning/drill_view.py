"""A drill: the question, the round, the answers and the score."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent

from dealerdesk.core.cards import cards_text, rank_text
from dealerdesk.core.chips import ChipSet, amount_text
from dealerdesk.core.i18n import _
from dealerdesk.games.interface.drills import (
    DrillScene,
    Pieces,
    ShownCards,
    ShownChips,
    ShownDice,
    ShownRanks,
    ShownScores,
)
from dealerdesk.planning.quiz import QUESTIONS, Quiz
from dealerdesk.ui import theme
from dealerdesk.ui.commands import Callback, Command, Look, command_for
from dealerdesk.ui.desk.game_screens import screens_of
from dealerdesk.ui.keys import key_name
from dealerdesk.ui.pages.planning.card_pictures import pictures_of
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.banner import Banner, Message, Tone
from dealerdesk.ui.painted.canvas import Align, Canvas, centred, columns, faded, grid, inset, rows
from dealerdesk.ui.painted.pad import put_keys
from dealerdesk.ui.painted.widget import Painted, place
from dealerdesk.ui.stage.poster import draw_pictures

_TALLEST_PIECE = 150
_GAP = 10


def _spoken(group: Pieces) -> str:
    match group:
        case ShownDice(faces):
            return " ".join(map(str, faces))
        case ShownRanks(caption, ranks):
            return " ".join((caption, *map(rank_text, ranks)))
        case ShownCards(caption, cards):
            return f"{caption} {cards_text(cards)}".strip()
        case ShownChips(caption, amount):
            return f"{caption} {amount}"
        case ShownScores(scores):
            return " ".join(scores)


def _height(group: Pieces) -> float:
    if isinstance(group, ShownChips):
        return 0.42
    return 1.25 if isinstance(group, ShownCards) and group.caption else 1


def _draw_bet(canvas: Canvas, rect: QRectF, group: ShownChips, chips: ChipSet) -> None:
    box = centred(rect.center(), 620, min(rect.height(), 84))
    canvas.box(box, faded("#000000", 0.25), theme.FELT_LINE, radius=12, width=2)
    name, stack, amount = columns(inset(box, 18, 12), 1, 1.1, 0.7, gap=10)
    canvas.text(name, group.caption, 26, align=Align.LEFT, bold=True)
    pieces.chips_for(canvas, stack, group.amount, chips, centre=True)
    canvas.text(amount, amount_text(group.amount), 34, theme.GOLD, Align.RIGHT, bold=True)


def _draw_group(canvas: Canvas, rect: QRectF, group: Pieces, chips: ChipSet) -> None:
    if isinstance(group, ShownChips):
        _draw_bet(canvas, rect, group, chips)
    elif isinstance(group, ShownScores):
        canvas.text(rect, "  ·  ".join(group.scores), 64, bold=True)
    else:
        if not isinstance(group, ShownDice) and group.caption:
            canvas.box(rect, faded("#000000", 0.16), faded(theme.TEXT, 0.22), radius=12)
            canvas.text(QRectF(rect.x(), rect.y() + 4, rect.width(), 28), group.caption, 21, bold=True)
            rect = rect.adjusted(0, 34, 0, -8)
        line = centred(rect.center(), rect.width(), min(rect.height(), _TALLEST_PIECE))
        draw_pictures(canvas, line, list(pictures_of(group, chips)), _GAP)


def draw_scene(canvas: Canvas, area: QRectF, scene: DrillScene, chips: ChipSet, has_picture: bool) -> None:
    pieces.felt(canvas, area, 14)
    inner = _picture_and_rest(area)[1] if has_picture else inset(area, 20, 14)
    heights = [_height(line[0]) for line in scene]
    for line, rect in zip(scene, rows(inner, *heights, gap=_GAP), strict=True):
        for group, cell in zip(line, grid(rect, len(line), gap=16), strict=True):
            _draw_group(canvas, cell, group, chips)


def _picture_and_rest(area: QRectF) -> list[QRectF]:
    return columns(inset(area, 20, 10), 1, 1.9, gap=10)


def score_text(marks: tuple[bool, ...]) -> str:
    return _("Score: {right} of {asked}").format(right=sum(marks), asked=len(marks))


class DrillView(Painted[tuple[bool, ...]]):
    """Runs a drill by keys or taps. It holds the focus as a tab does, so no input method swallows a key."""

    def __init__(self, quiz: Quiz, other_drill: Callable[[], object]) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.banner = Banner(self)
        self._other_drill = other_drill
        self.begin(quiz)

    def begin(self, quiz: Quiz) -> None:
        self.quiz = quiz
        self._refresh()

    def _answer_commands(self) -> list[Command]:
        quiz = self.quiz
        if quiz.chosen is None:
            return [
                Command(text, (str(index + 1),), partial(quiz.answer, index), look=Look.LARGE)
                for index, text in enumerate(quiz.question.answers)
            ]
        commands = [Command(text, (), lambda: None, False) for text in quiz.question.answers]
        chosen = commands[quiz.chosen]
        right = commands[quiz.question.right]
        commands[quiz.chosen] = chosen._replace(label=f"× {chosen.label}", enabled=True, look=Look.DANGER)
        commands[quiz.question.right] = right._replace(label=f"✓ {right.label}", enabled=True, look=Look.ON)
        return commands

    def _onward_commands(self) -> list[Command]:
        onward = _("Start again") if self.quiz.finished else _("Next question")
        return [
            Command(_("Another drill"), ("/",), self._other_drill),
            Command(onward, ("Enter",), self.quiz.go_on, self.quiz.chosen is not None, Look.ON),
        ]

    def _message(self) -> Message:
        quiz = self.quiz
        question = self.quiz.question
        if quiz.chosen is None:
            so_far = _("Question {number} of {count}").format(number=len(quiz.marks) + 1, count=QUESTIONS)
            return Message(question.prompt, so_far)
        if quiz.marks[-1]:
            return Message(_("Right"), question.why, Tone.RESULT)
        answer = _("Wrong. Answer: {answer}").format(answer=question.answers[question.right])
        return Message(answer, question.why, Tone.FIX)

    def _refresh(self) -> None:
        self.banner.present(self._message())
        self.present(tuple(self.quiz.marks))
        self.rearrange()

    def _perform(self, action: Callback) -> None:
        action()
        self._refresh()
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        command = command_for(key_name(event), self._answer_commands() + self._onward_commands())
        if command and not event.isAutoRepeat():
            self._perform(command.run)
        else:
            event.ignore()

    def describe(self, model: tuple[bool, ...]) -> str:
        return score_text(model)

    @staticmethod
    def _places(area: QRectF) -> list[QRectF]:
        *upper, last = rows(area, 84, max(area.height() - 84 - 76 - 50 - 24, 1), 76, 50, gap=8)
        return [*upper, *columns(last, 1.2, 1, gap=8)]

    def _put_scene(self, rect: QRectF) -> None:
        """Puts the round on the felt, with the game's own picture of any scores to its left."""
        scene = self.quiz.question.scene
        scores = scene[0][0].scores if isinstance(scene[0][0], ShownScores) else ()
        make_picture = screens_of(self.quiz.game.key).make_score_picture if scores else None
        name = "; ".join(_spoken(group) for line in scene for group in line)
        self.put(rect, name, draw_scene, scene, self.quiz.house.chip_set, make_picture is not None)
        if make_picture:
            picture = self.part(make_picture, _picture_and_rest(rect)[0])
            picture.present(scores)
            picture.raise_()

    def arrange(self, area: QRectF) -> None:
        banner, table, answers, _score, onward = self._places(area)
        # Keys that are not too wide show their answer in large type.
        answers = centred(answers.center(), min(answers.width(), 900), answers.height())
        place(self.banner, banner)
        self._put_scene(table)
        for rect, commands in ((answers, self._answer_commands()), (onward, self._onward_commands())):
            put_keys(self, rect, [each._replace(run=partial(self._perform, each.run)) for each in commands])

    def draw(self, canvas: Canvas, area: QRectF, model: tuple[bool, ...]) -> None:
        words, lamps = columns(self._places(area)[3], 1, 1.7)
        colour = theme.GOLD if len(model) == QUESTIONS else theme.TEXT
        canvas.text(words, score_text(model), 24, colour, Align.LEFT, bold=True)
        for index, cell in enumerate(grid(lamps, QUESTIONS)):
            centre = cell.center()
            if index < len(model):
                canvas.disc(centre, 14, theme.TIE if model[index] else theme.BANKER)
                canvas.text(centred(centre, 28), "✓" if model[index] else "×", 17, bold=True)
            else:
                canvas.disc(centre, 14, theme.PANEL, theme.LINE)
