"""Checks for a display before a command starts Qt, which would abort on Linux without one."""

import os
import sys

from dealerdesk.core.errors import UserError
from dealerdesk.core.i18n import _


def _headless() -> bool:
    return sys.platform == "linux" and not any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    )


def allow_no_screen() -> None:
    if _headless():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"


def need_screen() -> None:
    if _headless():
        raise UserError(_("There is no display to open the window on."))
