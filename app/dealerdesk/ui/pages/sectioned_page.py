"""A page with a list of sections down its side."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QStackedWidget

from dealerdesk.core.i18n import _
from dealerdesk.ui.commands import Command
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.desk.lazy_page import LazyPage
from dealerdesk.ui.forms.buttons import Toggles
from dealerdesk.ui.forms.labels import Role
from dealerdesk.ui.forms.layouts import STRETCH, column, row, weighted, widget_of
from dealerdesk.ui.pages.page import Page

SectionT = TypeVar("SectionT", bound=Page)


class SectionedPage(Page):
    """Shows one section at a time, and builds each when it is first shown."""

    def __init__(self, desk: Desk, sections: Sequence[LazyPage[Page]], first: str = "") -> None:
        super().__init__(desk)
        self.sections = {section.key: section for section in sections}
        self.current = sections[0]
        self._stack = QStackedWidget()
        self.list = Toggles({section: _(section.title) for section in sections}, self._chose, Role.SECTION)
        self.side = widget_of(column(*self.list.buttons, STRETCH, gap=2))
        self.body = weighted(column(self._stack), 1)
        self.setLayout(weighted(row(self.side, self.body, gap=16, margin=12), 1, 7))
        self.turn_to(self.sections[first] if first else self.current)

    @property
    def content(self) -> Page:
        return self.current.widget(self.desk)

    def offers(self, key: str) -> bool:
        """Return whether this night and this laptop have a use for the section."""
        return True

    def menu_commands(self) -> list[Command]:
        sections = [
            Command(_(each.title), (), partial(self.turn_to, each))
            for each in self.sections.values()
            if self.offers(each.key)
        ]
        return [*sections, *self.content.menu_commands()]

    def scanned(self, number: str) -> bool:
        return self.content.scanned(number)

    def _chose(self, section: LazyPage[Page]) -> None:
        self.attempt(partial(self.turn_to, section))

    def turn_to(self, section: LazyPage[SectionT]) -> SectionT:
        page = section.widget(self.desk)
        if self._stack.indexOf(page) < 0:
            self._stack.addWidget(page)
        self.current = section
        self._stack.setCurrentWidget(page)
        self.setFocusProxy(page)
        page.setFocus()
        self.list.light(section)
        self.desk.shell.page_turned()
        self._reload()
        return page
