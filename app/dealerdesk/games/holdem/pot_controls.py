"""The keys for a hand's winners and amounts, and what is asked when an input has two meanings."""

from itertools import pairwise, zip_longest

from dealerdesk.core.chips import amount_text
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.text import joined
from dealerdesk.games.holdem import inputs
from dealerdesk.games.holdem.commentary import pot_name, seat_name, winners_text
from dealerdesk.games.holdem.entry import HandEntry
from dealerdesk.games.holdem.keys import KEYS
from dealerdesk.games.holdem.mishaps import CARDS_SPEAK, WARNINGS
from dealerdesk.games.holdem.moment import HandMoment, ask_seat
from dealerdesk.games.holdem.play import Hand, Pile
from dealerdesk.games.holdem.rows import pot_without_amount, seat_of
from dealerdesk.games.holdem.showdown import best_hands
from dealerdesk.games.interface.game import AnyPlayed
from dealerdesk.games.interface.inputs import Follows, TableEvent
from dealerdesk.games.table.events import Begin, Clear, Enter, Reopen, Ruling, Void, in_turn, intent
from dealerdesk.games.table.menus import NOTHING, ask_amount, guarded_menu, numbered_menu
from dealerdesk.games.table.questions import which_round
from dealerdesk.games.table.state import Alert, Closed, Entering, MenuLine, Prompt, Saved, TableMenu


def _on_show(now: HandMoment, event: TableEvent) -> TableEvent:
    """Makes an event one for the hand on show, even if that has closed."""
    return in_turn(Reopen(now.logged.subject), event) if now.is_over and now.logged else event


def _title(now: HandMoment) -> str:
    return now.logged.title() if now.logged else ""


# Winners and amounts.


def _would_end_hand(now: HandMoment, seat: int) -> bool:
    """Whether naming this winner would close the saved hand and begin the next."""
    winner = inputs.PickWinner(seat)
    return isinstance(now.phase, Saved) and now.follows(now.round, winner) == Follows.NEXT_ROUND


@intent
def key_winner(now: HandMoment, seat: int) -> TableEvent:
    """Names a winner. If that begins the next hand it says so, since a correction may have been meant."""
    winner = _for_its_hand(now, inputs.PickWinner(seat))
    is_next = _would_end_hand(now, seat)
    if not (is_next and now.logged and len(now.rows) == 1 and seat not in now.rows[0].winners):
        return winner
    return in_turn(winner, _may_correct(now.logged))


def _may_correct(earlier: AnyPlayed) -> Alert:
    answers = (
        MenuLine(_("It wins the next hand"), NOTHING),
        MenuLine(_("It won round {number}").format(number=earlier.number), _as_correction(earlier.subject)),
    )
    text = _("This is a new hand. If it corrects round {number}, press +.").format(number=earlier.number)
    return Alert(text, answers=answers)


@intent
def _as_correction(now: HandMoment, subject: str) -> TableEvent:
    """Voids the hand on show, and gives its winner and any amount to the hand before."""
    hand = now.play
    amount = [inputs.SetAmount(0, hand.pot)] if hand.pot else []
    void = Void(N_("Entered by mistake"))
    return in_turn(void, Reopen(subject), inputs.SetWinners(0, hand.winners), *amount)


@intent
def tap_seat(now: HandMoment, seat: int) -> TableEvent:
    """Names a winner. If the hand has its winners and has not been ended, it asks what the tap was for."""
    winner = _for_its_hand(now, inputs.PickWinner(seat))
    if not _would_end_hand(now, seat):
        return winner
    lines = [MenuLine(_("It wins the next hand"), winner)]
    lines += [
        MenuLine(_("It won this one: {pot}").format(pot=pot_name(index)), inputs.SetWinners(index, (seat,)))
        for index, row in enumerate(now.rows)
        if seat in row.claimants and row.winners != (seat,)
    ]
    if not any(seat in row.winners for row in now.rows):
        lines.append(MenuLine(_("It shares this pot"), inputs.SplitWith(seat)))
    if now.play.board:
        lines.append(MenuLine(_("It shows its cards in this hand"), inputs.GoToPlace(seat)))
    return guarded_menu(seat_name(seat), lines, _title(now))


