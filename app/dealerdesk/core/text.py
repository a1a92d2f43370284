"""Text as people type and save it."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _

ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-8-sig": "UTF-8 (BOM)",
    "utf-16": "UTF-16",
    "utf-16-le": "UTF-16 LE",
    "utf-16-be": "UTF-16 BE",
    "gb18030": "GBK · 简体中文",
    "big5hkscs": "Big5 · 繁體中文",
    "cp949": "CP949 · 한국어",
    "cp932": "Shift-JIS · 日本語",
    "cp1252": "Windows-1252",
}


_STROKES = str.maketrans("øłđı", "oldi")
"""Letters whose marks Unicode does not take apart."""


def plain(text: str) -> str:
    """Trim the text, and fold the full-width digits and letters that an input method types."""
    return unicodedata.normalize("NFKC", text).strip()


def whole_number_in(text: str) -> int | None:
    """Return the whole number that was typed, or None. Full-width digits and commas are allowed."""
    digits = plain(text).replace(",", "")
    return int(digits) if digits.isdecimal() and len(digits) < 20 else None


def excerpt(value: object) -> str:
    """Return the start of a bad value, short enough to quote in a message."""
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


def decode_text(data: bytes, name: str, encoding: str = "") -> str:
    """Return a file's text. Unless its encoding is given, that is detected."""
    if not encoding:
        import chardet

        whole = max(len(data), 1)
        found = chardet.detect(data, max_bytes=whole, include_encodings=ENCODINGS, compat_names=False)
        encoding = found["encoding"] or ""
    try:
        return data.decode(encoding)
    except (LookupError, UnicodeError) as error:
        problem = _("{file} is not text in {encoding}.") if encoding else _("{file} is not a text file.")
        raise InputError(problem.format(file=name, encoding=ENCODINGS.get(encoding))) from error


def folded(text: str) -> str:
    """Return a name without case, accents or extra spaces, so that it can be compared."""
    letters = (each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
    return " ".join(unicodedata.normalize("NFC", "".join(letters)).casefold().translate(_STROKES).split())


def natural_order(text: str) -> list[str | int]:
    """Return a sort key that puts Table 2 before Table 10."""
    return [
        int(part) if index % 2 else part.casefold()
        for index, part in enumerate(re.split(r"(\d{1,18})", text))
    ]


def joined(*parts: object) -> str:
    """Join the parts that are not empty into one line."""
    return " · ".join(map(str, filter(None, parts)))


def first_few(texts: Sequence[str], most: int) -> list[str]:
    """Return the first texts, followed by an ellipsis if there are more."""
    return [*texts[:most], "…"] if len(texts) > most else list(texts)


def loose_badge(badge: str) -> str:
    """Return a badge without letter case or leading zeros, which do not tell guests apart: 7 is 007."""
    return badge.casefold().lstrip("0")


def same_badge(first: str, second: str) -> bool:
    return bool(first and second) and loose_badge(first) == loose_badge(second)
