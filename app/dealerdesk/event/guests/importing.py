"""Works out what a list adds to the roster, and then adds it."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Progress, ignore_progress
from dealerdesk.core.schema import MAX_NAME
from dealerdesk.core.text import excerpt, folded, joined, loose_badge
from dealerdesk.event.books.books import Books, Change
from dealerdesk.event.guests.headers import RosterField, is_total
from dealerdesk.event.guests.lines import Line
from dealerdesk.event.guests.listing import Listing, name_in
from dealerdesk.event.guests.roster import (
    Guest,
    check_roster_size,
    clean_badge,
    free_numbers,
    is_short,
    label_in,
    team_spellings,
)


class RowFilter(NamedTuple):
    """Only the rows with one of these texts in this column, whatever its case."""

    column: int
    values: frozenset[str]
    """Folded."""


class Listed(NamedTuple):
    """A guest as a line gives them. The badge is empty if it gives none."""

    line: Line
    badge: str
    guest: Guest
    before: Guest | None = None
    """As the roster has them."""


class LeftOut(NamedTuple):
    """A line that gives no guest, and why."""

    line: Line
    reason: str
    is_fault: bool = False
    """It may have been meant as a guest."""

    @property
    def text(self) -> str:
        return _("Row {row}: {problem}").format(row=self.line.where, problem=self.reason)


class ImportPlan(NamedTuple):
    """What an import would do."""

    added: list[Listed]
    changed: list[Listed]
    unchanged: list[Listed]
    left_out: list[LeftOut]


def _reason_to_skip(line: Line, name: str, only: RowFilter | None) -> str:
    first = line.cell(line.filled[0]) if line.filled else ""
    if line.hidden:
        return _("It is hidden in the workbook.")
    if not any(map(str.isalnum, "".join(line.cells))):
        return _("It has no text.")
    if is_total(first) and (name == first or not any(map(str.isalpha, name.rstrip("人명")))):
        return _("It is a total.")
    if only and folded(line.cell(only.column)) not in only.values:
        return _("The filter leaves it out: {value}").format(value=excerpt(line.cell(only.column)) or "–")
    return ""


def _read(line: Line, listing: Listing, only: RowFilter | None) -> Listed | LeftOut:
    name = name_in(line, listing.columns)
    badge, team = (line.cell(listing.columns.get(field)) for field in (RosterField.BADGE, RosterField.TEAM))
    if reason := _reason_to_skip(line, name, only):
        return LeftOut(line, reason)
    try:
        if listing.heading and any(line.cells[len(listing.heading) :]) and line.was_split:
            raise InputError(
                _("It has more cells than the header. A name with a separator in it needs quotes.")
            )
        if not (badge or name):
            raise InputError(_("It has neither a badge nor a name."))
        if max(len(name), len(team)) > MAX_NAME:
            raise InputError(_("A name is longer than {count} characters.").format(count=MAX_NAME))
        if any(letter < " " for letter in name + team):
            raise InputError(_("It holds characters that are not text."))
        return Listed(line, clean_badge(badge), Guest(name=name, team=team))
    except InputError as error:
        return LeftOut(line, str(error), is_fault=True)


class _Planner:
    def __init__(self, known: Mapping[str, Guest]) -> None:
        self.plan = ImportPlan([], [], [], [])
        self._known = known
        self._teams = team_spellings(known.values())
        self._by_loose_badge = {loose_badge(badge): badge for badge in known}
        self._by_number = {loose_badge(guest.number): badge for badge, guest in known.items() if guest.number}
        self._claimed: dict[str, Listed] = {}
        self._new: list[Listed] = []

    def _spelt(self, listed: Listed) -> Listed:
        team = self._teams.setdefault(folded(listed.guest.team), listed.guest.team)
        return listed._replace(guest=replace(listed.guest, team=team))

    def _update(self, listed: Listed, badge: str) -> None:
        """A blank cell keeps what the roster has."""
        old = self._known[badge]
        new = replace(
            old,
            name=listed.guest.name or old.name,
            team=listed.guest.team or old.team,
            removed=bool(old.same_as),
        )
        update = Listed(listed.line, badge, new, old)
        if old.removed and not old.same_as:
            self.plan.added.append(update)
        else:
            (self.plan.unchanged if new == old else self.plan.changed).append(update)

    def _on_roster(self, listed: Listed) -> str:
        """A spreadsheet may have dropped the badge's leading zeros since the last import."""
        near = self._by_loose_badge.get(loose_badge(listed.badge), "")
        is_same = near and folded(self._known[near].name) == folded(listed.guest.name)
        return near if is_same and listed.badge not in self._known else listed.badge

    def take_badged(self, listed: Listed) -> None:
        listed = self._spelt(listed)
        badge = self._on_roster(listed)
        earlier = self._claimed.setdefault(badge, listed)
        if earlier is not listed:
            reason = _("Badge {badge} is already given in row {row}.").format(
                badge=badge, row=earlier.line.where
            )
            self.plan.left_out.append(LeftOut(listed.line, reason, is_fault=earlier.guest != listed.guest))
        elif badge in self._known:
            self._update(listed, badge)
        elif holder := self._by_number.get(loose_badge(badge)):
            reason = _("Badge {guest} is already on the roster.").format(guest=label_in(self._known, holder))
            self.plan.left_out.append(LeftOut(listed.line, reason, is_fault=True))
        else:
            self._new.append(listed)

    def take_unbadged(self, every: list[Listed]) -> None:
        """Each is known by name and team, so a second import adds nobody. Those with a team choose first."""
        free: dict[tuple[str, str], list[str]] = defaultdict(list)
        teams_of: dict[str, dict[str, None]] = defaultdict(dict)
        for badge, guest in reversed(list(self._known.items())):
            if badge not in self._claimed and (guest.same_as or not guest.removed):
                free[folded(guest.name), folded(guest.team)].append(badge)
                teams_of[folded(guest.name)][folded(guest.team)] = None
        for listed in sorted(map(self._spelt, every), key=lambda each: not each.guest.team):
            name = folded(listed.guest.name)
            teams = (folded(listed.guest.team), "") if listed.guest.team else ("", *teams_of[name])
            if badges := next(filter(None, (free[name, team] for team in teams)), None):
                self._update(listed, badges.pop())
            else:
                self._new.append(listed)

    def number_the_new(self) -> None:
        numbers = free_numbers(
            {**self._known, **{each.badge: each.guest for each in self._new if each.badge}}
        )
        for listed in sorted(self._new, key=lambda each: (each.line.sheet, each.line.number)):
            badge = listed.badge or next(numbers)
            guest = listed.guest if is_short(badge) else replace(listed.guest, number=next(numbers))
            self.plan.added.append(Listed(listed.line, badge, guest))


