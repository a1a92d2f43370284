"""The raffle: chips become tickets, and every draw is logged."""

from functools import partial

from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import _
from dealerdesk.event.guests.roster import Guest
from dealerdesk.event.prizes.raffle import all_draws, draw_prize
from dealerdesk.reports import sheets
from dealerdesk.reports.reconciliation import Report
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.fields import text_field
from dealerdesk.ui.forms.grid import Grid
from dealerdesk.ui.forms.labels import Role
from dealerdesk.ui.forms.layouts import column, row, weighted
from dealerdesk.ui.pages.pin import with_pin
from dealerdesk.ui.pages.results.section import ReportSection, show_sheet
from dealerdesk.ui.pages.results.stage import Announcement, PrizeView
from dealerdesk.ui.painted.widget import LiveView


class RaffleSection(ReportSection):
    """Draws winners, and lists the draws so far."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.prize = text_field(placeholder=_("Prize"))
        self.prize.setAccessibleName(_("Prize"))
        self.prize.returnPressed.connect(partial(with_pin, self, self._draw))
        self.setFocusProxy(self.prize)
        self.view = PrizeView(None, self._latest)
        self.grid = Grid[sheets.Row]()
        self.redraw = self.button(
            _("Absent: draw again"), partial(with_pin, self, partial(self._draw, again=True))
        )
        buttons = (
            self.button(_("Draw a winner"), partial(with_pin, self, self._draw), Role.PRIMARY),
            self.redraw,
        )
        controls = weighted(
            row(self.prize, *buttons, self.button(_("Guest display"), desk.shell.stage.open)), 1
        )
        self.setLayout(weighted(column(self.header(), controls, self.view, self.grid), 0, 0, 1, 1))

    def present(self, report: Report) -> None:
        show_sheet(self.grid, sheets.draws_sheet(report), (0.4, 2, 1, 2, 1, 1.2, 1))
        self.grid.scrollToBottom()
        self.redraw.setEnabled(bool(report.draws))
        self.view.refresh()
        self.desk.shell.stage.follow(self)

    def _tickets(self) -> dict[str, int]:
        return {guest.badge: guest.tickets for guest in self.report.standings.guests} if self.report else {}

    def _latest(self) -> Announcement:
        if self.report is None or not self.report.draws:
            return Announcement(
                _("Raffle"),
                winner="?",
                note=_("Tickets in the drum: {count}").format(count=sum(self._tickets().values())),
            )
        draw = self.report.draws[-1]
        winner = f"{draw.winner}  {self.report.guests.get(draw.winner, Guest()).name}".strip()
        note = _("Ticket {ticket} of {tickets}").format(ticket=draw.ticket, tickets=draw.tickets)
        return Announcement(draw.prize or _("Raffle"), winner=winner, note=note)

    def guest_view(self, parent: QWidget) -> LiveView:
        view = PrizeView(parent, self._latest)
        return LiveView(view, view.refresh)

    def _draw(self, *, again: bool = False) -> None:
        if self.report:
            self.report.check_standings()
        absent = all_draws(self.desk.books)[-1] if again else None
        draw_prize(
            self.desk.books,
            absent.fact.prize if absent else self.prize.text().strip(),
            self._tickets(),
            absent,
        )
        self.prize.clear()
