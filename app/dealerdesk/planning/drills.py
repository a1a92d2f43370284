"""Random rounds for a dealer to call. The answers come from the code that settles real ones."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from random import Random
from typing import Literal, NamedTuple

from dealerdesk.core.cards import cards_code
from dealerdesk.core.chips import amount_text, odds_text
from dealerdesk.core.i18n import N_, _
from dealerdesk.games.baccarat import commentary
from dealerdesk.games.baccarat.play import Coup
from dealerdesk.games.baccarat.rules import POINTS, SIDES, Hands, total, verdict_of
from dealerdesk.games.darts.play import Turn
from dealerdesk.games.darts.rules import DARTS, SECTOR_SCORES, band_for, band_text
from dealerdesk.games.game import Play
from dealerdesk.games.holdem.commentary import seat_name, winners_text
from dealerdesk.games.holdem.play import Hand, Seat
from dealerdesk.games.holdem.ranking import strength
from dealerdesk.games.registry import HouseRules
from dealerdesk.games.sicbo.play import Roll
from dealerdesk.games.sicbo.rules import FACES

CHOICES = 4


class Pieces(NamedTuple):
    kind: Literal["dice", "ranks", "cards", "darts", "chips"]
    caption: str
    items: tuple[int, ...] | tuple[str, ...]
    """For chips, one amount."""


class Question(NamedTuple):
    prompt: str
    scene: tuple[tuple[Pieces, ...], ...]
    """Rows of pieces."""
    answers: tuple[str, ...]
    right: int
    why: str


def _deal_coup(chance: Random, house: HouseRules, most: int = 6) -> Coup:
    ranks = chance.sample(list(POINTS), most, counts=[4 * house.baccarat.decks] * len(POINTS))
    coup = Coup()
    while len(coup.cards) < most and coup.hands().next_side:
        coup = Coup(cards=tuple(ranks[: len(coup.cards) + 1]))
    return coup


def _hands_row(hands: Hands) -> tuple[Pieces, ...]:
    return tuple(
        Pieces("ranks", commentary.spot_name(side), hand) for side, hand in zip(SIDES, hands, strict=True)
    )


def _roll(chance: Random) -> Roll:
    """Triples are where dealers go wrong, so they come far more often than at the table."""
    dice = chance.choices(FACES, k=3)
    return Roll(dice=tuple(dice[:1] * 3 if chance.random() < 0.2 else dice))


def _amount_question(
    chance: Random,
    prompt: str,
    scene: tuple[tuple[Pieces, ...], ...],
    due: int,
    slips: Iterable[int],
    why: str,
) -> Question:
    """`slips` are what a dealer might pay by mistake."""
    wrong = sorted(set(slips) - {due})
    amounts = sorted([due, *chance.sample(wrong, min(CHOICES - 1, len(wrong)))])
    answers = tuple(amount_text(amount) if amount else _("Nothing") for amount in amounts)
    return Question(prompt, scene, answers, amounts.index(due), why)


def _payout(
    chance: Random,
    house: HouseRules,
    result: tuple[Pieces, ...],
    bet: Pieces,
    odds: Fraction | None,
    reason: str,
) -> Question:
    chips, stake = house.chip_set, int(bet.items[0])
    due = chips.winnings(stake, odds or Fraction())
    if odds:
        verdict = _("A stake of {stake} at {odds} wins {amount}, and the stake goes back too.").format(
            stake=amount_text(stake), odds=odds_text(odds), amount=amount_text(due)
        )
        if due != stake * odds:
            verdict += " " + _("That is {exact} rounded down.").format(exact=amount_text(stake * odds))
    else:
        verdict = _("The bet loses.") if odds is None else _("The stake goes back, with no winnings.")
    slips = (
        0,
        stake,
        due + stake,
        2 * due,
        chips.round_down(due // 2),
        *((2 * stake, 5 * stake) * (due <= stake)),
    )
    prompt = _("What winnings do you pay?")
    return _amount_question(chance, prompt, (result, (bet,)), due, slips, f"{reason} {verdict}")


def _spot_payout(
    chance: Random, house: HouseRules, play: Play, result: tuple[Pieces, ...], reason: str
) -> Question:
    rules, chips = house.of(play.game), house.chip_set
    pays = play.pays(rules)
    spot = chance.choice(list(pays) if pays and chance.random() < 0.8 else play.SPOTS)
    stake = min(rules.minimum * chance.choice((1, 2, 3, 4, 5, 10)), rules.maximum)
    bet = Pieces("chips", play.spot_name(spot), (chips.round_down(stake) or chips.unit,))
    return _payout(chance, house, result, bet, pays.get(spot), reason)


def _who_draws(chance: Random, house: HouseRules) -> Question:
    hands = _deal_coup(chance, house, chance.choice((4, 5, 5))).hands()
    answers = (_("Player draws"), _("Banker draws"), _("No more cards"))
    why = commentary.instruction(hands).reason if hands.next_side else commentary.closing_reason(hands)
    if len(hands.banker) == 3:
        return _who_draws(chance, house)
    return Question(
        _("Who draws?"), (_hands_row(hands),), answers, (*SIDES, None).index(hands.next_side), why
    )


def _totals(hands: Hands) -> str:
    return _("Player has {player} and Banker has {banker}.").format(
        player=total(hands.player), banker=total(hands.banker)
    )


def _coup_winner(chance: Random, house: HouseRules) -> Question:
    hands, winners = _deal_coup(chance, house).hands(), (*SIDES, "tie")
    answers = tuple(map(commentary.spot_name, winners))
    right = winners.index(verdict_of(hands).winner)
    return Question(_("Who wins?"), (_hands_row(hands),), answers, right, _totals(hands))


def _coup_payout(chance: Random, house: HouseRules) -> Question:
    coup = _deal_coup(chance, house)
    return _spot_payout(chance, house, coup, _hands_row(coup.hands()), _totals(coup.hands()))


def _roll_winner(chance: Random, house: HouseRules) -> Question:
    roll = _roll(chance)
    pays = roll.pays(house.sicbo)
    right = [("small" in pays), ("big" in pays), True].index(True)
    why = f"{roll.instruction(house.sicbo).reason} · " + _("Small is 4 to 10, and Big is 11 to 17.")
    scene = ((Pieces("dice", "", roll.dice),),)
    return Question(_("Who wins?"), scene, (_("Small"), _("Big"), _("Neither")), right, why)


def _roll_payout(chance: Random, house: HouseRules) -> Question:
    roll = _roll(chance)
    reason = roll.instruction(house.sicbo).reason + " ·"
    return _spot_payout(chance, house, roll, (Pieces("dice", "", roll.dice),), reason)


def _turn_payout(chance: Random, house: HouseRules) -> Question:
    throws = tuple(chance.choices([*SECTOR_SCORES, *map(str, range(1, 21)), "25", "50"], k=DARTS))
    points = Turn(throws=throws).points(house.darts)
    totals, odds = band_for(points, house.darts)
    reason = _("The darts total {total}, in the band {band}.").format(total=points, band=band_text(totals))
    bet = Pieces("chips", _("Stake for a turn"), (house.darts.stake,))
    return _payout(chance, house, (Pieces("darts", "", throws),), bet, odds, reason)


def _close_hands(chance: Random) -> tuple[Sequence[int], Sequence[int], Sequence[int]]:
    """A board and two hands, usually of one category, because those are the hard ones to call."""
    while True:
        cards = chance.sample(range(52), 9)
        board, first, second = cards[:5], cards[5:7], cards[7:]
        if strength(board + first)[0] == strength(board + second)[0] or chance.random() < 0.25:
            return board, first, second


def _showdown_winner(chance: Random, house: HouseRules) -> Question:
    board, *holes = _close_hands(chance)
    seats = tuple(Seat(seat=number, cards=cards_code(hole)) for number, hole in enumerate(holes, 1))
    hand = Hand(board=cards_code(board), seats=seats, pot=20 * house.chip_set.unit, tip=0)
    showdown = hand.showdown(house.holdem, house.chip_set)
    answers = tuple(map(winners_text, ((1,), (2,), (1, 2))))
    scene = (
        (Pieces("cards", "", tuple(board)),),
        tuple(Pieces("cards", seat_name(number), tuple(hole)) for number, hole in enumerate(holes, 1)),
    )
    award = showdown.awards[0]
    return Question(
        _("Who wins?"), scene, answers, answers.index(winners_text(award.shares)), showdown.reason(award)
    )


def _pot_payout(chance: Random, house: HouseRules) -> Question:
    chips = house.chip_set
    pot = chips.round_down(house.holdem.big_blind * chance.randint(4, 60) // 2) or chips.unit
    # With no fee, only a split pot leaves anything to work out.
    winners = tuple(range(1, 1 + chance.choice((1, 1, 2, 3) if house.holdem.fee_percent else (2, 3))))
    hand = Hand(pot=pot, seats=tuple(Seat(seat=number) for number in winners), winners=winners)
    award = hand.showdown(house.holdem, chips).awards[0]
    fee = _("The fee of {percent}% on {pot} is {fee}, which leaves {amount}.").format(
        percent=amount_text(house.holdem.fee_percent),
        pot=amount_text(pot),
        fee=amount_text(award.fee),
        amount=amount_text(pot - award.fee),
    )
    why = [fee] if house.holdem.fee_percent else []
    if len(winners) > 1:
        shares = " + ".join(map(amount_text, award.shares.values()))
        why.append(_("Odd chips go left of the button: {shares}.").format(shares=shares))
    due = award.shares[1]
    slips = (chips.round_down(pot // len(winners)), due + chips.unit, max(due - chips.unit, 0), pot)
    scene = ((Pieces("chips", winners_text(winners), (pot,)),),)
    prompt = _("What does seat 1, left of the button, take?")
    return _amount_question(chance, prompt, scene, due, slips, " ".join(why))


class Drill(NamedTuple):
    game: str
    title: str
    """Untranslated."""
    deal: Callable[[Random, HouseRules], Question]


_DRAWS, _WINS, _PAYS = N_("Who draws?"), N_("Who wins?"), N_("What do you pay?")
DRILLS = {
    "sicbo-wins": Drill("sicbo", _WINS, _roll_winner),
    "sicbo-pays": Drill("sicbo", _PAYS, _roll_payout),
    "holdem-wins": Drill("holdem", _WINS, _showdown_winner),
    "holdem-pays": Drill("holdem", _PAYS, _pot_payout),
    "baccarat-draws": Drill("baccarat", _DRAWS, _who_draws),
    "baccarat-wins": Drill("baccarat", _WINS, _coup_winner),
    "baccarat-pays": Drill("baccarat", _PAYS, _coup_payout),
    "darts-pays": Drill("darts", _PAYS, _turn_payout),
}
