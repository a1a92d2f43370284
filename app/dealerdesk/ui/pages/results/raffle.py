"""The raffle: a prize is announced, and then drawn."""

from collections.abc import Mapping, Sequence
from functools import partial
from random import choices

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _, pgettext
from dealerdesk.core.text import excerpt, joined
from dealerdesk.event.books.versions import Version
from dealerdesk.event.guests.roster import Guest, label_in
from dealerdesk.event.prizes.prize_list import Contest, Prize, prize_list
from dealerdesk.event.prizes.raffle import (
    MOST_AT_ONCE,
    Draw,
    all_draws,
    draw_prize,
    given_counts,
    in_the_drum,
    redraw,
    reinstate,
    void_draw,
)
from dealerdesk.reports.prize_giving import raffle_tickets
from dealerdesk.reports.report import Report
from dealerdesk.reports.sheets import draw_notes
from dealerdesk.reports.winners import entrant_of
from dealerdesk.ui import theme
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.dialogs import SafeQuestion
from dealerdesk.ui.forms.fields import Choice
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.labels import Role
from dealerdesk.ui.forms.layouts import STRETCH, column, row, weighted
from dealerdesk.ui.pages.results.ceremony import CeremonySection, NextStep
from dealerdesk.ui.pages.results.prize_list import PrizeRulesLine, ask_for_prize
from dealerdesk.ui.painted.scene import Scene

NAMES_IN_SUSPENSE = 22
DRAW_SECONDS = 4


def _prize_scene(name: str, count: int, tickets: int) -> Scene:
    title = f"{name} × {count}" if count > 1 else name
    detail = _("Tickets in the drum: {count}").format(count=amount_text(tickets))
    return Scene(_("Raffle"), detail, names=((title, ""),))


def _winners_scene(draws: Sequence[Draw], guests: Mapping[str, Guest], suspense: tuple[str, ...]) -> Scene:
    winners = (entrant_of(guests, draw.winner) for draw in draws)
    names = tuple((winner.name, winner.team) for winner in winners)
    return Scene(draws[0].prize, _("Congratulations!"), names=names, celebrate=True, suspense=suspense)