@intent
def split_with(now: HandMoment, seat: int) -> TableEvent:
    """Splits the pot. After a winner and his amount it asks which hand, since it could be the next."""
    split = inputs.SplitWith(seat)
    is_paid = isinstance(now.phase, Saved) and isinstance(now.last_input, inputs.PotAmount)
    return which_round(now, KEYS.split.label, split) if is_paid else split


@intent
def ask_pot(now: HandMoment) -> Prompt:
    is_same_hand = not isinstance(now.phase, Closed)
    index = pot_without_amount(now.entry.hand) if is_same_hand else None
    if index is not None and now.entry.hand.has_put_ins:
        return ask_amount(_("Pot total"), _give_amount(), _("All the chips in the middle, folded bets too."))
    return ask_amount(pot_name(index or 0), _give_amount(), _("The whole pile, before the fee comes off."))


@intent
def _give_amount(now: HandMoment, typed: str = "") -> TableEvent:
    """Gives the amount, and points out if this hand may have been meant to correct the one it cut short."""
    pot = now.payable(typed)
    amount = _for_its_hand(now, inputs.PotAmount(pot))
    for earlier in now.facts.latest()[-2:-1]:
        if not (isinstance(earlier.play, Hand) and now.state.alert == _may_correct(earlier)):
            continue
        if not earlier.play.pot:
            return in_turn(amount, _may_correct(earlier))
        if earlier.play.pot == pot:
            text = _("Round {number} had the same pot. If this is that hand again, press F6 and void one.")
            return in_turn(amount, Alert(text.format(number=earlier.number)))
    return amount


@intent
def ask_about_pot(now: HandMoment, index: int) -> TableMenu:
    """Offers to change one pot of the hand on show."""
    amount = ask_amount(pot_name(index), _set_amount(index), _title(now), now.rows[index].amount or None)
    more = [] if now.play.has_put_ins else [MenuLine(KEYS.pot_amount.label, amount, KEYS.pot_amount.keys)]
    title = _("{pot}: who won it?").format(pot=pot_name(index))
    return ask_seat(title, lambda seat: _on_show(now, inputs.SetWinners(index, (seat,))), _title(now), *more)


@intent
def _set_amount(now: HandMoment, index: int, typed: str = "") -> TableEvent:
    return _on_show(now, inputs.SetAmount(index, now.payable(typed)))


@intent
def ask_which_pot(now: HandMoment) -> TableEvent:
    lines = [MenuLine(pot_name(index), ask_about_pot(index)) for index in range(len(now.rows))]
    return numbered_menu(_("Which pot?"), lines) if lines[1:] else lines[0].event


@intent
def keep_rest(now: HandMoment) -> TableEvent:
    """Ends a hand that is being typed again, with its other winners and amounts as they were."""
    kept: list[TableEvent] = []
    for index, (old, new) in enumerate(zip_longest(now.entry.retyping, now.play.piles, fillvalue=Pile())):
        if index >= len(now.play.piles) and not now.play.has_put_ins:
            kept.append(inputs.AddSidePot())
        if old.amount and not new.amount:
            kept.append(inputs.SetAmount(index, old.amount))
        if old.winners and not new.winners:
            kept.append(inputs.SetWinners(index, old.winners))
    return in_turn(*kept, Enter())


@intent
def ask_tip(now: HandMoment) -> Prompt:
    hint = _("A tip takes the fee's place. 0 takes nothing; leave it empty for the fee.")
    return Prompt(_("Tip"), _give_tip(), hint)


@intent
def _give_tip(now: HandMoment, typed: str = "") -> TableEvent:
    tip = inputs.Tip(now.payable(typed, zero=True) if typed else None)
    if not (isinstance(now.phase, Closed) and now.logged and now.result and now.showdown):
        return Ruling(_("Tip"), tip)
    fee = sum(award.fee for award in now.showdown.awards)
    back = fee and tip.amount is not None and _("give back its fee of {fee}").format(fee=amount_text(fee))
    lines = [
        MenuLine(joined(now.logged.title(), back), _on_show(now, tip)),
        MenuLine(_("The next round"), in_turn(Begin(), tip)),
    ]
    return guarded_menu(_("Which round is it for?"), lines, _("Tip"))


