"""Plans an import, by matching the guests of a list with those who are on the roster."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Progress, ignore_progress
from dealerdesk.core.text import excerpt, folded, joined, loose_badge
from dealerdesk.event.guests.choices import Choices, NotComing, SameName
from dealerdesk.event.guests.importing import ImportPlan, LeftOut, Listed
from dealerdesk.event.guests.lines import Line
from dealerdesk.event.guests.listing import Listing, is_time_stamp
from dealerdesk.event.guests.replies import reason_filtered
from dealerdesk.event.guests.roster import (
    Guest,
    check_roster_size,
    free_numbers,
    is_short,
    label_in,
)
from dealerdesk.event.guests.rows import read_rows

MOST_PLACES = 3


class Namesakes:
    """Follows the organiser's answers. Open questions, and the rows that are dropped, go into the plan."""

    def __init__(self, choices: Choices, plan: ImportPlan) -> None:
        self._choices = choices
        self._plan = plan

    def answer_for(self, name: str, places: Iterable[str]) -> SameName:
        """Return what the organiser has said of a name that comes twice, or note that she must be asked."""
        settled = self._choices.same_name
        answer = settled.get(folded(name)) or settled.get("")
        if answer is None:
            *earlier, last = places
            self._plan.twice.setdefault(name, " / ".join([*earlier[: MOST_PLACES - 1], last]))
        return answer or SameName.LAST

    def describe(self, listed: Listed) -> str:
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
        if len(rows) == 1 or all(reason_filtered(each.line, self._choices.only) for each in rows):
            return rows
        if len(badges) > 1:
            # Two badges are two people. A row with none may be either of them, or a third.
            by_badge = defaultdict(list)
            for each in rows:
                by_badge[each.badge].append(each)
            if (
                "" in by_badge
                and self.answer_for(rows[0].guest.name, map(self.describe, rows)) != SameName.DIFFERENT
            ):
                by_badge[rows[0].badge or min(badges)] += by_badge.pop("")
            return [each for same in by_badge.values() for each in self._one_person(same)]
        is_copy = (
            badges
            and len(
                {(each.badge, each.guest, reason_filtered(each.line, self._choices.only)) for each in rows}
            )
            == 1
        )
        answer = (
            SameName.LAST
            if is_copy
            else self.answer_for(rows[0].guest.name or rows[0].badge, map(self.describe, rows))
        )
        if answer == SameName.DIFFERENT:
            return rows
        kept, *others = rows if answer == SameName.FIRST else rows[::-1]
        for each in others:
            reason = _("The same person is in row {row}.").format(row=kept.line.where)
            self._plan.left_out.append(LeftOut(each.line, reason))
        team = next(filter(None, (each.guest.team for each in (kept, *others))), "")
        return [kept._replace(badge="".join(badges), guest=replace(kept.guest, team=team))]

    def one_row_each(self, every: Iterable[Listed]) -> list[Listed]:
        """Return one row for each person, in the order of the list."""
        by_name = defaultdict(list)
        for listed in every:
            by_name[folded(listed.guest.name) or listed.badge].append(listed)
        kept = (each for rows in by_name.values() for each in self._one_person(rows))
        return sorted(kept, key=lambda each: each.line.position)


