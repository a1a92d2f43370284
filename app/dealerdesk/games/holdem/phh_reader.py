"""Reads PHH, the open poker hand-history format, and plays its hands through the table's own engine."""

import math
import re
import tomllib
from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated

import msgspec
from msgspec import Meta

from dealerdesk.core.cards import Card, parse_cards
from dealerdesk.core.chips import amount_text
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import convert
from dealerdesk.core.text import excerpt
from dealerdesk.games.holdem import showdown
from dealerdesk.games.holdem.betting import Betting
from dealerdesk.games.holdem.rules import BOARD_SIZES, MAX_SEATS
from dealerdesk.games.holdem.showdown import Named, Pot, Showdown, Strengths

MAX_FILE_BYTES = 64 * 1024 * 1024
MAX_HAND_LENGTH = 32 * 1024
MAX_CHIPS = 10**15
NO_LIMIT_HOLDEM = "NT"
UNKNOWN_CARD = "??"
CENTS = 100

_RANKS_UP = str.maketrans("tjqka", "TJQKA")
_PLAYERS = {f"p{seat}": seat for seat in range(1, MAX_SEATS + 1)}
# A table's heading, even one that lacks its bracket. [_notes] and [1.notes] belong to the hand above.
_HEADING = re.compile(
    r"""^(?=[ \t]*\[+[ \t]*(?:"[^"\n]*"|'[^'\n]*'|(?!_)[\w-]*)[ \t]*\]*[ \t]*(?:#.*)?$)""", re.M
)
_CONTENT = re.compile(r"^[ \t]*[^#\s]", re.M)

_BET_WITH_CENTS = re.compile(r"cbr\s+\d*\.0*[1-9]", re.I)

PerPlayer = Annotated[list[float], Meta(min_length=1, max_length=MAX_SEATS)]


class _History(msgspec.Struct):
    """The keys that decide a hand. Any others are notes."""

    antes: PerPlayer | float
    blinds_or_straddles: PerPlayer
    min_bet: float
    starting_stacks: PerPlayer
    actions: list[str]
    ante_trimming_status: bool = False
    winners: list[list[int]] = msgspec.field(default_factory=list, name="_winners")
    side_winners: list[list[int]] = msgspec.field(default_factory=list, name="_side_winners")


