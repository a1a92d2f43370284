"""Darts before the night: its settings, odds, tray, drill and papers."""

from dealerdesk.core.chips import ChipSet
from dealerdesk.core.i18n import N_, _
from dealerdesk.games.darts.drills import DRILLS
from dealerdesk.games.darts.guide import guide
from dealerdesk.games.darts.keys import PRINTED_KEYS
from dealerdesk.games.darts.odds import TURN, endings, odds_by_thrower, odds_lines, odds_method
from dealerdesk.games.darts.offer import MOST_EDGE_PERCENT, offer_pay_table
from dealerdesk.games.darts.rules import DartsRules
from dealerdesk.games.darts.throwers import THROWERS, USUAL_THROWER
from dealerdesk.games.interface.odds import OddsTable
from dealerdesk.games.interface.papers import FormColumn, Papers, winnings_table
from dealerdesk.games.interface.planning import Planning
from dealerdesk.games.interface.settings import RowList, Setting
from dealerdesk.games.interface.tray import HouseBanked, PayTableOffer, TrayModel, Variant

_BANDS = RowList({"at_least": N_("From total"), "pays": N_("Odds")}, N_("Add a band"), "{at_least}+ ×{pays}")
SETTINGS = (
    Setting(
        "bands",
        N_("Bands"),
        N_("Each runs up to the next. A total below the first loses the stake."),
        rows=_BANDS,
    ),
    Setting("stake", N_("Stake for a turn"), N_("Every turn costs exactly this."), in_chips=True),
    Setting("seconds", N_("Seconds for three darts"), N_("A later dart scores 0.")),
    Setting("turns_running", N_("Turns running"), N_("After this many, someone else must throw.")),
    Setting("bull", N_("Bull scores"), N_("The red centre of the board.")),
    Setting("outer_bull", N_("Outer bull scores"), N_("The green ring around it.")),
)


def _flow(rules: DartsRules, chips: ChipSet, stake: int, thrower: str) -> HouseBanked:
    return HouseBanked(endings(rules, thrower), {TURN: 1.0}, lambda _spot: rules.stake)


def _round_columns() -> list[FormColumn]:
    return [
        FormColumn(_("Badge"), 1.5),
        FormColumn(_("First dart"), 1.5),
        FormColumn(_("Second dart"), 1.5),
        FormColumn(_("Third dart"), 1.5),
        FormColumn(_("Total"), 1.2),
        FormColumn(_("Winnings paid"), 1.7),
    ]


PLANNING = Planning[DartsRules](
    settings=SETTINGS,
    odds=OddsTable(by_bet=odds_by_thrower, lines=odds_lines, method=odds_method),
    tray=TrayModel(
        seats=1,
        rounds_an_hour=60,
        usual_stake=lambda rules: rules.stake,
        stake_title=None,
        least_bet=lambda rules: rules.stake,
        flow=_flow,
        variant=Variant(
            "thrower",
            N_("Typical thrower"),
            {key: each.title for key, each in THROWERS.items()},
            USUAL_THROWER,
        ),
        offer=PayTableOffer(
            button=N_("Suggest a darts pay table…"),
            title=N_("A darts pay table"),
            loss_warning=N_("The darts pay table gives away about {amount} at each board."),
            basis=N_("The edge and the chance of each band are worked out for: {variant}."),
            most_edge_percent=MOST_EDGE_PERCENT,
            offer=offer_pay_table,
            lines=odds_lines,
        ),
    ),
    drills=DRILLS,
    papers=Papers(
        how_to_enter=N_(
            "Tap where each dart landed, or type its score and Enter. "
            "Pay what the screen shows. The turn saves itself."
        ),
        keys=PRINTED_KEYS,
        tables=lambda rules, chips: [winnings_table(guide(rules), [rules.stake], chips)],
        round_columns=_round_columns,
    ),
)
