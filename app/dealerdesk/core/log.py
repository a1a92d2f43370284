"""Failures that are no reason to stop, but must leave a trace."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def logging_failure(what: str, *kinds: type[Exception]) -> Iterator[None]:
    """Go on past a failure of these kinds, and note in the log that `what` failed."""
    try:
        yield
    except kinds:
        logging.getLogger("dealerdesk").warning("%s failed", what, exc_info=True)
