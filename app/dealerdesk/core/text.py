"""Text as people type and save it."""

import re
import unicodedata
from pathlib import Path

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "gb18030", "cp949", "cp1252"]


def plain(text: str) -> str:
    """Trims the text and folds the full-width digits and letters that an input method types."""
    return unicodedata.normalize("NFKC", text).strip()


def whole_number_in(text: str) -> int | None:
    """Full-width digits and thousands commas are forgiven. None if it is not a whole number."""
    digits = plain(text).replace(",", "")
    return int(digits) if digits.isdecimal() and len(digits) < 20 else None


def excerpt(value: object) -> str:
    """The start of a bad value, short enough to quote in a message."""
    text = " ".join(str(value)[:200].split())
    return text if len(text) <= 40 else text[:40] + "…"


def read_whole_number(text: str, least: int, most: int) -> int:
    number = whole_number_in(text)
    if number is not None and least <= number <= most:
        return number
    if text.strip():
        problem = _("{value} is not a whole number from {least} to {most}.")
    else:
        problem = _("Enter a whole number from {least} to {most}.")
    raise InputError(problem.format(value=excerpt(text), least=f"{least:,}", most=f"{most:,}"))


def read_limited(path: Path, limit: int) -> bytes:
    with path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise InputError(
            _("{file} is larger than {size} KiB.").format(file=path.name, size=f"{limit // 1024:,}")
        )
    return data


def readings(data: bytes, name: str) -> list[str]:
    """The texts that the bytes could stand for, likeliest first."""
    from charset_normalizer import from_bytes

    matches = from_bytes(data, cp_isolation=ENCODINGS, threshold=100)
    if not matches:
        raise InputError(_("{file} is not a text file.").format(file=name))
    # Text that is valid UTF-8 is as good as never anything else, however odd it looks.
    texts = [
        str(match) for match in matches if "utf_8" in match.could_be_from_charset and "\0" not in str(match)
    ]
    return texts or [str(match) for match in matches]


def decode_text(data: bytes, name: str) -> str:
    return readings(data, name)[0]


def natural_order(text: str) -> list[str | int]:
    """Sorts Table 2 before Table 10."""
    return [
        int(part) if index % 2 else part.casefold()
        for index, part in enumerate(re.split(r"(\d{1,18})", text))
    ]


def joined(*parts: object) -> str:
    """The parts that are not empty, as one line."""
    return " · ".join(str(part) for part in parts if part)


def loose_badge(badge: str) -> str:
    """Letter case and leading zeros do not tell guests apart: 7 is 007."""
    return badge.casefold().lstrip("0")


def same_badge(first: str, second: str) -> bool:
    return bool(first and second) and loose_badge(first) == loose_badge(second)
