"""House rules while they are being typed, when any field may be wrong."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from dealerdesk.core.chips import SPARE_COLOURS
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import WrongValue, convert, to_plain
from dealerdesk.games.house_rules import Denominations, HouseRules
from dealerdesk.games.interface.game import AnyGame, Game
from dealerdesk.games.interface.play import PlayT, RulesT
from dealerdesk.games.presets import with_accurate_name
from dealerdesk.games.registry import GAMES
from dealerdesk.games.rule_changes import changes
from dealerdesk.planning.fields import FieldPath, FormTexts, Problems

CHIPS: FieldPath = ("chips",)
COLOURS: FieldPath = ("colours",)
MOST_ROWS = len(SPARE_COLOURS)
"""Of chips, and of any other list."""


class Reading(NamedTuple):
    """What a draft comes to."""

    rules: HouseRules | None
    """None while there are problems."""
    problems: Problems


class RulesDraft:
    """The editor's fields. A game's are under its key."""

    def __init__(self, start: HouseRules) -> None:
        self.start = start
        self.name: str | None = None
        """None until one is typed."""
        self.texts = FormTexts({key: to_plain(start.of(game)) for key, game in GAMES.items()})
        self.texts.fill(CHIPS, start.chips)
        self.texts.fill(COLOURS, [start.chip_set.colours[value] for value in start.chips])
        self._last_edit: dict[str | int, FieldPath] = {}

    def put(self, path: FieldPath, text: str | bool) -> None:
        self.texts.fill(path, text)
        self._last_edit[path[0]] = path

    def row_count(self, rows: FieldPath) -> int:
        return len(self.texts.keys_under(rows))

    def _colours(self) -> list[str]:
        return [self.texts.text((*COLOURS, index)) for index in range(self.row_count(COLOURS))]

    def add_row(self, rows: FieldPath) -> None:
        index = self.row_count(rows)
        if rows == CHIPS:
            self.texts.fill(
                (*COLOURS, index), next(each for each in SPARE_COLOURS if each not in self._colours())
            )
        columns = self.texts.keys_under((*rows, 0))
        self.texts.fill((*rows, index), dict.fromkeys(columns, "") if columns else "")

    def remove_row(self, rows: FieldPath, index: int) -> None:
        if rows == CHIPS:
            self.texts.remove_row(COLOURS, index)
        self.texts.remove_row(rows, index)

    def _find_repeats(self, paths: Iterable[FieldPath], problems: Problems) -> None:
        numbers = {path: self.texts.number(path) for path in paths if path not in problems}
        times = Counter(numbers.values())
        for path, number in numbers.items():
            if times[number] > 1:
                problems[path] = _("{value} is listed twice.").format(value=number)

    def _file_clash(self, game: AnyGame, error: WrongValue, problems: Problems) -> None:
        """Settings contradict each other. The message goes under the one of them that was typed last."""
        titles = {setting.key: _(setting.title) for setting in game.planning().settings}
        path = self._last_edit[game.key]
        if error.clash and path[1] not in error.clash.keys:
            path = (game.key, error.clash.keys[0])
        problems[path] = error.clash.with_titles(titles) if error.clash else error.problem

    def _read_section(self, game: Game[RulesT, PlayT], problems: Problems) -> RulesT | None:
        kind = type(game.default_rules)
        sort_by: dict[FieldPath, str] = {
            (game.key, setting.key): next(iter(setting.rows.columns))
            for setting in game.planning().settings
            if setting.rows
        }
        found: Problems = {}
        values = self.texts.read(kind, (game.key,), found, sort_by)
        for rows, column in sort_by.items():
            self._find_repeats([(*rows, index, column) for index in range(self.row_count(rows))], found)
        problems.update(found)
        try:
            return None if found else convert(values, kind)
        except WrongValue as error:
            self._file_clash(game, error, problems)
            return None

    def read(self) -> Reading:
        problems: Problems = {}
        typed_chips = self.texts.read(Denominations, CHIPS, problems)
        self._find_repeats([(*CHIPS, index) for index in range(self.row_count(CHIPS))], problems)
        sections = [(game, self._read_section(game, problems)) for game in GAMES.values()]
        if problems:
            return Reading(None, problems)
        colours = dict(sorted(zip(convert(typed_chips, list[int]), self._colours(), strict=True)))
        rules = HouseRules(name=self.name or self.start.name, chips=tuple(colours), chip_colours=colours)
        for game, section in sections:
            rules = rules.with_section(game, section)
        if self.name or changes(self.start, rules):
            return Reading(with_accurate_name(rules), problems)
        return Reading(self.start, problems)
