"""What the chip planner needs to know of a game's table."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from dealerdesk.core.chips import ChipSet
from dealerdesk.games.interface.odds import Ending, OddsLine
from dealerdesk.games.interface.play import RulesT


class HouseBanked(NamedTuple):
    """A table that pays winners out of its tray."""

    endings: Sequence[Ending]
    bet_mix: Mapping[str, float]
    """Each spot's share of the bets."""
    limit_on: Callable[[str], int]


class PlayerBanked(NamedTuple):
    """A table whose guests pay each other, so that its tray only takes a fee and makes change."""

    fee: int
    """From a typical round."""
    change: Sequence[int]
    """The amounts that it must be able to make."""
    change_for_fees: Sequence[int]
    """What it hands back on each of a run of usual rounds, having taken a chip that is too large."""


class Variant(NamedTuple):
    """Something about the guests that the organiser picks from a list, such as their skill."""

    key: str
    """Its name in the planner's saved inputs."""
    title: str
    options: Mapping[str, str]
    """Like the title, each option's text is untranslated."""
    default: str


@dataclass(frozen=True, kw_only=True)
class PayTableOffer(Generic[RulesT]):
    """Suggests rules that leave the house a chosen edge. The texts are untranslated."""

    button: str
    title: str
    loss_warning: str
    """With the {amount} that each table is expected to lose."""
    basis: str
    """With the {variant} that the figures are for."""
    most_edge_percent: int
    offer: Callable[[RulesT, str, float], RulesT]
    """Given the rules, the variant and the edge."""
    lines: Callable[[RulesT, str], list[OddsLine]]


@dataclass(frozen=True, kw_only=True)
class TrayModel(Generic[RulesT]):
    """How chips flow at one table of a game."""

    seats: int
    """The most guests that play one round."""
    rounds_an_hour: int
    usual_stake: Callable[[RulesT], int]
    stake_title: str | None
    """Untranslated. None where the rules fix the stake, so that the planner does not ask."""
    least_bet: Callable[[RulesT], int] | None = None
    """Starting stakes are made up of the chips that it takes."""
    flow: Callable[[RulesT, ChipSet, int, str], HouseBanked | PlayerBanked]
    """Given the rules, the chips, the typical stake and the variant."""
    assumptions: Callable[[], list[str]] = list
    variant: Variant | None = None
    offer: PayTableOffer[RulesT] | None = None
