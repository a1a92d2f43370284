"""House rules while they are being typed, when any field may be wrong."""

import re
from typing import Any, NamedTuple

import msgspec

from dealerdesk.core.chips import SPARE_COLOURS
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import convert, to_plain
from dealerdesk.games.registry import HouseRules
from dealerdesk.games.rules_file import honestly_named
from dealerdesk.planning.fields import FieldPath, Problems, as_texts, read_texts, text_at, type_of
from dealerdesk.planning.rule_changes import SETTINGS, changes

BANDS: FieldPath = ("darts", "bands")
CHIPS: FieldPath = ("chips",)
MOST_ROWS = len(SPARE_COLOURS)
"""Of chips, and of bands."""


class Reading(NamedTuple):
    rules: HouseRules | None
    """None while there are problems."""
    problems: Problems


class RulesDraft:
    def __init__(self, start: HouseRules) -> None:
        self.start = start
        self.texts = as_texts(to_plain(start)) | {"name": None}
        """The name stays None until one is typed."""
        self.texts["colours"] = [start.chip_set.colours[value] for value in start.chips]
        self._last_edit: dict[str | int, FieldPath] = {}

    def at(self, path: FieldPath) -> Any:
        return text_at(self.texts, path)

    def put(self, path: FieldPath, text: str | bool) -> None:
        self.at(path[:-1])[path[-1]] = text
        self._last_edit[path[0]] = path

    def add_row(self, rows: FieldPath) -> None:
        if rows == CHIPS:
            self.texts["colours"].append(next(c for c in SPARE_COLOURS if c not in self.texts["colours"]))
        self.at(rows).append("" if rows == CHIPS else {"at_least": "", "pays": ""})

    def remove_row(self, rows: FieldPath, index: int) -> None:
        if rows == CHIPS:
            del self.texts["colours"][index]
        del self.at(rows)[index]

    def _find_repeats(self, values: dict[str, Any], problems: Problems) -> None:
        chips = {(*CHIPS, index): value for index, value in enumerate(values["chips"])}
        floors = {
            (*BANDS, index, "at_least"): b["at_least"] for index, b in enumerate(text_at(values, BANDS))
        }
        for column in (chips, floors):
            for path, value in column.items():
                if value is not None and list(column.values()).count(value) > 1:
                    problems[path] = _("{value} is listed twice.").format(value=value)

    def _file_clash(self, error: msgspec.ValidationError, problems: Problems) -> None:
        """Two settings of a game contradict each other. The message goes under the one typed last."""
        problem, _at, where = str(error).partition(" - at `$.")
        game = where.rstrip("`")
        titles = {key: _(setting.title) for key, setting in SETTINGS[game].items()}
        named = [word for word in re.findall("[a-z_]+", problem) if word in titles]
        last = self._last_edit[game]
        path = last if last[1] in named or not named else (game, named[0])
        problems[path] = re.sub("[a-z_]+", lambda word: titles.get(word[0], word[0]), problem)

    def read(self) -> Reading:
        problems: Problems = {}
        values = read_texts(type_of(HouseRules), self.texts, problems)
        self._find_repeats(values, problems)
        if problems:
            return Reading(None, problems)
        typed_name, values["name"] = values["name"], values["name"] or self.start.name
        colours = dict(sorted(zip(values["chips"], self.texts["colours"], strict=True)))
        values |= {"chips": list(colours), "chip_colours": {str(v): c for v, c in colours.items()}}
        text_at(values, BANDS).sort(key=lambda band: band["at_least"])
        try:
            rules = convert(values, HouseRules)
        except msgspec.ValidationError as error:
            self._file_clash(error, problems)
            return Reading(None, problems)
        return Reading(
            honestly_named(rules) if typed_name or changes(self.start, rules) else self.start, problems
        )
