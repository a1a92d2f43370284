"""Reads a guest list as far as the organiser has settled it, and gathers the questions that remain."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Progress, ignore_progress
from dealerdesk.core.text import ENCODINGS, excerpt, first_few, folded, joined
from dealerdesk.event.guests.choices import (
    MOST_OFFERED,
    Choices,
    Doubt,
    NotComing,
    Resolution,
    SameName,
    quoted,
)
from dealerdesk.event.guests.columns import find_columns
from dealerdesk.event.guests.importing import ImportPlan
from dealerdesk.event.guests.lines import RosterSheet
from dealerdesk.event.guests.listing import Listing, listing_of
from dealerdesk.event.guests.matching import plan_import
from dealerdesk.event.guests.replies import find_filters
from dealerdesk.event.guests.roster import Guest
from dealerdesk.event.guests.roster_file import RosterFile, decoded_roster, likely_sheets


class ListReading(NamedTuple):
    """A list as it would be imported. It must not be imported while it has a doubt."""

    listing: Listing
    used: Choices
    """The organiser's choices, filled out with the likeliest ones for the rest."""
    plan: ImportPlan
    doubts: list[Doubt]


def chosen_sheets(file: RosterFile, choices: Choices) -> list[RosterSheet]:
    by_title = {folded(sheet.title): sheet for sheet in file.sheets}
    if any(folded(title) not in by_title for title in choices.sheets):
        text = _("It has these sheets: {sheets}. Name each one to import with --sheet.")
        raise InputError(text.format(sheets=", ".join(sheet.title for sheet in file.sheets)))
    return [by_title[folded(title)] for title in choices.sheets] or likely_sheets(file)


def _file_doubts(
    file: RosterFile, titles: tuple[str, ...], listing: Listing, choices: Choices
) -> Iterator[Doubt]:
    if file.samples and not choices.encoding:
        answers = [
            Resolution(
                f"{sample}  ({ENCODINGS[each]})", f"--encoding {each}", choices._replace(encoding=each)
            )
            for each, sample in file.samples
        ]
        yield Doubt(_("Which of these shows the names rightly?"), answers)
    if titles[1:] and not choices.sheets:
        answers = [
            Resolution(
                " + ".join(each),
                " ".join(f"--sheet {quoted(title)}" for title in each),
                choices._replace(sheets=each),
            )
            for each in (titles, *zip(titles[:MOST_OFFERED]))
        ]
        yield Doubt(_("Several sheets have guests. Which shall we import?"), answers)
    if line := listing.unsure_start:
        later = next((each.number for each in listing.lines if each.number > line.number), line.number + 1)
        answers = [
            Resolution(text, f"--first-row {row}", choices._replace(first_row=row))
            for text, row in ((_("It is a guest"), line.number), (_("It is a heading"), later))
        ]
        question = _("Is row {row} a guest or a heading? {cells}")
        yield Doubt(question.format(row=line.number, cells=excerpt(joined(*line.cells))), answers)


def _same_name_answers(name: str, count: int, choices: Choices) -> Iterator[Resolution]:
    """Yield the answers about a repeated name. With an empty name, they apply to all such names."""
    texts = {
        SameName.LAST: _("One person: the last of these counts"),
        SameName.FIRST: _("One person: the first of these counts"),
        SameName.DIFFERENT: _("Different people"),
    }
    for each, text in texts.items():
        yield Resolution(
            text if name else _("For all {count} such names. {answer}").format(answer=text, count=count),
            f"--same-name {quoted(f'{name}={each}') if name else each}",
            choices._replace(same_name={**choices.same_name, folded(name): each}),
        )


def _row_doubts(plan: ImportPlan, choices: Choices) -> Iterator[Doubt]:
    for name, places in islice(plan.twice.items(), 1):
        count = len(plan.twice)
        answers = [
            *_same_name_answers(name, 1, choices),
            *(_same_name_answers("", count, choices) if count > 1 else ()),
        ]
        question = _("{name} comes more than once ({places}). Is it one person?")
        yield Doubt(question.format(name=name, places=places), answers)
    if plan.not_coming and choices.not_coming is None:
        texts = {
            NotComing.KEEP: _("Keep them on the roster"),
            NotComing.REMOVE: _("Take them off the roster"),
        }
        answers = [
            Resolution(text, f"--not-coming {each}", choices._replace(not_coming=each))
            for each, text in texts.items()
        ]
        names = ", ".join(first_few(plan.not_coming, MOST_OFFERED))
        question = _("On the roster, but not coming by this list ({count}): {guests}")
        yield Doubt(question.format(count=len(plan.not_coming), guests=names), answers)
    faults = [each for each in plan.left_out if each.is_fault]
    if faults and not choices.skip_bad_rows:
        text = _("Go on without the rows that cannot be read ({count})").format(count=len(faults))
        yield Doubt(
            faults[0].text, [Resolution(text, "--skip-bad-rows", choices._replace(skip_bad_rows=True))]
        )


def read_list(
    file: RosterFile, choices: Choices, known: Mapping[str, Guest], progress: Progress = ignore_progress
) -> ListReading:
    if choices.encoding not in ("", file.encoding) and file.data:
        file = decoded_roster(file.data, _("The file"), choices.encoding)
    sheets = chosen_sheets(file, choices)
    titles = tuple(sheet.title for sheet in sheets)
    listing = listing_of(sheets, choices)
    if not listing.lines:
        raise InputError(_("There are no guests in it."))
    columns, column_doubts = find_columns(listing, choices, known)
    only, filter_doubts = find_filters(listing, columns, choices)
    used = choices._replace(encoding=file.encoding, sheets=titles, columns=columns, only=only)
    plan = plan_import(known, listing, used, progress)
    doubts = [
        *_file_doubts(file, titles, listing, choices),
        *column_doubts,
        *filter_doubts,
        *_row_doubts(plan, choices),
    ]
    return ListReading(listing, used, plan, doubts)


def unused_text(reading: ListReading) -> str:
    used = {*reading.used.only, *(column for each in reading.used.columns.values() for column in each)}
    unused = (reading.listing.title(column) for column in range(reading.listing.width) if column not in used)
    titles = ", ".join(filter(None, unused))
    return titles and _("Columns not used: {columns}").format(columns=titles)
