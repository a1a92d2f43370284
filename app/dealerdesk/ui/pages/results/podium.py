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
from dealerdesk.event.prizes.ceremony import Reveal, reveals, undoing_reveals
from dealerdesk.event.prizes.prize_list import PODIUM_PLACES, Contest, Ranking
from dealerdesk.event.prizes.raffle import MOST_AT_ONCE
from dealerdesk.reports.prize_giving import places_announced, podium_as_given, still_to_draw, ties
from dealerdesk.reports.reconciliation import Report
from dealerdesk.reports.sheets import cell_text
from dealerdesk.reports.winners import Placing
from dealerdesk.ui import theme
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.dialogs import SafeQuestion
from dealerdesk.ui.forms.fields import Choice
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import column, row, weighted
from dealerdesk.ui.pages.pin import with_pin
from dealerdesk.ui.pages.results.ceremony import HOLD_UPS_LISTED, CeremonySection
from dealerdesk.ui.painted.scene import PodiumStep, Scene

STACKS_TO_RECOUNT = 5
TIES_TO_RECOUNT = 10
NAMES_WAITED_FOR = 8


def _title(ranking: Ranking) -> str:
    titles = {Contest.PLACE: _("Tonight's winners"), Contest.TEAM: _("Winning teams")}
    return titles.get(ranking.contest, ranking.title)


def _names(placing: Placing) -> tuple[tuple[str, str], ...]:
    return tuple((entrant.name, entrant.team) for entrant in placing.entrants)


def podium_scene(ranking: Ranking, podium: Sequence[Placing], revealed: Collection[int]) -> Scene:
    """A place below the podium has the screen to itself, until the next is revealed."""
    latest = next((each for each in podium if each.place in revealed), None)
    if latest and latest.place > PODIUM_PLACES:
        detail = joined(cell_text(latest.score), *dict.fromkeys(latest.prizes))
        return Scene(
            _("Place {place}").format(place=latest.place), detail, names=_names(latest)[:MOST_AT_ONCE]
        )
    steps = tuple(
        PodiumStep(each.place, _names(each), cell_text(each.score), " / ".join(dict.fromkeys(each.prizes)))
        if each.place in revealed
        else PodiumStep(each.place, prize=" / ".join(dict.fromkeys(each.prizes)))
        for each in podium
        if each.place <= PODIUM_PLACES
    )
    return Scene(_title(ranking), steps=steps, celebrate=1 in revealed)


class Leader(NamedTuple):
    """A line of the organiser's own list."""

    key: str
    place: int
    name: str
    score: str
    chips: str = ""


def _columns(*, with_chips: bool) -> list[Column[Leader]]:
    title = _("Recount these stacks") if with_chips else _("Name")
    chips: Column[Leader] = Column(_("Chips"), lambda each: each.chips, 4.4, colour=lambda _each: theme.MUTED)
    return [
        Column(title, lambda each: f"{each.place}  {each.name}", 2.2),
        *([chips] if with_chips else []),
        Column(_("Score"), lambda each: each.score, 1, numeric=True),
    ]


def _top_stacks(report: Report) -> list[Leader]:
    prized = sum(len(each.entrants) for each in report.podiums[Ranking(Contest.PLACE)])
    last_place = max(STACKS_TO_RECOUNT, prized + 1)
    top = [guest for guest in report.standings.guests if guest.place <= last_place]
    cash_outs = [sides[0] for sides in report.movements if sides[0].fact.type == MovementType.CASH_OUT]
    return [
        Leader(
            guest.badge,
            guest.place,
            guest.name or guest.badge,
            amount_text(guest.score),
            counts_text(chips_in(each for each in cash_outs if each.fact.guest == guest.badge)),
        )
        for guest in top[: last_place + TIES_TO_RECOUNT]
    ]


def _leaders(podium: Sequence[Placing]) -> list[Leader]:
    return [
        Leader(who.key, placing.place, who.name, cell_text(placing.score))
        for placing in podium
        for who in placing.entrants
    ]


