"""The Results tab."""

from dealerdesk.core.i18n import N_
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.desk.lazy_page import LazyPage
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.results.conflicts import ConflictsSection
from dealerdesk.ui.pages.results.night import NightSection
from dealerdesk.ui.pages.results.raffle import RaffleSection
from dealerdesk.ui.pages.results.standings import StandingsSection
from dealerdesk.ui.pages.results.tables import TablesSection
from dealerdesk.ui.pages.sectioned_page import SectionedPage


class ResultsPage(SectionedPage):
    """The reconciliation, the conflicts and the prizes."""

    def __init__(self, desk: Desk) -> None:
        sections: list[LazyPage[Page]] = [
            LazyPage("tables", N_("Tables"), TablesSection),
            LazyPage("night", N_("The night"), NightSection),
            LazyPage("conflicts", N_("Conflicts"), ConflictsSection),
            LazyPage("standings", N_("Standings"), StandingsSection),
            LazyPage("raffle", N_("Raffle"), RaffleSection),
        ]
        super().__init__(desk, sections)
