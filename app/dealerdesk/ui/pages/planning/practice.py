"""Practice mode, and the drills."""

from random import Random

from PySide6.QtGui import QKeyEvent

from dealerdesk.core.i18n import _
from dealerdesk.event.books.tables import event_games
from dealerdesk.planning.quiz import DRILLS, Quiz
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.buttons import Toggles
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import STRETCH, column, row, weighted
from dealerdesk.ui.keys import key_name
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.planning.drill_view import DrillView

SWITCH_KEY = "*"


class PracticeSection(Page):
    """Switches practice on and off, and offers the drills of the event's games."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.chance = Random()
        if desk.event.practising:
            switch = _("End practice")
            note = label(_("Practice is on. Play on any tab: none of it is logged."), Role.WARNING)
        else:
            switch = _("Start practice")
            text = _(
                "Practise on the real tabs without touching the books. "
                "F1 on a tab shows its keys and offers five guided rounds."
            )
            note = label(text, Role.HINT)
        played = event_games(desk.event.real_books)
        self._drills = {key: each for key, each in DRILLS.items() if each.game.key in played} or DRILLS
        self.games = Toggles(
            {each.game.key: _(each.game.title) for each in self._drills.values()}, self._choose_game
        )
        self.drills = Toggles({key: _(each.drill.title) for key, each in self._drills.items()}, self.begin)
        self.view = DrillView(Quiz(self.drills.value, desk.rules, self.chance), self._next_drill)
        self.setFocusProxy(self.view)
        top = row(self.button(f"{switch}  {SWITCH_KEY}", self._switch, Role.PRIMARY), note, gap=14)
        drills = row(
            label(_("Drills"), Role.HEADING), *self.games.buttons, STRETCH, *self.drills.buttons, gap=6
        )
        self.setLayout(weighted(column(weighted(top, 0, 1), drills, self.view), 0, 0, 1))
        self.begin(self.drills.value)

    def refresh(self) -> None:
        if self.view.quiz.house != self.desk.rules:
            self.begin(self.drills.value)

    def begin(self, drill: str) -> None:
        game = DRILLS[drill].game.key
        self.games.light(game)
        self.drills.light(drill)
        for key, button in self.drills.by_key.items():
            button.setVisible(DRILLS[key].game.key == game)
        self.view.begin(Quiz(drill, self.desk.rules, self.chance))
        self.view.setFocus()

    def _choose_game(self, game: str) -> None:
        self.begin(next(key for key, each in DRILLS.items() if each.game.key == game))

    def _next_drill(self) -> None:
        keys = list(self._drills)
        self.begin(keys[(keys.index(self.drills.value) + 1) % len(keys)])

    def _switch(self) -> None:
        if self.desk.event.practising:
            self.desk.shell.practice.end()
        else:
            self.desk.shell.practice.start()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_name(event) == SWITCH_KEY and not event.isAutoRepeat():
            self.attempt(self._switch)
        else:
            event.ignore()
