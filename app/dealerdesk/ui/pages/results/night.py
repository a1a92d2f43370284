"""The night as a whole: its totals, unreturned chips and guests who have not cashed out."""

from dealerdesk.core.i18n import _
from dealerdesk.reports import sheets
from dealerdesk.reports.reconciliation import Report
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.grid import Grid
from dealerdesk.ui.forms.widgets import column, label, row, weighted
from dealerdesk.ui.pages.results.section import ReportSection, show_sheet


class NightSection(ReportSection):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.summary, self.unreturned, self.missing, self.mispaid = (Grid[sheets.Row]() for _grid in range(4))
        self.summary.on_tap(lambda _row: self._open_figure(self.summary.currentIndex().row()))
        self.unreturned.on_tap(lambda _row: self.open_entries(None))
        self.missing.on_tap(lambda guest: self.open_entries(None, text=str(guest[0])))
        self.mispaid.on_tap(lambda _row: self.open_rounds(None, "paid-wrongly"))
        self.setFocusProxy(self.summary)
        left = column(
            label(_("Summary"), "heading"), self.summary, label(_("Wrong payments"), "heading"), self.mispaid
        )
        right = column(
            label(_("Unreturned chips"), "heading"),
            self.unreturned,
            label(_("Guests not cashed out"), "heading"),
            self.missing,
        )
        self.setLayout(
            weighted(
                column(self.header(), row(weighted(left, 0, 5, 0, 3), weighted(right, 0, 5, 0, 3), gap=14)),
                0,
                1,
            )
        )

    def present(self, report: Report) -> None:
        show_sheet(self.summary, sheets.summary_sheet(report), (2.6, 1))
        show_sheet(self.unreturned, sheets.unreturned_sheet(report), (0.8, 1.2, 1.1, 1.1, 1))
        show_sheet(self.missing, sheets.not_cashed_out_sheet(report), (1, 2, 2))
        show_sheet(self.mispaid, sheets.wrong_payments_sheet(report), (1.2, 0.8, 0.9, 1, 0.9, 2.3))

    def _open_figure(self, line: int) -> None:
        """In the order of the summary's lines."""
        behind = ("standing", ("closer",), "tracked", (), "fee", "tip", (), ("cash-out",), ("stake",))[line]
        if isinstance(behind, str):
            self.open_rounds(None, behind)
        else:
            self.open_entries(None, behind)
