"""A showdown as seat states, an instruction and a pay sheet."""

from dealerdesk.core.cards import Card, cards_text
from dealerdesk.core.chips import ChipSet, amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.games.holdem.commentary import category_name, hand_name, pot_name, seat_name, winners_text
from dealerdesk.games.holdem.entry import BOARD, ShowdownEntry
from dealerdesk.games.holdem.pots import share_out
from dealerdesk.games.holdem.ranking import best_five
from dealerdesk.games.holdem.rules import MAX_SEATS
from dealerdesk.games.holdem.showdown import Showdown
from dealerdesk.ui.games.holdem.table import BoardState, SeatState
from dealerdesk.ui.games.pay_sheet import Emphasis, PayLine, PaySheet
from dealerdesk.ui.painted.banner import Message, Tone


def winners(showdown: Showdown) -> set[int]:
    return {seat for award in showdown.awards for seat in award.shares}


def was_shown(showdown: Showdown, seat: int) -> bool:
    """Whether a seat's cards were turned up against another's. Only then may the guests see them."""
    return seat in showdown.strengths and len(showdown.strengths) > 1


def winning_cards(
    showdown: Showdown, board: list[Card], holes: dict[int, list[Card]]
) -> dict[int, list[Card]]:
    return {
        seat: best_five(board + holes[seat])
        for seat in sorted(winners(showdown))
        if was_shown(showdown, seat)
    }


def hand_caption(showdown: Showdown, fives: dict[int, list[Card]]) -> str:
    """The hand that takes the main pot, and its five cards."""
    seat = next((seat for seat in showdown.awards[0].shares if seat in fives), None)
    return "" if seat is None else f"{hand_name(showdown.strengths[seat])}   {cards_text(fives[seat])}"


def hand_label(showdown: Showdown | None, seat: int) -> str:
    return category_name(showdown.strengths[seat]) if showdown and seat in showdown.strengths else ""


def table_states(
    entry: ShowdownEntry, showdown: Showdown | None, cursor: int, *, for_guests: bool, announced: bool = True
) -> tuple[BoardState, dict[int, SeatState]]:
    """Until it is `announced`, the hands are shown and their winner is not."""
    board, holes = entry.hand.cards()
    fives = winning_cards(showdown, board, holes) if showdown and announced else {}
    playing = frozenset(card for five in fives.values() for card in five) or None
    won = winners(showdown) if showdown and announced else set()
    picked = {entry.picked.place: entry.picked.index} if entry.picked and not for_guests else {}
    seats = {}
    for number in range(1, MAX_SEATS + 1):
        seat = entry.seat(number)
        hidden = for_guests and not (showdown and was_shown(showdown, number))
        status = "" if hidden else hand_label(showdown, number)
        if seat.folded:
            status = _("Folded")
        seats[number] = SeatState(
            seat_name(number),
            () if hidden else tuple(holes.get(number, ())),
            status or (_("Winner") if entry.place_of(number) or number in won else ""),
            "" if seat.put_in is None else amount_text(seat.put_in),
            in_hand=number in holes and not seat.folded,
            face_down=hidden and bool(seat.cards) and not seat.folded,
            current=cursor == number,
            won=number in won,
            picked=picked.get(number),
            button=entry.hand.button == number,
            playing=playing if number in fives else None,
        )
    caption = hand_caption(showdown, fives) if showdown else ""
    return BoardState(tuple(board), cursor == BOARD, caption, playing, picked.get(BOARD)), seats


def showdown_message(showdown: Showdown) -> Message:
    main, *sides = showdown.awards
    if not main.shares:
        headline = _("Pot {amount}").format(amount=amount_text(main.pot.amount))
        return Message(headline, _("The fee and the shares are on the right."), Tone.RESULT)
    others = [
        _("{pot}: {winners}.").format(pot=pot_name(index), winners=winners_text(award.shares))
        for index, award in enumerate(sides, 1)
    ]
    return Message(winners_text(main.shares), " ".join([showdown.reason(main), *others]), Tone.RESULT)


def _split_lines(amount: int, chips: ChipSet) -> list[PayLine]:
    """What each would take, when the winners are not known."""
    lines = [PayLine(_("One winner"), "", amount, Emphasis.PAY, pushed=True)]
    for count in (2, 3):
        each = min(share_out(amount, range(count), 0, chips.unit).values())
        odd = _("{amount} over, left of the button").format(amount=amount_text(amount - each * count))
        lines.append(
            PayLine(
                _("Split {count} ways, each").format(count=count),
                odd if amount > each * count else "",
                each,
                Emphasis.PAY,
            )
        )
    return lines


def showdown_sheet(showdown: Showdown, chips: ChipSet) -> PaySheet:
    awards = showdown.awards
    total = sum(a.pot.amount for a in awards)
    fee = sum(a.fee for a in awards)
    tip = sum(showdown.tips.values())
    lines = [
        PayLine(seat_name(seat), _("Uncalled: give it back"), amount, Emphasis.PAY)
        for seat, amount in showdown.returned.items()
    ]
    lines += [
        PayLine(title, _("Into the tray"), amount, Emphasis.COLLECT)
        for title, amount in ((_("Fee"), fee), (_("Tip"), tip))
        if amount
    ]
    if not total:
        ranked = sorted(showdown.strengths, key=showdown.strengths.__getitem__, reverse=True)
        won = winners(showdown)
        lines += [
            PayLine(
                seat_name(s),
                hand_name(showdown.strengths[s]),
                tone=Emphasis.LIT if s in won else Emphasis.PLAIN,
            )
            for s in ranked
        ]
        return PaySheet(_("Showdown"), tuple(lines), _("For the fee and the shares, enter the pot (P)."))
    if not awards[0].shares:
        lines += _split_lines(total - fee - tip, chips)
    for seat, amount in showdown.taken().items():
        if seat:
            pots = " + ".join(pot_name(index) for index, award in enumerate(awards) if seat in award.shares)
            shared = any(seat in award.shares and len(award.shares) > 1 for award in awards)
            lines.append(PayLine(seat_name(seat), pots, amount, Emphasis.PAY, pushed=not shared))
    if len(awards) > 1:
        for index, award in enumerate(awards):
            fee_text = award.fee and _("Fee {amount}").format(amount=amount_text(award.fee))
            title = joined(pot_name(index), winners_text(award.shares))
            lines.append(PayLine(title, joined(amount_text(award.pot.amount), fee_text)))
        lines += [
            PayLine(f"{pot_name(index)}: {showdown.reason(award)}")
            for index, award in enumerate(awards)
            if index
        ]
    return PaySheet(_("Pay"), tuple(lines), _("Pot {amount}").format(amount=amount_text(total)))
