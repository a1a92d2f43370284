"""Works out what a sheet adds to the roster, and then adds it."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import MAX_NAME
from dealerdesk.event.books.books import Books, Change
from dealerdesk.event.guests.cells import Rows
from dealerdesk.event.guests.headers import RosterField, find_header, is_total_row
from dealerdesk.event.guests.roster import Guest, check_roster_size, clean_badge, free_badges

FIELDS = tuple(RosterField)


class RosterLayout(NamedTuple):
    """Where the guests are in a sheet."""

    first_row: int
    """Counted from 0."""
    columns: dict[RosterField, int]
    certain: bool = True
    """False when there are no headings and the columns could be read in more than one way."""


class ImportPlan(NamedTuple):
    """What an import would do, by badge."""

    added: dict[str, Guest]
    changed: dict[str, Guest]
    unchanged: int


def _filled(row: list[str]) -> list[int]:
    return [index for index, cell in enumerate(row) if cell]


def guess_layout(rows: Rows) -> RosterLayout:
    header, columns = find_header(rows)
    if columns:
        # Names under a heading that we do not know must not be dropped unnoticed.
        others = set(_filled(rows[header])) - set(columns.values())
        return RosterLayout(header + 1, columns, certain=RosterField.NAME in columns or not others)
    sample = [row for row in rows[:200] if any(row)]
    if not sample:
        raise InputError(_("There are no guests in it."))
    width = Counter(len(_filled(row)) for row in sample).most_common(1)[0][0]
    first = next(index for index, row in enumerate(rows) if len(_filled(row)) >= min(width, 2))
    body = [row for row in rows[first : first + 200] if any(row)]
    used = sorted({index for row in body for index in _filled(row)})
    numbered = all(any(map(str.isdigit, row[used[0]])) for row in body if used[0] in _filled(row))
    fields = FIELDS if numbered else FIELDS[1:]
    # One line set apart above a bare list may be its title, or its first guest.
    set_apart = (
        len(used) == 1
        and len(body) > 2
        and not any(rows[first + 1])
        and any(rows[first + 2 :][1:2] and rows[first + 3])
    )
    return RosterLayout(
        first, dict(zip(fields, used, strict=False)), (numbered or len(used) == 1) and not set_apart
    )


def _entries(rows: Rows, layout: RosterLayout) -> Iterator[tuple[int, str, Guest]]:
    """Each guest with the row's number, and the badge if the sheet gives one."""
    header = rows[layout.first_row - 1] if 0 < layout.first_row <= len(rows) else []
    has_header = bool(find_header([header])[1])
    for number, row in enumerate(rows[layout.first_row :], layout.first_row + 1):
        if not any(map(str.isalnum, "".join(row))) or (has_header and row == header) or is_total_row(row):
            continue
        places = (layout.columns.get(field, len(row)) for field in FIELDS)
        badge, name, team = (" ".join(row[at].split()) if at < len(row) else "" for at in places)
        try:
            if has_header and any(row[len(header) :]):
                raise InputError(
                    _("It has more cells than the header. A name with a separator in it needs quotes.")
                )
            if not (badge or name):
                raise InputError(_("It has neither a badge nor a name."))
            if max(len(name), len(team)) > MAX_NAME:
                raise InputError(_("A name is longer than {count} characters.").format(count=MAX_NAME))
            if any(letter < " " for letter in name + team):
                raise InputError(_("It holds characters that are not text."))
            yield number, clean_badge(badge), Guest(name=name, team=team)
        except InputError as error:
            raise InputError(_("Row {row}: {problem}").format(row=number, problem=error)) from error


def plan_import(books: Books, rows: Rows, layout: RosterLayout) -> ImportPlan:
    """Changes nothing. A guest without a badge is known by name and team, so a second import adds nobody."""
    known = {badge: version.fact for badge, version in books.all(Guest).items()}
    listed: dict[str, Guest] = {}
    first_rows: dict[str, int] = {}
    unbadged: list[Guest] = []
    for number, badge, guest in _entries(rows, layout):
        if not badge:
            unbadged.append(guest)
        elif listed.setdefault(badge, guest) != guest:
            problem = _("Badge {badge} is already given in row {row}.").format(
                badge=badge, row=first_rows[badge]
            )
            raise InputError(_("Row {row}: {problem}").format(row=number, problem=problem))
        first_rows.setdefault(badge, number)
        check_roster_size(len(listed) + len(unbadged))
    if not listed and not unbadged:
        raise InputError(_("There are no guests in it."))

    def as_listed(guest: Guest) -> Guest:
        return Guest(name=guest.name, team=guest.team if RosterField.TEAM in layout.columns else "")

    present = {badge: guest for badge, guest in known.items() if not guest.removed}
    unclaimed = Counter(as_listed(guest) for badge, guest in present.items() if badge not in listed)
    plan = ImportPlan({}, {}, 0)
    badges = free_badges({*known, *listed})
    for badge, guest in listed.items():
        if badge not in present:
            plan.added[badge] = guest
            continue
        # A column that the sheet lacks keeps what the roster has.
        old = present[badge]
        new = Guest(
            name=guest.name or old.name, team=guest.team if RosterField.TEAM in layout.columns else old.team
        )
        if new != old:
            plan.changed[badge] = new
    for guest in unbadged:
        unclaimed[guest] -= 1
        if unclaimed[guest] < 0:
            plan.added[next(badges)] = guest
    check_roster_size(len(present) + len(plan.added))
    return plan._replace(unchanged=len(listed) + len(unbadged) - len(plan.added) - len(plan.changed))


def apply_import(books: Books, plan: ImportPlan) -> None:
    books.write(Change(guest, badge) for badge, guest in (plan.added | plan.changed).items())


def plan_text(plan: ImportPlan) -> str:
    text = _("New: {added} · Changed: {changed} · Already on the roster: {unchanged}")
    return text.format(added=len(plan.added), changed=len(plan.changed), unchanged=plan.unchanged)
