"""Reads the guests, and those whom they bring, out of the rows of a list."""

import re
from collections.abc import Mapping

from msgspec.structs import replace

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Progress
from dealerdesk.core.schema import MAX_NAME
from dealerdesk.core.text import folded
from dealerdesk.event.guests.choices import Choices
from dealerdesk.event.guests.columns import NAME_FIELDS, name_in
from dealerdesk.event.guests.headers import RosterField, is_total
from dealerdesk.event.guests.importing import LeftOut, Listed
from dealerdesk.event.guests.lines import Line
from dealerdesk.event.guests.listing import Listing
from dealerdesk.event.guests.replies import plus_ones_in, reason_filtered
from dealerdesk.event.guests.roster import (
    Guest,
    clean_badge,
    team_spellings,
)


def _reason_to_skip(line: Line, name: str) -> str:
    first = next(filter(None, line.cells), "")
    if line.hidden:
        return _("It is hidden in the workbook.")
    if not any(map(str.isalnum, "".join(line.cells))):
        return _("It has no text.")
    if is_total(first) and (name == first or not any(map(str.isalpha, name.rstrip("人명")))):
        return _("It is a total.")
    return ""


def _check_names(*names: str) -> None:
    if any(len(name) > MAX_NAME for name in names):
        raise InputError(_("A name is longer than {count} characters.").format(count=MAX_NAME))
    if any(letter < " " for letter in "".join(names)):
        raise InputError(_("It holds characters that are not text."))


def _guest_in(line: Line, listing: Listing, choices: Choices, known: Mapping[str, Guest]) -> Listed | LeftOut:
    columns = choices.columns
    name = name_in(line, columns)
    badge, team = (line.text(columns.get(field, ())) for field in (RosterField.BADGE, RosterField.TEAM))
    if reason := _reason_to_skip(line, name):
        return LeftOut(line, reason)
    if listing.heading and any(line.cells[len(listing.heading) :]) and line.was_split:
        raise InputError(_("It has more cells than the header. A name with a separator in it needs quotes."))
    if not (badge or name):
        raise InputError(_("It has neither a badge nor a name."))
    if not name and badge not in known and any(map(columns.get, NAME_FIELDS)):
        raise InputError(_("It has no name."))
    if re.fullmatch(r"\d[.,]\d+[Ee]\+\d+", badge):
        raise InputError(
            _("The spreadsheet has rounded badge {badge}. Format that column as text.").format(badge=badge)
        )
    _check_names(name, team)
    plus_ones = plus_ones_in(line, name or badge, listing, columns)
    _check_names(*plus_ones)
    return Listed(line, clean_badge(badge), Guest(name=name, team=team), plus_ones=plus_ones)


def read_rows(
    listing: Listing, choices: Choices, known: Mapping[str, Guest], progress: Progress
) -> tuple[list[Listed], list[LeftOut]]:
    """Return the guest of each row, whether or not they are coming, and the rows that give no guest."""
    teams = team_spellings(known.values())
    guests = []
    left_out = [LeftOut(line, _("It is above the list.")) for line in listing.above]
    for index, line in enumerate(listing.lines):
        progress(index / len(listing.lines))
        try:
            row = _guest_in(line, listing, choices, known)
        except InputError as error:
            filtered = reason_filtered(line, choices.only)
            row = LeftOut(line, filtered or str(error), is_fault=not filtered)
        if isinstance(row, LeftOut):
            left_out.append(row)
        else:
            team = teams.setdefault(folded(row.guest.team), row.guest.team)
            guests.append(row._replace(guest=replace(row.guest, team=team)))
    return guests, left_out