class PodiumSection(CeremonySection):
    """Only the organiser sees the stacks. The guests see a place once it is on disk as revealed."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "podium")
        self._on_stage: Ranking | None = None
        self.ranking = Choice[Ranking]()
        self.ranking.setAccessibleName(_("Won for"))
        self.ranking.activated.connect(self._choose)
        self.stacks = Grid[Leader]()
        self.stacks.on_tap(lambda each: self.open_guest(each.key))
        self.stacks.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.notes = label(role=Role.WARNING)
        self._again = self.button(_("Start this podium again"), partial(with_pin, self, self._ask_again))
        left = weighted(column(self.notes, self.stacks), 0, 1)
        right = weighted(column(weighted(row(self.ranking, self._again), 1), self.preview, self.next), 0, 1)
        self.lay_out(left, right)

    def _next_placing(self, report: Report) -> Placing | None:
        revealed = places_announced(report, self.ranking.value)
        return next(
            (
                each
                for each in reversed(podium_as_given(report, self.ranking.value))
                if each.place not in revealed
            ),
            None,
        )

    def _following(self, report: Report) -> Ranking | None:
        """Another podium that has prizes still to give."""
        for ranking, podium in report.podiums.items():
            has_prizes = any(each.prizes for each in podium)
            if ranking != self.ranking.value and has_prizes and 1 not in places_announced(report, ranking):
                return ranking
        return None

    def _choose(self) -> None:
        self.setFocus()
        if self.report:
            self.present(self.report)

    def _show_checks(self, report: Report) -> None:
        by_chips = self.ranking.value.contest == Contest.PLACE
        leaders = _top_stacks(report) if by_chips else _leaders(report.podiums[self.ranking.value])
        self.stacks.show_rows(leaders, _columns(with_chips=by_chips))
        waited_for = report.attendance.not_cashed_out
        names = [label_in(report.guests, badge) for badge in waited_for[:NAMES_WAITED_FOR]]
        more = [f"+{len(waited_for) - len(names)}"] if waited_for[NAMES_WAITED_FOR:] else []
        missing = [_("Not cashed out: {guests}.").format(guests=", ".join(names + more))] if names else []
        self.notes.setText("\n".join(f"⚠ {each}" for each in (*missing, *ties(report)[:HOLD_UPS_LISTED])))
        self.notes.setVisible(bool(self.notes.text()))

    def present(self, report: Report) -> None:
        self.show_hold_ups()
        ranked = {
            each: _title(each)
            for each, podium in report.podiums.items()
            if podium or each.contest == Contest.PLACE
        }
        self.ranking.offer(ranked)
        ranking = self.ranking.value
        self._show_checks(report)
        revealed = places_announced(report, self.ranking.value)
        placing = self._next_placing(report)
        self.preview.put_on(
            podium_scene(ranking, podium_as_given(report, ranking), revealed)._replace(celebrate=False)
        )
        following = self._following(report)
        is_raffle_next = bool(still_to_draw(report))
        self._again.setVisible(bool(revealed))
        self.next.setEnabled(
            bool(report.podiums[ranking])
            and (placing is not None or self._on_stage != ranking or following is not None or is_raffle_next)
        )
        if self._on_stage != ranking:
            absent = len(report.attendance.not_cashed_out)
            text = _("Show the podium without the {count} not cashed out") if absent else _("Show the podium")
            self.next.setText(text.format(count=absent) + "  ⏎")
        elif placing:
            self.next.setText(_("Reveal place {place}").format(place=placing.place) + "  ⏎")
        elif following:
            self.next.setText(_("Next: {step}").format(step=_title(following)) + "  ⏎")
        elif is_raffle_next:
            self.next.setText(_("Next: {step}").format(step=_("Raffle")) + "  ⏎")
        else:
            self.next.setText(_("Every place has been revealed"))

    def hideEvent(self, event: QHideEvent) -> None:
        self._on_stage = None
        super().hideEvent(event)

    def take_step(self, report: Report) -> None:
        is_over = self._on_stage == self.ranking.value and self._next_placing(report) is None
        if is_over and (following := self._following(report)):
            self.ranking.choose(following)
        elif is_over:
            self.desk.shell.tabs.show_results("raffle")
            return

        ranking = self.ranking.value
        revealed = places_announced(report, self.ranking.value)
        placing = self._next_placing(report)
        if self._on_stage == ranking and placing:
            reveal = Reveal(
                contest=ranking.contest, game=ranking.game, place=placing.place, winners=placing.keys
            )
            self.desk.books.put(reveal, reveal.subject)
            revealed.add(placing.place)
        else:
            self._on_stage = ranking
            self.present(report)
        self.announce(partial(podium_scene, ranking, podium_as_given(report, ranking), revealed))
        self.desk.shell.stage.open_if_possible()

    def _ask_again(self) -> None:
        books = self.desk.books
        undone = [each for each in reveals(books) if each.ranking == self.ranking.value]

        def start_again() -> None:
            books.write(undoing_reveals(undone))
            self._on_stage = None
            self.desk.shell.stage.announce(None)

        title = _("Start this podium again")
        SafeQuestion(
            self, _("What was announced stays in the log."), [(title, start_again)], _("Go back")
        ).finished.connect(lambda: self.setFocus())
