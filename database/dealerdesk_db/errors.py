"""Why the journal could not be used. Callers put these into the user's words."""


class JournalError(Exception):
    """The argument is the database's own description of the cause."""


class DiskFull(JournalError):
    pass


class NotWritable(JournalError):
    pass


class Busy(JournalError):
    pass


class Damaged(JournalError):
    pass


class NewerFormat(JournalError):
    pass


class BrokenChain(JournalError):
    """Arguments: "edited" or "gap", the stream, and the sequence number at which it shows."""


class RecordsRemoved(JournalError):
    """The argument is how many."""


class BadFile(JournalError):
    """The argument is "foreign", "cut-off", "damaged", "edited" or "too-large"."""


class BadRecord(JournalError):
    """A record from outside whose content cannot be read."""


class BadHubAddress(JournalError):
    """It takes no argument: the address may hold a password."""


class HubDriverMissing(JournalError):
    pass


class HubUnavailable(JournalError):
    pass
