"""Works out which columns hold the names, badges, teams and plus-ones, and asks where it cannot be sure."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from itertools import islice, pairwise
from typing import NamedTuple
from unicodedata import east_asian_width

from dealerdesk.core.i18n import N_, _
from dealerdesk.core.text import excerpt, folded, joined, loose_badge
from dealerdesk.event.guests.choices import MOST_OFFERED, Choices, Columns, Doubt, Resolution
from dealerdesk.event.guests.headers import (
    NAME_WORDS,
    OWN_NAME,
    TEAMS,
    RosterField,
    field_of,
    meanings,
    name_part,
)
from dealerdesk.event.guests.lines import Line
from dealerdesk.event.guests.listing import SAMPLED_ROWS, Listing, has_figure
from dealerdesk.event.guests.replies import plus_one_count, quantity_in, says_no, says_yes
from dealerdesk.event.guests.roster import Guest

NAME_FIELDS = (RosterField.NAME, RosterField.FIRST_NAME, RosterField.MIDDLE_NAME, RosterField.LAST_NAME)
_BOTH_NAMES = {RosterField.FIRST_NAME, RosterField.LAST_NAME}
_NO_BADGE = {"other", "attendee", "ticket", "plus", "quantity", "coming", *TEAMS}
_BARE_NUMBER = {"number", "guest"}
_CODE = re.compile(r"[A-Za-z]{0,4}[-. ]?\d[\dA-Za-z-]{0,11}")
_ISSUED = re.compile(r"0\d{1,7}|[A-Z]{1,3}-?\d{1,8}")
"""Matches a staff number that has leading zeros or letters, which a form service's own ids do not."""
_FULL_NAME = re.compile(r"[^\W\da-z]\S+( \S+){1,3}|[\u3400-\u9fff\uac00-\ud7a3]{2,4}")
_QUESTIONS = (
    (NAME_FIELDS, N_("Which column has the guests' own names?"), N_("The list is only numbers")),
    (
        [RosterField.BADGE],
        N_("Does a column hold badge or staff numbers?"),
        N_("No: give the guests numbers"),
    ),
    ([RosterField.TEAM], N_("Which column has the teams?"), N_("No teams")),
    (
        [RosterField.PLUS_ONE],
        N_("Some guests bring somebody. Add the plus-ones as guests?"),
        N_("Leave the plus-ones out"),
    ),
    (
        [RosterField.QUANTITY],
        N_("A column may say that some rows have several tickets. How many guests are there?"),
        N_("One guest for each row"),
    ),
)
"""Each question's fields, its text, and the answer which says that the list has no such column."""


class _Finding(NamedTuple):
    """The ways to read one field, the likeliest first."""

    readings: list[Columns]
    is_sure: bool


def _is_east_asian(text: str) -> bool:
    return all(east_asian_width(letter) == "W" for letter in text)


def _holds(name: str, part: str) -> bool:
    if _is_east_asian(name):
        return len(name) > 2 and part in (name[: len(part)], name[-len(part) :]) and name != part
    return f" {folded(part)} " in f" {folded(name).replace(',', ' ')} " and folded(name) != folded(part)


def name_in(line: Line, columns: Columns) -> str:
    """Return the guest's whole name. Beside only a first or only a last name, "Name" may be the other."""
    name, first, middle, last = (line.text(columns.get(field, ())) for field in NAME_FIELDS)
    if name and (bool(first) == bool(last) or _holds(name, first or last)):
        return name
    if first:
        last = last or name
    else:
        first = name
    if _is_east_asian(last + middle + first):
        return last + middle + first
    return " ".join(filter(None, (first, middle, last)))


def _is_text(cell: str) -> bool:
    is_word = any(map(str.isalpha, cell)) and not (says_yes(cell) or says_no(cell))
    return is_word and not ("@" in cell or re.match(r"[A-Z]{0,3}-?\d", cell))


