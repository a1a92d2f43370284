"""The Results tab."""

from dealerdesk.core.i18n import N_
from dealerdesk.event.books.details import night_shape
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.desk.lazy_page import LazyPage
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.results.podium import PodiumSection
from dealerdesk.ui.pages.results.prize_list import PrizeListSection
from dealerdesk.ui.pages.results.questions import QuestionsSection
from dealerdesk.ui.pages.results.raffle import RaffleSection
from dealerdesk.ui.pages.results.standings import StandingsSection
from dealerdesk.ui.pages.results.statement import StatementSection
from dealerdesk.ui.pages.results.tables import TablesSection
from dealerdesk.ui.pages.sectioned_page import SectionedPage


class ResultsPage(SectionedPage):
    """The statement, the questions and the prizes."""

    def __init__(self, desk: Desk) -> None:
        sections: list[LazyPage[Page]] = [
            LazyPage("statement", N_("Statement"), StatementSection),
            LazyPage("questions", N_("Questions"), QuestionsSection),
            LazyPage("tables", N_("Tables"), TablesSection),
            LazyPage("standings", N_("Standings"), StandingsSection),
            LazyPage("prizes", N_("Prize list"), PrizeListSection),
            LazyPage("podium", N_("Podium"), PodiumSection),
            LazyPage("raffle", N_("Raffle"), RaffleSection),
        ]
        super().__init__(desk, sections, "podium" if night_shape(desk.books).winners_only else "")

    def offers(self, key: str) -> bool:
        return key not in ("statement", "tables") or not night_shape(self.books).winners_only

    def refresh(self) -> None:
        for section, button in self.list.by_key.items():
            button.setVisible(self.offers(section.key))
        if not self.offers(self.current.key):
            self.turn_to(self.sections["podium"])
