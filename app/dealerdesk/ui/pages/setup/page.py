"""The Setup tab."""

from dealerdesk.core.i18n import N_
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.desk.lazy_page import LazyPage
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.sectioned_page import SectionedPage


def _table(desk: Desk) -> Page:
    from dealerdesk.ui.pages.setup.table import TableSection

    return TableSection(desk)


def _event(desk: Desk) -> Page:
    from dealerdesk.ui.pages.setup.event import EventSection

    return EventSection(desk)


def _guests(desk: Desk) -> Page:
    from dealerdesk.ui.pages.setup.guests import GuestsSection

    return GuestsSection(desk)


def _rules(desk: Desk) -> Page:
    from dealerdesk.ui.pages.planning.rules import RulesSection

    return RulesSection(desk)


def _planner(desk: Desk) -> Page:
    from dealerdesk.ui.pages.planning.planner import PlannerSection

    return PlannerSection(desk)


def _print(desk: Desk) -> Page:
    from dealerdesk.ui.pages.planning.printing import PrintSection

    return PrintSection(desk)


def _practice(desk: Desk) -> Page:
    from dealerdesk.ui.pages.planning.practice import PracticeSection

    return PracticeSection(desk)


def _laptops(desk: Desk) -> Page:
    from dealerdesk.ui.pages.setup.laptops import LaptopsSection

    return LaptopsSection(desk)


def _backups(desk: Desk) -> Page:
    from dealerdesk.ui.pages.setup.backups import BackupsSection

    return BackupsSection(desk)


class SetupPage(SectionedPage):
    """Everything that is arranged before play, and the laptops during it."""

    def __init__(self, desk: Desk) -> None:
        rules = LazyPage("rules", N_("House rules"), _rules)

        sections: list[LazyPage[Page]] = [
            LazyPage("table", N_("This table"), _table),
            LazyPage("event", N_("Event"), _event),
            LazyPage("guests", N_("Guests"), _guests),
            rules,
            LazyPage("planner", N_("Chip planner"), _planner),
            LazyPage("print", N_("Print"), _print),
            LazyPage("practice", N_("Practice"), _practice),
            LazyPage("laptops", N_("Laptops"), _laptops),
            LazyPage("backups", N_("Backups"), _backups),
        ]
        super().__init__(desk, sections)
        self.rules = rules