def split_hands(text: str) -> Iterator[tuple[str, int]]:
    """Yields each hand's own text and first line, so that broken TOML in one spoils no other."""
    line = 1
    for part in _HEADING.split(text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")):
        if _CONTENT.search(part):
            yield part, line
        line += part.count("\n")


def _parse(text: str, line: int) -> _History:
    if len(text) > MAX_HAND_LENGTH:
        raise InputError(_("The hand is longer than {size} KiB.").format(size=MAX_HAND_LENGTH // 1024))
    try:
        data = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        cause = re.sub(r"(?<=\(at line )\d{1,9}", lambda found: str(int(found[0]) + line - 1), str(error))
        raise InputError(_("The hand is not valid TOML: {cause}.").format(cause=cause)) from error
    if len(data) == 1 and isinstance(table := next(iter(data.values())), dict):
        data = table
    if str(variant := data.get("variant", NO_LIMIT_HOLDEM)).strip().upper() != NO_LIMIT_HOLDEM:
        refusal = _("Only no-limit Hold'em (NT) is replayed, not {variant}.")
        raise InputError(refusal.format(variant=excerpt(variant)))
    return convert(data, _History)


def _parts(history: _History) -> int:
    """Returns how many parts a chip is counted in: 100 in a hand with cents, and otherwise 1."""
    antes = history.antes if isinstance(history.antes, list) else [history.antes]
    amounts = (*antes, *history.blinds_or_straddles, history.min_bet, *history.starting_stacks)
    has_cents = any(math.isfinite(amount) and amount % 1 for amount in amounts)
    return CENTS if has_cents or _BET_WITH_CENTS.search("\n".join(history.actions)) else 1


def _chips(value: float | str, parts: int, key: str, least: int = 0) -> int:
    try:
        number = round(float(value) * parts, 4)
    except ValueError:
        number = math.nan
    if not (number.is_integer() and least <= number <= MAX_CHIPS):
        text = _("{key}: {value} is not a possible amount in chips and cents.")
        raise InputError(text.format(key=key, value=excerpt(value)))
    return int(number)


def _amount(count: int, parts: int) -> float:
    return count / parts if count % parts else count // parts


def _start(history: _History, parts: int) -> Betting:
    count = len(history.starting_stacks)
    antes = history.antes if isinstance(history.antes, list) else [history.antes] * count
    if count < max(2, len(antes), len(history.blinds_or_straddles)):
        raise InputError(_("starting_stacks needs two players or more, and one for each ante and blind."))
    return Betting(
        {
            seat: None if stack == math.inf else _chips(stack, parts, "starting_stacks", 1)
            for seat, stack in enumerate(history.starting_stacks, 1)
        },
        [_chips(blind, parts, "blinds_or_straddles", -MAX_CHIPS) for blind in history.blinds_or_straddles],
        [_chips(ante, parts, "antes") for ante in antes] + [0] * (count - len(antes)),
        _chips(history.min_bet, parts, "min_bet", 1),
        dead_antes=not history.ante_trimming_status,
    )


def _known_cards(text: str, count: int) -> list[Card]:
    cards = parse_cards(text.replace(UNKNOWN_CARD, "").translate(_RANKS_UP))
    if len(cards) + text.count(UNKNOWN_CARD) != count:
        raise InputError(_("The number of cards here must be {count}.").format(count=count))
    return cards


class _Replay:
    """Plays a history's actions, and keeps the cards that they deal and show."""

    def __init__(self, betting: Betting, parts: int) -> None:
        self.parts = parts
        self.shown_unknown: list[int] = []
        self.betting = betting
        self.board: list[Card] = []
        self.holes: dict[int, list[Card]] = {seat: [] for seat in betting.order}

    def _seat(self, player: str) -> int:
        if _PLAYERS.get(player) not in self.holes:
            raise InputError(_("There is no player {player}.").format(player=excerpt(player)))
        return _PLAYERS[player]

    def _hold(self, seat: int, text: str) -> None:
        held = self.holes[seat]
        held += [card for card in _known_cards(text, 2) if card not in held]
        if len(held) > 2:
            raise InputError(_("Seat {number} has more than two cards.").format(number=seat))

    def _deal(self, text: str) -> None:
        betting = self.betting
        # Some logs deal out the board though every other hand has been mucked.
        if not (betting.mucked and betting.is_uncontested):
            betting.deal()
            self.board += _known_cards(text, BOARD_SIZES[betting.street] - BOARD_SIZES[betting.street - 1])

    def _raise(self, seat: int, total: int) -> None:
        most = self.betting.all_in_total(seat)
        if most is not None and total > most:
            amount = amount_text(Fraction(most, self.parts))
            raise InputError(_("Seat {number} has only {amount}.").format(number=seat, amount=amount))
        self.betting.raise_to(seat, total)

    def act(self, words: list[str]) -> None:
        betting = self.betting
        match words:
            case [player, "f"]:
                betting.fold(self._seat(player))
            case [player, "cc"]:
                seat = self._seat(player)
                # Some logs give a turn to the last seat with chips, which has nothing to call.
                if not (betting.is_closed and seat in betting.live and seat not in betting.all_in):
                    betting.call(seat)
            case [player, "cbr", amount]:
                self._raise(self._seat(player), _chips(amount, self.parts, "cbr", 1))
            case ["d", "dh", player, *cards]:
                self._hold(self._seat(player), "".join(cards))
            case ["d", "db", *cards]:
                self._deal("".join(cards))
            case [player, "sm"]:
                if betting.standing != [seat := self._seat(player)]:
                    betting.muck(seat)
            case [player, "sm", *cards]:
                self._hold(self._seat(player), UNKNOWN_CARD * 2 if cards == ["-"] else "".join(cards))
                if UNKNOWN_CARD in "".join(cards):
                    self.shown_unknown.append(self._seat(player))
            case [_first, *_rest]:
                raise InputError(_("No-limit Hold'em has no such action."))

    def _against_shown_hands(self, pot: Pot, strengths: Strengths) -> Pot:
        """Takes the hands that were turned up with their cards unknown out of a pot that has a known one."""
        if strengths.keys().isdisjoint(pot.claimants):
            return pot
        rivals = (seat for seat in pot.claimants if seat in strengths or seat not in self.shown_unknown)
        return Pot(pot.amount, tuple(rivals))

    def finishing_stacks(self, named: Named, side_winners: Named) -> list[float | None]:
        betting = self.betting
        showdown.check_unique(self.board + [card for hole in self.holes.values() for card in hole])
        pots = betting.final_pots()
        holes = {seat: self.holes[seat] for seat in betting.standing}
        strengths = showdown.rank_hands(self.board, holes, suits=False)
        if self.shown_unknown and not named:
            pots = [self._against_shown_hands(pot, strengths) for pot in pots]
        pots = showdown.decide_pots(pots, strengths, named, side_winners)
        if not all(pot.winners for pot in pots):
            raise InputError(_("The showdown needs cards that the hand does not give."))
        awards = showdown.award_pots(pots, [0] * len(pots), button=betting.order[-1], unit=1)
        stacks = Showdown(awards, strengths, betting.uncalled()).added_to(betting.behind).values()
        return [None if stack is None else _amount(stack, self.parts) for stack in stacks]


def replay_hand(text: str, line: int = 1) -> list[float | None]:
    """Returns the stacks after one hand, under standard ranking with no fee. An unknown stack is None."""
    history = _parse(text, line)
    parts = _parts(history)
    replay = _Replay(_start(history, parts), parts)
    for number, action in enumerate(history.actions, 1):
        try:
            replay.act(action.partition("#")[0].lower().split())
        except InputError as error:
            cause = _("Action {number} ({action}): {problem}")
            raise InputError(cause.format(number=number, action=excerpt(action), problem=error)) from error
    return replay.finishing_stacks(history.winners, history.side_winners)
