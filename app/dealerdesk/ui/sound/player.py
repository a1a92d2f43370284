"""The program that makes the sound, apart from the window, since a speech engine can hang or crash.

It runs as `player effects` or `player voice ENGINE LANGUAGE`, and takes a sound's name or a phrase on each
line of its input. It ends when that input does, and its exit status says if anything was missing.
"""

import ctypes
import faulthandler
import os
import re
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from enum import IntEnum
from typing import NoReturn

from PySide6.QtCore import QCoreApplication, QLocale, QObject, Qt, QTimer, QUrl, Signal

from dealerdesk_resources import FOLDER

PATIENCE_SECONDS = 15
"""A player that is stuck for this long ends itself."""
STUCK = b"Timeout ("
"""What faulthandler then prints."""
ESPEAK_MANDARIN = re.compile("Mandarin(?!, latin as English)")
"""The voice that is left out reads most characters as English: 小 becomes "xiao three" and so on."""


class PlayerExit(IntEnum):
    """The player's exit statuses."""

    FINISHED = 0
    FAILED = 1
    NO_LIBRARY = 10
    NO_DEVICE = 11
    NO_VOICE = 12


MISSING = (PlayerExit.NO_LIBRARY, PlayerExit.NO_DEVICE, PlayerExit.NO_VOICE)


def _end(status: PlayerExit) -> NoReturn:
    """End at once. An orderly exit would wait for the speech engine."""
    if sys.platform == "win32":
        # There even _exit lets the libraries tidy up first.
        ctypes.windll.kernel32.TerminateProcess(ctypes.c_void_p(-1), int(status))
    os._exit(status)


def _fail(*details: object) -> NoReturn:
    print(*details, file=sys.stderr, flush=True)
    _end(PlayerExit.FAILED)


def _lacking(status: PlayerExit) -> Callable[[str], None]:
    """Put off the end until the first request, so that nobody is told until there is something to hear."""
    return lambda _request: _end(status)


def _effects() -> Callable[[str], None]:
    """Return a function that plays the sound of a given name."""
    from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

    effects = {file.stem: QSoundEffect() for file in FOLDER.glob("sounds/*.wav")}
    for name, effect in effects.items():
        effect.setSource(QUrl.fromLocalFile(FOLDER / "sounds" / f"{name}.wav"))

    def play(name: str) -> None:
        # Headphones or a projector may have been plugged in since the last sound.
        device = QMediaDevices.defaultAudioOutput()
        if device.isNull():
            _end(PlayerExit.NO_DEVICE)
        effects[name].setAudioDevice(device)
        effects[name].play()

    return play


def _voice(engine: str, language: str) -> Callable[[str], None]:
    """Return a function that speaks a phrase, cutting off the one before."""
    from PySide6.QtTextToSpeech import QTextToSpeech

    speech = QTextToSpeech(engine)
    if speech.state() == QTextToSpeech.State.Error:
        return _lacking(PlayerExit.NO_LIBRARY)
    wanted = QLocale(language)
    voices = []
    for locale in speech.availableLocales():
        if locale.language() == wanted.language():
            speech.setLocale(locale)
            voices += speech.availableVoices()
        elif locale == QLocale.c() and wanted.language() == QLocale.Language.Chinese:
            # eSpeak gives Mandarin the code "cmn", which Qt takes for no language.
            speech.setLocale(locale)
            voices += [voice for voice in speech.availableVoices() if ESPEAK_MANDARIN.search(voice.name())]
    if not voices:
        return _lacking(PlayerExit.NO_VOICE)
    speech.setVoice(min(voices, key=lambda voice: (voice.locale() != wanted, voice.name())))
    speech.errorOccurred.connect(_fail)

    def say(phrase: str) -> None:
        speech.stop(QTextToSpeech.BoundaryHint.Immediate)
        # Windows reads a phrase as XML, and it may hold a guest's name.
        speech.say(re.sub("[<>&]", " ", phrase))

    return say


class _Requests(QObject):
    """Reads the input on a thread, and carries out each line on the main one."""

    _arrived = Signal(str)

    def __init__(self, job: str, *options: str) -> None:
        super().__init__()
        self._recovered = QTimer(self, singleShot=True, interval=1000)
        self._recovered.timeout.connect(faulthandler.cancel_dump_traceback_later)
        self._arrived.connect(self._carry_out, Qt.ConnectionType.QueuedConnection)
        threading.Thread(target=self._read, daemon=True).start()
        self._watch()
        try:
            self._perform = _voice(*options) if job == "voice" else _effects()
        except ImportError:
            self._perform = _lacking(PlayerExit.NO_LIBRARY)

    def _read(self) -> None:
        # The read fails as the player is being ended, and printing a traceback then can crash it.
        with suppress(OSError):
            for line in sys.stdin.buffer:
                self._arrived.emit(line.decode().strip())
            _end(PlayerExit.FINISHED)

    def _watch(self) -> None:
        """End the program unless the event loop soon runs again.

        A call that hangs holds Python's global lock, and only faulthandler's thread can act without it.
        """
        faulthandler.dump_traceback_later(PATIENCE_SECONDS, exit=True)
        self._recovered.start()

    def _carry_out(self, request: str) -> None:
        self._watch()
        self._perform(request)


def main(arguments: list[str]) -> None:
    sys.excepthook = lambda _kind, error, _trace: _fail(*traceback.format_exception(error))
    application = QCoreApplication(["DealerDesk"])
    try:
        _requests = _Requests(*arguments)
    except Exception:
        # Left to PyInstaller, it would be shown in a dialog.
        _fail(traceback.format_exc())
    application.exec()


if __name__ == "__main__":
    main(sys.argv[1:])
