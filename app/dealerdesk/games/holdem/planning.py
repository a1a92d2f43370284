"""What Setup needs to know of Hold'em: its settings, its tray, its drills and its printed cards."""

from dealerdesk.core.chips import ChipSet, amount_text
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.schema import MAX_AMOUNT
from dealerdesk.games.holdem.drills import DRILLS
from dealerdesk.games.holdem.guide import guide
from dealerdesk.games.holdem.keys import PRINTED_KEYS, SUIT_LEGEND
from dealerdesk.games.holdem.play import Hand
from dealerdesk.games.holdem.rules import MAX_SEATS, HoldemRules
from dealerdesk.games.interface.keys import rank_legend
from dealerdesk.games.interface.papers import CardLegend, CardTable, FormColumn, Papers
from dealerdesk.games.interface.planning import Planning
from dealerdesk.games.interface.settings import Setting
from dealerdesk.games.interface.tray import PlayerBanked, TrayModel

_POTS_IN_BIG_BLINDS = (2, 3, 5, 8, 10, 15, 20, 30, 50)
SETTINGS = (
    Setting("small_blind", N_("Small blind"), N_("Posted by the seat left of the button."), in_chips=True),
    Setting(
        "big_blind",
        N_("Big blind"),
        N_("Posted by the next seat. It is also the smallest bet."),
        in_chips=True,
    ),
    Setting("ante", N_("Ante"), N_("Posted by every seat before the deal. 0 for none."), in_chips=True),
    Setting("fee_percent", N_("Fee, in percent"), N_("Taken from each pot and rounded down. 0 for none.")),
    Setting("fee_needs_flop", N_("No flop, no fee"), N_("A hand that ends before the flop pays no fee.")),
    Setting("fee_cap", N_("Most fee a hand"), N_("For all its pots together. 0 for no cap."), in_chips=True),
    Setting(
        "fee_chip",
        N_("Round the fee down to"),
        N_("A chip, so that no change is needed. 0 for the smallest."),
        in_chips=True,
    ),
    Setting(
        "suits_break_ties", N_("Suits break ties"), N_("♠ > ♥ > ♣ > ♦. When off, equal hands split the pot.")
    ),
)


def _fee_on(pot: int, rules: HoldemRules, chips: ChipSet) -> int:
    return Hand(pot=pot).settle(rules, chips).house


def _flow(rules: HoldemRules, chips: ChipSet, pot: int, variant: str) -> PlayerBanked:
    fee = _fee_on(pot, rules, chips)
    step = chips.round_down(rules.small_blind) or chips.unit
    pots = (pot + step * more for more in range(10) if pot + step * more <= MAX_AMOUNT)
    change = [-_fee_on(each, rules, chips) % step for each in pots]
    return PlayerBanked(fee, (rules.small_blind, rules.big_blind, rules.ante, fee), change)


def _card_tables(rules: HoldemRules, chips: ChipSet) -> list[CardTable | CardLegend]:
    hands = guide(rules)
    ranking = CardLegend(hands.table_title, [(row.text, row.name) for row in hands.table])
    if not rules.fee_percent:
        return [ranking]
    pots = [chips.round_down(times * rules.big_blind) or chips.unit for times in _POTS_IN_BIG_BLINDS]
    fees = [amount_text(_fee_on(pot, rules, chips)) for pot in pots]
    return [ranking, CardTable(_("Fee"), [_("Pot"), *map(amount_text, pots)], [[_("Fee"), *fees]])]


def _round_columns() -> list[FormColumn]:
    return [
        FormColumn(_("Winning seat"), 1.6),
        FormColumn(_("Pot"), 1.6),
        FormColumn(_("Fee"), 1.3),
        FormColumn(_("Tip"), 1.3),
        FormColumn(_("Notes"), 4),
    ]


PLANNING = Planning[HoldemRules](
    settings=SETTINGS,
    no_odds=N_("Guests play each other, so the house has no edge."),
    tray=TrayModel(
        seats=MAX_SEATS,
        rounds_an_hour=20,
        usual_stake=lambda rules: 10 * rules.big_blind,
        stake_title=N_("Typical pot"),
        flow=_flow,
        assumptions=lambda: [
            _("Hold'em pays from the pot and takes the fee on every hand. Its float is one pot, for change.")
        ],
    ),
    drills=DRILLS,
    papers=Papers(
        how_to_enter=N_(
            "Name the winner (W) and enter the pot (P). In doubt, type each card's rank and suit, or tap it."
        ),
        card_keys=[*rank_legend(), *SUIT_LEGEND],
        keys=PRINTED_KEYS,
        tables=_card_tables,
        round_columns=_round_columns,
    ),
)
