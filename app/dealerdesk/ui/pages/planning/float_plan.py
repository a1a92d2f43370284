"""Works the floats out on a thread, for the planner and for the list of tables."""

import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Cancelled, Progress
from dealerdesk.event.books.failures import report_failure
from dealerdesk.event.chips.movements import piles_text
from dealerdesk.event.chips.stock import stocks
from dealerdesk.games.house_rules import HouseRules
from dealerdesk.planning.floats import FloatPlan, least_bets, plan_night
from dealerdesk.planning.forecast import Forecast, other_table_count
from dealerdesk.ui.desk.job import Job
from dealerdesk.ui.forms.labels import Role, label, relabel
from dealerdesk.ui.pages.page import Page

WAIT_SECONDS = 0.12
"""A plan waits for the page to be painted and for the next key, since computing would slow both down."""


class PlanRequest(NamedTuple):
    """All that a plan depends on."""

    house: HouseRules
    forecast: Forecast
    stock: Mapping[int, int]
    other_tables: int


def _plan(asked: PlanRequest, progress: Progress) -> FloatPlan:
    time.sleep(WAIT_SECONDS)
    return plan_night(asked.house, asked.forecast, progress, asked.stock, asked.other_tables)


class FloatPlanner:
    """Keeps the plan for the latest forecast, and a line that says whether the stock is enough."""

    def __init__(self, page: Page, planned: Callable[[PlanRequest, FloatPlan], object]) -> None:
        self._page = page
        self._planned = planned
        self._asked: PlanRequest | None = None
        self._job: Job | None = None
        self.file = page.desk.folder / "plan.json"
        self.plan: FloatPlan | None = None
        self.shortage = label()

    def ask(self, forecast: Forecast | None) -> None:
        books = self._page.desk.books
        rules = self._page.desk.rules
        asked = forecast and PlanRequest(rules, forecast, stocks(books).at_start, other_table_count(books))
        if asked == self._asked:
            return
        self._asked = asked
        self.plan = None
        if self._job:
            self._job.abandon()
        self._job = None
        self.shortage.clear()
        if asked:
            relabel(self.shortage, _("Simulating the night…"), Role.HINT)
            work = partial(_plan, asked)
            self._job = Job(self._page, work, partial(self._done, asked), self._failed)

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, Cancelled):
            relabel(self.shortage, report_failure(error, self._page.desk.folder), Role.ERROR)

    def _done(self, asked: PlanRequest, plan: FloatPlan) -> None:
        self.plan = plan
        if plan.short_of:
            text = _("You are short of {chips}.")
            if plan.short_of[0][0] < min(least_bets(asked.house, plan.tables), default=0):
                text = _("For fees, commission and change you are short of {chips}.")
            relabel(self.shortage, "⚠ " + text.format(chips=piles_text(dict(plan.short_of))), Role.WARNING)
        elif asked.stock:
            relabel(self.shortage, "✓ " + _("Your stock is enough, and the plan is fitted to it."), Role.GOOD)
        else:
            relabel(self.shortage, _("Say which chips you have, and the plan is fitted to them."), Role.HINT)
        self._planned(asked, plan)
