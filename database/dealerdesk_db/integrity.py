"""Checks a data file for damage, edits and gaps."""

from collections.abc import Callable, Iterator

from dealerdesk_db.errors import BrokenChain, Damaged, JournalError, RecordsRemoved
from dealerdesk_db.journal import Journal
from dealerdesk_db.merging import Check
from dealerdesk_db.record import Chains

# Ids are never reused, so the highest ever given out less the number of rows is how many have gone.
_REMOVED = "SELECT (SELECT seq FROM sqlite_sequence WHERE name = 'record') - (SELECT count(*) FROM record)"


def find_faults(journal: Journal, check: Check, progress: Callable[[float], None]) -> Iterator[JournalError]:
    try:
        with journal.file.reading() as connection:
            findings = connection.exec_driver_sql("PRAGMA integrity_check(5)").scalars().all()
            removed = connection.exec_driver_sql(_REMOVED).scalar()
        yield from (Damaged(" ".join(finding.split())) for finding in findings if finding != "ok")
        if removed:
            yield RecordsRemoved(removed)
        chains = Chains()
        for page in journal.pages(progress=progress):
            for item in page:
                try:
                    chains.follow([item])
                    check(item)
                except (BrokenChain, Damaged) as fault:
                    chains.ends[item.stream] = item.seq, item.hash
                    yield fault
    except Damaged as fault:
        yield fault
