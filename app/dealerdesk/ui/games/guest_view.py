"""A game as the guests see it: the result fills the screen, and then gives way to the table."""

from typing import Generic

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.core.times import clock_text
from dealerdesk.event.rounds.dealing import MomentT
from dealerdesk.games.table.state import Closed
from dealerdesk.ui import theme
from dealerdesk.ui.games.countdown import Countdown
from dealerdesk.ui.games.pay_panel import Paying, PayPanel
from dealerdesk.ui.games.view import GameView
from dealerdesk.ui.painted.banner import Message, Tone, put_status
from dealerdesk.ui.painted.canvas import Canvas, centred, columns, inset, rows
from dealerdesk.ui.painted.overlay import PracticeFrame
from dealerdesk.ui.painted.scene import Scene, in_both_languages
from dealerdesk.ui.painted.widget import Painted, place
from dealerdesk.ui.stage.poster import Poster

BANNER_HEIGHT = 78
FOOT_HEIGHT = 38
DIAL = 68
_FILLS = {Tone.RESULT: "#2b2508", Tone.FIX: "#5c1a1f", Tone.REVIEW: "#1b2c3a", Tone.PRACTICE: theme.PRACTICE}


class GuestBanner(Painted[Message]):
    """One line for the room, with a smaller one beside it."""

    def describe(self, model: Message) -> str:
        return joined(model.headline, model.reason)

    def draw(self, canvas: Canvas, area: QRectF, model: Message) -> None:
        canvas.box(
            area, _FILLS.get(model.tone, theme.PANEL), model.side_colour or theme.LINE, radius=12, width=3
        )
        room = inset(area, 20, 4)
        if model.seconds:
            dial = centred(QPointF(area.right() - area.height() / 2 - 13, area.center().y()), DIAL)
            canvas.disc(dial.center(), dial.width() / 2, theme.GOLD)
            canvas.text(inset(dial, 6), str(model.seconds), 44, theme.INK, bold=True)
            room = inset(room, area.height(), 0)
        ink = theme.GOLD if model.tone == Tone.RESULT else "#ffffff"
        first, second = columns(room, 3, 2, gap=20) if model.reason else (room, room)
        canvas.text(first, model.headline, 56, ink, bold=True)
        canvas.text(second, model.reason, 36, ink)


class GuestView(Painted[None], Generic[MomentT]):
    """A game's table on the guests' screen. It never shows what the dealer is typing."""

    def __init__(self, parent: QWidget, view: GameView[MomentT]) -> None:
        super().__init__(parent)
        self._view = view
        self._desk = view.controller.desk
        self.banner = GuestBanner(self)
        self.table = view.TABLE(self, view, for_guests=True)
        self.interlude = view.make_interlude(self)
        self.poster = Poster(self)
        self.frame = PracticeFrame(self)
        self._announced = self._result_key() if view.now.is_over else ""
        self._on_show = Countdown(self, lambda: self._desk.clock())
        self._on_show.ended.connect(self.rearrange)

    def _result_key(self) -> str:
        logged = self._view.now.logged
        return logged.revision if logged else ""

    def _message(self) -> Message:
        now = self._view.now
        message = self._view.guest_message()
        is_correcting = now.fix is not None and now.fix.correction
        # A round that is being fixed is not the one that guests are playing.
        if now.logged and (now.reviewed or (is_correcting and now.result)):
            earlier = _("Round {number}, from {time}")
            when = earlier.format(number=now.logged.number, time=clock_text(now.logged.since))
            message = message._replace(reason=when, tone=Tone.REVIEW)
        elif is_correcting:
            message = Message(_("One moment"), _("The dealer is checking an earlier round."), Tone.REVIEW)
        else:
            second = in_both_languages(
                self._desk.memory.look.second_language, lambda: Scene(self._view.guest_message().headline)
            )
            message = message._replace(reason=second.second_headline)
        if self._desk.event.practising:
            practice = _("PRACTICE: no chips are at stake")
            return Message(practice, message.headline, Tone.PRACTICE, seconds=message.seconds)
        return message._replace(warning=joined(message.warning, self._view.controller.tray.shortage_text()))

    def _result_scene(self, message: Message) -> Scene | None:
        """Returns the scene that fills the screen for some seconds after each new result of a live round."""
        view = self._view
        if not view.now.result or message.tone != Tone.RESULT or view.result_scene() is None:
            return None
        scene = in_both_languages(
            self._desk.memory.look.second_language, lambda: view.result_scene() or Scene("")
        )
        if self._result_key() != self._announced:
            self._announced = self._result_key()
            self._on_show.start(scene.seconds)
        return scene if self._on_show.seconds_left else None

    def arrange(self, area: QRectF) -> None:
        view = self._view
        now = view.now
        inner = inset(area, 10, 8)
        body_height = inner.height() - BANNER_HEIGHT - FOOT_HEIGHT - 12
        banner, body, foot = rows(inner, BANNER_HEIGHT, body_height, FOOT_HEIGHT, gap=6)
        message = self._message()
        place(self.banner, banner)
        self.banner.present(message)
        sheet = view.odds_sheet()
        put_status(self, foot, sheet.limits, message.warning or view.guest_note(), 25)
        if not view.ODDS_ON_THE_TABLE:
            body, odds = columns(body, 3.3, 1, gap=8)
            self.part(PayPanel, odds).present(Paying(sheet._replace(limits=""), now.chips))
        place(self.table, body)
        self.table.rearrange()
        if self.interlude:
            is_between = not now.reviewed and (isinstance(now.phase, Closed) or now.round.is_empty)
            place(self.interlude.widget, body)
            self.interlude.refresh()
            self.interlude.widget.setVisible(is_between)
            self.table.setVisible(not is_between)
        scene = self._result_scene(message)
        place(self.poster, area)
        self.poster.setVisible(scene is not None)
        self.poster.put_on(scene or Scene(""))
        place(self.frame, area)
        self.frame.setVisible(self._desk.event.practising)
