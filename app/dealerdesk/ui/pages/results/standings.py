"""Individual and team standings."""

from dealerdesk.core.i18n import _
from dealerdesk.reports import sheets
from dealerdesk.reports.prize_giving import prize_remarks
from dealerdesk.reports.report import Report
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.grid import Grid
from dealerdesk.ui.forms.labels import Note, Role
from dealerdesk.ui.forms.layouts import column, weighted
from dealerdesk.ui.pages.results.prize_rules import PrizeRulesLine
from dealerdesk.ui.pages.results.section import ReportSection, show_sheet


class StandingsSection(ReportSection):
    """The rankings, and how they are scored."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.guests = Grid[sheets.Row]()
        self.teams = Grid[sheets.Row]()
        self.remarks = Note(Role.WARNING)
        self.guests.on_tap(lambda _guest: self._open_chosen())
        self.setFocusProxy(self.guests)
        lists = column(self.header(), self.remarks, self.guests, self.teams, PrizeRulesLine(desk))
        self.setLayout(weighted(lists, 0, 0, 2, 1))

    def present(self, report: Report) -> None:
        guests = sheets.without_empty_columns(sheets.guests_sheet(report))
        show_sheet(
            self.guests, guests, [2 if title in (_("Name"), _("Team")) else 1 for title in guests.heading]
        )
        self.remarks.say(*prize_remarks(report))
        show_sheet(self.teams, sheets.teams_sheet(report), (0.6, 3.5, 1, 1.2, 1.3, 1.3))
        self.teams.setVisible(bool(report.standings.teams))

    def _open_chosen(self) -> None:
        if self.report:
            self.open_guest(self.report.standings.guests[self.guests.currentIndex().row()].badge)
