"""Its settings, odds, tray, drill and papers."""

from fractions import Fraction
from itertools import product
from random import Random

from dealerdesk.games.dragon_tiger.play import ORDER, SPOTS, Duel, DuelRules, guide, random_duel

from dealerdesk.core.bets import common_stakes
from dealerdesk.core.chips import ChipSet
from dealerdesk.games.interface.drills import WHAT_TO_PAY, Drill, DrillQuestion, ShownRanks, spot_question
from dealerdesk.games.interface.keys import BET_KEYS, rank_legend
from dealerdesk.games.interface.odds import Ending, Odds, OddsLine, OddsTable, odds_on
from dealerdesk.games.interface.papers import FormColumn, Papers, bets_column, winnings_table
from dealerdesk.games.interface.planning import Planning
from dealerdesk.games.interface.settings import LIMIT_SETTINGS, Setting
from dealerdesk.games.interface.tray import HouseBanked, TrayModel


def _endings(rules: DuelRules) -> list[Ending]:
    deals = list(product(ORDER, repeat=2))
    return [Ending(Fraction(1, len(deals)), Duel(ranks=ranks).pays(rules)) for ranks in deals]


def _odds(rules: DuelRules) -> dict[str, Odds]:
    return {spot: odds_on(spot, _endings(rules)) for spot in SPOTS}


def _payout(chance: Random, rules: DuelRules, chips: ChipSet) -> DrillQuestion:
    duel = random_duel(chance, [])
    return spot_question(chance, rules, chips, duel, (ShownRanks("", duel.ranks),), f"{duel.winner()} wins.")


PLANNING = Planning[DuelRules](
    settings=[
        Setting("side_pays", "A side pays", "Dragon or Tiger."),
        Setting("tie_pays", "A tie pays", "Both cards have one rank."),
        *LIMIT_SETTINGS,
    ],
    odds=OddsTable(
        by_bet=_odds,
        lines=lambda rules: [OddsLine.of(Duel.spot_name(spot), odds) for spot, odds in _odds(rules).items()],
    ),
    tray=TrayModel(
        seats=7,
        rounds_an_hour=60,
        usual_stake=lambda rules: rules.minimum,
        stake_title="Typical stake",
        flow=lambda rules, _chips, _stake, _variant: HouseBanked(
            _endings(rules), dict.fromkeys(SPOTS, 1 / 3), rules.maximum_on
        ),
    ),
    drills=[Drill("pays", WHAT_TO_PAY, _payout)],
    papers=Papers(
        how_to_enter="Press Dragon's card, then Tiger's.",
        card_keys=rank_legend(),
        keys=BET_KEYS,
        tables=lambda rules, chips: [
            winnings_table(guide(rules), common_stakes(rules.minimum, chips), chips)
        ],
        round_columns=lambda: [FormColumn("Dragon", 1.5), FormColumn("Tiger", 1.5), bets_column()],
    ),
)
