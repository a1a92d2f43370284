"""Dealing in one of Hold'em's two modes, which share one log."""

from collections.abc import Callable

from dealerdesk.event.books import Books
from dealerdesk.event.dealing import Dealing
from dealerdesk.event.facts import Version
from dealerdesk.event.holdem_hands import full_hand, last_full_hand, seating_after, seating_before
from dealerdesk.event.rounds import Round
from dealerdesk.games.game import Game
from dealerdesk.games.holdem.full_entry import FULL_GAME
from dealerdesk.games.holdem.seating import Seating

HandOver = Callable[[Version[Round], str], object]


class HoldemDealing(Dealing):
    def __init__(self, books: Books, game: Game, name: str, hand_over: HandOver) -> None:
        """`hand_over` reopens a round that was entered in the other mode."""
        self._hand_over = hand_over
        self._seating: Seating | None = None
        super().__init__(books, game, name)

    def correct(self, version: Version[Round], reason: str = "") -> None:
        if (full_hand(version) is not None) == (self.game is FULL_GAME):
            super().correct(version, reason)
        else:
            self._hand_over(version, reason)

    def reload(self) -> None:
        self._seating = None
        super().reload()

    def save(self, *, void: str = "", series: str = "") -> Version[Round] | None:
        self._seating = None
        return super().save(void=void, series=series)

    @property
    def seating(self) -> Seating:
        """The table as the open round found it."""
        if self.draft.correcting:
            return seating_before(self.corrected)
        if self._seating is None:
            last = next(filter(full_hand, reversed(self.recent)), None) or last_full_hand(self.books)
            self._seating = seating_after(self.books, last)
        return self._seating
