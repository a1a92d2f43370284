"""The log file, which takes the details of unexpected errors and of failures that play goes on through."""

import logging
from logging.handlers import RotatingFileHandler
from pathlib import Path

from dealerdesk import __version__
from dealerdesk.core.i18n import _
from dealerdesk.core.log import logging_failure
from dealerdesk.event.books.failures import EXPECTED, failure_text

LOG_NAME = "dealerdesk.log"
_log = logging.getLogger("dealerdesk")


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
