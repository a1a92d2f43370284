"""The Results tab."""

from dealerdesk.core.i18n import N_
from dealerdesk.ui.pages.entries import PageEntry
from dealerdesk.ui.pages.page import SectionedPage


class ResultsPage(SectionedPage):
    SECTIONS = (
        PageEntry("tables", N_("Tables"), "pages.results.tables:TablesSection"),
        PageEntry("night", N_("The night"), "pages.results.night:NightSection"),
        PageEntry("conflicts", N_("Conflicts"), "pages.results.conflicts:ConflictsSection"),
        PageEntry("standings", N_("Standings"), "pages.results.standings:StandingsSection"),
        PageEntry("raffle", N_("Raffle"), "pages.results.raffle:RaffleSection"),
    )
