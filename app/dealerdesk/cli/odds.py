"""The `odds` command, which lists each bet's chance and house edge."""

from collections.abc import Sequence
from unicodedata import east_asian_width

import click

from dealerdesk.cli.options import print_json, rules_option
from dealerdesk.core.i18n import _
from dealerdesk.games.house_rules import HouseRules
from dealerdesk.games.presets import rules_title
from dealerdesk.games.registry import game_title
from dealerdesk.games.rules_file import load_rules
from dealerdesk.planning.odds_table import games_with_odds, odds_cells, odds_heading


def _width(text: str) -> int:
    """Return a text's width in a terminal, where a Chinese or Korean character takes two columns."""
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(_width, cells)) for cells in zip(*rows, strict=True)]

    def padded(index: int, cell: str) -> str:
        gap = " " * (widths[index] - _width(cell))
        return gap + cell if index else cell + gap

    return ["   ".join(padded(index, cell) for index, cell in enumerate(cells)) for cells in rows]


def _print_tables(house: HouseRules) -> None:
    click.echo(rules_title(house))
    for game, table in games_with_odds():
        lines = table.lines(house.of(game))
        heading, *rows = _aligned([odds_heading(), *map(odds_cells, lines)])
        click.echo(f"\n{game_title(game.key)}\n{heading}")
        for line, text in zip(lines, rows, strict=True):
            click.echo(f"{text}   " + _("Favours the guest") if line.favours_guest else text.rstrip())
        click.echo(table.method())


@click.command()
@rules_option
@click.option("--json", "as_json", is_flag=True, help="The house edge in percent, by game and spot.")
def odds(rules: str, as_json: bool) -> None:
    """Show each bet's chance and house edge."""
    house = load_rules(rules)
    if as_json:
        print_json(
            {
                game.key: {
                    spot: round(float(bet.edge * 100), 4)
                    for spot, bet in table.by_bet(house.of(game)).items()
                }
                for game, table in games_with_odds()
            }
        )
    else:
        _print_tables(house)
