"""The night as a whole: its totals, unreturned chips and guests who have not cashed out."""

from dealerdesk.core.i18n import _
from dealerdesk.event.chips.movements import MovementType
from dealerdesk.event.rounds.filter import RoundState
from dealerdesk.reports import sheets
from dealerdesk.reports.reconciliation import Report
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.grid import Grid
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import column, row, weighted
from dealerdesk.ui.pages.results.section import ReportSection, show_sheet


class NightSection(ReportSection):
    """The totals, and who and what has not come back."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.summary, self.unreturned, self.missing, self.mispaid = (Grid[sheets.Row]() for _grid in range(4))
        self.summary.on_tap(lambda _row: self._open_figure(self.summary.currentIndex().row()))
        self.unreturned.on_tap(lambda _row: self.open_entries(None))
        self.missing.on_tap(lambda guest: self.open_entries(None, text=str(guest[0])))
        self.mispaid.on_tap(lambda _row: self.open_rounds(None, RoundState.PAID_WRONGLY))
        self.setFocusProxy(self.summary)
        left = column(
            label(_("Summary"), Role.HEADING),
            self.summary,
            label(_("Wrong payments"), Role.HEADING),
            self.mispaid,
        )
        right = column(
            label(_("Unreturned chips"), Role.HEADING),
            self.unreturned,
            label(_("Guests not cashed out"), Role.HEADING),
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
        behind = (
            RoundState.STANDING,
            (MovementType.CLOSER,),
            RoundState.TRACKED,
            (),
            RoundState.FEE,
            RoundState.TIP,
            (),
            (MovementType.CASH_OUT,),
            (MovementType.STAKE,),
        )[line]
        if isinstance(behind, RoundState):
            self.open_rounds(None, behind)
        else:
            self.open_entries(None, behind)
