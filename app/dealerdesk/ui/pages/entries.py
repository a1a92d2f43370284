"""The window's tabs. Each is imported and built only when first shown."""

from importlib import import_module
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import N_
from dealerdesk.games.registry import GAMES
from dealerdesk.ui.desk.desk import Desk


class PageEntry(NamedTuple):
    key: str
    title: str
    """Untranslated."""
    source: str
    """The class, as module:name under dealerdesk.ui. It is given the Desk."""

    def build(self, desk: Desk) -> QWidget:
        module, _colon, name = self.source.partition(":")
        page: QWidget = getattr(import_module(f"dealerdesk.ui.{module}"), name)(desk)
        return page


GAME_PAGES = tuple(PageEntry(game.key, game.title, f"games.{game.key}.tab:Tab") for game in GAMES.values())

PAGES = (
    *GAME_PAGES,
    PageEntry("history", N_("History"), "pages.history.page:HistoryPage"),
    PageEntry("chips", N_("Chips"), "pages.chips.page:ChipsPage"),
    PageEntry("results", N_("Results"), "pages.results.page:ResultsPage"),
    PageEntry("setup", N_("Setup"), "pages.setup.page:SetupPage"),
)
