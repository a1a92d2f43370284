"""Individual and team standings."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent

from dealerdesk.core.i18n import _
from dealerdesk.reports import sheets
from dealerdesk.reports.prize_giving import has_winners_to_announce
from dealerdesk.reports.report import Report
from dealerdesk.reports.winners_sheet import prize_remarks
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.grid import Grid
from dealerdesk.ui.forms.labels import Note, Role, label
from dealerdesk.ui.forms.layouts import card, column, row, weighted, widget_of
from dealerdesk.ui.pages.results.prize_list import PrizeRulesLine
from dealerdesk.ui.pages.results.section import ReportSection, show_sheet


class StandingsSection(ReportSection):
    """The rankings, and how they are scored.

    With one screen, which the guests may be watching, they are hidden until the winners have been announced.
    """

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.guests = Grid[sheets.Row]()
        self.teams = Grid[sheets.Row]()
        self.remarks = Note(Role.WARNING)
        self.guests.on_tap(lambda _guest: self._open_chosen())
        self.setFocusProxy(self.guests)
        self._lists = widget_of(weighted(column(self.remarks, self.guests, self.teams), 0, 2, 1))
        self._lists.hide()
        why = _("The standings are hidden until the winners are announced, in case guests see this screen.")
        self._peek = self.button(_("Show the standings"), self._uncover)
        self._peek.setCheckable(True)
        self._peek.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._secret = card(weighted(row(label(why), self._peek), 1))
        self._secret.hide()
        room = widget_of(column(self._lists))
        self.setLayout(weighted(column(self.header(), self._secret, room, PrizeRulesLine(desk)), 0, 0, 1))
        self.menu_buttons = (self._peek, *self.menu_buttons)

    def _show_lists(self) -> None:
        may_spoil = self.report is None or has_winners_to_announce(self.report)
        is_secret = may_spoil and not (self.desk.shell.stage.has_own_screen or self._peek.isChecked())
        self._lists.setVisible(not is_secret)
        self._secret.setVisible(is_secret)

    def _uncover(self) -> None:
        self._show_lists()
        self.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        self._peek.setChecked(False)
        super().hideEvent(event)

    def refresh(self) -> None:
        super().refresh()
        self._show_lists()

    def present(self, report: Report) -> None:
        for grid, sheet in zip((self.guests, self.teams), sheets.ranking_sheets(report), strict=True):
            show_sheet(grid, sheet, [2 if title in (_("Name"), _("Team")) else 1 for title in sheet.heading])
        self.remarks.say(*prize_remarks(report))
        self.teams.setVisible(bool(report.standings.teams))
        self._show_lists()

    def _open_chosen(self) -> None:
        if self.report:
            self.open_guest(self.report.standings.guests[self.guests.currentIndex().row()].badge)
