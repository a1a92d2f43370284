"""The Setup tab."""

from dealerdesk.core.i18n import N_
from dealerdesk.ui.office.page import SectionedPage
from dealerdesk.ui.pages import PageEntry


class SetupPage(SectionedPage):
    SECTIONS = (
        PageEntry("table", N_("This table"), "setup.table:TableSection"),
        PageEntry("event", N_("Event"), "setup.event:EventSection"),
        PageEntry("guests", N_("Guests"), "setup.guests:GuestsSection"),
        PageEntry("rules", N_("House rules"), "planning.rules:RulesSection"),
        PageEntry("planner", N_("Chip planner"), "planning.planner:PlannerSection"),
        PageEntry("print", N_("Print"), "planning.printing:PrintSection"),
        PageEntry("practice", N_("Practice"), "planning.practice:PracticeSection"),
        PageEntry("laptops", N_("Laptops"), "setup.laptops:LaptopsSection"),
        PageEntry("backups", N_("Backups"), "setup.backups:BackupsSection"),
    )
