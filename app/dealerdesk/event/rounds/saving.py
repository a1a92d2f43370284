"""Puts a live round on disk, and keeps the table's recent rounds and its state in step."""

from typing import Generic

from dealerdesk.event.books.books import Books
from dealerdesk.event.books.versions import Version
from dealerdesk.event.rounds.live_round import LiveRound
from dealerdesk.event.rounds.log import recent_rounds
from dealerdesk.event.rounds.round import (
    Round,
    amend_round,
    new_round,
    next_number,
    record_rounds,
    retype_round,
    void_round,
)
from dealerdesk.event.rounds.table_log import BooksLog
from dealerdesk.games.interface.game import EntryT, Game
from dealerdesk.games.interface.inputs import InputT
from dealerdesk.games.interface.play import PlayT, RulesT
from dealerdesk.games.interface.table_log import TableState
from dealerdesk_db.errors import JournalError

RECENT_ROUNDS = 20


class NotSaved(Exception):
    """The disk refused a round, for the reason in `__cause__`. The round stays, and can be tried again."""


class RoundSaver(Generic[RulesT, PlayT, InputT]):
    """A round's first save records it. Later ones amend it, or correct it once it has closed."""

    def __init__(
        self, books: Books, game: Game[RulesT, PlayT, InputT], state: TableState[RulesT, PlayT]
    ) -> None:
        self._books = books
        self._game = game
        self._state = state
        self.late = False
        """New rounds are marked as played on paper."""
        self.recent: list[Version[Round]] = []
        """This table's latest rounds of the game, oldest first."""

    def catch_up(self) -> None:
        self.recent = recent_rounds(self._books, self._game.key, RECENT_ROUNDS)
        self._state.catch_up()

    def save(self, live: LiveRound[RulesT, PlayT, InputT, EntryT], play: PlayT, void: str = "") -> None:
        try:
            if live.failed:
                self.catch_up()
            logged = self._books.get(Round, live.subject) if live.failed else live.logged
            live.note_saved(
                self._revise(live, logged, play, void) if logged else self._record(live, play, void)
            )
        except (JournalError, OSError) as error:
            live.failed = True
            raise NotSaved from error

    def _record(
        self, live: LiveRound[RulesT, PlayT, InputT, EntryT], play: PlayT, void: str
    ) -> Version[Round]:
        books = self._books
        fresh = new_round(
            books,
            next_number(books),
            play,
            live.rules,
            void=void,
            practice=live.practice,
            late=self.late,
            series=self._state.series_for_new_round(),
        )
        (saved,) = record_rounds(books, live.rules, {live.subject: fresh})
        self.recent = [*self.recent[1 - RECENT_ROUNDS :], saved]
        self._state.saved(next(BooksLog(books, self._game).played([saved])))
        return saved

    def _revise(
        self, live: LiveRound[RulesT, PlayT, InputT, EntryT], logged: Version[Round], play: PlayT, void: str
    ) -> Version[Round]:
        if live.original and void:
            saved = void_round(self._books, logged, void)
        elif live.original:
            saved = retype_round(self._books, logged, play, live.reason)
        else:
            saved = amend_round(self._books, logged, play, void)
        self.recent = [saved if each.subject == saved.subject else each for each in self.recent]
        self._state.catch_up()
        return saved