# Put-ins.


def _shown_without_put_in(now: HandMoment) -> list[int]:
    return [seat.seat for seat in now.entry.hand.seats if seat.cards and seat.put_in is None]


@intent
def ask_whose_put_in(now: HandMoment) -> TableEvent:
    """Goes straight to a seat whose cards are shown and whose put-in is not known, or else asks which."""
    shown = _shown_without_put_in(now)
    if shown and not isinstance(now.phase, Closed):
        return ask_put_in(shown[0])
    return ask_seat(_("Whose put-in?"), ask_put_in)


@intent
def ask_put_in(now: HandMoment, seat: int, offered: int = 0, is_change: bool = False) -> Prompt:
    title = _("What did seat {number} put in?").format(number=seat)
    hint = _("All that it put in during the hand, blinds included.")
    return ask_amount(title, _give_put_in(seat, is_change), hint, offered or None)


@intent
def _give_put_in(now: HandMoment, seat: int, is_change: bool, typed: str = "") -> TableEvent:
    amount = now.payable(typed, zero=True)
    put_in = _on_show(now, inputs.ChangePutIn(seat, amount)) if is_change else inputs.PutIn(seat, amount)
    return in_turn(put_in, _ask_next_put_in(amount))


@intent
def _ask_next_put_in(now: HandMoment, offered: int) -> TableEvent | None:
    """Goes on to the next seat that has shown its cards, which has often put in the same."""
    shown = _shown_without_put_in(now)
    return ask_put_in(shown[0], offered) if shown and not now.entry.may_be_next_hand else None


@intent
def fold(now: HandMoment, seat: int) -> TableEvent:
    """Marks a seat as folded, or takes that mark off. Once there are put-ins, it asks for this seat's."""
    hand = now.entry.hand
    before = seat_of(hand, seat)
    asks = hand.has_put_ins and not before.folded and before.put_in is None
    return in_turn(inputs.ToggleFold(seat), *([ask_put_in(seat, 0, True)] if asks else []))


@intent
def _ask_folded_put_in(now: HandMoment, seat: int) -> TableEvent:
    if seat in now.entry.hand.put_ins:
        raise InputError(_("Seat {number} is in the hand already.").format(number=seat))
    return in_turn(inputs.ToggleFold(seat), ask_put_in(seat, now.entry.hand.dead_money, True))


# Questions.


def _possible_starts(now: HandMoment) -> dict[int, Hand]:
    """Finds the inputs with which the next hand may have begun, and the complete hand before each."""
    starts: dict[int, Hand] = {}
    for index, (before, after) in enumerate(pairwise(now.round.steps()), 1):
        is_own = isinstance(after.entry, HandEntry) and after.entry.room is None
        could_begin = isinstance(after.inputs[-1], inputs.DealCard | inputs.PutIn)
        if is_own or (before.is_complete and not could_begin):
            starts = {}
        elif before.is_complete and isinstance(before.play, Hand):
            starts[index] = before.play
    return starts


def _moving_on(now: HandMoment, index: int, kept: Hand) -> TableEvent:
    """Closes the hand as it was before an input, and gives the rest to the next.

    After a board, a card of the next hand may have been refused as a duplicate, so the rest is typed again.
    """
    again = (inputs.CompareHands(), Alert(_("Enter this hand's cards again, from the board's first.")))
    following = again if kept.board else now.round.inputs[index:]
    return in_turn(inputs.Resume(kept), Begin(), *following)


def _for_its_hand(now: HandMoment, entered: inputs.PickWinner | inputs.PotAmount) -> TableEvent:
    """Gives a winner or an amount to the hand that it is for.

    If cards were typed after a finished hand that had none, a second one shows that they began the next.
    """
    if now.entry.may_be_next_hand and (starts := _possible_starts(now)):
        index, kept = min(starts.items())
        if not kept.board and now.follows(now.round.first(index), entered) == Follows.NEXT_ROUND:
            return in_turn(_moving_on(now, index, kept), entered)
    return entered