class _Matcher:
    """Puts each listed guest into the plan, as new, changed, unchanged or left out."""

    def __init__(self, known: Mapping[str, Guest], choices: Choices, plan: ImportPlan) -> None:
        self._known = known
        self._choices = choices
        self._plan = plan
        self._namesakes = Namesakes(choices, plan)
        self._by_loose_badge = {loose_badge(badge): badge for badge in known}
        numbered = {loose_badge(guest.number): badge for badge, guest in known.items() if guest.number}
        self._by_number = self._by_loose_badge | numbered
        self._claimed: dict[str, Listed] = {}

    def _leave_out(self, line: Line, reason: str, is_fault: bool = False) -> None:
        self._plan.left_out.append(LeftOut(line, reason, is_fault))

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
            self._plan.added.append(update)
        else:
            (self._plan.unchanged if new == old else self._plan.changed).append(update)

    def _on_roster(self, listed: Listed) -> str:
        """Return the badge as the roster has it, since a spreadsheet may have dropped leading zeros."""
        near = self._by_loose_badge.get(loose_badge(listed.badge), "")
        is_same = near and folded(self._known[near].name) == folded(listed.guest.name)
        return near if is_same and listed.badge not in self._known else listed.badge

    def _is_somebody_else(self, listed: Listed, badge: str) -> bool:
        names = folded(listed.guest.name), folded(self._known[badge].name)
        return all(names) and names[0] != names[1]

    def take_by_badge(self, every: list[Listed], *, is_self_typed: bool) -> Iterator[Listed]:
        """Update the guests whose badges are on the roster, and yield the others.

        A list that guests typed themselves renames nobody, since a mistyped number may be a colleague's.
        """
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

    def take_by_name(self, every: list[Listed]) -> Iterator[Listed]:
        """Update the guests whose names are on the roster, and yield the others.

        A row with another team or a new badge may be a different person, so it is asked about.
        """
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
                yield listed

    def _same_as_on_roster(self, listed: Listed, badges: list[str]) -> SameName:
        if not badges:
            return SameName.DIFFERENT
        if not (listed.badge or (listed.guest.team and any(self._known[badge].team for badge in badges))):
            return SameName.LAST
        places = [
            joined(_("Already on the roster"), self._known[badge].number or badge, self._known[badge].team)
            for badge in badges
        ]
        return self._namesakes.answer_for(listed.guest.name, [*places, self._namesakes.describe(listed)])

    def _surely_meant(self, listed: Listed, namesakes: list[str]) -> str:
        """Return the badge of the guest whom a row can only mean: its own, or else its one namesake's."""
        if listed.badge:
            return self._on_roster(listed)
        teams = {folded(listed.guest.team), *(folded(self._known[badge].team) for badge in namesakes[:1])}
        return namesakes[0] if len(namesakes) == 1 and len(teams - {""}) < 2 else ""

    def leave_out_not_coming(self, filtered_out: list[Listed]) -> None:
        """Leave out the rows that the filters reject, and note which of them are guests on the roster."""
        unlisted = {badge: guest for badge, guest in self._known.items() if not guest.removed}
        for each in (*self._plan.changed, *self._plan.unchanged):
            unlisted.pop(each.badge, None)
        by_name = defaultdict(list)
        for badge, guest in unlisted.items():
            by_name[folded(guest.name)].append(badge)
        for listed in filtered_out:
            namesakes = by_name[folded(listed.guest.name)] if listed.guest.name else []
            badge = self._surely_meant(listed, namesakes)
            note = _("A guest of this name stays on the roster") if namesakes and not badge else ""
            if badge in unlisted and not self._is_somebody_else(listed, badge):
                old = unlisted.pop(badge)
                self._plan.not_coming.append(label_in(self._known, badge))
                if self._choices.not_coming == NotComing.REMOVE:
                    self._plan.changed.append(Listed(listed.line, badge, replace(old, removed=True), old))
                    continue
                note = _("Stays on the roster")
            self._leave_out(listed.line, joined(reason_filtered(listed.line, self._choices.only), note))

    def add(self, new: list[Listed]) -> None:
        """Plan the new guests, each with a short number unless the badge is one."""
        numbers = free_numbers({**self._known, **{each.badge: each.guest for each in new if each.badge}})
        for listed in sorted(new, key=lambda each: each.line.position):
            badge = listed.badge or next(numbers)
            guest = listed.guest if is_short(badge) else replace(listed.guest, number=next(numbers))
            self._plan.added.append(Listed(listed.line, badge, guest))


def plan_import(
    known: Mapping[str, Guest], listing: Listing, choices: Choices, progress: Progress = ignore_progress
) -> ImportPlan:
    """Work out the import with the chosen columns and filters. It changes nothing."""
    rows, left_out = read_rows(listing, choices, known, progress)
    if not choices.only:
        check_roster_size(len(rows))
    plan = ImportPlan(added=[], changed=[], unchanged=[], left_out=left_out, twice={}, not_coming=[])
    namesakes = Namesakes(choices, plan)
    # Repeated names are settled before filtering, since a second reply may take back the first.
    rows = namesakes.one_row_each(rows)
    coming = [each for each in rows if not reason_filtered(each.line, choices.only)]
    if plus_ones := [Listed(host.line, "", Guest(name=name)) for host in coming for name in host.plus_ones]:
        coming = namesakes.one_row_each([*coming, *plus_ones])
    matcher = _Matcher(known, choices, plan)
    unmatched = list(matcher.take_by_badge(coming, is_self_typed=listing.has_time_stamps))
    matcher.add(list(matcher.take_by_name(unmatched)))
    matcher.leave_out_not_coming([each for each in rows if reason_filtered(each.line, choices.only)])
    check_roster_size(sum(not guest.removed for guest in known.values()) + len(plan.added))
    plan.left_out.sort(key=lambda each: each.line.position)
    return plan
