"""Keeps an exception inside an event handler from ending the program."""

import sys
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


def _reporting(handler: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result | None]:
    @wraps(handler)
    def guarded(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> _Result | None:
        try:
            return handler(*arguments, **named)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            return None

    return guarded


class Guarded:
    """Wraps a widget's event handlers so that an exception in one is reported.

    PySide 6.12 crashes when an exception raised in C, such as a KeyError, leaves an overridden handler.
    """

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for name, handler in list(vars(cls).items()):
            if name.endswith("Event"):
                setattr(cls, name, _reporting(handler))
