"""Every kind of record, so that one from outside can be checked before it is let in."""

from typing import ClassVar

from dealerdesk.core.schema import Fact
from dealerdesk.event.books.admission import BankRole
from dealerdesk.event.books.details import EventDetails, Shape
from dealerdesk.event.books.rule_books import RuleBook, RulesChoice
from dealerdesk.event.books.screen_look import ScreenLook
from dealerdesk.event.books.tables import Table
from dealerdesk.event.books.versions import read_fact
from dealerdesk.event.chips.movements import Movement
from dealerdesk.event.chips.stock import ShortageNote, Stock
from dealerdesk.event.chips.tray import TrayShortage
from dealerdesk.event.guests.door import Arrival
from dealerdesk.event.guests.roster import Guest
from dealerdesk.event.laptops.check_in import CheckIn
from dealerdesk.event.laptops.missing import GivenUp
from dealerdesk.event.prizes.ceremony import GoAhead, Reveal, TieBreak
from dealerdesk.event.prizes.prize_list import Prize, PrizeRules
from dealerdesk.event.prizes.raffle import Draw
from dealerdesk.event.questions.question import Answer
from dealerdesk.event.rounds.round import Round
from dealerdesk.games.registry import GAMES
from dealerdesk_db.errors import BadRecord, Damaged
from dealerdesk_db.record import Record

YEAR_3000 = 32_503_680_000_000


class Adoption(Fact, frozen=True, kw_only=True):
    """The event that is its subject, begun on a laptop of its own, is part of this one."""

    KIND: ClassVar[str] = "adoption"


class Stray(Fact, frozen=True, kw_only=True):
    """A laptop that played under another event was brought in. Its subject is that event and its table."""

    KIND: ClassVar[str] = "stray"
    table: str
    """The table at which it really was."""
    since: str
    """The first record that is tonight's."""
    own_table: bool = False
    """Whether that table was made for it."""
    attempt: int = 0
    undone: bool = False


_KINDS: list[type[Fact]] = [
    Round,
    RuleBook,
    RulesChoice,
    Table,
    EventDetails,
    Guest,
    Movement,
    PrizeRules,
    Draw,
    Answer,
    Adoption,
    TrayShortage,
    CheckIn,
    Stray,
    Stock,
    Arrival,
    ShortageNote,
    Prize,
    Reveal,
    GoAhead,
    ScreenLook,
    GivenUp,
    BankRole,
    Shape,
    TieBreak,
]
_KINDS += [kind for game in GAMES.values() for kind in game.facts]
KINDS = {kind.KIND: kind for kind in _KINDS}


def check_record(record: Record) -> None:
    if record.kind not in KINDS or not 0 <= record.at < YEAR_3000:
        raise Damaged(f"record {record.ref}")
    read_fact(KINDS[record.kind], record)


def check_incoming(record: Record) -> None:
    try:
        check_record(record)
    except Damaged as error:
        raise BadRecord(*error.args) from error
