"""Dealing in one of Hold'em's two modes, which share one log."""

from collections.abc import Callable

from dealerdesk.event.books.books import Books
from dealerdesk.event.books.versions import Version
from dealerdesk.event.rounds.dealing import Dealing
from dealerdesk.event.rounds.holdem_hands import full_hand, last_full_hand, seating_after, seating_before
from dealerdesk.event.rounds.round import Round
from dealerdesk.games.game import Game
from dealerdesk.games.holdem.full_entry import FULL_GAME
from dealerdesk.games.holdem.seating import Seating

HandOver = Callable[[Version[Round], str], object]


class HoldemDealing(Dealing):
    def __init__(self, books: Books, game: Game, name: str, hand_over: HandOver) -> None:
        """`hand_over` reopens a round that was entered in the other mode."""
        self._hand_over = hand_over
        self._after_last = self._before_fix = Seating()
        super().__init__(books, game, name)
        if self.draft.correcting:
            self._before_fix = seating_before(books.get(Round, self.draft.subject))

    @property
    def seating(self) -> Seating:
        """The table as the open round found it."""
        return self._before_fix if self.draft.correcting else self._after_last

    def _find_seating(self) -> None:
        if self.game is FULL_GAME:
            last = next(filter(full_hand, reversed(self.recent)), None) or last_full_hand(self.books)
            self._after_last = seating_after(self.books, last)

    def correct(self, version: Version[Round], reason: str = "") -> None:
        if (full_hand(version) is not None) == (self.game is FULL_GAME):
            super().correct(version, reason)
            self._before_fix = seating_before(version)
        else:
            self._hand_over(version, reason)

    def reload(self) -> None:
        super().reload()
        self._find_seating()

    def save(self, *, void: str = "", series: str = "") -> Version[Round] | None:
        saved = super().save(void=void, series=series)
        self._find_seating()
        return saved
