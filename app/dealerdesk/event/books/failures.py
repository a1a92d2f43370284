"""Puts a failure into one sentence for the user, and its details into the log file."""

import logging
from logging.handlers import RotatingFileHandler
from pathlib import Path

from dealerdesk import __version__
from dealerdesk.core.errors import UserError
from dealerdesk.core.files import FileInUse
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.log import logging_failure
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
LOG_NAME = "dealerdesk.log"
_log = logging.getLogger("dealerdesk")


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


class _LogFile(RotatingFileHandler):
    def emit(self, record: logging.LogRecord) -> None:
        super().emit(record)
        # Held open, it would keep Windows from moving or deleting the data folder.
        if self.stream:
            self.stream.close()
            self.stream = None

    def handleError(self, record: logging.LogRecord) -> None:
        """Ignore a folder that cannot take the log, since the next save reports it."""


def start_log(folder: Path) -> None:
    """Send the log to a file in the folder. It is made only when there is something to put in it."""
    handler = _LogFile(folder / LOG_NAME, maxBytes=1_000_000, backupCount=1, encoding="utf-8", delay=True)
    handler.setFormatter(logging.Formatter(f"%(asctime)s DealerDesk {__version__} %(name)s: %(message)s"))
    _log.handlers = [handler]


def report_failure(error: BaseException, folder: Path) -> str:
    """Return what to tell the user of a failure. The traceback of a bug goes to the folder's log file."""
    if isinstance(error, EXPECTED):
        return failure_text(error)
    with logging_failure("Making the data folder", OSError):
        folder.mkdir(parents=True, exist_ok=True)
    _log.error("Unexpected error", exc_info=error)
    return failure_text(error) + " " + _("Details are in {file}.").format(file=folder / LOG_NAME)
