"""Tells the user when the open event may be the wrong one, and when rules or roles arrive changed."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, QTimer

from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Progress
from dealerdesk.core.text import first_few, joined
from dealerdesk.core.times import now_ms
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.details import EventDetails
from dealerdesk.event.books.roles import is_confined
from dealerdesk.event.books.rule_books import RulesChoice, VersionedRules, rules_in_force
from dealerdesk.event.books.tables import Table, event_games, own_table
from dealerdesk.event.chips.movements import Movement
from dealerdesk.event.rounds.round import Round
from dealerdesk.games.presets import rules_title
from dealerdesk.games.registry import GAMES
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.desk.job import Job
from dealerdesk_db.errors import JournalError
from dealerdesk_db.journal import Commit

MOST_CHANGES_TOLD = 3


def _role_news(books: Books) -> set[str]:
    from dealerdesk.event.laptops.role_questions import role_questions

    return {each.text for each in role_questions(books)}


class EventWatch(QObject):
    """Watches the open event. An old or finished one is pointed out at launch and at the first round."""

    def __init__(self, parent: QObject, desk: Desk) -> None:
        super().__init__(parent)
        self._desk = desk
        self._rules: VersionedRules | None = None
        self._round_played = False
        self._role_news: set[str] = set()
        desk.event.switched.connect(self.check)
        desk.preferences.places_changed.connect(partial(self.check, aloud=False))
        desk.event.changed.connect(self._follow_commit)
        desk.event.arrived.connect(self._follow_rules)
        desk.event.arrived.connect(self._follow_roles)
        # The first key does not wait for it.
        QTimer.singleShot(0, self, self.check)

    def _read_rules(self) -> None:
        with suppress(JournalError):
            self._rules = rules_in_force(self._desk.event.real_books)

    def _follow_roles(self) -> None:
        """Tell the bank at once of a laptop that has moved or been made a bank."""
        books = self._desk.event.real_books
        with suppress(JournalError):
            before = self._role_news
            self._role_news = _role_news(books)
            for text in [] if is_confined(books) else sorted(self._role_news - before):
                self._desk.status.add_news(f"⚠ {text} " + _("See Results → Questions."))

    def check(self, *, aloud: bool = True) -> None:
        desk = self._desk
        books = desk.event.real_books
        now = now_ms()
        self._read_rules()
        if aloud:
            self._round_played = False
            desk.status.update(stale_event="")

        def work(_progress: Progress) -> tuple[str, set[str]]:
            from dealerdesk.event.laptops.staleness import stale_event_warning

            return stale_event_warning(books, now), _role_news(books)

        Job(self, work, lambda found: self._checked(books, *found, aloud=aloud), lambda _error: None)

    def _checked(self, books: Books, warning: str, role_news: set[str], *, aloud: bool) -> None:
        if books is self._desk.event.real_books:
            self._role_news |= role_news
            self._desk.status.update(stale_event=warning)
            if warning and aloud:
                self._desk.status.warn(warning)

    def _follow_commit(self, commit: Commit) -> None:
        status = self._desk.status
        if self._desk.event.practising:
            return
        if RulesChoice.KIND in commit.kinds:
            self._read_rules()
        if Round.KIND in commit.kinds and not self._round_played:
            self._round_played = True
            if status.stale_event:
                status.warn(status.stale_event)
        elif status.stale_event and commit.kinds & {EventDetails.KIND, Movement.KIND}:
            # The date may have been put right, or the table reopened.
            self.check(aloud=False)

    def _follow_rules(self) -> None:
        before = self._rules
        self._read_rules()
        if before and self._rules and before.house != self._rules.house:
            from dealerdesk.games.rule_changes import changes

            books = self._desk.event.real_books
            own_game = own_table(books).game
            games = [own_game] if own_game in GAMES else event_games(books)
            # The game that is being dealt comes first.
            games.sort(key=lambda game: game != self._desk.preferences.settings.tab)
            told = changes(before.house, self._rules.house, games)
            if not books.has(Table, books.table):
                # A laptop that is only now joining never dealt by the rules before.
                self._desk.status.add_news(joined(_("Rules"), rules_title(self._rules.house)))
            elif told:
                listed = "; ".join(first_few(told, MOST_CHANGES_TOLD))
                self._desk.status.add_news(_("From the next round: {changes}").format(changes=listed))
