"""The Setup tab."""

from dealerdesk.core.i18n import N_
from dealerdesk.ui.pages.entries import PageEntry
from dealerdesk.ui.pages.page import SectionedPage


class SetupPage(SectionedPage):
    SECTIONS = (
        PageEntry("table", N_("This table"), "pages.setup.table:TableSection"),
        PageEntry("event", N_("Event"), "pages.setup.event:EventSection"),
        PageEntry("guests", N_("Guests"), "pages.setup.guests:GuestsSection"),
        PageEntry("rules", N_("House rules"), "pages.planning.rules:RulesSection"),
        PageEntry("planner", N_("Chip planner"), "pages.planning.planner:PlannerSection"),
        PageEntry("print", N_("Print"), "pages.planning.printing:PrintSection"),
        PageEntry("practice", N_("Practice"), "pages.planning.practice:PracticeSection"),
        PageEntry("laptops", N_("Laptops"), "pages.setup.laptops:LaptopsSection"),
        PageEntry("backups", N_("Backups"), "pages.setup.backups:BackupsSection"),
    )
