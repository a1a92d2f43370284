"""Reads a form's texts as a typed value, with every mistake filed under its own field."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from msgspec import inspect

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import MAX_AMOUNT, parse_ratio, ratio_value
from dealerdesk.core.text import plain, read_whole_number, whole_number_in

FieldPath = tuple[str | int, ...]
"""The keys and row numbers that lead to a field."""
Problems = dict[FieldPath, str]

_type_of = cache(inspect.type_info)


def _read_ratio(text: str) -> int | float | str:
    try:
        return ratio_value(parse_ratio(plain(text)))
    except ValueError:
        raise InputError(_("Enter a number from 0 to 100,000, such as 5, 0.95 or 3/2.")) from None


def _as_texts(value: object) -> object:
    if isinstance(value, Mapping):
        return {key: _as_texts(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_as_texts(item) for item in value]
    return value if isinstance(value, bool) else str(value)


class FormTexts:
    """What a form's fields hold, nested as its value is: a text, or a switch's bool. Any may be wrong."""

    def __init__(self, values: Mapping[str, object]) -> None:
        self._tree = _as_texts(values)

    def __getitem__(self, path: FieldPath) -> Any:
        """Returns a field, or the list or the table of those beneath it."""
        return self[path[:-1]][path[-1]] if path else self._tree

    def __setitem__(self, path: FieldPath, value: object) -> None:
        self[path[:-1]][path[-1]] = _as_texts(value)

    def number(self, path: FieldPath) -> int | None:
        return whole_number_in(self[path])

    def read(self, kind: object, path: FieldPath, problems: Problems) -> Any:
        """Returns the fields as plain values for `convert`, and adds each mistake to `problems`."""
        return self._read(_type_of(kind), path, problems)

    def _read(self, kind: inspect.Type, path: FieldPath, problems: Problems) -> object:
        def part(key: str | int, part_kind: inspect.Type) -> object:
            return self._read(part_kind, (*path, key), problems)

        try:
            match kind:
                case inspect.StructType():
                    return {field.name: part(field.name, field.type) for field in kind.fields}
                case inspect.DictType():
                    return {key: part(key, kind.value_type) for key in self[path]}
                case inspect.TupleType():
                    return [part(index, item) for index, item in enumerate(kind.item_types)]
                case inspect.VarTupleType():
                    return [part(index, kind.item_type) for index in range(len(self[path]))]
                case inspect.IntType():
                    return read_whole_number(self[path], kind.ge or 0, kind.le or MAX_AMOUNT)
                case inspect.CustomType():
                    return _read_ratio(self[path])
        except InputError as error:
            problems[path] = str(error)
        return self[path]
