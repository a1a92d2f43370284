"""What Setup needs to know of Hold'em: its settings, its tray, its drills and its printed cards."""

from random import Random

from dealerdesk.core.cards import Card, cards_code
from dealerdesk.core.chips import ChipSet, amount_text
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.schema import MAX_AMOUNT
from dealerdesk.games.holdem.commentary import pots_text, seat_name, why_won, winners_text
from dealerdesk.games.holdem.game import guide
from dealerdesk.games.holdem.keys import KEYS, SUIT_LEGEND
from dealerdesk.games.holdem.play import Hand, Seat
from dealerdesk.games.holdem.ranking import strength
from dealerdesk.games.holdem.rules import MAX_SEATS, HoldemRules
from dealerdesk.games.holdem.showdown import build_pots
from dealerdesk.games.interface import drills
from dealerdesk.games.interface.drills import Drill, DrillQuestion, ShownCards, ShownChips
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


def _close_hands(chance: Random) -> list[list[Card]]:
    """Deals a board and two hands, usually of one category, because those are the hard ones to call."""
    while True:
        cards = chance.sample(range(52), 9)
        board, *holes = dealt = [cards[:5], cards[5:7], cards[7:]]
        if len({strength(board + hole)[0] for hole in holes}) == 1 or chance.random() < 0.25:
            return dealt


def _showdown_winner(chance: Random, rules: HoldemRules, chips: ChipSet) -> DrillQuestion:
    board, *holes = _close_hands(chance)
    seats = tuple(Seat(seat=number, cards=cards_code(hole)) for number, hole in enumerate(holes, 1))
    hand = Hand(board=cards_code(board), seats=seats, pot=20 * chips.unit, tip=0)
    showdown = hand.showdown(rules, chips)
    answers = tuple(map(winners_text, ((1,), (2,), (1, 2))))
    scene = (
        (ShownCards("", tuple(board)),),
        tuple(ShownCards(seat_name(number), tuple(hole)) for number, hole in enumerate(holes, 1)),
    )
    award = showdown.awards[0]
    return DrillQuestion(
        _("Who wins?"), scene, answers, answers.index(winners_text(award.shares)), why_won(showdown, award)
    )


def _pot_payout(chance: Random, rules: HoldemRules, chips: ChipSet) -> DrillQuestion:
    pot = chips.round_down(rules.big_blind * chance.randint(4, 60) // 2) or chips.unit
    # With no fee, only a split pot leaves anything to work out.
    winners = tuple(range(1, 1 + chance.choice((1, 1, 2, 3) if rules.fee_percent else (2, 3))))
    hand = Hand(pot=pot, seats=tuple(Seat(seat=number) for number in winners), winners=winners)
    award = hand.showdown(rules, chips).awards[0]
    fee = _("The fee of {percent}% on {pot} is {fee}, which leaves {amount}.").format(
        percent=amount_text(rules.fee_percent),
        pot=amount_text(pot),
        fee=amount_text(award.fee),
        amount=amount_text(pot - award.fee),
    )
    why = [fee] if rules.fee_percent else []
    if len(winners) > 1:
        shares = " + ".join(map(amount_text, award.shares.values()))
        why.append(_("Odd chips go left of the button: {shares}.").format(shares=shares))
    due = award.shares[1]
    mistakes = (chips.round_down(pot // len(winners)), due + chips.unit, max(due - chips.unit, 0), pot)
    scene = ((ShownChips(winners_text(winners), pot),),)
    prompt = _("What does seat 1, left of the button, take?")
    return drills.amount_question(chance, prompt, scene, due, mistakes, " ".join(why))


def _side_pot(chance: Random, rules: HoldemRules, chips: ChipSet) -> DrillQuestion:
    step = chips.round_down(rules.big_blind) or chips.unit
    short = step * chance.randint(1, 9)
    full = short + step * chance.randint(1, 12)
    stakes = dict(enumerate([short] + [full] * chance.randint(2, 3), 1))
    pots = build_pots(stakes, stakes)
    main, side = (pot.amount for pot in pots)
    scene = (tuple(ShownChips(seat_name(seat), stake) for seat, stake in stakes.items()),)
    if chance.random() < 0.5:
        prompt = _("Seat 1 is all-in. How much is in the main pot, before any fee?")
        right = main
    else:
        prompt = _("Seat 1 is all-in. How much is in the side pot, before any fee?")
        right = side
    mistakes = (main, side, main + side, right + short, abs(right - short), full - short)
    return drills.amount_question(chance, prompt, scene, right, mistakes, pots_text(pots, stakes))


DRILLS = (
    Drill("wins", drills.WHO_WINS, _showdown_winner),
    Drill("pays", drills.WHAT_TO_PAY, _pot_payout),
    Drill("side-pots", N_("Side pots"), _side_pot),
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
        keys=KEYS,
        tables=_card_tables,
        round_columns=_round_columns,
    ),
)
