"""Blackjack before the night: its settings, odds, tray, drills and papers."""

from dealerdesk.core.bets import common_stakes
from dealerdesk.core.chips import ChipSet
from dealerdesk.core.i18n import N_, _
from dealerdesk.games.blackjack.commentary import dealer_result, settling
from dealerdesk.games.blackjack.drills import DRILLS
from dealerdesk.games.blackjack.guide import guide
from dealerdesk.games.blackjack.keys import PRINTED_KEYS
from dealerdesk.games.blackjack.odds import assumptions, endings, method, odds_by_bet, odds_lines
from dealerdesk.games.blackjack.rules import BlackjackRules
from dealerdesk.games.interface.keys import rank_legend
from dealerdesk.games.interface.odds import OddsTable
from dealerdesk.games.interface.papers import CardTable, FormColumn, Papers, winnings_table
from dealerdesk.games.interface.planning import Planning
from dealerdesk.games.interface.settings import Setting
from dealerdesk.games.interface.tray import HouseBanked, TrayModel

SETTINGS = (
    Setting(
        "blackjack_pays",
        N_("Blackjack pays"),
        N_("1.5 is the usual 3 to 2. 1.2 favours the house, and 2 the guests."),
    ),
    Setting(
        "insurance_pays", N_("Insurance pays"), N_("Winnings for each chip staked. The stake goes back too.")
    ),
    Setting("hits_soft_17", N_("The dealer draws on soft 17"), N_("A soft total counts an ace as 11.")),
    Setting("surrender", N_("Guests may surrender"), N_("After the dealer's look, for half the stake back.")),
    Setting("split_hands", N_("Most hands from a split"), N_("Split aces take one card each.")),
    Setting("decks", N_("Decks in the shoe"), N_("Fewer decks favour the guests.")),
    Setting("minimum", N_("Minimum bet"), N_("On one hand. A smaller bet warns, but stands.")),
    Setting("maximum", N_("Maximum bet"), N_("On one hand, before any double or split.")),
)


def _card_tables(rules: BlackjackRules, chips: ChipSet) -> list[CardTable]:
    finished = ("T7", "T8", "T9", "TT", "T56", "AT")
    rows = [[dealer_result(dealer), settling(dealer).sentence] for dealer in finished]
    rows.append([_("Bust"), settling("T6T").sentence])
    return [
        CardTable(_("When your hand is finished"), [_("Dealer"), _("Pay")], rows, padding=1),
        winnings_table(guide(rules), common_stakes(rules.minimum, chips), chips),
    ]


def _round_columns() -> list[FormColumn]:
    return [
        FormColumn(_("Dealer's cards, the up card first"), 4),
        FormColumn(_("Hands: badge, cards, stake"), 7),
    ]


PLANNING = Planning[BlackjackRules](
    settings=SETTINGS,
    odds=OddsTable(by_bet=odds_by_bet, lines=odds_lines, method=method),
    tray=TrayModel(
        seats=7,
        rounds_an_hour=40,
        usual_stake=lambda rules: 2 * rules.minimum,
        stake_title=N_("Typical stake"),
        least_bet=lambda rules: rules.minimum,
        flow=lambda rules, _chips, _stake, _variant: HouseBanked(
            endings(rules), {"hand": 1}, rules.maximum_on
        ),
        assumptions=assumptions,
    ),
    drills=DRILLS,
    papers=Papers(
        how_to_enter=N_(
            "When the guests have played, press one key for each of your own cards, the up card first. "
            "Draw, stand and pay as the screen says. The round saves itself."
        ),
        card_keys=rank_legend(),
        keys=PRINTED_KEYS,
        tables=_card_tables,
        round_columns=_round_columns,
    ),
)
