"""The podium: a last look at the books, and then each place in turn."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.event.chips.movements import MovementType, chips_in, counts_text
from dealerdesk.event.guests.roster import label_in
from dealerdesk.event.prizes.ceremony import Reveal, break_tie, reveals, tie_breaks, undoing
from dealerdesk.event.prizes.prize_list import PODIUM_PLACES, Contest, Ranking
from dealerdesk.event.prizes.raffle import MOST_AT_ONCE
from dealerdesk.reports.prize_giving import (
    is_fully_announced,
    is_unsettled_tie,
    names_text,
    places_announced,
    podium_as_given,
    still_to_draw,
)
from dealerdesk.reports.report import Report
from dealerdesk.reports.sheets import cell_text
from dealerdesk.reports.winners import Entrant, Placing
from dealerdesk.reports.winners_sheet import prize_remarks, score_text
from dealerdesk.ui import theme
from dealerdesk.ui.commands import Callback
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.dialogs import SafeQuestion
from dealerdesk.ui.forms.fields import Choice
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.labels import Note, Role
from dealerdesk.ui.forms.layouts import column, row, weighted, widget_of
from dealerdesk.ui.pages.results.ceremony import CeremonySection, NextStep
from dealerdesk.ui.painted.scene import PodiumStep, Scene

STACKS_TO_RECOUNT = 5
TIES_TO_RECOUNT = 10
NAMES_WAITED_FOR = 8
MOST_TO_CHOOSE_FROM = 6


def _names(placing: Placing) -> tuple[tuple[str, str], ...]:
    return tuple((entrant.name, entrant.team) for entrant in placing.entrants)


def podium_scene(ranking: Ranking, podium: Sequence[Placing], revealed: Collection[int]) -> Scene:
    """Return the podium as revealed so far. A place below third has the screen to itself until the next."""
    latest = next((each for each in podium if each.place in revealed), None)
    if latest and latest.place > PODIUM_PLACES:
        detail = joined(score_text(latest), *dict.fromkeys(latest.prizes))
        return Scene(
            _("Place {place}").format(place=latest.place), detail, names=_names(latest)[:MOST_AT_ONCE]
        )
    steps = tuple(
        PodiumStep(each.place, _names(each), score_text(each), each.prize_text)
        if each.place in revealed
        else PodiumStep(each.place, prize=each.prize_text)
        for each in podium
        if each.place <= PODIUM_PLACES
    )
    return Scene(ranking.headline, steps=steps, celebrate=any(each.place in revealed for each in podium[:1]))


class Leader(NamedTuple):
    """A line of the list from which the organiser checks the top places."""

    key: str
    place: int
    name: str
    score: str
    cash_out: int = 0
    chips: str = ""


def _columns(leaders: Sequence[Leader]) -> list[Column[Leader]]:
    differs = any(each.cash_out and amount_text(each.cash_out) != each.score for each in leaders)
    with_chips = any(each.chips for each in leaders)
    stack: Column[Leader] = Column(_("Cash-out"), lambda each: amount_text(each.cash_out), 1.3, numeric=True)
    title = _("Recount these stacks") if with_chips else _("Name")
    chips: Column[Leader] = Column(_("Chips"), lambda each: each.chips, 4.4, colour=lambda _each: theme.MUTED)
    return [
        Column(title, lambda each: f"{each.place}  {each.name}", 3.2),
        *([chips] if with_chips else []),
        *([stack] if differs else []),
        Column(_("Score"), lambda each: each.score, 1, numeric=True),
    ]


def _top_stacks(report: Report) -> list[Leader]:
    prized = sum(len(each.entrants) for each in report.podiums[Ranking(Contest.PLACE)])
    last_place = max(STACKS_TO_RECOUNT, prized + 1)
    top = [guest for guest in report.standings.guests if guest.place <= last_place]
    cash_outs = [each for each in report.counted if each.fact.type == MovementType.CASH_OUT]
    return [
        Leader(
            guest.badge,
            guest.place,
            joined(label_in(report.guests, guest.badge), guest.team),
            amount_text(guest.score),
            guest.cash_out,
            counts_text(chips_in(each for each in cash_outs if each.fact.guest == guest.badge)),
        )
        for guest in top[: last_place + TIES_TO_RECOUNT]
    ]


def _label(report: Report, ranking: Ranking, who: Entrant) -> str:
    """Name a guest for the organiser, with the number that tells namesakes apart."""
    return who.name if ranking.contest == Contest.TEAM else label_in(report.guests, who.key)


def _leaders(report: Report, ranking: Ranking) -> list[Leader]:
    return [
        Leader(who.key, placing.place, _label(report, ranking, who), cell_text(placing.score))
        for placing in report.podiums[ranking]
        for who in placing.entrants
    ]


class PodiumSection(CeremonySection):
    """Reveals the places in turn, storing each before the guests see it.

    With one screen, the top stacks show only while the organiser asks for them.
    """

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "podium")
        self._on_stage: Ranking | None = None
        self.ranking = Choice[Ranking]()
        self.ranking.setAccessibleName(_("Goes to"))
        self.ranking.activated.connect(self._choose)
        self.stacks = Grid[Leader]()
        self.stacks.on_tap(lambda each: self.open_guest(each.key))
        self.stacks.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.notes = Note(Role.WARNING)
        self._again = self.pin_button(_("Start this podium again"), self._ask_again)
        self.remarks = Note(Role.WARNING)
        self.checks = widget_of(weighted(column(self.remarks, self.stacks), 0, 1))
        self._peek = self.button(_("Check the top stacks"), self._choose)
        self._peek.setCheckable(True)
        top = weighted(row(self.ranking, self._peek, self._again), 1)
        self.lay_out(self.checks, weighted(column(top, self.notes, self.preview, self.next), 0, 0, 1))

    def _next_placing(self, report: Report) -> Placing | None:
        revealed = places_announced(report, self.ranking.value)
        podium = podium_as_given(report, self.ranking.value)
        return next((each for each in reversed(podium) if each.place not in revealed), None)

    def _following(self, report: Report) -> Ranking | None:
        """Return another podium that has prizes still to give, if there is one."""
        for ranking, podium in report.podiums.items():
            has_prizes = any(each.prizes for each in podium)
            if ranking != self.ranking.value and has_prizes and not is_fully_announced(report, ranking):
                return ranking
        return None

    def _choose(self) -> None:
        self.setFocus()
        if self.report:
            self.present(self.report)

    def _show_checks(self, report: Report) -> None:
        by_chips = self.ranking.value.contest == Contest.PLACE
        leaders = _top_stacks(report) if by_chips else _leaders(report, self.ranking.value)
        self.stacks.show_rows(leaders, _columns(leaders))
        has_own_screen = self.desk.shell.stage.has_own_screen
        self._peek.setVisible(not has_own_screen)
        self.checks.setVisible(has_own_screen or self._peek.isChecked())
        self.remarks.say(*prize_remarks(report))
        waited_for = report.attendance.not_cashed_out
        names = [label_in(report.guests, badge) for badge in waited_for[:NAMES_WAITED_FOR]]
        more = [f"+{len(waited_for) - len(names)}"] if waited_for[NAMES_WAITED_FOR:] else []
        missing = [_("Not cashed out: {guests}.").format(guests=", ".join(names + more))] if names else []
        if unseen := report.attendance.unseen:
            missing.append(
                _("Never checked in, but may hold a starting stake: {count}.").format(count=unseen)
            )
        if report.shape.winners_only and not report.shape.one_laptop:
            missing.append(_("Cash-outs on other laptops count only once the stick has brought them."))
        if by_chips and leaders and self.checks.isHidden():
            # Without the names it gives nobody away, and an extra zero may be noticed.
            totals = joined(*map(amount_text, sorted((each.cash_out for each in leaders), reverse=True)))
            missing.append(_("Do the highest totals look right? {totals}").format(totals=totals))
        self.notes.warn(missing if self._on_stage is None else ())

    def present(self, report: Report) -> None:
        self.show_hold_ups()
        ranked = {
            each: each.headline
            for each, podium in report.podiums.items()
            if podium or each.contest == Contest.PLACE
        }
        self.ranking.offer(ranked)
        ranking = self.ranking.value
        self._show_checks(report)
        revealed = places_announced(report, ranking)
        scene = podium_scene(ranking, podium_as_given(report, ranking), revealed)
        self.put_on(scene._replace(celebrate=scene.celebrate and self._on_stage == ranking))
        self._again.setVisible(bool(revealed) or any(each.ranking == ranking for each in report.tie_breaks))
        self.show_step()

    def next_step(self, report: Report) -> NextStep:
        ranking = self.ranking.value
        placing = self._next_placing(report)
        if not report.podiums[ranking]:
            return _("Nobody has cashed out yet"), None
        if self._on_stage != ranking:
            absent = len(report.attendance.not_cashed_out) + report.attendance.unseen
            text = _("Show the podium without the {count} not cashed out") if absent else _("Show the podium")
            return text.format(count=absent), partial(self._show_podium, ranking, report)
        if placing and is_unsettled_tie(report, ranking, placing):
            text = _("Settle the tie for place {place}").format(place=placing.place)
            return text, partial(self._ask_about_tie, ranking, placing, report)
        if placing:
            text = _("Reveal place {place}").format(place=placing.place)
            return text, partial(self._reveal, placing, report)
        if following := self._following(report):
            text = _("Next: {step}").format(step=following.headline)
            return text, partial(self._show_podium, following, report)
        if still_to_draw(report) or not (report.prizes or report.draws):
            text = _("Next: {step}").format(step=_("Raffle"))
            return text, partial(self.desk.shell.tabs.show_results, "raffle")
        return _("Every place has been revealed"), None

    def hideEvent(self, event: QHideEvent) -> None:
        self._on_stage = None
        self._peek.setChecked(False)
        self.show_step()
        super().hideEvent(event)

    def _show_podium(self, ranking: Ranking, report: Report) -> None:
        self.ranking.choose(ranking)
        self._on_stage = ranking
        self._peek.setChecked(False)
        self.present(report)
        self._announce_places(report, places_announced(report, ranking))

    def _reveal(self, placing: Placing, report: Report) -> None:
        ranking = self.ranking.value
        reveal = Reveal(contest=ranking.contest, game=ranking.game, place=placing.place, winners=placing.keys)
        self._peek.setChecked(False)
        self.books.put(reveal, reveal.subject)
        self._announce_places(report, {*places_announced(report, ranking), placing.place})

    def _announce_places(self, report: Report, revealed: Collection[int]) -> None:
        ranking = self.ranking.value
        self.announce(partial(podium_scene, ranking, podium_as_given(report, ranking), revealed))
        self.desk.shell.stage.open_if_possible()

    def _ask_about_tie(self, ranking: Ranking, placing: Placing, report: Report) -> None:
        self._peek.setChecked(False)
        settle = partial(break_tie, self.books, ranking, placing.keys)
        answers: list[tuple[str, Callback]] = [(_("Draw lots"), partial(settle, None))]
        names = [_label(report, ranking, each) for each in placing.entrants]
        if len(names) <= MOST_TO_CHOOSE_FROM:
            first = _("Put {name} first")
            answers += [
                (first.format(name=name), partial(settle, (key,)))
                for name, key in zip(names, placing.keys, strict=True)
            ]
        answers.append((_("They share"), partial(settle, ())))
        shown = ", ".join([*names[:NAMES_WAITED_FOR], "…"]) if names[NAMES_WAITED_FOR:] else names_text(names)
        text = _("{names} tie for place {place}. How it is settled goes on the winners' sheet.")
        self.refocus_after(SafeQuestion(self, text.format(names=shown, place=placing.place), answers))

    def _ask_again(self) -> None:
        ranking = self.ranking.value

        def start_again() -> None:
            announced = (each for each in reveals(self.books) if each.ranking == ranking)
            ties = (each for each in tie_breaks(self.books) if each.ranking == ranking)
            self.books.write([*undoing(announced), *undoing(ties)])
            self._on_stage = None
            self.desk.shell.stage.announce(None)

        answers = [(_("Start this podium again"), start_again)]
        question = _("Announce the places again? The first announcement stays in the log.")
        self.refocus_after(SafeQuestion(self, question, answers))
