"""Puts a failure into one sentence for the user."""

from dealerdesk.core.errors import UserError
from dealerdesk.core.files import FileInUse
from dealerdesk.core.i18n import N_, _
from dealerdesk_db import errors
from dealerdesk_db.errors import BadFile, FileFault, JournalError

EXPECTED = (UserError, JournalError, OSError)
"""Failures that are not bugs."""

_JOURNAL = {
    JournalError: N_("The data file could not be used ({cause})."),
    errors.DiskFull: N_("The disk is full."),
    errors.NotWritable: N_("The data folder is read-only or has gone."),
    errors.Busy: N_("Another program is holding the data file."),
    errors.Damaged: N_("The data file is damaged ({cause})."),
    errors.Vanished: N_("The data file {cause} has gone. Put it back, or restore it in the window."),
    errors.NewerFormat: N_(
        "This data is from a newer DealerDesk (format {cause}) and has been left untouched."
    ),
    errors.OldSqlite: N_(
        "This Python has SQLite {cause}, and DealerDesk needs 3.37 or later. Your data is untouched."
    ),
    errors.BrokenChain: N_("Record {record} has been edited or damaged."),
    errors.RecordMissing: N_("Record {record} is missing."),
    errors.RecordsRemoved: N_("Records removed from the data file: {cause}."),
    errors.BadRecord: N_("It holds a record that cannot be read ({cause})."),
    errors.BadHubAddress: N_("A hub's address looks like postgresql://user@host/database."),
    errors.HubDriverMissing: N_("Syncing needs the hub extra: pip install dealerdesk[hub]."),
    errors.HubUnavailable: N_("The hub could not be used ({cause})."),
}
_FILE = {
    FileFault.FOREIGN: N_("It is not a file that DealerDesk exported."),
    FileFault.CUT_OFF: N_("The file is cut off. Export it again."),
    FileFault.DAMAGED: N_("The file is damaged. Export it again."),
    FileFault.EDITED: N_("The file has been edited since it was exported."),
    FileFault.TOO_LARGE: N_("The file is larger than 1 GiB."),
}


def failure_text(error: BaseException) -> str:
    if isinstance(error, UserError):
        return str(error)
    if isinstance(error, BadFile):
        return _(_FILE[error.fault])
    if isinstance(error, JournalError):
        return _(_JOURNAL[type(error)]).format(cause=error, record=error)
    if isinstance(error, FileInUse):
        return _(
            "{file} is open in another program, such as Excel, or is read-only. Close it and try again."
        ).format(file=error.filename)
    if isinstance(error, OSError):
        cause = error.strerror or str(error)
        if error.filename:
            return _("{file} could not be used ({cause}).").format(file=error.filename, cause=cause)
        return _("A file could not be used ({cause}).").format(cause=cause)
    return _("Something unexpected went wrong. Saved rounds are safe.")
