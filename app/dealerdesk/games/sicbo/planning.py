"""Sic Bo before the night: its settings, odds, tray, drills and papers."""

from dealerdesk.core.bets import common_stakes
from dealerdesk.core.chips import ChipSet
from dealerdesk.core.i18n import N_, _
from dealerdesk.games.interface.odds import OddsTable
from dealerdesk.games.interface.papers import CardTable, FormColumn, Papers, bets_column, winnings_table
from dealerdesk.games.interface.planning import Planning
from dealerdesk.games.interface.settings import LIMIT_SETTINGS, Setting
from dealerdesk.games.interface.tray import HouseBanked, TrayModel
from dealerdesk.games.sicbo.drills import DRILLS
from dealerdesk.games.sicbo.guide import guide
from dealerdesk.games.sicbo.keys import NO_ROLL, NUMPAD_BET_KEYS
from dealerdesk.games.sicbo.odds import BET_MIX, assumptions, endings, odds_by_spot, odds_lines
from dealerdesk.games.sicbo.rules import SicBoRules

SETTINGS = (
    Setting(
        "big_and_small_pay",
        N_("Big and Small pay"),
        N_("Winnings for each chip staked. The stake goes back too."),
    ),
    Setting(
        "triple_beats_big_and_small",
        N_("A triple beats Big and Small"),
        N_("When off, 2-2-2 is Small and 4-4-4 is Big."),
    ),
    Setting("single_pays", N_("A single pays"), N_("When its face shows on one, two or three dice.")),
    Setting("combo_pays", N_("A combo pays"), N_("Two chosen faces both show.")),
    Setting("double_pays", N_("A double pays"), N_("A chosen face shows at least twice.")),
    Setting("any_triple_pays", N_("Any triple pays"), N_("All three dice are alike.")),
    Setting("triple_pays", N_("A chosen triple pays"), N_("All three dice show the chosen face.")),
    Setting("total_pays", N_("Totals pay"), N_("The three dice add up to exactly this number.")),
    *LIMIT_SETTINGS,
)


def _card_tables(rules: SicBoRules, chips: ChipSet) -> list[CardTable]:
    return [winnings_table(guide(rules), common_stakes(rules.minimum, chips), chips)]


def _round_columns() -> list[FormColumn]:
    dice = [FormColumn(_("Die {number}").format(number=die), 1.1) for die in (1, 2, 3)]
    return [*dice, bets_column()]


PLANNING = Planning[SicBoRules](
    settings=SETTINGS,
    odds=OddsTable(by_bet=odds_by_spot, lines=odds_lines),
    tray=TrayModel(
        seats=12,
        rounds_an_hour=40,
        usual_stake=lambda rules: 2 * rules.minimum,
        stake_title=N_("Typical stake"),
        least_bet=lambda rules: rules.minimum,
        flow=lambda rules, _chips, _stake, _variant: HouseBanked(endings(rules), BET_MIX, rules.maximum_on),
        assumptions=assumptions,
    ),
    drills=DRILLS,
    papers=Papers(
        how_to_enter=N_("Press 1 to 6 for each die, and pay what the screen shows. The round saves itself."),
        keys=[*NUMPAD_BET_KEYS, NO_ROLL],
        tables=_card_tables,
        round_columns=_round_columns,
    ),
)
