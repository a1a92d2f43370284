"""House rules while they are being typed, when any field may be wrong."""

from collections import Counter
from collections.abc import Iterable
from operator import itemgetter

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
"""The most chips in a set, and the most rows in any other list."""


class RulesDraft:
    """The rules editor's fields. Each game's are under its key."""

    def __init__(self, start: HouseRules) -> None:
        self.start = start
        self.name: str | None = None
        """The name that has been typed for the rules, if any."""
        self.texts = FormTexts({key: to_plain(start.of(game)) for key, game in GAMES.items()})
        self.texts[CHIPS] = start.chips
        self.texts[COLOURS] = [start.chip_set.colours[value] for value in start.chips]
        self._last_edit: dict[str | int, FieldPath] = {}

    def put(self, path: FieldPath, text: str | bool) -> None:
        self.texts[path] = text
        self._last_edit[path[0]] = path

    def row_count(self, rows: FieldPath) -> int:
        return len(self.texts[rows])

    def add_row(self, rows: FieldPath) -> None:
        if rows == CHIPS:
            colours = self.texts[COLOURS]
            colours.append(next(each for each in SPARE_COLOURS if each not in colours))
            self.texts[CHIPS].append("")
        else:
            self.texts[rows].append(dict.fromkeys(self.texts[rows][0], ""))

    def remove_row(self, rows: FieldPath, index: int) -> None:
        if rows == CHIPS:
            del self.texts[COLOURS][index]
        del self.texts[rows][index]

    def _find_repeats(self, paths: Iterable[FieldPath], problems: Problems) -> None:
        numbers = {path: self.texts.number(path) for path in paths if path not in problems}
        times = Counter(numbers.values())
        for path, number in numbers.items():
            if times[number] > 1:
                problems[path] = _("{value} is listed twice.").format(value=number)

    def _file_clash(self, game: AnyGame, error: WrongValue, problems: Problems) -> None:
        """Files the message about settings that contradict each other under the one that was typed last."""
        titles = {setting.key: _(setting.title) for setting in game.planning().settings}
        path = self._last_edit[game.key]
        if error.clash and path[1] not in error.clash.keys:
            path = (game.key, error.clash.keys[0])
        problems[path] = error.clash.with_titles(titles) if error.clash else error.problem

    def _read_section(self, game: Game[RulesT, PlayT], problems: Problems) -> RulesT | None:
        kind = type(game.default_rules)
        found: Problems = {}
        values = self.texts.read(kind, (game.key,), found)
        for setting in game.planning().settings:
            if setting.rows:
                # Rows may be typed in any order, and are kept in that of their first column.
                rows = (game.key, setting.key)
                first = next(iter(setting.rows.columns))
                self._find_repeats([(*rows, index, first) for index in range(self.row_count(rows))], found)
                if not found:
                    values[setting.key].sort(key=itemgetter(first))
        problems.update(found)
        try:
            return None if found else convert(values, kind)
        except WrongValue as error:
            self._file_clash(game, error, problems)
            return None

    def read(self) -> tuple[HouseRules | None, Problems]:
        """Returns the rules that the fields come to, or None and what is wrong with them."""
        problems: Problems = {}
        typed_chips = self.texts.read(Denominations, CHIPS, problems)
        self._find_repeats([(*CHIPS, index) for index in range(self.row_count(CHIPS))], problems)
        sections = [(game, self._read_section(game, problems)) for game in GAMES.values()]
        if problems:
            return None, problems
        colours = dict(sorted(zip(typed_chips, self.texts[COLOURS], strict=True)))
        rules = HouseRules(name=self.name or self.start.name, chips=tuple(colours), chip_colours=colours)
        for game, section in sections:
            rules = rules.with_section(game, section)
        is_changed = self.name or changes(self.start, rules)
        return with_accurate_name(rules) if is_changed else self.start, problems
