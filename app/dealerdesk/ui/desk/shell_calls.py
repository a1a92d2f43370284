"""What a page may ask of the window around it."""

from __future__ import annotations

from collections.abc import Callable, Collection
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from PySide6.QtWidgets import QWidget

from dealerdesk.event.books.versions import Version
from dealerdesk.event.rounds.round import Round
from dealerdesk.ui.commands import Callback
from dealerdesk.ui.painted.overlay import Menu
from dealerdesk.ui.painted.widget import LiveView

if TYPE_CHECKING:
    from dealerdesk.event.chips.movements import MovementType
    from dealerdesk.event.laptops.found_event import FoundEvent
    from dealerdesk.event.rounds.filter import RoundFilter
    from dealerdesk.ui.painted.scene import Scene
    from dealerdesk.ui.sound.speaker import Speaker


class Joining(Protocol):
    """Moves this laptop to another event."""

    def offer(self, found: FoundEvent) -> None: ...

    def join_from_folder(self) -> None: ...

    def join_from_files(self, event: str, paths: list[Path], table: str) -> None: ...

    def bring_in_earlier_event(self) -> None: ...


class Navigator(Protocol):
    """The ways to another page."""

    def show_game(self, key: str) -> None: ...

    def correct_round(self, version: Version[Round], reason: str) -> None:
        """Reopen a round for correction on its game's tab."""

    def review_round(self, version: Version[Round]) -> None:
        """Show a round again on its game's tab and the guests' screen."""

    def show_rounds(self, wanted: RoundFilter) -> None: ...

    def show_chip_entries(self, title: str, subjects: Collection[str], then: Callback | None = None) -> None:
        """List some chip entries. `then` is called once one has been corrected or voided."""

    def enter_chips(self, kind: MovementType, table: str | None = None, then: Callback | None = None) -> None:
        """Open a chip form. `then` is called once it is saved, or for cash-outs once nobody is waiting."""

    def close_table(self) -> None: ...

    def show_results(self, section: str) -> None: ...

    def show_setup(self, section: str) -> None: ...


class Staged(Protocol):
    """A page that has something for the guests' screen."""

    def guest_view(self, parent: QWidget) -> LiveView: ...


class Stage(Protocol):
    """The guests' screen."""

    def follow(self, source: Staged) -> None:
        """Show what a page has for the guests. The page calls this whenever that changes."""

    def announce(self, make: Callable[[], Scene] | None) -> None:
        """Show a scene until another replaces it. With None, the bank's own scene returns."""

    @property
    def has_own_screen(self) -> bool:
        """Whether there is a second screen. Without one, guests may be looking at the organiser's."""

    def toggle(self) -> None: ...

    def open_if_possible(self) -> None: ...


class Practice(Protocol):
    """Dealing on books that do not count."""

    def start(self, lesson: str = "") -> None:
        """Start practice. With a game's key, that game's tab opens its guided rounds."""

    def end(self) -> None:
        """End practice, after a question if the run was long."""


class Shell(Protocol):
    """The window itself."""

    @property
    def tabs(self) -> Navigator: ...

    @property
    def stage(self) -> Stage: ...

    @property
    def practice(self) -> Practice: ...

    @property
    def speaker(self) -> Speaker: ...

    def show_sound_menu(self) -> None: ...

    def page_turned(self) -> None: ...

    def show_tab_menu(self) -> None: ...

    def set_language(self, code: str) -> None: ...

    @property
    def joining(self) -> Joining: ...

    def ask(self, menu: Menu) -> None: ...

    def offer_recovery(self) -> None: ...
