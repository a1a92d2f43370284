"""What the rules cost the house."""

from collections.abc import Sequence
from unicodedata import east_asian_width

import click

from dealerdesk.cli.options import print_json, rules_option
from dealerdesk.core.i18n import _
from dealerdesk.games.registry import HouseRules, game_title
from dealerdesk.games.rules_file import load_rules, rules_title
from dealerdesk.planning.odds import BANKED_GAMES, game_odds
from dealerdesk.planning.odds_table import odds_heading, odds_lines, odds_method


def _width(text: str) -> int:
    """A terminal gives a Chinese or Korean character two columns."""
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(_width, cells)) for cells in zip(*rows, strict=True)]

    def padded(index: int, cell: str) -> str:
        gap = " " * (widths[index] - _width(cell))
        return gap + cell if index else cell + gap

    return ["   ".join(padded(index, cell) for index, cell in enumerate(cells)) for cells in rows]


def _print_tables(house: HouseRules) -> None:
    click.echo(rules_title(house))
    for game in BANKED_GAMES:
        lines = odds_lines(game, house)
        heading, *rows = _aligned([odds_heading(), *(line.cells() for line in lines)])
        click.echo(f"\n{game_title(game)}\n{heading}")
        for line, text in zip(lines, rows, strict=True):
            click.echo(f"{text}   " + _("Favours the guest") if line.favours_guest else text.rstrip())
        click.echo(odds_method(game))


@click.command()
@rules_option
@click.option("--json", "as_json", is_flag=True, help="The house edge in percent, by game and spot.")
def odds(rules: str, as_json: bool) -> None:
    """Show each bet's chance and house edge."""
    house = load_rules(rules)
    if as_json:
        print_json(
            {
                game: {spot: round(float(bet.edge * 100), 4) for spot, bet in game_odds(game, house).items()}
                for game in BANKED_GAMES
            }
        )
    else:
        _print_tables(house)
