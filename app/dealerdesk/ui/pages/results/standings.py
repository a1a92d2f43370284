"""Individual and team standings."""

from dealerdesk.event.guests.roster import Guest
from dealerdesk.reports import sheets
from dealerdesk.reports.reconciliation import Report
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.grid import Grid
from dealerdesk.ui.forms.layouts import column, weighted
from dealerdesk.ui.pages.results.prize_rules import PrizeRulesLine
from dealerdesk.ui.pages.results.section import ReportSection, show_sheet


class StandingsSection(ReportSection):
    """The rankings, and how they are scored."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.guests = Grid[sheets.Row]()
        self.teams = Grid[sheets.Row]()
        self.guests.on_tap(lambda _guest: self._open_chosen())
        self.setFocusProxy(self.guests)
        self.setLayout(
            weighted(column(self.header(), self.guests, self.teams, PrizeRulesLine(desk)), 0, 2, 1)
        )

    def present(self, report: Report) -> None:
        worn = [
            each._replace(badge=report.guests.get(each.badge, Guest()).number or each.badge)
            for each in report.standings.guests
        ]
        show_sheet(
            self.guests, sheets.guests_sheet(report)._replace(rows=worn), (0.6, 0.9, 2, 1.6, 1, 1, 1, 0.8)
        )
        show_sheet(self.teams, sheets.teams_sheet(report), (0.6, 3.5, 1, 1.2, 1.3, 1.3))
        self.teams.setVisible(bool(report.standings.teams))

    def _open_chosen(self) -> None:
        if self.report:
            self.open_guest(self.report.standings.guests[self.guests.currentIndex().row()].badge)