def _verdict(now: HandMoment) -> str:
    strengths = now.entry.hand.strengths(now.rules)
    best = best_hands(strengths, strengths)
    return _("By these cards: {winners}.").format(winners=winners_text(best)) if len(strengths) > 1 else ""


def _which_hand(now: HandMoment) -> Alert:
    number = now.logged.number if now.logged else 0
    answers = [MenuLine(_("It all belongs to round {number}").format(number=number), inputs.SameHand())]
    for index, kept in _possible_starts(now).items():
        text = _("The next hand began with {piece}").format(piece=now.round.inputs[index].text())
        answers.append(MenuLine(text, _moving_on(now, index, kept)))
    text = _("Round {number} was not ended with Enter. Is this part of it? Press +.").format(number=number)
    return Alert(f"{_verdict(now)} {text}".strip(), _("Which hand?"), answers=tuple(answers))


def _whose_dead_money(now: HandMoment, amount: int) -> Alert:
    folded = ask_seat(_("Who folded?"), _ask_folded_put_in)
    answers = (
        MenuLine(_("A seat put it in, or part of it, and folded"), folded),
        MenuLine(_("It was blinds and small bets, all for the main pot"), inputs.DeadMoneyInMain()),
    )
    headline = _("Whose was the other {amount}?").format(amount=amount_text(amount))
    return Alert(_("The total is that much more than the put-ins. Press +."), headline, answers=answers)


def _as_earlier_pot(earlier: AnyPlayed, hand: Hand, amount: int) -> list[MenuLine]:
    """Offers an amount to each pot of the hand before. With put-ins there is one amount, the total."""
    label = _("It is the pot of {round}").format(round=earlier.title())
    count = 1 if hand.has_put_ins else len(hand.piles)
    return [
        MenuLine(
            joined(count > 1 and pot_name(index), label),
            in_turn(Clear(), Reopen(earlier.subject), inputs.SetAmount(index, amount)),
        )
        for index in range(count)
    ]


def _who_won(now: HandMoment, amount: int) -> Alert:
    answers = [MenuLine(_("Name the winner"), ask_seat(_("Who won?"), key_winner))]
    text = _("Tap the winner's seat, or press W.")
    last = now.last
    if last and last.result and isinstance(last.play, Hand) and not last.play.log:
        answers += _as_earlier_pot(last, last.play, amount)
        other = _("If it corrects round {number}, press +.")
        if pot_without_amount(last.play) is not None:
            other = _("Or is it for round {number}, which has no amount? Press +.")
        text = f"{text} {other.format(number=last.number)}"
    answers.append(MenuLine(_("Log it for its fee, with no winner"), inputs.NoWinner()))
    headline = _("New hand: who won {amount}?") if last else _("Who won {amount}?")
    return Alert(text, headline.format(amount=amount_text(amount)), answers=tuple(answers))


def _cards_or_name(now: HandMoment, overruled: list[int]) -> Alert:
    by_cards = in_turn(*(inputs.SetWinners(index, ()) for index in overruled))
    as_named = in_turn(inputs.SetWinners(0, now.entry.hand.winners), Enter())
    answers = (MenuLine(_("The cards decide"), by_cards), MenuLine(_("The named winner stands"), as_named))
    text = _("The cards do not agree with the named winner. Press +.")
    return Alert(f"{_verdict(now)} {text}", _("Who won?"), answers=answers)


def question(now: HandMoment) -> Alert | None:
    entry = now.entry
    hand = entry.hand
    if isinstance(now.phase, Closed):
        return None
    if entry.may_be_next_hand:
        return _which_hand(now)
    if dead_money := entry.unexplained_dead_money:
        return _whose_dead_money(now, dead_money)
    if isinstance(now.phase, Entering) and entry.is_amount_alone and not (hand.board or hand.side_pots):
        return _who_won(now, hand.pot or 0)
    if CARDS_SPEAK in hand.mishaps:
        return Alert(_(WARNINGS[CARDS_SPEAK]), _("Cards speak"), wrong=True)
    overruled = entry.overruled_pots(now.rules, now.chips)
    return _cards_or_name(now, overruled) if overruled or (entry.disputed and entry.can_compare) else None