class RaffleSection(CeremonySection):
    """Announces and draws the chosen prize. Once that is all drawn, it chooses the first that is not."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "raffle")
        self._announced = ""
        self._given: Mapping[str, int] = {}
        self._guests: Mapping[str, Guest] = {}
        self._spinning = f"raffle_spinning {desk.books.event}"
        """The name of a switch that outlives a crash, so that a winner whom the room never saw is shown."""
        self._unseen = desk.preferences.switch(self._spinning)
        self._spin = QTimer(self, singleShot=True, interval=DRAW_SECONDS * 1000)
        self._spin.timeout.connect(self._stop_spinning)
        self.prizes: Grid[tuple[str, Prize]] = Grid(
            Column(_("Prize"), lambda each: each[1].name, 3),
            Column(_("Still to draw"), self._left_text, 1.2, numeric=True),
        )
        self.draws: Grid[Version[Draw]] = Grid(
            Column(_("Prize"), lambda each: each.fact.prize, 2),
            Column(
                pgettext("raffle", "Winner"),
                self._winner_text,
                2.4,
                colour=lambda each: None if each.fact.stands else theme.FAINT,
            ),
            Column(_("Notes"), lambda each: draw_notes(each.fact), 2.2, colour=lambda _each: theme.AMBER),
        )
        self.at_once = Choice[int]()
        self.at_once.setAccessibleName(_("Winners at once"))
        self.at_once.activated.connect(self._choose_count)
        self.prizes.on_choice(self._choose_prize)
        self.draws.on_choice(self._show_buttons)
        chosen = self.draws.for_chosen
        self._redraw = self.pin_button(_("Absent: draw again"), chosen(self._ask_redraw))
        void = self.pin_button(_("Void the draw"), chosen(self._ask_void), Role.DANGER)
        self._show_again = self.button(_("Show again"), self._show_chosen)
        self._present = self.pin_button(_("Here after all"), chosen(self._reinstate))
        self.draws.set_row_buttons(self._redraw, self._show_again, only_for=lambda draw: draw.fact.stands)
        self.draws.set_row_buttons(void, only_for=lambda draw: not draw.fact.void)
        add = self.pin_button(_("Add a prize"), self._ask_prize)
        buttons = (row(self._present, self._redraw, void, STRETCH), row(self._show_again, STRETCH, add))
        left = weighted(column(self.prizes, self.draws, *buttons), 2, 3)
        right = weighted(column(self.at_once, self.preview, self.next, PrizeRulesLine(desk)), 0, 1)
        self.lay_out(left, right)

    def _winner_text(self, draw: Version[Draw]) -> str:
        """Name a draw's winner, unless the names are still running on the guests' screen."""
        is_latest = self._spin.isActive() and draw.since == self.draws.rows[0].since
        return "…" if is_latest else label_in(self._guests, draw.fact.winner)

    def _stop_spinning(self) -> None:
        self.desk.preferences.set_switch(self._spinning, False)
        self.draws.viewport().update()

    def _ask_prize(self) -> None:
        self.refocus_after(ask_for_prize(self, Prize(contest=Contest.RAFFLE, name="")))

    def _left(self, key: str, prize: Prize) -> int:
        return max(prize.quantity - self._given.get(key, 0), 0)

    def _left_text(self, row: tuple[str, Prize]) -> str:
        return f"{self._left(*row)} / {row[1].quantity}"

    def present(self, report: Report) -> None:
        self.show_hold_ups()
        self._given = given_counts(report.draws)
        self._guests = report.guests
        listed = len(self.prizes.rows)
        self.prizes.show_rows(
            [each for each in prize_list(self.books).items() if each[1].contest == Contest.RAFFLE]
        )
        chosen = self.prizes.chosen
        if chosen is None or not self._left(*chosen) or len(self.prizes.rows) > listed:
            self.prizes.selectRow(
                next((index for index, each in enumerate(self.prizes.rows) if self._left(*each)), 0)
            )
        known = len(self.draws.rows)
        self.draws.show_rows(all_draws(self.books)[::-1])
        if len(self.draws.rows) > known:
            self.draws.selectRow(0)
        if self.preview.scene is None:
            self.preview.put_on(Scene(_("Raffle")))
        self._show_buttons()

    def hideEvent(self, event: QHideEvent) -> None:
        self._announced = ""
        self.show_step()
        super().hideEvent(event)

    def _choose_prize(self) -> None:
        if self.prizes.chosen and self.prizes.chosen[0] != self._announced:
            self._announced = ""
        self._show_buttons()

    def _choose_count(self) -> None:
        self._announced = ""
        self.setFocus()
        self._show_buttons()

    def _show_buttons(self) -> None:
        chosen = self.prizes.chosen
        left = self._left(*chosen) if chosen else 0
        counts = range(1, min(max(left, 1), MOST_AT_ONCE) + 1)
        self.at_once.offer({count: _("Winners at once: {count}").format(count=count) for count in counts})
        self.at_once.setVisible(left > 1)
        self.show_step()
        draw = self.draws.chosen
        is_absent = draw is not None and draw.fact.absent and not draw.fact.void
        self._redraw.setVisible(not is_absent)
        self._present.setVisible(is_absent)

    def next_step(self, report: Report) -> NextStep:
        chosen = self.prizes.chosen
        if self._unseen:
            return _("Show the last winners, whom the room has not seen"), self._show_unseen
        if not chosen:
            return _("Add a prize"), self._ask_prize
        if not any(self._left(*each) for each in self.prizes.rows):
            return _("Every prize has been given."), None
        if not self._left(*chosen):
            return _("Choose a prize that is still to be drawn"), None
        text = _("Draw: {prize}") if self._announced else _("Announce: {prize}")
        return text.format(prize=excerpt(chosen[1].name)), partial(self._announce_or_draw, *chosen, report)

    def _show_unseen(self) -> None:
        self.draws.selectRow(0)
        self._show_chosen()

    def _announce_or_draw(self, key: str, prize: Prize, report: Report) -> None:
        tickets = raffle_tickets(report)
        if self._announced == key:
            self._announced = ""
            self._show_winners(draw_prize(self.books, key, tickets, self.at_once.value), report)
        else:
            self._announced = key
            in_all = sum(in_the_drum(tickets, report.draws).values())
            self.announce(partial(_prize_scene, prize.name, self.at_once.value, in_all))
        self.desk.shell.stage.open_if_possible()
        self._show_buttons()

    def _show_winners(self, draws: Sequence[Draw], report: Report) -> None:
        drum = list(in_the_drum(raffle_tickets(report), report.draws))
        suspense = tuple(
            entrant_of(report.guests, badge).name for badge in choices(drum, k=NAMES_IN_SUSPENSE)
        )
        self.desk.preferences.set_switch(self._spinning, True)
        self._spin.start()
        self.announce(partial(_winners_scene, draws, report.guests, suspense), DRAW_SECONDS)

    def _show_chosen(self) -> None:
        """Show the chosen winner again, with those who were drawn at the same moment."""
        self._unseen = False
        self._announced = ""
        self.desk.preferences.set_switch(self._spinning, False)
        if chosen := self.draws.chosen:
            together = (each.fact for each in reversed(self.draws.rows) if each.since == chosen.since)
            if draws := [draw for draw in together if draw.stands and draw.prize == chosen.fact.prize]:
                self.announce(partial(_winners_scene, draws, self._guests, ()))
                self.desk.shell.stage.open_if_possible()
        self._show_buttons()

    def _reinstate(self, draw: Version[Draw]) -> None:
        reinstate(self.books, draw)
        self.setFocus()

    def _ask_redraw(self, draw: Version[Draw]) -> None:
        def draw_again() -> None:
            report = self.current_report()
            self._announced = ""
            if draws := redraw(self.books, draw, raffle_tickets(report)):
                self._show_winners(draws, report)
            else:
                self.desk.status.warn(_("No tickets are left to draw. Tickets come from cash-outs."))

        text = _("Is {guest} absent? {prize} is then drawn again.").format(
            guest=label_in(self._guests, draw.fact.winner), prize=draw.fact.prize
        )
        self.refocus_after(SafeQuestion(self, text, [(_("Absent: draw again"), draw_again)]))

    def _ask_void(self, draw: Version[Draw]) -> None:
        def void(reason: str) -> None:
            void_draw(self.books, draw, reason)
            self._announced = ""
            self.announce(lambda: Scene(_("Raffle")))

        title = joined(draw.fact.prize, label_in(self._guests, draw.fact.winner))
        self.ask_for_reason(title, _("Void the draw"), void)
