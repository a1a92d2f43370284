"""Reports from inside the frozen program on what no command shows. Usage: probe.exe DATA_FILE"""

import ctypes
import json
import sys
from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QPixmap

from dealerdesk.core.i18n import LANGUAGES
from dealerdesk.event.guests.directory import GuestName
from dealerdesk.ui.shell.language import apply_language
from dealerdesk.ui.shell.launch import make_application
from dealerdesk.ui.shell.win32 import ES_CONTINUOUS
from dealerdesk_db import schema, upgrade
from dealerdesk_db.connection import DataFile
from dealerdesk_resources import FOLDER


def qt_word_for_cancel(code: str) -> str:
    apply_language(code)
    return QCoreApplication.translate("QPlatformTheme", "Cancel")


if sys.platform == "win32":
    application = make_application()
    # Alembic loads every migration even when the file is up to date.
    upgrade._migrate(DataFile(Path(sys.argv[1])), schema.FORMAT)
    awareness = ctypes.c_int()
    ctypes.windll.shcore.GetProcessDpiAwareness(None, ctypes.byref(awareness))
    # The call answers with the state that it replaces.
    awake = ctypes.windll.kernel32.SetThreadExecutionState(ctypes.c_uint32(ES_CONTINUOUS))
    found = {
        "awake": awake & 0xFFFF_FFFF,
        "dpi_awareness": awareness.value,
        "scale": application.devicePixelRatio(),
        "icon": not application.windowIcon().pixmap(32).isNull(),
        "svg": not QPixmap(str(FOLDER / "icons" / "tick.svg")).isNull(),
        "pinyin": GuestName.of("朱琳").sound,
        "cancel": {code: qt_word_for_cancel(code) for code in LANGUAGES},
    }
    print(json.dumps(found))
