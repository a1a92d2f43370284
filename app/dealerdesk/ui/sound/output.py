"""Starts a player, and feeds it without ever waiting for it."""

import ctypes
import logging
import sys

from PySide6.QtCore import QObject, QProcess, Signal

from dealerdesk.ui.sound import player

PLAYER = ["-P", "-m", player.__name__]
"""The packaged program understands these arguments too."""
SPEECH_ENGINE = {"win32": "sapi", "darwin": "darwin"}.get(sys.platform, "speechd")
"""It is named, since Qt's own choice on Windows crashes under Wine, and its last resort is a silent mock."""


def _end_with_this_process(child: int) -> None:
    """Have Windows end a child when we end, even by a crash, since a stuck player may not manage to."""
    if sys.platform == "win32":
        kernel = ctypes.windll.kernel32
        job = kernel.CreateJobObjectW(None, None)
        limits = (ctypes.c_uint32 * 36)()  # JOBOBJECT_EXTENDED_LIMIT_INFORMATION
        limits[4] = 0x2000  # JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
        kernel.SetInformationJobObject(job, 9, limits, ctypes.sizeof(limits))
        process = kernel.OpenProcess(0x101, False, child)  # PROCESS_SET_QUOTA | PROCESS_TERMINATE
        kernel.AssignProcessToJobObject(job, process)
        kernel.CloseHandle(process)


class Output(QProcess):
    """One player. If it ends, requests are dropped until it is asked to run again."""

    lost = Signal(int)
    """The player ended unasked, with this exit status."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setProgram(sys.executable)
        self.setStandardOutputFile(self.nullDevice())
        self.printed = b""
        """The end of what the player has written to its standard error."""
        self.started.connect(lambda: _end_with_this_process(self.processId()))
        self.readyReadStandardError.connect(self._read)
        self.finished.connect(self._report)
        self.errorOccurred.connect(self._report_failure_to_start)

    @property
    def is_running(self) -> bool:
        return self.state() != QProcess.ProcessState.NotRunning

    def run(self, *arguments: str) -> None:
        """Start the player, unless it is already running with these arguments."""
        wanted = [*PLAYER, *arguments]
        if not (self.is_running and self.arguments() == wanted):
            self.stop()
            self.printed = b""
            self.setArguments(wanted)
            self.start()

    def send(self, request: str) -> None:
        if self.is_running:
            self.write((" ".join(request.split()) + "\n").encode(errors="replace"))

    def stop(self) -> None:
        self.blockSignals(True)
        self.kill()
        self.waitForFinished(1000)
        self.blockSignals(False)

    def _read(self) -> None:
        self.printed = (self.printed + self.readAllStandardError().data())[-10_000:]
        # On Windows, the player's own exit waits for the library that is stuck.
        if player.STUCK in self.printed:
            self.kill()

    def _report_failure_to_start(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._report(player.PlayerExit.FAILED, QProcess.ExitStatus.CrashExit)

    def _report(self, status: int, how: QProcess.ExitStatus) -> None:
        # After a crash, the status is the number of a signal.
        if how == QProcess.ExitStatus.CrashExit or status not in player.MISSING:
            status = player.PlayerExit.FAILED
            said = self.printed.decode(errors="replace")
            logging.getLogger(__name__).warning("The player ended: %s\n%s", self.errorString(), said)
        self.lost.emit(status)
