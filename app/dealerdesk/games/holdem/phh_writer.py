"""Writes a finished full hand as PHH."""

import math
from collections.abc import Mapping, Sequence

import tomli_w

from dealerdesk.core.chips import ChipSet
from dealerdesk.games.holdem.betting import Betting
from dealerdesk.games.holdem.moves import MoveKind
from dealerdesk.games.holdem.phh_reader import NO_LIMIT_HOLDEM
from dealerdesk.games.holdem.play import Hand
from dealerdesk.games.holdem.rules import BOARD_SIZES, HoldemRules
from dealerdesk.games.holdem.showdown import Showdown


def _starting_stack(betting: Betting, seat: int) -> int | None:
    """As it proved to be, which is not always what was on record."""
    behind = 0 if seat in betting.all_in else betting.behind[seat]
    return None if behind is None else betting.put_in[seat] + behind


def _betting_lines(played: Betting, again: Betting, board: str, names: Mapping[int, str]) -> list[str]:
    """Plays the moves `again` on the true stacks. A seat found all-in late leaves turns that never were."""
    lines = []
    for kind, seat, amount, _all_in, _irregularity, _expected in played.moves:
        if kind == MoveKind.DEAL and not again.is_closed:
            again.deal()
            lines.append(_board_line(board, again.street))
        elif kind == MoveKind.FOLD:
            again.fold(seat)
            lines.append(f"{names[seat]} f")
        elif kind in (MoveKind.CHECK, MoveKind.CALL, MoveKind.BET, MoveKind.RAISE) and seat == again.turn:
            # A raise that nobody could answer comes to a call, and other programs refuse it.
            if kind in (MoveKind.BET, MoveKind.RAISE) and again.raise_could_be_called(seat):
                again.raise_to(seat, amount)
                lines.append(f"{names[seat]} cbr {amount}")
            else:
                again.call(seat)
                lines.append(f"{names[seat]} cc")
    return lines


def _board_line(board: str, street: int) -> str:
    start, end = BOARD_SIZES[street - 1 : street + 1]
    return f"d db {board[2 * start : 2 * end].ljust(2 * (end - start), '?')}"


def _showdown_lines(
    hand: Hand, played: Betting, showdown: Showdown, names: Mapping[int, str], street: int
) -> list[str]:
    """Hands are shown before the board is run out from `street`, and mucked after it.

    Where the dealer named the winner, the hands that won nothing are mucked.
    """
    cards = {seat.seat: seat.cards for seat in hand.seats if len(seat.cards) == 4}
    beaten = [seat for seat in played.standing if hand.named and seat not in showdown.taken()]
    lines = [
        f"{names[seat]} sm {cards[seat]}" for seat in played.live if seat in cards and seat not in beaten
    ]
    lines += [_board_line(hand.board, later) for later in range(street + 1, len(BOARD_SIZES))]
    return lines + [f"{names[seat]} sm" for seat in played.mucked + beaten]


def _numbers(stacks: Sequence[int | None]) -> list[float]:
    return [math.inf if stack is None else stack for stack in stacks]


def _line(key: str, value: object) -> str:
    """A list stays on one line, as in other PHH files."""
    text = tomli_w.dumps({key: value}, indent=0)
    return text.replace("[\n", "[").replace(",\n]", "]").replace(",\n", ", ")


def hand_text(hand: Hand, rules: HoldemRules, chips: ChipSet, notes: Mapping[str, object]) -> str:
    assert hand.log
    played = hand.log.played(rules, chips)
    showdown = hand.showdown(rules, chips)
    order = played.order
    blinds = [*hand.seating.blinds(rules)] + [0] * (len(order) - 2)
    rules = hand.seating.at_level(rules)
    seats = {seat.seat: seat for seat in hand.seats}
    numbers = {seat: number for number, seat in enumerate(order, 1)}
    names = {seat: f"p{number}" for seat, number in numbers.items()}
    stacks = {seat: _starting_stack(played, seat) for seat in order}
    antes = [rules.ante] * len(order)

    again = Betting(stacks, blinds, antes, rules.big_blind)
    actions = [f"d dh {names[seat]} {seats[seat].cards:?<4}" for seat in order]
    actions += _betting_lines(played, again, hand.board, names)
    if len(played.live) > 1:
        actions += _showdown_lines(hand, played, showdown, names, again.street)

    behind = played.behind | dict.fromkeys(played.all_in, 0)
    won = [[numbers[seat] for seat in award.shares] for award in showdown.awards if hand.named]
    extras = {
        "_winners": won,
        "_side_winners": won[1:],
        "_fee": sum(award.fee for award in showdown.awards),
        "_tip": hand.tip,
        "_suits_break_ties": rules.suits_break_ties,
    }
    fields = {
        "variant": NO_LIMIT_HOLDEM,
        "ante_trimming_status": True,
        "antes": antes,
        "blinds_or_straddles": blinds,
        "min_bet": rules.big_blind,
        "starting_stacks": _numbers(list(stacks.values())),
        "actions": actions,
        "seats": order,
        "players": [seats[seat].guest or "" for seat in order],
        "finishing_stacks": _numbers(list(showdown.added_to(behind).values())),
        **notes,
        **{key: value for key, value in extras.items() if value},
    }
    return "".join(_line(key, value) for key, value in fields.items())