class _Finder:
    """Judges the columns that have anything in them, by their headings and their first cells."""

    def __init__(self, listing: Listing, known: Mapping[str, Guest]) -> None:
        self._listing = listing
        self._known = known
        every = {
            column: list(islice(listing.values(column), SAMPLED_ROWS)) for column in range(listing.width)
        }
        self._cells = {column: cells for column, cells in every.items() if cells}
        self._words = {column: meanings(listing.headed(column)) for column in self._cells}
        self.found: dict[RosterField, tuple[int, ...]] = {}

    def _free(self) -> dict[int, frozenset[str]]:
        used = {column for columns in self.found.values() for column in columns}
        return {column: words for column, words in self._words.items() if column not in used}

    def _headed(self, field: RosterField) -> list[int]:
        return [column for column in self._free() if field_of(self._listing.headed(column)) == field]

    def _mostly(self, column: int, test: Callable[[str], object]) -> bool:
        return 2 * sum(map(bool, map(test, self._cells[column]))) >= len(self._cells[column])

    def _name_groups(self, texts: Mapping[int, frozenset[str]]) -> list[tuple[frozenset[str], Columns]]:
        """Group the columns by whose name they hold, as "Ticket first name" goes with "Ticket last name".

        The guests' own come first, and of groups that give the same names only one is kept.
        """
        groups: dict[tuple[frozenset[str], int], dict[RosterField, tuple[int, ...]]] = defaultdict(dict)
        for column in sorted(texts, key=lambda each: not texts[each] <= NAME_WORDS | {"staff", "attendee"}):
            if (part := name_part(texts[column])) and not texts[column] & {"other", "plus"}:
                whose = texts[column] - NAME_WORDS
                groups[whose, column if part in groups[whose, -1] else -1][part] = (column,)
        distinct: dict[tuple[str, ...], tuple[frozenset[str], Columns]] = {}
        for (whose, _column), group in groups.items():
            names = tuple(folded(name_in(line, group)) for line in self._listing.lines[:SAMPLED_ROWS])
            distinct.setdefault(names, (whose, group))
        return list(distinct.values())

    def _is_two_people(self, group: Columns) -> bool:
        """Return whether a whole name differs from the first and last beside it, as a buyer's may."""
        for line in self._listing.lines[:SAMPLED_ROWS]:
            name, first, _middle, last = (folded(line.text(group.get(field, ()))) for field in NAME_FIELDS)
            if name and first and last and not (first in name and last in name):
                return True
        return False

    def _may_name_hosts(self, column: int) -> bool:
        words = self._words[column]
        has_names = "name" in words or ("other" not in words and self._mostly(column, _FULL_NAME.fullmatch))
        return has_names and not words & {"plus", *TEAMS}

    def names(self) -> _Finding:
        texts = {column: words for column, words in self._free().items() if self._mostly(column, _is_text)}
        groups = self._name_groups(texts)
        readings = [group for _whose, group in groups]
        if groups[1:]:
            return _Finding(readings, False)
        rest = [column for column in texts if not any((column,) in group.values() for group in readings)]
        for whose, group in groups:
            is_whole = RosterField.NAME in group or group.keys() >= _BOTH_NAMES
            # "Guest name" may hold the partners of people who are under a heading that we do not know.
            has_rival = "guest" in whose and any(map(self._may_name_hosts, rest))
            if self._is_two_people(group):
                parts: Columns = {field: each for field, each in group.items() if field != RosterField.NAME}
                return _Finding([parts, {RosterField.NAME: group[RosterField.NAME]}], False)
            if whose <= OWN_NAME and is_whole and not has_rival:
                return _Finding(readings, True)
        rest.sort(key=lambda each: (not self._may_name_hosts(each), -len(set(self._cells[each]))))
        readings += [{RosterField.NAME: (column,)} for column in rest]
        return _Finding([*readings[:MOST_OFFERED], {}], len(readings) == 1 and not self._listing.heading[1:])

    def _disagrees_with_roster(self, column: int) -> bool:
        names = {loose_badge(badge): folded(guest.name) for badge, guest in self._known.items()}
        return bool(names) and any(
            names.get(loose_badge(line.cell(column))) not in (None, folded(name_in(line, self.found)))
            for line in self._listing.lines
            if line.cell(column)
        )

    def _counts_rows(self, column: int) -> bool:
        """Return whether the column only numbers the rows. A service's may skip or run backwards."""
        cells = [cell for cell in self._cells[column] if has_figure(cell)]
        if not all(re.fullmatch(r"[1-9]\d{0,17}", cell) for cell in cells):
            return False
        steps = {later - number for number, later in pairwise(map(int, cells))}
        if self._listing.has_time_stamps:
            return min(steps, default=1) > 0 or max(steps) < 0
        return cells[0] == "1" and steps <= {1}

    def _may_hold_badges(self, column: int) -> bool:
        words = self._words[column]
        cells = self._cells[column]
        if (
            words & _NO_BADGE
            or not self._mostly(column, _CODE.fullmatch)
            or 2 * len(set(cells)) <= len(cells)
        ):
            return False
        if not any(map(self.found.get, NAME_FIELDS)):
            return True
        is_numbered = not words or bool(words & {"number", "badge", "staff"})
        return (is_numbered or self._mostly(column, _ISSUED.fullmatch)) and not self._counts_rows(column)

    def _vouches_for_itself(self, column: int) -> bool:
        """Return whether the cells under a bare "ID", which may be a service's own, are surely badges."""
        if not any(map(self.found.get, NAME_FIELDS)):
            return True
        is_issued = self._words[column] <= _BARE_NUMBER and self._mostly(column, _ISSUED.fullmatch)
        return is_issued and not (self._listing.has_time_stamps or self._disagrees_with_roster(column))

    def badges(self) -> _Finding:
        free = self._free()
        plain = [column for column in self._headed(RosterField.BADGE) if not free[column] <= _BARE_NUMBER]
        possible = list(filter(self._may_hold_badges, free))
        if not any(self._mostly(column, has_figure) for column in plain):
            # A "Badge" column that holds words such as VIP and Staff gives the kind of badge.
            possible += plain
            plain = []
        if not plain and all(map(self._vouches_for_itself, possible)):
            plain = possible
        # The number that a guest wears comes before the one on the payroll.
        worn = [column for column in plain if "badge" in free[column]]
        return self._one_of(RosterField.BADGE, worn or plain, possible)

    def teams(self) -> _Finding:
        free = self._free()
        plain = self._headed(RosterField.TEAM)
        possible = [column for column, words in free.items() if words & TEAMS and "other" not in words]
        if not any(map(field_of, self._listing.heading)):
            possible = [column for column in free if self._mostly(column, _is_text)]
        # A team comes before a department.
        teams = [column for column in plain if "team" in free[column]]
        return self._one_of(RosterField.TEAM, teams or plain, possible)

    def _one_of(self, field: RosterField, plain: list[int], possible: list[int]) -> _Finding:
        """Offer the plain columns, or else the possible ones. Those that hold the same count as one."""
        distinct = {tuple(self._cells[column]): column for column in plain or possible}
        readings: list[Columns] = [{field: (column,)} for column in list(distinct.values())[:MOST_OFFERED]]
        return _Finding([*readings, {}], len(distinct) == (1 if plain else 0))

    def _headed_plus_ones(self) -> list[int]:
        return [
            column
            for column, words in self._free().items()
            if words & {"plus", "guest"} and not words & {"other", *TEAMS}
            if "plus" in words or "number" not in words
        ]

    def plus_ones(self) -> _Finding:
        """Find the columns of the plus-ones' names, or else the one of their number."""
        headed = self._headed_plus_ones()
        counted = [column for column in headed if any(map(plus_one_count, self._cells[column]))]
        named = [
            column for column in headed if self._mostly(column, lambda cell: plus_one_count(cell) is None)
        ]
        named = [column for column in named if name_part(self._words[column])] or named
        counted.sort(key=lambda column: not self._mostly(column, has_figure))
        columns = tuple(named or counted[:1])
        readings: list[Columns] = [{}, {RosterField.PLUS_ONE: columns}]
        # "Number of guests" may count the one who replies too, if nobody has answered 0.
        if counted and not named and all(map(quantity_in, self._cells[counted[0]])):
            readings.append({RosterField.QUANTITY: columns})
        return _Finding(readings, not columns)

    def _may_hold_quantities(self, column: int) -> bool:
        words = self._words[column]
        if words & TEAMS or column in self._headed_plus_ones():
            return False
        # Under a heading that we do not know, quantities show themselves by being mostly 1.
        is_mostly_one = "other" not in words and self._mostly(column, lambda cell: cell == "1")
        is_likely = "quantity" in words or (is_mostly_one and not self._counts_rows(column))
        return is_likely and any((quantity_in(cell) or 0) > 1 for cell in self._listing.values(column))

    def quantities(self) -> _Finding:
        """Find the columns that may say how many guests a row stands for, as a count of tickets does."""
        possible = list(filter(self._may_hold_quantities, self._free()))[:MOST_OFFERED]
        return _Finding([{}, *({RosterField.QUANTITY: (column,)} for column in possible)], not possible)


