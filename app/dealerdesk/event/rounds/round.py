"""Recording rounds, and correcting them with further records."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import Amount, Fact, Name, Value
from dealerdesk.core.settlement import Settlement, Transfer, guest_party, house_pays, tray_gain
from dealerdesk.event.books.books import Books, Change, need_reason, new_record
from dealerdesk.event.books.rule_books import RuleBook, VersionedRules, rules_version
from dealerdesk.event.books.tables import table_changes
from dealerdesk.event.books.versions import Version, read_fact
from dealerdesk.games.interface.play import AnyPlay
from dealerdesk.games.registry import RegisteredPlay

MAX_REASON = 500
Reason = Annotated[str, Meta(max_length=MAX_REASON)]


class Correction(StrEnum):
    """What a later version of a round changes."""

    TYPED = "typed"
    PAID = "paid"
    VOID = "void"
    MOVED = "moved"


class WrongPayment(Value, frozen=True, kw_only=True):
    """What a guest was handed, and what the round called for."""

    paid: Amount
    due: Amount
    guest: Name = ""
    settled: bool = False
    """The difference was put right with the guest. Otherwise it is written off."""
    between_guests: bool = False
    """The difference was another guest's, and never the tray's."""

    @property
    def transfers(self) -> tuple[Transfer, ...]:
        """The tray's chips that moved beyond what the round called for."""
        if self.between_guests:
            return ()
        party = guest_party(self.guest)
        over = self.paid - self.due
        return (house_pays(party, over), *([house_pays(party, -over)] if self.settled else []))

    @property
    def ending(self) -> str:
        if self.between_guests:
            return _("Settled between the guests") if self.settled else _("Left between the guests")
        return _("Settled with the guest") if self.settled else _("Written off")


class Round(Fact, frozen=True, kw_only=True):
    """A logged round: its inputs, and its result under the version of the rules that it names."""

    KIND: ClassVar[str] = "round"
    number: int
    """Counts up at each table."""
    rules: str
    play: RegisteredPlay
    result: Settlement | None = None
    """None for a void round."""
    wrong_payments: tuple[WrongPayment, ...] = ()
    correction: Correction | None = None
    """What this version changes from the one before. None if the round had not yet closed."""
    retyped: bool = False
    """This version or an earlier one was typed again."""
    reason: Reason = ""
    practice: bool = False
    late: bool = False
    """Played on paper and typed in afterwards."""
    dealer: Name = ""
    series: str = ""
    """The run of rounds that it belongs to, such as a shoe."""

    @property
    def stands(self) -> bool:
        return self.result is not None and not self.practice

    @property
    def house(self) -> int | None:
        """What the house really took, or None where that is not known."""
        if self.result is None or self.practice or not self.result.tracked:
            return None
        return self.result.house + sum(tray_gain(payment.transfers) for payment in self.wrong_payments)


def round_change(logged: Round, subject: str, place: str) -> Change:
    score = logged.play.score(logged.result) if logged.result and logged.stands else None
    return Change(logged, subject, place, logged.play.game, score)


def next_number(books: Books) -> int:
    if books.numbered_at == (books.table, books.journal.last_id()):
        return books.round_numbers[books.table] + 1
    latest = books.journal.latest(Round.KIND, 1, books.table)
    arrived_last = read_fact(Round, latest[0]).number if latest else 0
    return max(arrived_last, books.round_numbers.get(books.table, 0)) + 1


def new_round(
    books: Books,
    number: int,
    play: AnyPlay,
    rules: VersionedRules,
    *,
    void: str = "",
    practice: bool = False,
    late: bool = False,
    series: str = "",
) -> Round:
    """Settles a play. `void` is the reason for a round that is logged but not settled."""
    if practice and play.placed_bets():
        raise InputError(_("A practice round takes no bets."))
    return Round(
        number=number,
        rules=rules.version,
        play=play,
        result=None if void else rules.house.settle(play),
        reason=void,
        practice=practice,
        late=late,
        dealer=books.dealer,
        series=series,
    )


def record_rounds(books: Books, rules: VersionedRules, rounds: dict[str, Round]) -> list[Version[Round]]:
    """Commits new rounds by id, with the table and the rules that they name if those are new too."""
    first = table_changes(books)
    first += [] if books.has(RuleBook, rules.version) else [rules.change()]
    changes = [round_change(logged, subject, books.table) for subject, logged in rounds.items()]
    records = books.journal.append([new_record(change) for change in first + changes], books.clock)
    books.round_numbers[books.table] = max((logged.number for logged in rounds.values()), default=0)
    books.numbered_at = (books.table, books.journal.announced) if rounds else None
    return [Version(record, rounds[record.subject], record.at) for record in records[len(first) :]]


def _revise(books: Books, version: Version[Round], revised: Round, reason: str) -> Version[Round]:
    revised = replace(revised, reason=reason.strip()[:MAX_REASON])
    (record,) = books.write(
        [round_change(revised, version.subject, version.place)._replace(seen=version.record)]
    )
    return Version(record, revised, version.since)


def retype_round(books: Books, version: Version[Round], play: AnyPlay, reason: str = "") -> Version[Round]:
    """Corrects a round that was typed wrongly, and settles it again under its own rules."""
    result = rules_version(books, version.fact.rules).house.settle(play)
    if (play, result) == (version.fact.play, version.fact.result):
        return version
    return _revise(
        books,
        version,
        replace(version.fact, play=play, result=result, correction=Correction.TYPED, retyped=True),
        reason,
    )


def amend_round(books: Books, version: Version[Round], play: AnyPlay, void: str = "") -> Version[Round]:
    """Changes a round that has not closed. That is a further record, but counts as no correction."""
    result = None if void else rules_version(books, version.fact.rules).house.settle(play)
    if (play, result) == (version.fact.play, version.fact.result):
        return version
    return _revise(books, version, replace(version.fact, play=play, result=result), void)


def restore_round(books: Books, version: Version[Round], earlier: Round) -> Version[Round]:
    """Takes back a correction that was cancelled after it had been saved."""
    return _revise(books, version, earlier, earlier.reason)


def void_round(books: Books, version: Version[Round], reason: str) -> Version[Round]:
    if version.fact.result is None:
        raise InputError(_("This round is already void."))
    return _revise(
        books, version, replace(version.fact, result=None, correction=Correction.VOID), need_reason(reason)
    )


def set_wrong_payments(
    books: Books, version: Version[Round], payments: tuple[WrongPayment, ...], reason: str
) -> Version[Round]:
    """Records that a round was typed rightly but paid wrongly."""
    if not version.fact.stands:
        raise InputError(_("A void or practice round pays nothing."))
    chips = rules_version(books, version.fact.rules).house.chip_set
    for payment in payments:
        chips.check(payment.paid, zero=True)
        chips.check(payment.due, zero=True)
        if payment.paid == payment.due:
            raise InputError(_("What was paid and what was due are the same."))
    return _revise(
        books,
        version,
        replace(version.fact, wrong_payments=payments, correction=Correction.PAID),
        need_reason(reason),
    )


def voiding_rounds(versions: Iterable[Version[Round]], reason: str) -> list[Change]:
    return [
        round_change(
            replace(each.fact, result=None, correction=Correction.VOID, reason=reason),
            each.subject,
            each.place,
        )
        for each in versions
    ]
