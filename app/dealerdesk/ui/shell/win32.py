"""What the window asks of Windows. Qt itself declares per-monitor scaling."""

import sys

RUNNING_MUTEX = "DealerDesk.running"
"""Set-up looks for this name before it touches an installed copy."""

SEM_FAILCRITICALERRORS = 0x1
ES_SYSTEM_REQUIRED = 0x1
ES_DISPLAY_REQUIRED = 0x2
ES_CONTINUOUS = 0x8000_0000


def prepare_windows() -> None:
    """Keep the laptop awake and show set-up that a copy is running, until the process ends.

    Call it from the main thread: the request to stay awake lasts only as long as its thread.
    """
    if sys.platform == "win32":
        import ctypes

        kernel = ctypes.windll.kernel32
        kernel.SetThreadExecutionState(
            ctypes.c_uint32(ES_CONTINUOUS | ES_SYSTEM_REQUIRED | ES_DISPLAY_REQUIRED)
        )
        # Otherwise looking at an empty card reader may ask the user to insert a disk.
        kernel.SetErrorMode(SEM_FAILCRITICALERRORS)
        kernel.CreateMutexW(None, False, RUNNING_MUTEX)
