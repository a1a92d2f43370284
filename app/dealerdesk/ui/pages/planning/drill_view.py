"""A drill: the question, the round, the answers and the score."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent

from dealerdesk.core.i18n import _
from dealerdesk.planning.quiz import QUESTIONS, Quiz
from dealerdesk.ui import theme
from dealerdesk.ui.commands import Callback, Command, Look, command_for
from dealerdesk.ui.keys import key_name
from dealerdesk.ui.pages.planning.drill_table import DrillTable
from dealerdesk.ui.painted.banner import Banner, Message, Tone
from dealerdesk.ui.painted.canvas import Align, Canvas, centred, columns, rows
from dealerdesk.ui.painted.pad import Pad
from dealerdesk.ui.painted.widget import Painted, place


def score_text(marks: tuple[bool, ...]) -> str:
    return _("Score: {right} of {asked}").format(right=sum(marks), asked=len(marks))


class DrillView(Painted[tuple[bool, ...]]):
    """Runs a drill by keys or taps. It holds the focus as a tab does, so no input method swallows a key."""

    def __init__(self, quiz: Quiz, other_drill: Callable[[], object]) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.banner = Banner(self)
        self.table = DrillTable(self)
        self._answers = Pad(self, self._perform)
        self._onward = Pad(self, self._perform)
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
        self.table.show_scene(self.quiz.game.key, self.quiz.question.scene, self.quiz.house.chip_set)
        self._answers.offer(self._answer_commands())
        self._onward.offer(self._onward_commands())
        self.present(tuple(self.quiz.marks))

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

    def arrange(self, area: QRectF) -> None:
        banner, table, answers, _score, onward = self._places(area)
        # Keys that are not too wide show their answer in large type.
        answers = centred(answers.center(), min(answers.width(), 900), answers.height())
        place(self.banner, banner)
        place(self.table, table)
        place(self._answers, answers)
        place(self._onward, onward)

    def draw(self, canvas: Canvas, area: QRectF, model: tuple[bool, ...]) -> None:
        words, lamps = columns(self._places(area)[3], 1, 1.7)
        colour = theme.GOLD if len(model) == QUESTIONS else theme.TEXT
        canvas.text(words, score_text(model), 24, colour, Align.LEFT, bold=True)
        for index, cell in enumerate(columns(lamps, *[1] * QUESTIONS)):
            centre = cell.center()
            if index < len(model):
                canvas.disc(centre, 14, theme.TIE if model[index] else theme.BANKER)
                canvas.text(centred(centre, 28), "✓" if model[index] else "×", 17, bold=True)
            else:
                canvas.disc(centre, 14, theme.PANEL, theme.LINE)
