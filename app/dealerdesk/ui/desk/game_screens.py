"""What a game provides on screen."""

from abc import abstractmethod
from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from dealerdesk.event.books.versions import Version
from dealerdesk.event.rounds.round import Round
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.painted.widget import Painted


class GamePage(Painted[None]):
    """The widget of a game's tab."""

    @abstractmethod
    def correct(self, version: Version[Round], reason: str) -> None:
        """Reopens a logged round of this game."""

    @abstractmethod
    def review(self, version: Version[Round]) -> None:
        """Shows a logged round of this game again."""

    @abstractmethod
    def scanned(self, number: str) -> bool:
        """Takes a guest's number from a scanner, and returns whether it had a use for it."""

    @abstractmethod
    def take_key_back(self) -> None:
        """Undoes the last key, which has turned out to be the first of a scan."""


class GameExport(NamedTuple):
    """A file format of the game's own, which History offers beside its rounds."""

    title: str
    """The button's label, not yet translated."""
    run: Callable[[QWidget, Desk], None]


class GameScreens(NamedTuple):
    """The widgets that a game provides. It names them `SCREENS` in ui/games/KEY/screens.py."""

    make_tab: Callable[[Desk], GamePage]
    make_score_picture: Callable[[QWidget], Painted[tuple[str, ...]]] | None = None
    """Makes the picture for drills that show scores, such as a dartboard."""
    export: GameExport | None = None


def screens_of(game: str) -> GameScreens:
    screens: GameScreens = import_module(f"dealerdesk.ui.games.{game}.screens").SCREENS
    return screens
