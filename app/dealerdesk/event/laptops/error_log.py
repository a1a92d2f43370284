"""The log file that takes the details of unexpected errors."""

import logging
from contextlib import suppress
from pathlib import Path

from dealerdesk import __version__
from dealerdesk.core.i18n import _
from dealerdesk.event.books.failures import EXPECTED, failure_text

LOG_NAME = "dealerdesk.log"


def report_failure(error: BaseException, folder: Path) -> str:
    """What to tell the user. The traceback of a bug goes to the log file."""
    if isinstance(error, EXPECTED):
        return failure_text(error)
    from logging.handlers import RotatingFileHandler

    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(folder / LOG_NAME, maxBytes=1_000_000, backupCount=1, encoding="utf-8")
        handler.setFormatter(logging.Formatter(f"%(asctime)s DealerDesk {__version__}"))
        logging.raiseExceptions = False
        handler.handle(logging.makeLogRecord({"exc_info": (type(error), error, error.__traceback__)}))
        handler.close()
    return failure_text(error) + " " + _("Details are in {file}.").format(file=folder / LOG_NAME)
