"""The logo, the second language and the clocks of the guests' screens."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter
from PySide6.QtWidgets import QSizePolicy

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import LANGUAGES, _
from dealerdesk.event.books.details import event_details, event_title
from dealerdesk.event.books.screen_look import read_time_of_day, screen_look
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.fields import Choice, number_field, text_field, whole_number
from dealerdesk.ui.forms.files import file_to_open
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import STRETCH, card, column, form, row, weighted
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.stage.masthead import MASTHEAD_HEIGHT, Masthead

LOGO_SIZE = QSize(720, 160)
MOST_BETTING_SECONDS = 600


def read_logo(path: Path) -> bytes:
    """Read a picture and return it as a small PNG, since it travels to every laptop."""
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    if reader.format() == b"svg":
        # A drawing is rendered at the size that it will have. Enlarged afterwards, it would blur.
        reader.setScaledSize(reader.size().scaled(LOGO_SIZE, Qt.AspectRatioMode.KeepAspectRatio))
    image = reader.read()
    if image.isNull():
        raise InputError(_("{file} is not a picture that can be read.").format(file=path.name))
    small = image.scaled(
        LOGO_SIZE, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
    )
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(small.convertToFormat(QImage.Format.Format_ARGB32))
    return bytes(buffer.data().data())


class ScreenLookCard(Page):
    """The settings of the guests' screen. Each change is saved at once, and travels with the event."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.masthead = Masthead()
        self.masthead.setFixedHeight(MASTHEAD_HEIGHT)
        self.masthead.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.second = Choice({"": "–"} | LANGUAGES)
        self.ends = text_field(placeholder="22:30")
        self.seconds = number_field()
        self.second.activated.connect(lambda: self._change(second_language=self.second.value))
        self.save_when_left(self.ends, lambda text: self._change(play_ends=read_time_of_day(text)))
        self.save_when_left(self.seconds, self._change_seconds)
        logo = self.button(_("Choose a logo"), self._choose_logo)
        self._no_logo = self.button(_("Remove"), partial(self._change, logo=b""))
        fields = form(
            (_("Second language"), self.second),
            (_("Play ends at"), self.ends),
            (_("Seconds to bet"), self.seconds),
        )
        show = self.button(_("Show") + "  F11", desk.shell.stage.toggle)
        top = weighted(row(label(_("Guest display"), Role.HEADING), show), 1)
        self.setLayout(column(card(top, self.masthead, row(logo, self._no_logo, STRETCH), fields)))

    def refresh(self) -> None:
        look = screen_look(self.books)
        self.masthead.present((event_title(event_details(self.books)), look.logo))
        self._no_logo.setVisible(bool(look.logo))
        self.second.choose(look.second_language)
        self.ends.show_stored(look.play_ends)
        self.seconds.show_stored(str(look.betting_seconds))

    def _change(self, **fields: object) -> None:
        self.with_pin(lambda: self.books.put(replace(screen_look(self.books), **fields), self.books.event))

    def _change_seconds(self, _text: str) -> None:
        self._change(betting_seconds=whole_number(self.seconds, MOST_BETTING_SECONDS))

    def _choose_logo(self) -> None:
        if path := file_to_open(self, _("Choose a logo"), "*.png *.jpg *.jpeg *.svg *.bmp"):
            self._change(logo=read_logo(path))
