"""Typed reading and writing of everything that is stored or typed in as JSON or TOML."""

import re
from fractions import Fraction
from typing import Annotated, Any, TypeVar

import msgspec

from dealerdesk.core.i18n import _
from dealerdesk.core.text import excerpt

T = TypeVar("T")

MAX_AMOUNT = 1_000_000_000
MAX_ODDS = 100_000
MAX_NAME = 64

Amount = Annotated[int, msgspec.Meta(ge=0, le=MAX_AMOUNT)]
PositiveAmount = Annotated[int, msgspec.Meta(ge=1, le=MAX_AMOUNT)]
Name = Annotated[str, msgspec.Meta(max_length=MAX_NAME)]

_RATIO = re.compile(r"(\d{1,9}(?:\.\d{1,9})?)(?:\s*[/:]\s*(\d{1,9}))?")


class Value(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """An immutable value that refuses unknown keys."""


def parse_ratio(value: object) -> Fraction:
    """An exact fraction from 5, 0.95, "19/20" or "3:2"."""
    match = _RATIO.fullmatch(str(value).strip())
    if match and int(match[2] or 1):
        ratio = Fraction(match[1]) / int(match[2] or 1)
        if ratio <= MAX_ODDS and max(ratio.as_integer_ratio()) < 10**9:
            return ratio
    raise ValueError(
        _("{value} is not a number from 0 to {most}, such as 5, 0.95 or 3/2").format(
            value=excerpt(value), most=f"{MAX_ODDS:,}"
        )
    )


def ratio_value(ratio: Fraction) -> int | float | str:
    """The plainest spelling that `parse_ratio` reads back exactly."""
    if ratio.denominator == 1:
        return ratio.numerator
    return float(ratio) if 1000 % ratio.denominator == 0 else str(ratio)


def _decode_custom(_kind: type, value: object) -> Fraction:
    return parse_ratio(value)


encode = msgspec.json.Encoder(enc_hook=ratio_value).encode


def decoder(kind: type[T]) -> msgspec.json.Decoder[T]:
    return msgspec.json.Decoder(kind, dec_hook=_decode_custom)


def convert(data: object, kind: type[T], *, strict: bool = True) -> T:
    """Unless `strict`, 50.0 and "50" are taken for 50."""
    return msgspec.convert(data, kind, strict=strict, dec_hook=_decode_custom, str_keys=True)


def to_plain(value: object) -> Any:
    return msgspec.to_builtins(value, enc_hook=ratio_value, str_keys=True)


def explain(error: msgspec.ValidationError) -> str:
    """A validation error as one sentence that names the key."""
    problem, _at, where = str(error).partition(" - at ")
    path = where.rpartition("`$")[2].strip("`.")
    if field := re.fullmatch(r"Object (contains unknown|missing required) field `(.*)`", problem, re.DOTALL):
        key = f"{path}.{excerpt(field[2])}".lstrip(".")
        unknown = field[1] == "contains unknown"
        return (_("There is no key named {key}.") if unknown else _("The key {key} is missing.")).format(
            key=key
        )
    problem = problem[:200].replace("`", "").rstrip(".")
    if not path:
        return problem + "."
    return _("The value of {key} is wrong: {problem}.").format(key=path, problem=problem)
