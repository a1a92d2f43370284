"""Writes the hands whose betting was entered as PHH, the open poker hand-history format."""

import math
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from pathlib import Path

import tomli_w

from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import InputError
from dealerdesk.core.files import replacing
from dealerdesk.core.i18n import _
from dealerdesk.games.holdem.betting import Betting, MoveKind
from dealerdesk.games.holdem.hand_log import betting_of
from dealerdesk.games.holdem.phh_reader import NO_LIMIT_HOLDEM
from dealerdesk.games.holdem.play import Hand
from dealerdesk.games.holdem.rules import BOARD_SIZES, HoldemRules
from dealerdesk.games.holdem.seats import PlayedHand
from dealerdesk.games.holdem.showdown import Showdown


def _betting_lines(played: Betting, again: Betting, board: str, names: Mapping[int, str]) -> list[str]:
    """Writes the moves as they play `again` on the true stacks, without the turns of a seat that had none."""
    lines = []
    for kind, seat, amount, _all_in, _irregularity, _expected in played.moves:
        if kind == MoveKind.DEAL and not again.is_closed:
            again.deal()
            lines.append(_board_line(board, again.street))
        elif kind == MoveKind.FOLD:
            again.fold(seat)
            lines.append(f"{names[seat]} f")
        elif kind in (MoveKind.CALL, MoveKind.BET, MoveKind.RAISE) and seat == again.turn:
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
    """Writes the hands that were shown, then the board from `street` on, and then the mucked hands.

    Where the dealer named the winner, the hands that won nothing are mucked.
    """
    cards = {seat.seat: seat.cards for seat in hand.seats if len(seat.cards) == 4}
    beaten = [seat for seat in played.standing if hand.named and seat not in showdown.taken()]
    lines = [
        f"{names[seat]} sm {cards[seat]}" for seat in played.live if seat in cards and seat not in beaten
    ]
    lines += [_board_line(hand.board, later) for later in range(street + 1, len(BOARD_SIZES))]
    return lines + [f"{names[seat]} sm" for seat in played.mucked + beaten]


def _numbers(stacks: Mapping[int, int | None]) -> list[float]:
    return [math.inf if stack is None else stack for stack in stacks.values()]


def _line(key: str, value: object) -> str:
    """Writes one TOML key. A list stays on one line, as in other PHH files."""
    text = tomli_w.dumps({key: value}, indent=0)
    return text.replace("[\n", "[").replace(",\n]", "]").replace(",\n", ", ")


def hand_text(hand: Hand, rules: HoldemRules, chips: ChipSet, notes: Mapping[str, object]) -> str:
    assert hand.log
    played = betting_of(hand.log, rules, chips)
    showdown = hand.showdown(rules, chips)
    order = played.order
    rules = hand.seating.at_level(rules)
    blinds = [*hand.seating.blinds(rules)] + [0] * (len(order) - 2)
    seats = {seat.seat: seat for seat in hand.seats}
    numbers = {seat: number for number, seat in enumerate(order, 1)}
    names = {seat: f"p{number}" for seat, number in numbers.items()}
    # The stacks are written as they proved to be, which is not always what was on record.
    behind = played.behind | dict.fromkeys(played.all_in, 0)
    stacks = {seat: None if left is None else left + played.put_in[seat] for seat, left in behind.items()}
    antes = [rules.ante] * len(order)

    again = Betting(stacks, blinds, antes, rules.big_blind)
    actions = [f"d dh {names[seat]} {seats[seat].cards:?<4}" for seat in order]
    actions += _betting_lines(played, again, hand.board, names)
    if len(played.live) > 1:
        actions += _showdown_lines(hand, played, showdown, names, again.street)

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
        "starting_stacks": _numbers(stacks),
        "actions": actions,
        "seats": order,
        "players": [seats[seat].guest or "" for seat in order],
        "finishing_stacks": _numbers(showdown.added_to(behind)),
        **notes,
        **{key: value for key, value in extras.items() if value},
    }
    return "".join(_line(key, value) for key, value in fields.items())


def hands_as_phh(hands: Iterable[PlayedHand], table_names: Mapping[str, str]) -> Iterator[str]:
    """Yields the text of each hand that stands and whose betting was entered."""
    full_hands = (played for played in hands if played.stands and played.play.log)
    for number, played in enumerate(full_hands, 1):
        # In PHH a time with no zone is UTC.
        began = datetime.fromtimestamp(played.since // 1000, UTC)
        notes: dict[str, object] = {
            "hand": played.number,
            "time": began.time(),
            "day": began.day,
            "month": began.month,
            "year": began.year,
        }
        if played.place in table_names:
            notes["table"] = table_names[played.place]
        yield f"[{number}]\n{hand_text(played.play, played.rules, played.chips, notes)}\n"


def export_hands(hands: Iterable[PlayedHand], table_names: Mapping[str, str], path: Path) -> int:
    """Writes the hands to one file, and returns how many there were."""
    texts = list(hands_as_phh(hands, table_names))
    if not texts:
        raise InputError(_("No full hand has been saved yet."))
    with replacing(path) as scratch:
        scratch.write_text("".join(texts), encoding="utf-8")
    return len(texts)
