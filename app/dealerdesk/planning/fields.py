"""Reads a form's texts as a typed value, with every mistake filed under its own field."""

from collections.abc import Mapping
from functools import cache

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


class FormTexts:
    """What each field of a form holds: a text, or for a switch a bool. Any of them may be wrong."""

    def __init__(self, values: Mapping[str, object]) -> None:
        self._fields: dict[FieldPath, str | bool] = {}
        self.fill((), values)

    def fill(self, path: FieldPath, value: object) -> None:
        """Sets a field, or from a list or a table all the fields beneath it."""
        if isinstance(value, Mapping):
            for key, item in value.items():
                self.fill((*path, key), item)
        elif isinstance(value, list | tuple):
            for index, item in enumerate(value):
                self.fill((*path, index), item)
        else:
            self._fields[path] = value if isinstance(value, bool) else str(value)

    def text(self, path: FieldPath) -> str:
        return str(self._fields[path])

    def number(self, path: FieldPath) -> int | None:
        return whole_number_in(self.text(path))

    def switch(self, path: FieldPath) -> bool | None:
        """None if the field is no switch."""
        value = self._fields.get(path)
        return value if isinstance(value, bool) else None

    def keys_under(self, path: FieldPath) -> list[str | int]:
        depth = len(path)
        return list(
            dict.fromkeys(each[depth] for each in self._fields if each[:depth] == path and each != path)
        )

    def remove_row(self, rows: FieldPath, index: int) -> None:
        depth = len(rows)
        kept = {}
        for path, value in self._fields.items():
            row = path[depth] if path[:depth] == rows else None
            if not isinstance(row, int) or row < index:
                kept[path] = value
            elif row > index:
                kept[(*rows, row - 1, *path[depth + 1 :])] = value
        self._fields = kept

    def read(
        self,
        kind: object,
        path: FieldPath,
        problems: Problems,
        sort_by: Mapping[FieldPath, str] | None = None,
    ) -> object:
        """Plain values for `convert`, which are good only if nothing was added to `problems`.

        `sort_by` gives, for a list of rows, the column whose number puts them in order.
        """
        return self._read(_type_of(kind), path, problems, sort_by or {})

    def _read(
        self, kind: inspect.Type, path: FieldPath, problems: Problems, sort_by: Mapping[FieldPath, str]
    ) -> object:
        def part(key: str | int, part_kind: inspect.Type) -> object:
            return self._read(part_kind, (*path, key), problems, sort_by)

        match kind:
            case inspect.StructType():
                return {field.name: part(field.name, field.type) for field in kind.fields}
            case inspect.DictType():
                return {key: part(key, kind.value_type) for key in self.keys_under(path)}
            case inspect.TupleType():
                return [part(index, item) for index, item in enumerate(kind.item_types)]
            case inspect.VarTupleType():
                rows = self.keys_under(path)
                if path in sort_by:
                    rows.sort(key=lambda row: self.number((*path, row, sort_by[path])) or 0)
                return [part(row, kind.item_type) for row in rows]
        try:
            return self._read_field(kind, path)
        except InputError as error:
            problems[path] = str(error)
            return None

    def _read_field(self, kind: inspect.Type, path: FieldPath) -> object:
        if isinstance(kind, inspect.IntType):
            return read_whole_number(self.text(path), kind.ge or 0, kind.le or MAX_AMOUNT)
        if isinstance(kind, inspect.CustomType):
            return _read_ratio(self.text(path))
        return self._fields[path]
