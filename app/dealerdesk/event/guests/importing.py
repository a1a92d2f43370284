"""Works out what a list adds to the roster, and then adds it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Progress, ignore_progress
from dealerdesk.core.schema import MAX_NAME
from dealerdesk.core.text import excerpt, folded, joined, loose_badge
from dealerdesk.event.books.books import Books, Change
from dealerdesk.event.guests.choices import Choices, NotComing, SameName
from dealerdesk.event.guests.columns import NAME_FIELDS, name_in
from dealerdesk.event.guests.headers import RosterField, is_total
from dealerdesk.event.guests.lines import Line
from dealerdesk.event.guests.listing import Listing, is_time_stamp
from dealerdesk.event.guests.replies import answer_key, plus_ones_in
from dealerdesk.event.guests.roster import (
    Guest,
    check_roster_size,
    clean_badge,
    free_numbers,
    is_short,
    label_in,
    team_spellings,
)

MOST_PLACES = 3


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
    twice: dict[str, str]
    """Each name that comes twice and is not settled, with where it comes."""
    not_coming: list[str]
    """The guests on the roster whose rows the filters leave out."""


def _reason_to_skip(line: Line, name: str) -> str:
    first = next(filter(None, line.cells), "")
    if line.hidden:
        return _("It is hidden in the workbook.")
    if not any(map(str.isalnum, "".join(line.cells))):
        return _("It has no text.")
    if is_total(first) and (name == first or not any(map(str.isalpha, name.rstrip("人명")))):
        return _("It is a total.")
    return ""


def _checked(line: Line, badge: str, name: str, team: str) -> Listed:
    if max(len(name), len(team)) > MAX_NAME:
        raise InputError(_("A name is longer than {count} characters.").format(count=MAX_NAME))
    if any(letter < " " for letter in name + team):
        raise InputError(_("It holds characters that are not text."))
    return Listed(line, clean_badge(badge), Guest(name=name, team=team))


class _Planner:
    def __init__(self, known: Mapping[str, Guest], listing: Listing, choices: Choices) -> None:
        self.plan = ImportPlan(
            [], [], [], [LeftOut(line, _("It is above the list.")) for line in listing.above], {}, []
        )
        self._known = known
        self._listing = listing
        self._choices = choices
        self._teams = team_spellings(known.values())
        self._by_loose_badge = {loose_badge(badge): badge for badge in known}
        numbered = {loose_badge(guest.number): badge for badge, guest in known.items() if guest.number}
        self._by_number = self._by_loose_badge | numbered
        self._claimed: dict[str, Listed] = {}
        self._new: list[Listed] = []
        self._filtered_out: list[Listed] = []

    def _leave_out(self, line: Line, reason: str, is_fault: bool = False) -> None:
        self.plan.left_out.append(LeftOut(line, reason, is_fault))

    def _filtered(self, line: Line) -> str:
        """Return why the filters leave a line out, if they do."""
        for column, kept in self._choices.only.items():
            if answer_key(line.cell(column)) not in kept:
                return _("Their answer: {value}").format(value=excerpt(line.cell(column)) or "–")
        return ""

    def read(self, line: Line) -> Iterator[Listed]:
        columns = self._choices.columns
        name = name_in(line, columns)
        badge, team = (line.text(columns.get(field, ())) for field in (RosterField.BADGE, RosterField.TEAM))
        if reason := _reason_to_skip(line, name):
            self._leave_out(line, reason)
            return
        heading = self._listing.heading
        try:
            if heading and any(line.cells[len(heading) :]) and line.was_split:
                raise InputError(
                    _("It has more cells than the header. A name with a separator in it needs quotes.")
                )
            if not (badge or name):
                raise InputError(_("It has neither a badge nor a name."))
            if not name and badge not in self._known and any(map(columns.get, NAME_FIELDS)):
                raise InputError(_("It has no name."))
            yield _checked(line, badge, name, self._teams.setdefault(folded(team), team))
        except InputError as error:
            self._leave_out(line, self._filtered(line) or str(error), is_fault=not self._filtered(line))

    def _same_name(self, name: str, places: Iterable[str]) -> SameName:
        """Return what she has said of a name that comes twice, or note that she must be asked."""
        settled = self._choices.same_name
        answer = settled.get(folded(name)) or settled.get("")
        if answer is None:
            *earlier, last = places
            self.plan.twice.setdefault(name, " / ".join([*earlier[: MOST_PLACES - 1], last]))
        return answer or SameName.LAST

    def _where(self, listed: Listed) -> str:
        """Describe a row by what tells two replies apart. Some services put the newest first."""
        line = listed.line
        stamps = [excerpt(cell) for cell in line.cells if ":" in cell and is_time_stamp(cell)][:1]
        answers = [excerpt(line.cell(column)) for column in self._choices.only]
        return joined(
            _("row {row}").format(row=line.where), *stamps, listed.badge, listed.guest.team, *answers
        )

    def _one_person(self, rows: list[Listed]) -> list[Listed]:
        """Reduce the rows of one name to the row that counts, unless they are different people."""
        badges = {each.badge for each in rows} - {""}
        if len(rows) == 1 or all(self._filtered(each.line) for each in rows):
            return rows
        if len(badges) > 1:
            # Two badges are two people. A row with none may be either of them, or a third.
            by_badge = defaultdict(list)
            for each in rows:
                by_badge[each.badge].append(each)
            if (
                "" in by_badge
                and self._same_name(rows[0].guest.name, map(self._where, rows)) != SameName.DIFFERENT
            ):
                by_badge[rows[0].badge or min(badges)] += by_badge.pop("")
            return [each for same in by_badge.values() for each in self._one_person(same)]
        is_copy = badges and len({(each.badge, each.guest, self._filtered(each.line)) for each in rows}) == 1
        answer = (
            SameName.LAST
            if is_copy
            else self._same_name(rows[0].guest.name or rows[0].badge, map(self._where, rows))
        )
        if answer == SameName.DIFFERENT:
            return rows
        counts, *others = rows if answer == SameName.FIRST else rows[::-1]
        for each in others:
            self._leave_out(each.line, _("The same person is in row {row}.").format(row=counts.line.where))
        team = next(filter(None, (each.guest.team for each in (counts, *others))), "")
        return [Listed(counts.line, "".join(badges), replace(counts.guest, team=team))]

    def coming(self, every: list[Listed]) -> list[Listed]:
        """Settle names that come twice before filtering, since a second reply may take back the first."""
        by_name = defaultdict(list)
        for listed in every:
            by_name[folded(listed.guest.name) or listed.badge].append(listed)
        kept: list[Listed] = []
        for listed in (each for rows in by_name.values() for each in self._one_person(rows)):
            (self._filtered_out if self._filtered(listed.line) else kept).append(listed)
        return sorted(kept, key=lambda each: (each.line.sheet, each.line.number))

    def plus_ones(self, hosts: list[Listed]) -> Iterator[Listed]:
        for host in hosts:
            for name in plus_ones_in(
                host.line, host.guest.name or host.badge, self._listing, self._choices.columns
            ):
                try:
                    yield _checked(host.line, "", name, "")
                except InputError as error:
                    self._leave_out(host.line, str(error), is_fault=True)

    def _update(self, listed: Listed, badge: str) -> None:
        """Plan the change to a guest who is on the roster. A blank cell keeps what the roster has."""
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
        """Return the badge as the roster has it, since a spreadsheet may have dropped leading zeros."""
        near = self._by_loose_badge.get(loose_badge(listed.badge), "")
        is_same = near and folded(self._known[near].name) == folded(listed.guest.name)
        return near if is_same and listed.badge not in self._known else listed.badge

    def _is_somebody_else(self, listed: Listed, badge: str) -> bool:
        names = folded(listed.guest.name), folded(self._known[badge].name)
        return all(names) and names[0] != names[1]

    def take_by_badge(self, every: list[Listed]) -> Iterator[Listed]:
        """Update the guests whose badges are on the roster, and yield the others."""
        # A guest who mistypes a staff number in a form must not take a colleague's place.
        is_self_typed = self._listing.has_time_stamps
        for listed in every:
            badge = self._on_roster(listed)
            earlier = self._claimed.setdefault(badge, listed) if badge else listed
            if earlier is not listed:
                reason = _("Badge {badge} is already given in row {row}.")
                self._leave_out(
                    listed.line, reason.format(badge=badge, row=earlier.line.where), is_fault=True
                )
            elif badge in self._known and not (is_self_typed and self._is_somebody_else(listed, badge)):
                self._update(listed, badge)
            elif badge and (holder := self._by_number.get(loose_badge(badge))):
                del self._claimed[badge]
                reason = _("Badge {guest} is already on the roster.").format(
                    guest=label_in(self._known, holder)
                )
                self._leave_out(listed.line, reason, is_fault=True)
            else:
                yield listed

    def take_by_name(self, every: list[Listed]) -> None:
        """Join each to the roster's guest of that name. Another team or a new badge makes it a question."""
        free: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for badge, guest in reversed(list(self._known.items())):
            if guest.name and badge not in self._claimed and (guest.same_as or not guest.removed):
                free[folded(guest.name)][folded(guest.team)].append(badge)
        rest = []
        for listed in every:
            if not listed.badge and (
                badges := free[folded(listed.guest.name)].get(folded(listed.guest.team))
            ):
                self._update(listed, badges.pop())
            else:
                rest.append(listed)
        for listed in rest:
            namesakes = [badges for badges in free[folded(listed.guest.name)].values() if badges]
            answer = self._same_as_on_roster(listed, [badges[-1] for badges in namesakes])
            if answer != SameName.DIFFERENT:
                # Among several, we cannot tell whose team it would change.
                changes = answer == SameName.LAST and not (namesakes[1:] or namesakes[0][1:])
                self._update(listed if changes else listed._replace(guest=Guest()), namesakes[0].pop())
            else:
                self._new.append(listed)

    def _same_as_on_roster(self, listed: Listed, badges: list[str]) -> SameName:
        if not badges:
            return SameName.DIFFERENT
        if not (listed.badge or (listed.guest.team and any(self._known[badge].team for badge in badges))):
            return SameName.LAST
        places = [
            joined(_("Already on the roster"), self._known[badge].number or badge, self._known[badge].team)
            for badge in badges
        ]
        return self._same_name(listed.guest.name, [*places, self._where(listed)])

    def _surely_meant(self, listed: Listed, namesakes: list[str]) -> str:
        """Return the badge of the guest whom a row can only mean: its own, or else its one namesake's."""
        if listed.badge:
            return self._on_roster(listed)
        teams = {folded(listed.guest.team), *(folded(self._known[badge].team) for badge in namesakes[:1])}
        return namesakes[0] if len(namesakes) == 1 and len(teams - {""}) < 2 else ""

    def settle_filtered_out(self) -> None:
        """Leave those rows out. One that is a guest's on the roster may take that guest off it."""
        unlisted = {badge: guest for badge, guest in self._known.items() if not guest.removed}
        for each in (*self.plan.changed, *self.plan.unchanged):
            unlisted.pop(each.badge, None)
        by_name = defaultdict(list)
        for badge, guest in unlisted.items():
            by_name[folded(guest.name)].append(badge)
        for listed in self._filtered_out:
            namesakes = by_name[folded(listed.guest.name)] if listed.guest.name else []
            badge = self._surely_meant(listed, namesakes)
            note = _("A guest of this name stays on the roster") if namesakes and not badge else ""
            if badge in unlisted and not self._is_somebody_else(listed, badge):
                old = unlisted.pop(badge)
                self.plan.not_coming.append(label_in(self._known, badge))
                if self._choices.not_coming == NotComing.REMOVE:
                    self.plan.changed.append(Listed(listed.line, badge, replace(old, removed=True), old))
                    continue
                note = _("Stays on the roster")
            self._leave_out(listed.line, joined(self._filtered(listed.line), note))

    def number_the_new(self) -> None:
        numbers = free_numbers(
            {**self._known, **{each.badge: each.guest for each in self._new if each.badge}}
        )
        for listed in sorted(self._new, key=lambda each: (each.line.sheet, each.line.number)):
            badge = listed.badge or next(numbers)
            guest = listed.guest if is_short(badge) else replace(listed.guest, number=next(numbers))
            self.plan.added.append(Listed(listed.line, badge, guest))


def plan_import(
    known: Mapping[str, Guest], listing: Listing, choices: Choices, progress: Progress = ignore_progress
) -> ImportPlan:
    """Work out the import with the chosen columns and filters. It changes nothing."""
    planner = _Planner(known, listing, choices)
    every: list[Listed] = []
    for index, line in enumerate(listing.lines):
        progress(index / len(listing.lines))
        every += planner.read(line)
    if not choices.only:
        check_roster_size(len(every))
    guests = planner.coming(every)
    if choices.columns.get(RosterField.PLUS_ONE):
        guests = planner.coming([*guests, *planner.plus_ones(guests)])
    planner.take_by_name(list(planner.take_by_badge(guests)))
    planner.settle_filtered_out()
    planner.number_the_new()
    check_roster_size(sum(not guest.removed for guest in known.values()) + len(planner.plan.added))
    planner.plan.left_out.sort(key=lambda each: (each.line.sheet, each.line.number))
    return planner.plan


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
