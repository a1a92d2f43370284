"""Roulette before the night: its settings, odds, tray, drills and papers."""

from collections import Counter
from fractions import Fraction

from dealerdesk.core.bets import common_stakes
from dealerdesk.core.chips import ChipSet, amount_text
from dealerdesk.core.i18n import N_, _
from dealerdesk.games.interface.keys import BET_KEYS
from dealerdesk.games.interface.odds import Ending, Odds, OddsLine, OddsTable, odds_on
from dealerdesk.games.interface.papers import CardTable, FormColumn, Papers, bets_column, winnings_table
from dealerdesk.games.interface.planning import Planning
from dealerdesk.games.interface.settings import Setting
from dealerdesk.games.interface.tray import HouseBanked, TrayModel
from dealerdesk.games.roulette.drills import DRILLS
from dealerdesk.games.roulette.guide import guide, odds_rows
from dealerdesk.games.roulette.keys import CASH_CHIPS, NO_SPIN, WHEEL_CHIPS
from dealerdesk.games.roulette.play import Spin
from dealerdesk.games.roulette.rules import OUTSIDE, RouletteRules, kind_of, winning_spots

_INSIDE = N_("For one guest on one number, or on one line or corner between numbers.")
_OUTSIDE = N_("For one guest on one dozen, column or even chance.")
SETTINGS = (
    Setting("double_zero", N_("The wheel has 00"), N_("It doubles the house's edge.")),
    Setting("half_back_on_zero", N_("Half back on a zero"), N_("For the even chances only.")),
    Setting("wheel_chip", N_("A wheel chip is worth"), N_("For totalling a guest's chips."), in_chips=True),
    Setting("inside_minimum", N_("Inside minimum"), _INSIDE),
    Setting("inside_maximum", N_("Inside maximum"), _INSIDE),
    Setting("minimum", N_("Outside minimum"), _OUTSIDE),
    Setting("maximum", N_("Outside maximum"), _OUTSIDE),
    Setting("straight_pays", N_("A straight pays"), N_("One number.")),
    Setting("split_pays", N_("A split pays"), N_("Two numbers side by side.")),
    Setting("street_pays", N_("A street pays"), N_("A row of three numbers.")),
    Setting("corner_pays", N_("A corner pays"), N_("Four numbers that meet.")),
    Setting("five_pays", N_("The five pays"), N_("The five is 0, 00, 1, 2 and 3.")),
    Setting("line_pays", N_("A line pays"), N_("Two rows of three numbers.")),
    Setting("dozen_pays", N_("A dozen pays"), N_("1–12, 13–24 or 25–36.")),
    Setting("column_pays", N_("A column pays"), N_("Every third number, from 1, 2 or 3.")),
    Setting("even_money_pays", N_("An even chance pays"), N_("Red, black, odd, even, 1–18 or 19–36.")),
)


def _endings(rules: RouletteRules) -> list[Ending]:
    return [Ending(Fraction(1, len(rules.wheel)), winning_spots(number, rules)) for number in rules.wheel]


def _odds_by_spot(rules: RouletteRules) -> dict[str, Odds]:
    endings = _endings(rules)
    return {spot: odds_on(spot, endings) for spot in Spin.spots(rules)}


def _odds_lines(rules: RouletteRules) -> list[OddsLine]:
    examples = {kind_of(spot): spot for spot in Spin.spots(rules)}
    endings = _endings(rules)
    return [OddsLine.of(name, odds_on(examples[kind], endings)) for kind, name in odds_rows(rules).items()]


def _flow(rules: RouletteRules) -> HouseBanked:
    def place(spot: str) -> str:
        if spot in OUTSIDE:
            return "outside"
        return "number" if kind_of(spot) == "straight" else "between"

    shares = {"outside": 0.5, "number": 0.25, "between": 0.25}
    sharing = Counter(map(place, Spin.spots(rules)))
    mix = {spot: shares[place(spot)] / sharing[place(spot)] for spot in Spin.spots(rules)}
    return HouseBanked(_endings(rules), mix, rules.maximum_on)


def _card_tables(rules: RouletteRules, chips: ChipSet) -> list[CardTable]:
    """Tabulates winnings as amounts, and in chips for totalling a stack when the laptop is down."""
    counts = range(1, 11)
    rows = [[row.name, *(amount_text(count * row.odds[0]) for count in counts)] for row in guide(rules).table]
    in_chips = CardTable(_("Chips won, by the chips staked"), [_("Bet on"), *map(str, counts)], rows[:-3], 1)
    return [winnings_table(guide(rules), common_stakes(rules.inside_minimum, chips), chips), in_chips]


PLANNING = Planning[RouletteRules](
    settings=SETTINGS,
    odds=OddsTable(by_bet=_odds_by_spot, lines=_odds_lines),
    tray=TrayModel(
        seats=10,
        rounds_an_hour=30,
        usual_stake=lambda rules: 2 * rules.minimum,
        stake_title=N_("Typical stake"),
        least_bet=lambda rules: min(rules.inside_minimum, rules.minimum),
        flow=lambda rules, _chips, _stake, _variant: _flow(rules),
        assumptions=lambda: [_("Roulette bets: half outside, a quarter on one number, the rest between.")],
    ),
    drills=DRILLS,
    papers=Papers(
        how_to_enter=N_(
            "Type the number and Enter. For a guest's total: *, a digit for each kind, and Enter."
        ),
        keys=[WHEEL_CHIPS, CASH_CHIPS, NO_SPIN, *BET_KEYS],
        tables=_card_tables,
        round_columns=lambda: [FormColumn(_("Winning number"), 2), bets_column()],
    ),
)
