"""Why the journal could not be used. Callers put these into the user's words."""

from enum import Enum, auto


class JournalError(Exception):
    """The journal could not be used. The argument is the database's own description of the cause."""


class DiskFull(JournalError):
    """There is no room for the commit."""


class NotWritable(JournalError):
    """The file or its folder is read-only, or has gone."""


class Busy(JournalError):
    """Another program held the file's lock for too long."""


class Damaged(JournalError):
    """Our own data cannot be read."""


class Vanished(Damaged):
    """The data file, whose name is the argument, is no longer there."""


class OldSqlite(JournalError):
    """SQLite is so old that it would take our STRICT tables for damage. The argument is its version."""


class NewerFormat(JournalError):
    """The data was written by a later release. The argument is its format."""


class BrokenChain(JournalError):
    """A stream does not follow on at the record that is the argument, which has been edited or damaged."""


class RecordMissing(BrokenChain):
    """A stream does not follow on because this record is not there."""


class RecordsRemoved(JournalError):
    """Records have been deleted from the data file. The argument is how many."""


class FileFault(Enum):
    """What is wrong with an export file."""

    FOREIGN = auto()
    CUT_OFF = auto()
    DAMAGED = auto()
    EDITED = auto()
    TOO_LARGE = auto()


class BadFile(JournalError):
    """An export file that cannot be taken."""

    def __init__(self, fault: FileFault) -> None:
        super().__init__(fault.name)
        self.fault = fault


class BadRecord(JournalError):
    """A record from outside whose content cannot be read."""


class BadHubAddress(JournalError):
    """The hub's address cannot be read. It is not repeated, since it may hold a password."""


class HubDriverMissing(JournalError):
    """The PostgreSQL driver is an extra, and is not installed."""


class HubUnavailable(JournalError):
    """The hub refused us, or could not be reached."""
