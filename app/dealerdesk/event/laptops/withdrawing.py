"""Takes an answer back: what it changed is restored by further records, and its question is open again."""

from msgspec.structs import replace

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import Fact
from dealerdesk.event.books.books import Books, Change
from dealerdesk.event.books.tables import Table
from dealerdesk.event.books.versions import Version, heads, read_fact
from dealerdesk.event.guests.roster import Guest
from dealerdesk.event.laptops.kinds import KINDS
from dealerdesk.event.laptops.missing import GivenUp
from dealerdesk.event.questions.question import Answer
from dealerdesk_db.record import Record


def _cancelled(fact: Fact) -> Fact:
    """Return the version that cancels a table, a guest or a giving-up which an answer made."""
    if isinstance(fact, Table | Guest):
        return replace(fact, removed=True)
    if isinstance(fact, GivenUp):
        return GivenUp()
    raise InputError(_("This answer cannot be changed."))


def _written_by(books: Books, given: Record) -> list[Record]:
    first = given.seq - read_fact(Answer, given).wrote
    return [
        record
        for record in books.journal.in_streams(given.stream)
        if record.stream == given.stream and first <= record.seq < given.seq
    ]


def effect_of(books: Books, given: Record) -> tuple[int, frozenset[str]] | None:
    """Return the option that an answer took and what it changed, or None if it was withdrawn.

    The option alone would not do, since a table's laptop is offered fewer.
    """
    fact = read_fact(Answer, given)
    return (
        None
        if fact.withdrawn
        else (fact.option, frozenset(each.subject for each in _written_by(books, given)))
    )


def withdrawing(books: Books, key: str) -> list[Change]:
    """Return the changes that take back every standing answer to a question."""
    answers = heads(books.journal.versions(Answer.KIND, [key]))
    written = [record for given in answers for record in _written_by(books, given)]
    refs = {record.ref for record in written}
    changes = []
    for kind, subject in dict.fromkeys((record.kind, record.subject) for record in written):
        versions = books.journal.versions(kind, [subject])
        now = heads(versions)
        if any(record.ref not in refs for record in now):
            raise InputError(
                _("What this answer changed has been changed again since. Correct the entry itself.")
            )
        # Where two versions were in dispute, both come back.
        before = heads([record for record in versions if record.ref not in refs])
        changes += [
            Change(read_fact(KINDS[kind], old), subject, old.place, old.topic, old.score) for old in before
        ]
        if not before:
            changes.append(Change(_cancelled(read_fact(KINDS[kind], now[-1])), subject))
    return [*changes, Change(replace(read_fact(Answer, answers[-1]), withdrawn=True, wrote=0), key)]


def standing_answers(books: Books) -> list[Version[Answer]]:
    """Return the answers that have not been taken back, latest first."""
    given = (each for each in books.all(Answer).values() if not each.fact.withdrawn)
    return sorted(given, key=lambda each: each.record.at, reverse=True)
