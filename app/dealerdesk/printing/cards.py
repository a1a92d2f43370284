"""The guests' rule card and the dealer's card for a game: one page each."""

from collections.abc import Sequence
from html import escape
from math import ceil
from typing import NamedTuple

from dealerdesk.core.chips import amount_text, odds_text
from dealerdesk.core.i18n import N_, _
from dealerdesk.games.baccarat.rules import BANKER_DRAWS_AGAINST, banker_draws
from dealerdesk.games.game import Guide
from dealerdesk.games.registry import GAMES, HouseRules, game_title
from dealerdesk.planning.floats import fee_on
from dealerdesk.planning.odds import BANKED_GAMES, outcomes
from dealerdesk.printing.paper import GREEN, Occasion, bullets, largest_size, masthead, sized
from dealerdesk.printing.pdf import table, tag

_ACROSS = 3
_POTS_IN_BIG_BLINDS = (2, 3, 5, 8, 10, 15, 20, 30, 50)
_HOW_TO_ENTER = {
    "sicbo": N_("Press 1 to 6 for each die, pay what the screen shows, then press Enter."),
    "holdem": N_(
        "Type each card as its rank and then its suit, or tap it. "
        "In the full hand, F1 lists the betting keys."
    ),
    "baccarat": N_(
        "Press one key for each card as it is dealt, pay what the screen shows, then press Enter."
    ),
    "darts": N_("Type each dart's number, with its ring first, or tap the board. Pay, then press Enter."),
}


class Keys(NamedTuple):
    """A tab's commands, each as its keys and its label."""

    cards: Sequence[tuple[str, str]]
    others: Sequence[tuple[str, str]]


def _guide(game: str, house: HouseRules) -> Guide:
    return GAMES[game].guide(house.of(game))


def _won_by(game: str) -> str:
    return _("Total of the three darts") if game == "darts" else _("Bet on")


def _legend(pairs: Sequence[tuple[str, str]]) -> str:
    """Each key or number in a box beside its meaning, in columns to be read downwards."""
    depth = -(-len(pairs) // _ACROSS)
    cells = [
        f'<td align="center" bgcolor="#e3ebe6">{tag("b", key)}</td><td>{escape(meaning)}</td>'
        for key, meaning in pairs
    ]
    rows = "".join(f"<tr>{''.join(cells[line::depth])}</tr>" for line in range(depth))
    return f'<table width="100%" cellspacing="2" cellpadding="1">{rows}</table>'


def guest_card(occasion: Occasion, game: str) -> str:
    guide, banked = _guide(game, occasion.house), game in BANKED_GAMES
    heading = [_won_by(game), guide.table_title] if banked else [guide.table_title, ""]
    notes = [_("Odds are winnings: the stake goes back too.")] if banked else []
    rules = [*notes, *guide.rules]
    # The rules are set at three quarters of the table's size.
    size = largest_size(22, 800, ceil((len(guide.table) + 1) * 4 / 3), rules)
    return "".join(
        (
            masthead(occasion, game_title(game), 40),
            f'<p align="center" style="font-size: 24px; color: {GREEN}; margin: 12px">',
            tag("b", guide.limits) + "</p>",
            sized(size * 4 // 3, table(heading, guide.table, right=[1])),
            "<p>&nbsp;</p>",
            sized(size, bullets(rules)),
        )
    )


def _payouts(game: str, house: HouseRules, stakes: Sequence[int]) -> str:
    stakes = (house.darts.stake,) if game == "darts" else stakes
    prices = {odds_text(odds): odds for ending in outcomes(game, house) for odds in ending.pays.values()}
    rows = []
    for name, printed in _guide(game, house).table:
        texts = printed.split(" · ")
        for times, text in enumerate(texts, 1):
            if text in prices:
                winnings = (amount_text(house.chip_set.winnings(stake, prices[text])) for stake in stakes)
                rows.append([f"{name} ×{times}" if len(texts) > 1 else name, text, *winnings])
    heading = [_won_by(game), _("Odds"), *(_("Stake {amount}").format(amount=amount_text(s)) for s in stakes)]
    return tag("h2", _("Winnings to pay, on top of the stake")) + table(
        heading, rows, right=range(1, len(heading)), padding=2
    )


def _pot_fees(house: HouseRules) -> str:
    guide, chips = _guide("holdem", house), house.chip_set
    html = tag("h2", guide.table_title) + _legend([(place, hand) for hand, place in guide.table])
    if not house.holdem.fee_percent:
        return html
    pots = [chips.round_down(times * house.holdem.big_blind) or chips.unit for times in _POTS_IN_BIG_BLINDS]
    fees = [_("Fee"), *(amount_text(fee_on(pot, house)) for pot in pots)]
    heading = [_("Pot"), *map(amount_text, pots)]
    return html + tag("h2", _("Fee")) + table(heading, [fees], right=range(1, len(heading)), padding=2)


def _third_card_table() -> str:
    thirds = (None, *range(10))
    heading = [_("Banker has"), _("Player stood"), *map(str, thirds[1:])]
    rows = [
        [total, *("●" if banker_draws(total, third) else "–" for third in thirds)]
        for total in range(len(BANKER_DRAWS_AGAINST))
    ]
    title = _("Banker draws (●) by the value of Player's third card")
    return tag("h2", title) + table(heading, rows, right=range(1, len(heading)), padding=1)


def dealer_card(occasion: Occasion, game: str, keys: Keys, stakes: Sequence[int]) -> str:
    house, guide = occasion.house, _guide(game, occasion.house)
    how = _(_HOW_TO_ENTER[game])
    parts = [tag("h2", _("Keys")), tag("p", how)]
    if keys.cards:
        hints, ranks = zip(*keys.cards, strict=True)
        parts += [table(ranks, [hints], padding=2), sized(4, "&nbsp;")]
    parts.append(_legend(keys.others))
    if game == "baccarat":
        parts.append(_third_card_table())
    parts.append(_payouts(game, house, stakes) if game in BANKED_GAMES else _pot_fees(house))
    parts += [tag("h2", guide.limits), bullets(guide.rules)]
    html = "".join(parts)
    size = largest_size(15, 770, html.count("<tr>") - len(guide.rules), [how, *guide.rules])
    title = _("{game}: dealer's card").format(game=game_title(game))
    return masthead(occasion, title) + sized(size, html)
