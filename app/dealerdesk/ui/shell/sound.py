"""The sound menu, and the two players that make the window's speaker heard."""

from functools import partial

from PySide6.QtCore import QObject, QTimer

from dealerdesk.core.i18n import LANGUAGES, N_, _, language
from dealerdesk.games.table.events import Sound
from dealerdesk.ui.commands import Command, Look
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.painted.overlay import Menu
from dealerdesk.ui.sound.output import SPEECH_ENGINE, Output
from dealerdesk.ui.sound.player import PlayerExit

CALLER = "caller"
"""The name of the laptop's switch."""
BETWEEN_SOUNDS_MS = 700

_WHY_NO_SOUNDS: dict[int, str] = {
    PlayerExit.NO_LIBRARY: N_("This laptop has no sound library."),
    PlayerExit.NO_DEVICE: N_("This laptop has no loudspeaker switched on."),
    PlayerExit.FAILED: N_("The sounds have stopped, and Test the sound (F12) starts them again."),
}
_WHY_NO_CALLER: dict[int, str] = {
    PlayerExit.NO_LIBRARY: N_("The caller is silent, because speech is not installed on this laptop."),
    PlayerExit.NO_VOICE: N_("The caller is silent, because this laptop has no voice for {language}."),
    PlayerExit.FAILED: N_("The caller has stopped, and Test the sound (F12) starts it again."),
}


def _test(desk: Desk) -> None:
    speaker = desk.shell.speaker
    desk.status.notify(_("You should hear two sounds: saved, then wrong. If not, turn the volume up."))
    speaker.wanted.emit()
    speaker.play(Sound.SAVED)
    QTimer.singleShot(BETWEEN_SOUNDS_MS, speaker, partial(speaker.play, Sound.WRONG))
    if desk.preferences.switch(CALLER):
        speaker.say(_("The caller is on."))


def _switch_caller(desk: Desk, on: bool) -> None:
    news = _("The caller is on.") if on else _("The caller is off.")
    desk.status.notify(news)
    desk.preferences.set_switch(CALLER, on)
    desk.shell.speaker.wanted.emit()
    desk.shell.speaker.say(news)


def sound_menu(desk: Desk) -> Menu:
    is_on = desk.preferences.switch(CALLER)
    switch = _("Turn the caller off") if is_on else _("Turn the caller on: it reads each result aloud")
    lines = [
        Command(_("Test the sound"), (), partial(_test, desk)),
        Command(switch, (), partial(_switch_caller, desk, not is_on), look=Look.lit_if(is_on)),
    ]
    # The lines are 01 and 02, so that a result which is typed after a brushed F12 chooses neither.
    return Menu(_("Sound"), lines, numbers=(1, 2))


class Players(QObject):
    """Runs one player for the sounds and another for the caller, so that a stuck voice costs no sound."""

    def __init__(self, parent: QObject, desk: Desk) -> None:
        super().__init__(parent)
        self._desk = desk
        self.effects = Output(self)
        self.voice = Output(self)
        self.effects.lost.connect(partial(self._explain, _WHY_NO_SOUNDS))
        self.voice.lost.connect(partial(self._explain, _WHY_NO_CALLER))
        speaker = desk.shell.speaker
        speaker.played.connect(self.effects.send)
        speaker.said.connect(self.voice.send)
        speaker.wanted.connect(self.start)
        desk.event.replaced.connect(self._follow_language)

    def start(self) -> None:
        self.effects.run("effects")
        if self._desk.preferences.switch(CALLER):
            self.voice.run("voice", SPEECH_ENGINE, language())
        else:
            self.voice.stop()

    def stop(self) -> None:
        self.effects.stop()
        self.voice.stop()

    def _follow_language(self) -> None:
        if self._desk.preferences.switch(CALLER) and language() not in self.voice.arguments():
            self.voice.run("voice", SPEECH_ENGINE, language())

    def _explain(self, reasons: dict[int, str], status: int) -> None:
        """Say why there is silence. It is never red, since nothing is wrong with the round."""
        self._desk.status.notify(_(reasons[status]).format(language=LANGUAGES[language()]))