def _described(listing: Listing, reading: Columns) -> str:
    """Return an answer's text: the headings of its columns, and their first cells."""
    columns = sorted(column for each in reading.values() for column in each)
    cells = filter(None, (line.text(columns) for line in listing.lines))
    title = " + ".join(excerpt(listing.headed(column)) or str(column + 1) for column in columns)
    text = _("Use {column}")
    if reading.get(RosterField.PLUS_ONE):
        text = _("Add them from {column}")
    elif reading.get(RosterField.QUANTITY):
        text = _("As many guests in all as {column} says")
    return joined(text.format(column=f"“{title}”"), excerpt(", ".join(islice(cells, 3))))


def _option(columns: Columns) -> str:
    uses = {column: field for field, each in columns.items() for column in each}
    return "--columns=" + ",".join(uses.get(column, "-") for column in range(max(uses, default=0) + 1))


def find_columns(
    listing: Listing, choices: Choices, known: Mapping[str, Guest]
) -> tuple[Columns, list[Doubt]]:
    """Return the likeliest columns for each field not yet chosen, and a question for each unsure one."""
    finder = _Finder(listing, known)
    found = finder.found
    found |= choices.columns
    finders = (finder.names, finder.badges, finder.teams, finder.plus_ones, finder.quantities)
    unsure = []
    for find, (fields, question, without) in zip(finders, _QUESTIONS, strict=True):
        if fields[0] not in choices.columns:
            finding = find()
            readings = [dict.fromkeys(fields, ()) | dict(reading) for reading in finding.readings]
            found |= readings[0]
            if not finding.is_sure:
                unsure.append((_(question), _(without), readings))
    doubts = []
    for question, without, readings in unsure:
        answers = [
            Resolution(
                _described(listing, reading) if any(reading.values()) else without,
                _option(found | reading),
                choices._replace(columns={**choices.columns, **reading}),
            )
            for reading in readings
        ]
        doubts.append(Doubt(question, answers))
    return found, doubts