def plan_import(
    known: Mapping[str, Guest],
    listing: Listing,
    only: RowFilter | None = None,
    progress: Progress = ignore_progress,
) -> ImportPlan:
    """Changes nothing."""
    planner = _Planner(known)
    plan = planner.plan
    plan.left_out.extend(LeftOut(line, _("It is above the list.")) for line in listing.above)
    unbadged = []
    for index, line in enumerate(listing.lines):
        progress(index / len(listing.lines))
        read = _read(line, listing, only)
        if isinstance(read, LeftOut):
            plan.left_out.append(read)
        elif read.badge:
            planner.take_badged(read)
        else:
            unbadged.append(read)
        check_roster_size(index + 1 + len(listing.above) - len(plan.left_out))
    planner.take_unbadged(unbadged)
    planner.number_the_new()
    check_roster_size(sum(not guest.removed for guest in known.values()) + len(plan.added))
    return plan


def check_has_guests(plan: ImportPlan) -> None:
    if not (plan.added or plan.changed or plan.unchanged):
        raise InputError(_("There are no guests in it."))


def apply_import(books: Books, plan: ImportPlan, progress: Progress = ignore_progress) -> None:
    check_has_guests(plan)
    books.write((Change(each.guest, each.badge) for each in (*plan.added, *plan.changed)), progress)


def change_text(listed: Listed) -> str:
    old = listed.before or Guest()
    pairs = ((old.name, listed.guest.name), (old.team, listed.guest.team))
    return joined(*(f"{was or '–'} → {now}" for was, now in pairs if was != now))


def plan_text(plan: ImportPlan) -> str:
    text = _("New: {added} · Changed: {changed} · Already on the roster: {unchanged}")
    counts = text.format(added=len(plan.added), changed=len(plan.changed), unchanged=len(plan.unchanged))
    return joined(counts, plan.left_out and _("Left out: {count}").format(count=len(plan.left_out)))


def unused_text(listing: Listing) -> str:
    unused = (
        listing.title(column) for column in range(listing.width) if column not in listing.columns.values()
    )
    titles = ", ".join(filter(None, unused))
    return titles and _("Columns not used: {columns}").format(columns=titles)
