"""The Setup tab."""

from functools import partial
from itertools import pairwise
from pkgutil import resolve_name

from dealerdesk.core.i18n import N_, _
from dealerdesk.event.books.details import night_shape
from dealerdesk.event.books.roles import LaptopRole, is_confined, laptop_role
from dealerdesk.event.chips.movements import MovementType
from dealerdesk.reports.chores import CHORES, Chore, chores
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.desk.lazy_page import LazyPage
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import row, weighted, widget_of
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.sectioned_page import SectionedPage

DEALERS_SECTIONS = ("table", "practice", "laptops", "backups", "event")
WAYS_BACK = {"rules": "stock", "planner": "tables"}
"""For each section that is not a step of the checklist, the step that it is reached from."""
SECTIONS = {
    "table": (N_("This laptop"), "setup.table:TableSection"),
    "event": (N_("Event"), "setup.event:EventSection"),
    "guests": (N_("Guests"), "setup.guests:GuestsSection"),
    "rules": (N_("House rules"), "planning.rules:RulesSection"),
    "planner": (N_("Chip planner"), "planning.planner:PlannerSection"),
    "print": (N_("Print"), "planning.printing:PrintSection"),
    "practice": (N_("Practice"), "planning.practice:PracticeSection"),
    "laptops": (N_("Laptops"), "setup.laptops:LaptopsSection"),
    "backups": (N_("Backups and erasing"), "setup.backups:BackupsSection"),
    "stock": (N_("Chips and rules"), "setup.stock:StockSection"),
    "tables": (N_("Tables"), "setup.tables:EventTablesSection"),
    "door": (N_("The door"), "setup.door:DoorSection"),
    "checklist": (N_("Checklist"), "setup.checklist:ChecklistSection"),
    "prizes": (N_("Prize list"), "results.prize_list:PrizeListSection"),
}
"""Each section's title and class. The class is given by name, so that it is imported only when shown."""


def _build(name: str, desk: Desk) -> Page:
    section: Page = resolve_name(f"dealerdesk.ui.pages.{name}")(desk)
    return section


class SetupPage(SectionedPage):
    """Leads the organiser from the checklist, and gives a dealer a short list of sections instead."""

    def __init__(self, desk: Desk) -> None:
        sections = [LazyPage(key, title, partial(_build, name)) for key, (title, name) in SECTIONS.items()]
        super().__init__(
            desk, sections, "table" if laptop_role(desk.books) == LaptopRole.TABLE else "checklist"
        )
        self.list.by_key[self.sections["checklist"]].setText(_("For the organiser"))
        self._title = label(role=Role.HEADING)
        self._next = self.button("", self._go_on, Role.PRIMARY)
        back = self.button("←  " + _("Checklist"), partial(self.turn_to, self.sections["checklist"]))
        self._steps = widget_of(weighted(row(back, self._title, self._next, gap=16), 0, 1))
        self.body.insertWidget(0, self._steps)

    def offers(self, key: str) -> bool:
        shape = night_shape(self.books)
        if is_confined(self.books):
            return key in DEALERS_SECTIONS
        if key == "planner":
            return not shape.winners_only
        return key not in set(Chore) or key in chores(shape)

    def _next_chore(self) -> Chore | None:
        steps = chores(night_shape(self.books))
        key = self.current.key
        if key in WAYS_BACK:
            return next((step for step in steps if step == WAYS_BACK[key]), None)
        return next((after for step, after in pairwise(steps) if step == key), None)

    def _go_on(self) -> None:
        if self._next_chore() == Chore.CASH_OUTS:
            self.desk.shell.tabs.enter_chips(MovementType.CASH_OUT)
        elif chore := self._next_chore():
            self.turn_to(self.sections[chore])

    def refresh(self) -> None:
        key = self.current.key
        if is_confined(self.books) and not self.offers(key):
            self.turn_to(self.sections["table"])
            return
        for_dealer = key in DEALERS_SECTIONS and laptop_role(self.books) == LaptopRole.TABLE
        for section, button in self.list.by_key.items():
            button.setVisible(section.key in (*DEALERS_SECTIONS, "checklist") and self.offers(section.key))
        self.side.setVisible(for_dealer)
        self._steps.setVisible(not for_dealer and key != "checklist")
        self._title.setText(_(self.current.title))
        chore = self._next_chore()
        self._next.setVisible(chore is not None)
        if chore:
            self._next.setText(_("Next: {step}").format(step=_(CHORES[chore])) + "  →")
