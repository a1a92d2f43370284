"""The Setup tab."""

from functools import partial
from itertools import pairwise

from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import N_, _
from dealerdesk.event.books.roles import LaptopRole, is_confined, laptop_role
from dealerdesk.event.books.shape import night_shape
from dealerdesk.event.chips.movements import MovementType
from dealerdesk.reports.chores import CHORES, Chore, chores
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.desk.lazy_page import LazyPage
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import row, weighted
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.sectioned_page import SectionedPage

DEALERS_SECTIONS = ("table", "practice", "laptops", "backups", "event")
WAYS_BACK = {"rules": "stock", "planner": "tables"}
"""A section that is no step, and the step that it is reached from."""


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


def _checklist(desk: Desk) -> Page:
    from dealerdesk.ui.pages.setup.checklist import ChecklistSection

    return ChecklistSection(desk)


def _stock(desk: Desk) -> Page:
    from dealerdesk.ui.pages.setup.stock import StockSection

    return StockSection(desk)


def _tables(desk: Desk) -> Page:
    from dealerdesk.ui.pages.setup.tables import EventTablesSection

    return EventTablesSection(desk)


def _prizes(desk: Desk) -> Page:
    from dealerdesk.ui.pages.results.prize_list import PrizeListSection

    return PrizeListSection(desk)


def _door(desk: Desk) -> Page:
    from dealerdesk.ui.pages.setup.door import DoorSection

    return DoorSection(desk)


class SetupPage(SectionedPage):
    """The organiser is led from her checklist. A dealer has a short list down the side instead."""

    def __init__(self, desk: Desk) -> None:
        sections: list[LazyPage[Page]] = [
            LazyPage("table", N_("This laptop"), _table),
            LazyPage("event", N_("Event"), _event),
            LazyPage("guests", N_("Guests"), _guests),
            LazyPage("rules", N_("House rules"), _rules),
            LazyPage("planner", N_("Chip planner"), _planner),
            LazyPage("print", N_("Print"), _print),
            LazyPage("practice", N_("Practice"), _practice),
            LazyPage("laptops", N_("Laptops"), _laptops),
            LazyPage("backups", N_("Backups and erasing"), _backups),
            LazyPage("stock", N_("Chips and rules"), _stock),
            LazyPage("tables", N_("Tables"), _tables),
            LazyPage("door", N_("The door"), _door),
            LazyPage("checklist", N_("Checklist"), _checklist),
            LazyPage("prizes", N_("Prize list"), _prizes),
        ]
        super().__init__(
            desk, sections, "table" if laptop_role(desk.books) == LaptopRole.TABLE else "checklist"
        )
        self.list.by_key[self.sections["checklist"]].setText(_("For the organiser"))
        self._title = label(role=Role.HEADING)
        self._next = self.button("", self._go_on, Role.PRIMARY)
        back = self.button("←  " + _("Checklist"), partial(self.turn_to, self.sections["checklist"]))
        self._steps = QWidget()
        self._steps.setLayout(weighted(row(back, self._title, self._next, gap=16), 0, 1))
        self.body.insertWidget(0, self._steps)
        self.turned.connect(self.refresh)

    def offers(self, key: str) -> bool:
        books = self.desk.books
        shape = night_shape(books)
        if is_confined(books):
            return key in DEALERS_SECTIONS
        return not (key == "planner" and shape.winners_only) and (
            key not in set(Chore) or key in (*chores(shape), Chore.BACKUPS)
        )

    def _next_chore(self) -> Chore | None:
        steps = chores(night_shape(self.desk.books))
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
        if is_confined(self.desk.books) and not self.offers(key):
            self.turn_to(self.sections["table"])
            return
        for_dealer = key in DEALERS_SECTIONS and laptop_role(self.desk.books) == LaptopRole.TABLE
        for section, button in self.list.by_key.items():
            button.setVisible(section.key in (*DEALERS_SECTIONS, "checklist") and self.offers(section.key))
        self.side.setVisible(for_dealer)
        self._steps.setVisible(not for_dealer and key != "checklist")
        self._title.setText(_(self.current.title))
        chore = self._next_chore()
        self._next.setVisible(chore is not None)
        if chore:
            self._next.setText(_("Next: {step}").format(step=_(CHORES[chore])) + "  →")
