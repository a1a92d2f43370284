"""What a game puts on its dealer's card and its paper form. `printing` lays it out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from dealerdesk.core.chips import ChipSet, amount_text, odds_text
from dealerdesk.core.i18n import _
from dealerdesk.games.interface.guide import Guide
from dealerdesk.games.interface.keys import Binding
from dealerdesk.games.interface.play import RulesT


class CardTable(NamedTuple):
    """A table on the dealer's card. Every column but the first holds figures."""

    title: str
    heading: Sequence[str]
    rows: Sequence[Sequence[str]]
    padding: int = 2


class CardLegend(NamedTuple):
    """A list on the dealer's card, of short labels with their meanings."""

    title: str
    pairs: Sequence[tuple[str, str]]


class FormColumn(NamedTuple):
    """A column of a form to write in, with its share of the width."""

    title: str
    share: float


@dataclass(frozen=True, kw_only=True)
class Papers(Generic[RulesT]):
    """A game's dealer's card, and its form for rounds played while the laptop is down."""

    how_to_enter: str
    """Untranslated."""
    card_keys: Sequence[tuple[str, str]] = ()
    """The keys that enter a playing card, and the rank or suit of each."""
    keys: Sequence[Binding]
    """Its tab's own keys, without those that every tab has."""
    tables: Callable[[RulesT, ChipSet], Sequence[CardTable | CardLegend]]
    round_columns: Callable[[], Sequence[FormColumn]]


def bets_column() -> FormColumn:
    return FormColumn(_("Bets: badge, spot, stake"), 6)


def winnings_table(guide: Guide, stakes: Sequence[int], chips: ChipSet) -> CardTable:
    """Tabulates what each of the stakes wins at each of the guide's odds."""
    rows = []
    for row in guide.table:
        for times, odds in enumerate(row.odds, 1):
            name = f"{row.name} ×{times}" if len(row.odds) > 1 else row.name
            winnings = [amount_text(chips.winnings(stake, odds)) for stake in stakes]
            rows.append([name, odds_text(odds), *winnings])
    stake_titles = [_("Stake {amount}").format(amount=amount_text(stake)) for stake in stakes]
    return CardTable(
        _("Winnings to pay, on top of the stake"), [guide.bet_heading, _("Odds"), *stake_titles], rows
    )
