"""Keeps an exception inside an event handler from ending the program."""

import sys
from collections.abc import Callable
from functools import wraps
from typing import Any


def _reporting(handler: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(handler)
    def guarded(*arguments: object) -> Any:
        try:
            return handler(*arguments)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            return None

    return guarded


class Guarded:
    """PySide 6.12 crashes when an exception raised in C, such as a KeyError, leaves an overridden handler."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for name, handler in list(vars(cls).items()):
            if name.endswith("Event"):
                setattr(cls, name, _reporting(handler))
