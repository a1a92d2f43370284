"""Practice mode, and the drills."""

from random import Random

from PySide6.QtGui import QKeyEvent

from dealerdesk.core.i18n import _
from dealerdesk.games.registry import GAMES, game_title
from dealerdesk.planning.drills import DRILLS
from dealerdesk.planning.quiz import Quiz
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.widgets import STRETCH, column, label, row, weighted
from dealerdesk.ui.keys import key_name
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.planning.drill_view import DrillView
from dealerdesk.ui.pages.planning.parts import Toggles

SWITCH_KEY = "*"


class PracticeSection(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.chance = Random()
        if desk.practising:
            switch = _("End practice")
            note = label(
                _("Practice is on. Play on any tab: all of it is thrown away when practice ends."), "warning"
            )
        else:
            switch = _("Start practice")
            note = label(
                _(
                    "Practise on the real tabs without touching the books. "
                    "F1 on a tab shows its keys and rules."
                ),
                "hint",
            )
        self.games = Toggles(self, {game: game_title(game) for game in GAMES}, self._choose_game)
        self.drills = Toggles(self, {key: _(drill.title) for key, drill in DRILLS.items()}, self.begin)
        self.view = DrillView(Quiz(self.drills.value, desk.rules, self.chance), self._next_drill)
        self.setFocusProxy(self.view)
        layout = column(
            weighted(
                row(self.button(f"{switch}  {SWITCH_KEY}", self._switch, "primary"), note, gap=14), 0, 1
            ),
            row(
                label(_("Drills"), "heading"),
                *self.games.by_key.values(),
                STRETCH,
                *self.drills.by_key.values(),
                gap=6,
            ),
            self.view,
        )
        self.setLayout(weighted(layout, 0, 0, 1))
        self.begin(self.drills.value)

    def refresh(self) -> None:
        if self.view.quiz.house != self.desk.rules:
            self.begin(self.drills.value)

    def begin(self, drill: str) -> None:
        game = DRILLS[drill].game
        self.games.light(game)
        self.drills.light(drill)
        for key, button in self.drills.by_key.items():
            button.setVisible(DRILLS[key].game == game)
        self.view.begin(Quiz(drill, self.desk.rules, self.chance))
        self.view.setFocus()

    def _choose_game(self, game: str) -> None:
        self.begin(next(key for key, drill in DRILLS.items() if drill.game == game))

    def _next_drill(self) -> None:
        keys = list(DRILLS)
        self.begin(keys[(keys.index(self.drills.value) + 1) % len(keys)])

    def _switch(self) -> None:
        self.desk.set_practice(not self.desk.practising)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_name(event) == SWITCH_KEY and not event.isAutoRepeat():
            self.attempt(self._switch)
        else:
            event.ignore()
