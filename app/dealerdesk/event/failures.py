"""Puts a failure into one sentence for the user."""

from dealerdesk.core.errors import UserError
from dealerdesk.core.i18n import N_, _
from dealerdesk_db.errors import Busy, Damaged, DiskFull, JournalError, NewerFormat, NotWritable

EXPECTED = (UserError, JournalError, OSError)
"""Failures that are not bugs."""

_JOURNAL = {
    DiskFull: N_("The disk is full."),
    NotWritable: N_("The data folder is read-only or has gone."),
    Busy: N_("Another program is holding the data file."),
    Damaged: N_("The data file is damaged ({cause})."),
    NewerFormat: N_("This data is from a newer DealerDesk (format {cause}) and has been left untouched."),
}


def failure_text(error: BaseException) -> str:
    if isinstance(error, UserError):
        return str(error)
    if isinstance(error, JournalError):
        return _(_JOURNAL.get(type(error), N_("The data file could not be used ({cause})."))).format(
            cause=error
        )
    if isinstance(error, OSError):
        cause = error.strerror or str(error)
        if error.filename:
            return _("{file} could not be used ({cause}).").format(file=error.filename, cause=cause)
        return _("A file could not be used ({cause}).").format(cause=cause)
    return _("Something unexpected went wrong. Saved rounds are safe.")
