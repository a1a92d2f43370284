"""The organiser's choices about how to read a guest list, and the questions that lead to them."""

from collections.abc import Mapping
from enum import StrEnum
from types import MappingProxyType
from typing import NamedTuple

from dealerdesk.event.guests.headers import RosterField

MOST_OFFERED = 5
"""The most columns or sheets that one question offers. The others are in the window's drop-downs."""

Columns = Mapping[RosterField, tuple[int, ...]]
"""The columns of each field, counted from 0. A field that has none is not in the list."""
Filters = Mapping[int, frozenset[str]]
"""The answers that a row must have in each of these columns, as `answer_key` gives them."""


class SameName(StrEnum):
    """What a name that comes twice means: one person, whose last or first row counts, or several."""

    LAST = "last"
    FIRST = "first"
    DIFFERENT = "different"


class NotComing(StrEnum):
    """What becomes of a guest on the roster whose row the filters leave out."""

    KEEP = "keep"
    REMOVE = "remove"


class Choices(NamedTuple):
    """What the organiser has chosen. Whatever is left empty is worked out from the list, or asked."""

    encoding: str = ""
    sheets: tuple[str, ...] = ()
    first_row: int | None = None
    columns: Columns = MappingProxyType({})
    only: Filters = MappingProxyType({})
    ignored: frozenset[int] = frozenset()
    """Columns that are to leave nobody out, whatever they say."""
    same_name: Mapping[str, SameName] = MappingProxyType({})
    """The answer for each repeated name, by its folded form. The empty name stands for all the others."""
    skip_bad_rows: bool = False
    not_coming: NotComing | None = None


class Resolution(NamedTuple):
    """One way to settle a doubt: its text in the window, its option in the command, and its outcome."""

    text: str
    option: str
    choices: Choices


class Doubt(NamedTuple):
    """A question that must be answered before the import. The preview follows the first answer."""

    question: str
    answers: list[Resolution]


def quoted(value: str) -> str:
    """Quote an option's value in the way that both Windows' and Unix's shells take."""
    return '"' + value.replace('"', '\\"') + '"'
