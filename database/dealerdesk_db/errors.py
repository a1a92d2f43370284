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
