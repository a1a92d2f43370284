"""What the organiser expects of the night, and what the planner assumes beyond that."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import InputError
from dealerdesk.core.files import replacing
from dealerdesk.core.i18n import _
from dealerdesk.core.log import logging_failure
from dealerdesk.core.schema import MAX_AMOUNT, Amount, PositiveAmount, Value, convert, encode, to_plain
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.details import event_details
from dealerdesk.event.books.rule_books import rules_in_force
from dealerdesk.event.books.tables import all_tables
from dealerdesk.event.guests.directory import Directory
from dealerdesk.games.house_rules import HouseRules
from dealerdesk.games.interface.tray import TrayModel
from dealerdesk.games.registry import GAMES, game_title
from dealerdesk.planning.fields import FieldPath, FormTexts, Problems

MOST_GUESTS = 10_000


class Crowd(Value, frozen=True, kw_only=True):
    """Who comes, for how long, and with how many chips each."""

    guests: Annotated[int, Meta(ge=1, le=MOST_GUESTS)]
    hours: Annotated[int, Meta(ge=1, le=12)]
    starting_stake: Amount


class GameTables(Value, frozen=True, kw_only=True):
    count: Annotated[int, Meta(ge=0, le=100)]
    rounds_an_hour: Annotated[int, Meta(ge=1, le=120)]
    stake: PositiveAmount
    """A typical bet or pot. It is ignored where the rules fix the stake."""


def tray_models() -> dict[str, TrayModel[object]]:
    """Returns the model of each game that the planner covers."""
    return {key: tray for key, game in GAMES.items() if (tray := game.planning().tray)}


class Forecast(NamedTuple):
    """The planner's inputs."""

    crowd: Crowd
    tables: dict[str, GameTables]
    variants: dict[str, str]
    """The option chosen for each `Variant`, by its key."""

    def bets_a_round(self, game: str) -> int:
        """Returns how many guests are at one table, when half of them play and are spread evenly."""
        table_count = max(sum(tables.count for tables in self.tables.values()), 1)
        return min(-(-self.crowd.guests // (2 * table_count)), tray_models()[game].seats)

    def rounds(self, game: str) -> int:
        return self.crowd.hours * self.tables[game].rounds_an_hour

    def variant(self, game: str) -> str:
        variant = tray_models()[game].variant
        return self.variants[variant.key] if variant else ""

    def flat(self) -> dict[str, object]:
        """Returns the inputs as the file and the form hold them."""
        tables = {game: to_plain(each) for game, each in self.tables.items()}
        return {**to_plain(self.crowd), **self.variants, **tables}


def first_guess(house: HouseRules, starting_stake: int = 0) -> Forecast:
    def payable(amount: int) -> int:
        return house.chip_set.round_down(min(amount, MAX_AMOUNT)) or house.chip_set.unit

    tables = {}
    variants = {}
    for game, tray in tray_models().items():
        stake = payable(tray.usual_stake(house.of(GAMES[game])))
        tables[game] = GameTables(count=2, rounds_an_hour=tray.rounds_an_hour, stake=stake)
        if tray.variant:
            variants[tray.variant.key] = tray.variant.default
    # Enough to join the dearest table.
    dearest = max((each.stake for each in tables.values()), default=0)
    crowd = Crowd(guests=150, hours=3, starting_stake=starting_stake or dearest)
    return Forecast(crowd, tables, variants)


def event_figures(books: Books) -> dict[FieldPath, int]:
    """Returns those of the planner's inputs that the event already has."""
    games = Counter(table.game for table in all_tables(books).values() if not table.removed)
    figures: dict[FieldPath, int] = {
        ("guests",): min(len(Directory.of(books).guests), MOST_GUESTS),
        ("starting_stake",): event_details(books).starting_stake,
    }
    known = {path: figure for path, figure in figures.items() if figure}
    if any(games):
        known |= {(game, "count"): games[game] for game in tray_models()}
    return known


def other_table_count(books: Books) -> int:
    """Counts the tables whose game the planner does not cover, or none while no table has a game."""
    games = [table.game for table in all_tables(books).values() if not table.removed]
    return sum(game not in tray_models() for game in games) if any(games) else 0


def _from_flat(values: Mapping[str, object]) -> Forecast:
    variants = {}
    for tray in tray_models().values():
        if variant := tray.variant:
            chosen = str(values[variant.key])
            variants[variant.key] = chosen if chosen in variant.options else variant.default
    crowd = convert({key: values[key] for key in Crowd.__struct_fields__}, Crowd)
    return Forecast(crowd, {game: convert(values[game], GameTables) for game in tray_models()}, variants)


def load_forecast(path: Path, guess: Forecast) -> Forecast:
    """Reads the planner's last inputs. Any that were not saved, such as a new game's, keep their guess."""
    if path.exists():
        with logging_failure("Reading the planner's inputs", OSError, msgspec.DecodeError, InputError):
            return _from_flat(guess.flat() | msgspec.json.decode(path.read_bytes(), type=dict[str, object]))
    return guess


def event_forecast(books: Books, path: Path) -> Forecast:
    """Returns the planner's last inputs, with the event's own guests, stake and tables."""
    last = load_forecast(path, first_guess(rules_in_force(books).house))
    figures = event_figures(books)
    crowd = replace(last.crowd, **{str(key[0]): figure for key, figure in figures.items() if len(key) == 1})
    tables = {
        game: replace(each, count=figures.get((game, "count"), each.count))
        for game, each in last.tables.items()
    }
    return last._replace(crowd=crowd, tables=tables)


def save_forecast(forecast: Forecast, path: Path) -> None:
    with replacing(path, durable=False) as scratch:
        scratch.write_bytes(encode(forecast.flat()))


def read_forecast(texts: FormTexts, chips: ChipSet, problems: Problems) -> Forecast | None:
    """Returns the forecast that is typed, or None if a mistake was added to `problems`."""
    trays = tray_models()
    values = texts[()] | texts.read(Crowd, (), problems)
    values |= {game: texts.read(GameTables, (game,), problems) for game in trays}
    stakes: list[FieldPath] = [(game, "stake") for game, tray in trays.items() if tray.stake_title]
    for path in [("starting_stake",), *stakes]:
        try:
            chips.check(texts.number(path) or 0, zero=True)
        except InputError as error:
            problems.setdefault(path, str(error))
    return None if problems else _from_flat(values)


def assumptions() -> list[str]:
    trays = tray_models()
    seats = " · ".join(f"{game_title(game)} {tray.seats}" for game, tray in trays.items())
    return [
        _(
            "Half the guests play at a time, spread evenly over the tables. The most at one table: {seats}."
        ).format(seats=seats),
        _(
            "Each places one bet a round at the typical stake, and nobody runs out of chips. "
            "If stakes vary widely, enter a higher one."
        ),
        _(
            "The float covers the tray's lowest point on 99 of 100 simulated nights, "
            "for one table with no fills. "
            "Losing stakes are collected first."
        ),
        _("A float is split like the payouts that it will make, each in the fewest chips."),
        _("It holds an hour's small change for fees, commission and odd payouts."),
        _("A table of any other game gets ten starting stakes."),
        _("There is a spare starting stake for walk-ins, and one more for every fifteen guests."),
        *(line for tray in trays.values() for line in tray.assumptions()),
    ]
