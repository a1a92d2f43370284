"""Individual and team standings, and the podium."""

from functools import partial
from itertools import groupby
from operator import itemgetter

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.event.laptops.fact_text import prize_rules_text
from dealerdesk.event.prizes.raffle import PrizeRules, prize_rules
from dealerdesk.reports import sheets
from dealerdesk.reports.reconciliation import Report
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.dialogs import FormDialog
from dealerdesk.ui.forms.fields import Choice, number_field, whole_number
from dealerdesk.ui.forms.grid import Grid
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import column, form, row, weighted
from dealerdesk.ui.pages.pin import with_pin
from dealerdesk.ui.pages.results.section import ReportSection, show_sheet
from dealerdesk.ui.pages.results.stage import MEDALS, Announcement, PodiumStep, PrizeView
from dealerdesk.ui.painted.widget import LiveView


class StandingsSection(ReportSection):
    """The rankings, how they are scored, and the podium."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.guests = Grid[sheets.Row]()
        self.teams = Grid[sheets.Row]()
        self.guests.on_tap(lambda guest: self.open_guest(str(guest[1])))
        self.setFocusProxy(self.guests)
        self.rules = label(role=Role.HINT)
        self._of_teams: bool | None = None
        buttons = (
            self.button(_("Change"), partial(with_pin, self, self._ask_rules)),
            self.button(_("Show the guests' podium"), partial(self._show_podium, False)),
            self.button(_("Show the teams' podium"), partial(self._show_podium, True)),
        )
        self.setLayout(
            weighted(
                column(self.header(), self.guests, self.teams, weighted(row(self.rules, *buttons), 1)),
                0,
                2,
                1,
            )
        )

    def present(self, report: Report) -> None:
        show_sheet(self.guests, sheets.guests_sheet(report), (0.6, 0.9, 2, 1.6, 1, 1, 1, 0.8))
        show_sheet(self.teams, sheets.teams_sheet(report), (0.6, 3.5, 1, 1.2, 1.3, 1.3))
        self.teams.setVisible(bool(report.standings.teams))
        self.rules.setText(prize_rules_text(report.standings.rules))
        if self._of_teams is not None:
            self.desk.shell.stage.follow(self)

    def showEvent(self, event: QShowEvent) -> None:
        # The winners stay a secret until the organiser asks for the podium.
        self._of_teams = None
        super().showEvent(event)

    def _show_podium(self, of_teams: bool) -> None:
        if self.report:
            self.report.check_standings()
        self._of_teams = of_teams
        self.desk.shell.stage.follow(self)
        self.desk.shell.stage.open()

    def _podium(self) -> Announcement:
        if self.report is None or self._of_teams is None:
            return Announcement(_("Standings"))
        standings = self.report.standings
        ranked = (
            [(team.place, team.team, sheets.cell_text(team.score)) for team in standings.teams]
            if self._of_teams
            else [
                (guest.place, f"{guest.badge} {guest.name}".strip(), sheets.cell_text(guest.score))
                for guest in standings.guests
            ]
        )
        tied = groupby((line for line in ranked if line[0] in MEDALS), itemgetter(0, 2))
        steps = tuple(
            PodiumStep(place, tuple(line[1] for line in lines), score) for (place, score), lines in tied
        )
        return Announcement(
            _("Winning teams") if self._of_teams else _("Tonight's winners"),
            steps,
            note=sheets.report_title(self.report),
        )

    def guest_view(self, parent: QWidget) -> LiveView:
        view = PrizeView(parent, self._podium)
        return LiveView(view, view.refresh)

    def _ask_rules(self) -> None:
        books = self.desk.books
        rules = prize_rules(books)
        top_ups = Choice(
            {False: _("Top-ups are deducted"), True: _("Top-ups are not deducted")}, rules.keep_top_ups
        )
        teams = Choice({False: _("Teams by total"), True: _("Teams by average")}, rules.team_average)
        price = number_field(rules.chips_per_ticket)

        def save() -> None:
            if not whole_number(price):
                raise InputError(_("A ticket must cost at least 1."))
            books.put(
                PrizeRules(
                    keep_top_ups=top_ups.value, team_average=teams.value, chips_per_ticket=whole_number(price)
                ),
                books.event,
            )

        fields = form((_("Score"), top_ups), (_("Teams"), teams), (_("Chips for one ticket"), price))
        FormDialog(self, _("Standings"), fields, answers={_("Save"): save})
