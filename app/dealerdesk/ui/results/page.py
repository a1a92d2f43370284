"""The Results tab."""

from dealerdesk.core.i18n import N_
from dealerdesk.ui.office.page import SectionedPage
from dealerdesk.ui.pages import PageEntry


class ResultsPage(SectionedPage):
    SECTIONS = (
        PageEntry("tables", N_("Tables"), "results.tables:TablesSection"),
        PageEntry("night", N_("The night"), "results.night:NightSection"),
        PageEntry("conflicts", N_("Conflicts"), "results.conflicts:ConflictsSection"),
        PageEntry("standings", N_("Standings"), "results.standings:StandingsSection"),
        PageEntry("raffle", N_("Raffle"), "results.raffle:RaffleSection"),
    )
