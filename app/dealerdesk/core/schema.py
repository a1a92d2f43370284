"""Typed reading and writing of everything that is stored or typed in as JSON or TOML."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, ClassVar, TypeVar

import msgspec

from dealerdesk.core.errors import InputError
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


class Fact(Value, frozen=True, kw_only=True):
    """What a record of the journal holds. `KIND` is its stored name."""

    KIND: ClassVar[str]


FactT = TypeVar("FactT", bound=Fact)


class Clash(ValueError):
    """Fields of one value that contradict each other, or a limit. Raise it from `__post_init__`."""

    def __init__(self, wording: str, **keys: str) -> None:
        """Take a translated sentence that has a placeholder for each of the fields' `keys`."""
        super().__init__(wording.format(**keys))
        self._wording = wording
        self._keys = keys

    @property
    def keys(self) -> list[str]:
        return list(self._keys.values())

    def with_titles(self, titles: Mapping[str, str]) -> str:
        """Return the same sentence, with each field under the title that a form gives it."""
        return self._wording.format(**{name: titles[key] for name, key in self._keys.items()})


class WrongValue(InputError):
    """A value that does not suit its key, which is a dotted path such as `bets[0].stake`."""

    def __init__(self, key: str, problem: str, clash: Clash | None = None) -> None:
        sentence = _("The value of {key} is wrong: {problem}.") if key else "{problem}."
        super().__init__(sentence.format(key=key, problem=problem))
        self.problem = problem
        self.clash = clash


def check_storable(amount: int) -> None:
    if amount > MAX_AMOUNT:
        raise InputError(_("The most that can be entered is {amount}.").format(amount=f"{MAX_AMOUNT:,}"))


def parse_ratio(value: object) -> Fraction:
    """Read an exact fraction from 5, 0.95, "19/20" or "3:2"."""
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
    """Return the plainest spelling that `parse_ratio` reads back exactly."""
    if ratio.denominator == 1:
        return ratio.numerator
    return float(ratio) if 1000 % ratio.denominator == 0 else str(ratio)


def _decode_custom(_kind: type, value: object) -> Fraction:
    return parse_ratio(value)


encode = msgspec.json.Encoder(enc_hook=ratio_value).encode


def decoder(kind: type[T]) -> msgspec.json.Decoder[T]:
    return msgspec.json.Decoder(kind, dec_hook=_decode_custom)


def _input_error(error: msgspec.ValidationError) -> InputError:
    """Put msgspec's error into the user's words. It gives the place of a mistake only in its message."""
    problem, _at, where = str(error).partition(" - at ")
    path = where.rpartition("`$")[2].strip("`.")
    if field := re.fullmatch(r"Object (contains unknown|missing required) field `(.*)`", problem, re.DOTALL):
        key = f"{path}.{excerpt(field[2])}".lstrip(".")
        if field[1] == "contains unknown":
            return InputError(_("There is no key named {key}.").format(key=key))
        return InputError(_("The key {key} is missing.").format(key=key))
    clash = error.__cause__ if isinstance(error.__cause__, Clash) else None
    return WrongValue(path, problem[:200].replace("`", "").rstrip("."), clash)


def convert(data: object, kind: type[T], *, strict: bool = True) -> T:
    """Turn plain data into a typed value, or name the wrong key. Unless `strict`, 50.0 and "50" are 50."""
    try:
        return msgspec.convert(data, kind, strict=strict, dec_hook=_decode_custom, str_keys=True)
    except msgspec.ValidationError as error:
        raise _input_error(error) from error


def to_plain(value: msgspec.Struct) -> dict[str, object]:
    """Return the value as it is written in JSON or TOML."""
    fields: dict[str, object] = msgspec.to_builtins(value, enc_hook=ratio_value, str_keys=True)
    return fields
