"""Reads a form's texts as a typed value, with every mistake filed under its own field."""

from functools import cache
from typing import Any

from msgspec import inspect

from dealerdesk.core.i18n import _
from dealerdesk.core.schema import parse_ratio, ratio_value
from dealerdesk.core.text import plain

FieldPath = tuple[str | int, ...]
Problems = dict[FieldPath, str]

type_of = cache(inspect.type_info)


def as_texts(value: Any) -> Any:
    """Plain values with each number as the text that a field shows."""
    if isinstance(value, dict):
        return {key: as_texts(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_texts(item) for item in value]
    return value if isinstance(value, bool) else str(value)


def _whole_number(text: str, kind: inspect.IntType) -> int:
    digits, least, most = plain(text).replace(",", ""), kind.ge or 0, kind.le or 0
    if not (digits.isdecimal() and len(digits) < 20 and least <= int(digits) <= most):
        raise ValueError(
            _("Enter a whole number from {least} to {most}.").format(least=f"{least:,}", most=f"{most:,}")
        )
    return int(digits)


def _ratio(text: str) -> int | float | str:
    try:
        stored = ratio_value(parse_ratio(plain(text)))
    except ValueError:
        raise ValueError(_("Enter a number from 0 to 100,000, such as 5, 0.95 or 3/2.")) from None
    return stored


def read_texts(kind: inspect.Type, texts: Any, problems: Problems, path: FieldPath = ()) -> Any:
    """Plain values for `convert`. They are good only if nothing was added to `problems`."""

    def part(key: str | int, part_kind: inspect.Type) -> Any:
        return read_texts(part_kind, texts[key], problems, (*path, key))

    match kind:
        case inspect.StructType():
            return {field.name: part(field.name, field.type) for field in kind.fields if field.name in texts}
        case inspect.DictType():
            return {key: part(key, kind.value_type) for key in texts}
        case inspect.VarTupleType():
            return [part(index, kind.item_type) for index in range(len(texts))]
        case inspect.TupleType():
            return [part(index, item) for index, item in enumerate(kind.item_types)]
    try:
        if isinstance(kind, inspect.IntType):
            return _whole_number(texts, kind)
        return _ratio(texts) if isinstance(kind, inspect.CustomType) else texts
    except ValueError as error:
        problems[path] = str(error)
        return None


def text_at(texts: Any, path: FieldPath) -> Any:
    for key in path:
        texts = texts[key]
    return texts
