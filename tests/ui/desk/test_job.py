import subprocess
import sys
import threading

import shiboken6
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from dealerdesk.ui.desk.job import Job


def test_work_runs_elsewhere_and_reports_on_the_windows_thread(qtbot):
    owner = QObject()
    seen = []

    def work(progress):
        progress(0.5)
        return threading.current_thread()

    job = Job(owner, work, lambda worker: seen.append((worker, threading.current_thread())), seen.append)
    qtbot.waitUntil(lambda: bool(seen))
    assert seen[0][0] is not seen[0][1] is threading.main_thread()
    assert not job.running


def test_a_job_whose_owner_has_gone_stops_and_calls_nobody(qtbot):
    owner = QObject()
    called = []
    stopped = threading.Event()

    def work(progress):
        try:
            while True:
                progress(0)
        finally:
            stopped.set()

    worker = Job(owner, work, called.append, called.append).worker
    shiboken6.delete(owner)
    assert stopped.wait(10)
    worker.join()
    QApplication.processEvents()
    assert called == []


def test_a_job_stuck_on_the_network_does_not_keep_the_program_alive(folder):
    code = """
import time
from PySide6.QtCore import QTimer
from dealerdesk.ui.desk.job import Job
from dealerdesk.ui.shell.window import Window
def start(window):
    window.show()
    Job(window, lambda _progress: time.sleep(600), print, print)
    QTimer.singleShot(0, window.close)
Window.showMaximized = start
import dealerdesk.__main__
"""
    done = subprocess.run([sys.executable, "-c", code, "--data", folder], capture_output=True, timeout=60)
    assert (done.returncode, (folder / "window.lock").exists()) == (0, False)
