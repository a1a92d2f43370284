"""A roster's rows of text, whatever kind of file they came from."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined

MAX_ROWS = 150_000
MAX_COLUMNS = 256
MAX_CELLS = 5_000_000
_WHOLE_NUMBER = re.compile(r"(\d+)\.00?")
# Null and Na are also names, so they are blank only when spelt as a program spells them.
_NO_VALUE = re.compile(
    r"#(N/A|[A-Z/0_]+[!?])|NULL|null|NA|[-–—/]+|无|無|없음|해당 ?없음|미입력|未填写?"
    r"|(?i:n/a|none|no answer|not answered|[(（\[](空|跳过|blank|empty|skipped|none|no answer)[)）\]])"
)


def cell_text(text: str) -> str:
    """Trim a cell, and read 101.0 as 101. A spreadsheet's error or a skipped answer's mark is blank."""
    text = text.strip()
    if number := _WHOLE_NUMBER.fullmatch(text):
        return number[1]
    return "" if _NO_VALUE.fullmatch(text) else text


class Line(NamedTuple):
    """A row that is not empty."""

    number: int
    """The row's number, as the spreadsheet shows it."""
    cells: list[str]
    hidden: bool = False
    sheet: str = ""
    """The sheet's title, given only where several sheets are read together."""
    was_split: bool = False
    """Whether it was cut at separators, one of which may have been part of a name."""

    def cell(self, column: int | None) -> str:
        return " ".join(self.cells[column].split()) if column is not None and column < len(self.cells) else ""

    def text(self, columns: Iterable[int]) -> str:
        return " ".join(filter(None, map(self.cell, columns)))

    @property
    def filled(self) -> list[int]:
        return [index for index, cell in enumerate(self.cells) if cell]

    @property
    def position(self) -> tuple[str, int]:
        return self.sheet, self.number

    @property
    def where(self) -> str:
        return joined(self.sheet, self.number)


class RosterSheet(NamedTuple):
    """One sheet of a workbook. A text file is read as one sheet with no title."""

    title: str
    lines: list[Line]
    hidden: bool = False


def too_large() -> InputError:
    return InputError(_("The sheet is far larger than a roster. Copy just the guests to a new one."))
