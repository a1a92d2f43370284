"""The plan of an import: what it holds, how it is described, and carrying it out."""

from typing import NamedTuple

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Progress, ignore_progress
from dealerdesk.core.text import joined
from dealerdesk.event.books.books import Books, Change
from dealerdesk.event.guests.lines import Line
from dealerdesk.event.guests.roster import (
    Guest,
)


class Listed(NamedTuple):
    """A guest as a line gives them. The badge is empty if it gives none."""

    line: Line
    badge: str
    guest: Guest
    before: Guest | None = None
    """The guest as the roster has them now."""
    plus_ones: tuple[str, ...] = ()
    """The names of those whom the guest brings."""


class LeftOut(NamedTuple):
    """A line that gives no guest, and why."""

    line: Line
    reason: str
    is_fault: bool = False
    """Whether the line may have been meant as a guest, but could not be read."""

    @property
    def text(self) -> str:
        return _("Row {row}: {problem}").format(row=self.line.where, problem=self.reason)


class ImportPlan(NamedTuple):
    """What an import would do."""

    added: list[Listed]
    changed: list[Listed]
    unchanged: list[Listed]
    left_out: list[LeftOut]
    twice: dict[str, str]
    """Each name that comes twice and is not settled, with where it comes."""
    not_coming: list[str]
    """The guests on the roster whose rows the filters leave out."""


def check_has_guests(plan: ImportPlan) -> None:
    if not (plan.added or plan.changed or plan.unchanged):
        raise InputError(_("There are no guests in it."))


def apply_import(books: Books, plan: ImportPlan, progress: Progress = ignore_progress) -> None:
    check_has_guests(plan)
    books.write((Change(each.guest, each.badge) for each in (*plan.added, *plan.changed)), progress)


def change_text(listed: Listed) -> str:
    old = listed.before or Guest()
    if listed.guest.removed and not old.removed:
        return _("Not coming: taken off the roster")
    fields = ((_("Name"), old.name, listed.guest.name), (_("Team"), old.team, listed.guest.team))
    return joined(*(f"{title}: {was and was + ' → '}{now}" for title, was, now in fields if was != now))


def plan_text(plan: ImportPlan) -> str:
    text = _("New: {added} · Changed: {changed} · Already on the roster: {unchanged}")
    counts = text.format(added=len(plan.added), changed=len(plan.changed), unchanged=len(plan.unchanged))
    return joined(counts, plan.left_out and _("Left out: {count}").format(count=len(plan.left_out)))
