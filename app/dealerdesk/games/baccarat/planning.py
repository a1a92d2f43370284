"""Baccarat before the night: its settings, odds, tray, drills and papers."""

from dealerdesk.core.bets import common_stakes
from dealerdesk.core.chips import ChipSet
from dealerdesk.core.i18n import N_, _
from dealerdesk.games.baccarat.commentary import spot_name
from dealerdesk.games.baccarat.drills import DRILLS
from dealerdesk.games.baccarat.guide import guide
from dealerdesk.games.baccarat.keys import PRINTED_KEYS
from dealerdesk.games.baccarat.odds import BET_MIX, assumptions, endings, odds_by_spot, odds_lines
from dealerdesk.games.baccarat.rules import BANKER_DRAWS_AGAINST, BaccaratRules, Side, banker_draws
from dealerdesk.games.interface.keys import rank_legend
from dealerdesk.games.interface.odds import OddsTable
from dealerdesk.games.interface.papers import CardTable, FormColumn, Papers, bets_column, winnings_table
from dealerdesk.games.interface.planning import Planning
from dealerdesk.games.interface.settings import LIMIT_SETTINGS, Setting
from dealerdesk.games.interface.tray import HouseBanked, TrayModel

SETTINGS = (
    Setting("player_pays", N_("Player pays"), N_("Winnings for each chip staked. The stake goes back too.")),
    Setting("banker_pays", N_("Banker pays"), N_("Banker wins more often, so casinos pay 0.95.")),
    Setting(
        "banker_six_reduced", N_("Banker pays less on 6"), N_("The usual way to do without a commission.")
    ),
    Setting("banker_six_pays", N_("Banker on 6 pays"), N_("Used only when the switch above is on.")),
    Setting("tie_pays", N_("Tie pays"), N_("On a tie, Player and Banker stakes go back.")),
    Setting("pair_pays", N_("A pair pays"), N_("A side's first two cards have the same rank.")),
    Setting("decks", N_("Decks in the shoe"), N_("Fewer decks make pairs rarer.")),
    *LIMIT_SETTINGS,
    Setting("tie_maximum", N_("Tie limit"), N_("The maximum on Tie, which may rise with more players.")),
    Setting(
        "check_both_sides",
        N_("Warn of bets on both sides"),
        N_("A guest may not back both Player and Banker."),
    ),
    Setting("check_tie_only", N_("Warn of Tie bets alone"), N_("A coup may not start with only Tie bets.")),
    Setting(
        "check_differential", N_("Warn of uneven sides"), N_("Limits what the house can lose on one coup.")
    ),
    Setting("differential", N_("Largest gap"), N_("Between all Player stakes and all Banker stakes.")),
    Setting("practice_coups", N_("Practice coups"), N_("Allowed before a shoe's first bet.")),
    Setting(
        "court_card_burns",
        N_("Burn for 10, J, Q or K"),
        N_("Cards burnt when one of these is turned for a new shoe."),
    ),
)


def _third_card_table() -> CardTable:
    thirds = (None, *range(10))
    heading = [_("Banker has"), _("Player stood"), *map(str, thirds[1:])]
    rows = [
        [str(total), *("●" if banker_draws(total, third) else "–" for third in thirds)]
        for total in range(len(BANKER_DRAWS_AGAINST))
    ]
    return CardTable(_("Banker draws (●) by the value of Player's third card"), heading, rows, padding=1)


def _card_tables(rules: BaccaratRules, chips: ChipSet) -> list[CardTable]:
    return [_third_card_table(), winnings_table(guide(rules), common_stakes(rules.minimum, chips), chips)]


def _round_columns() -> list[FormColumn]:
    cards = [FormColumn(f"{spot_name(side)} {card}", 1.4) for card in (1, 2, 3) for side in Side]
    return [*cards, bets_column()]


PLANNING = Planning[BaccaratRules](
    settings=SETTINGS,
    odds=OddsTable(by_bet=odds_by_spot, lines=odds_lines),
    tray=TrayModel(
        seats=9,
        rounds_an_hour=45,
        usual_stake=lambda rules: 2 * rules.minimum,
        stake_title=N_("Typical stake"),
        least_bet=lambda rules: rules.minimum,
        flow=lambda rules, _chips, _stake, _variant: HouseBanked(endings(rules), BET_MIX, rules.maximum_on),
        assumptions=assumptions,
    ),
    drills=DRILLS,
    papers=Papers(
        how_to_enter=N_(
            "Press one key for each card as it is turned, Player's two first, and pay what the screen shows. "
            "The coup saves itself."
        ),
        card_keys=rank_legend(),
        keys=PRINTED_KEYS,
        tables=_card_tables,
        round_columns=_round_columns,
    ),
)
