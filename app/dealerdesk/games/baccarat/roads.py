"""The scoreboards of a shoe: the bead plate, the big road and the three derived roads."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from dealerdesk.games.baccarat.rules import Verdict, Winner

ROWS = 6
BIG_EYE = 1
SMALL = 2
COCKROACH = 3


class Pattern(StrEnum):
    """A mark of a derived road: red where the big road repeats itself, and blue where it does not."""

    RED = "red"
    BLUE = "blue"


class RoadMark(NamedTuple):
    """A filled cell of a road."""

    column: int
    row: int
    kind: Winner | Pattern
    ties: int = 0
    player_pair: bool = False
    banker_pair: bool = False


def bead_plate(coups: Sequence[Verdict]) -> list[RoadMark]:
    return [
        RoadMark(index // ROWS, index % ROWS, coup.winner, 0, coup.player_pair, coup.banker_pair)
        for index, coup in enumerate(coups)
    ]


def _lay_out(kinds: Sequence[Winner | Pattern]) -> list[RoadMark]:
    """Gives each streak a column. One that meets the floor or a taken cell turns right for good."""
    marks: list[RoadMark] = []
    taken: set[tuple[int, int]] = set()
    start = -1
    for kind, streak in groupby(kinds):
        start += 1
        while (start, 0) in taken:
            start += 1
        column = start
        row = -1
        for _mark in streak:
            if column == start and row + 1 < ROWS and (column, row + 1) not in taken:
                row += 1
            else:
                column += 1
            taken.add((column, row))
            marks.append(RoadMark(column, row, kind))
    return marks


def _decided(coups: Sequence[Verdict]) -> list[Winner]:
    return [coup.winner for coup in coups if coup.winner != Winner.TIE]


def big_road(coups: Sequence[Verdict]) -> list[RoadMark]:
    """Lays out the big road. Ties before the first decision wait in a cell of their own."""
    marks = _lay_out(_decided(coups)) or ([RoadMark(0, 0, Winner.TIE)] if coups else [])
    decisions = 0
    for coup in coups:
        decisions += coup.winner != Winner.TIE
        if coup.winner == Winner.TIE or coup.player_pair or coup.banker_pair:
            index = max(decisions - 1, 0)
            mark = marks[index]
            marks[index] = mark._replace(
                ties=mark.ties + (coup.winner == Winner.TIE),
                player_pair=mark.player_pair or coup.player_pair,
                banker_pair=mark.banker_pair or coup.banker_pair,
            )
    return marks


def derived_road(coups: Sequence[Verdict], distance: int) -> list[RoadMark]:
    """Marks red where a streak repeats the one `distance` streaks back, and blue where it does not."""
    lengths = [len(list(streak)) for _winner, streak in groupby(_decided(coups))]
    colours = []
    for streak, length in enumerate(lengths):
        if streak - 1 - distance >= 0:
            colours.append(
                Pattern.RED if lengths[streak - 1] == lengths[streak - 1 - distance] else Pattern.BLUE
            )
        if streak - distance >= 0:
            colours += [
                Pattern.BLUE if lengths[streak - distance] == depth else Pattern.RED
                for depth in range(1, length)
            ]
    return _lay_out(colours)
