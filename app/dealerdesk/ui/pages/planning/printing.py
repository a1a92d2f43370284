"""The Print section, which saves badges, rule cards and paper forms as PDFs."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QSizeF, Qt, QTimer, QUrl
from PySide6.QtGui import QAbstractTextDocumentLayout, QDesktopServices, QPainter, QPalette, QTextDocument
from PySide6.QtWidgets import QGridLayout

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import LANGUAGES, N_, _, in_language, language, pgettext
from dealerdesk.event.books.details import event_details, event_title, night_shape
from dealerdesk.event.books.tables import event_games
from dealerdesk.event.chips.stock import colours_in_play
from dealerdesk.event.guests.directory import Directory
from dealerdesk.event.guests.editing import give_short_numbers
from dealerdesk.event.guests.roster import known_guests, roster
from dealerdesk.games.presets import rules_title
from dealerdesk.games.registry import GAMES, game_title
from dealerdesk.printing.badges import (
    BadgeText,
    badge_texts,
    draw_badge_sheet,
    spare_badges,
    vouchers,
    write_badges,
)
from dealerdesk.printing.handouts import Handout, Letterhead, document, door_list, handout_pages
from dealerdesk.printing.pdf import PaperSize, write_pdf
from dealerdesk.reports.checklist import PRINTED
from dealerdesk.ui import theme
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.buttons import Toggles
from dealerdesk.ui.forms.fields import Choice
from dealerdesk.ui.forms.files import file_to_save
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import STRETCH, card, column, row, scrolling, weighted
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.planning.card_pictures import example_picture
from dealerdesk.ui.pages.planning.unprintable import check_printable
from dealerdesk.ui.painted.canvas import Canvas, centred
from dealerdesk.ui.painted.widget import WAIT_MS, Painted

PAPERS = {
    Handout.BADGES: (N_("Name badges"), N_("With each guest's number and its barcode, eight to a page.")),
    Handout.SPARE_BADGES: (N_("Spare badges"), N_("With a number and its barcode, and a line for the name.")),
    Handout.VOUCHERS: (N_("Vouchers"), N_("On which a dealer writes a guest's total, eight to a page.")),
    Handout.DOOR_LIST: (N_("Door list"), N_("Every guest in alphabetical order, with their number.")),
    Handout.GUESTS: (
        N_("Guests' rule card"),
        N_("Odds, limits and rules in large type, to stand on the table."),
    ),
    Handout.DEALERS: (N_("Dealer's card"), N_("Keys, payouts and rules on one page.")),
    Handout.ROUNDS: (N_("Paper rounds"), N_("For rounds played while a laptop is down.")),
    Handout.COUNTS: (
        N_("Count forms"),
        N_("Slips for the tray, and a sheet for guests' stakes and cash-outs."),
    ),
    Handout.ALL: (N_("All cards and forms"), N_("The cards and forms for the tables, in one file.")),
}
FOR_GUESTS = (Handout.BADGES, Handout.DOOR_LIST)
BLANK = (Handout.SPARE_BADGES, Handout.VOUCHERS)
EIGHT_A_PAGE = (Handout.BADGES, *BLANK)
FOR_THE_DOOR = (*FOR_GUESTS, *BLANK)
ROWS_PREVIEWED = 36
A4 = QSizeF(794, 1123)
MARGIN = 49
"""The sheet and its margin are in pixels, at 96 to the inch."""
BADGE_PAGE = QRectF(0, 0, 2100, 2970)
"""A sheet of badges is measured in tenths of a millimetre."""

BadgeSheet = tuple[str, tuple[BadgeText, ...]]
"""The event's name, and the badges."""


def _draw_html(painter: QPainter, html: str) -> None:
    painter.translate(MARGIN, MARGIN)
    page = QTextDocument()
    font = theme.base_font()
    font.setPixelSize(12)
    font.setHintingPreference(font.HintingPreference.PreferNoHinting)
    page.setDefaultFont(font)
    page.setHtml(html)
    page.setTextWidth(A4.width() - 2 * MARGIN)
    context = QAbstractTextDocumentLayout.PaintContext()
    context.palette = QPalette(Qt.GlobalColor.white)
    page.documentLayout().draw(painter, context)


class Preview(Painted[str | BadgeSheet]):
    """Draws one page of HTML, or of badges, on a sheet of paper."""

    def draw(self, canvas: Canvas, area: QRectF, model: str | BadgeSheet) -> None:
        size = A4 if isinstance(model, str) else BADGE_PAGE.size()
        zoom = min(area.width() / size.width(), area.height() / size.height())

        def draw_sheet(canvas: Canvas, rect: QRectF) -> None:
            canvas.box(rect, "#ffffff", radius=2)
            canvas.painter.scale(zoom, zoom)
            if isinstance(model, str):
                _draw_html(canvas.painter, model)
            else:
                draw_badge_sheet(canvas.painter, BADGE_PAGE, *model)

        sheet = centred(area.center(), size.width() * zoom, size.height() * zoom)
        canvas.sprite(sheet, hash(model), draw_sheet)


class PrintSection(Page):
    """Chooses papers and their language, previews the first page and saves a PDF."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._saved = Path()
        # Laying the papers out takes longer than the rest of the page, which is therefore painted first.
        self._preview_soon = QTimer(self, singleShot=True, interval=WAIT_MS)
        self._preview_soon.timeout.connect(partial(self.attempt, self._show_preview))
        self.papers = Toggles({key: _(paper[0]) for key, paper in PAPERS.items()}, self._show_choice)
        self.languages = Toggles(LANGUAGES, self._show_choice)
        self.languages.light(language())
        self.game = Choice[str]()
        self.size_choice = Choice({size: size.value for size in PaperSize})
        self.size_choice.setAccessibleName(_("Paper size"))
        self.copies = Choice(
            {count: _("How many: {count}").format(count=count) for count in (8, 16, 24, 40, 64, 96, 160)}, 24
        )
        self.copies.setAccessibleName(pgettext("prizes", "How many"))
        self._about = label()
        if not Directory.of(desk.books).has_roster:
            self.papers.light(Handout.VOUCHERS)
        self.game.setAccessibleName(_("Game"))
        self.game.activated.connect(self._show_choice)
        self.preview = Preview()
        self._summary = label(role=Role.HINT)
        self._open = self.button(
            _("Open it to print"), lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(self._saved))
        )
        self._open.setEnabled(False)
        self._save_button = self.button(_("Save as PDF…"), self._check_and_save, Role.PRIMARY)
        self._grid = QGridLayout()
        choices = scrolling(
            card(
                label(_("What to print"), Role.HEADING),
                self._grid,
                self._about,
                row(self.game, self.copies, self.size_choice),
            ),
            card(label(_("Language of the pages"), Role.HEADING), row(*self.languages.buttons)),
            self._summary,
            STRETCH,
        )
        left = column(choices, row(self._save_button, self._open))
        self.setFocusProxy(self._save_button)
        self.setLayout(weighted(row(left, self.preview, gap=16), 1, 1))

    def refresh(self) -> None:
        books = self.desk.books
        left_out = [] if Directory.of(books).guests else list(FOR_GUESTS)
        left_out += [Handout.COUNTS] if night_shape(books).winners_only else []
        offered = [key for key in PAPERS if key not in left_out]
        for index, key in enumerate([*offered, *left_out]):
            self._grid.addWidget(self.papers.by_key[key], index // 3, index % 3)
            self.papers.by_key[key].setVisible(key in offered)
        if self.papers.value in left_out:
            self.papers.light(offered[0])
        self.game.offer({"": _("All games")} | {game: game_title(game) for game in event_games(books)})
        self._show_choice()

    def _letterhead(self) -> Letterhead:
        books = self.desk.books
        return Letterhead(event_title(event_details(books)), self.desk.rules, colours_in_play(books))

    def _texts(self) -> list[BadgeText]:
        if self.papers.value == Handout.VOUCHERS:
            return vouchers(self.copies.value)
        if self.papers.value == Handout.SPARE_BADGES:
            return spare_badges(known_guests(self.desk.books), self.copies.value)
        return badge_texts(roster(self.desk.books))

    def _pages(self, most_guests: int | None = None) -> list[str]:
        """Returns the HTML of any papers but those that come eight to a page."""
        books = self.desk.books
        letterhead = self._letterhead()
        if self.papers.value == Handout.DOOR_LIST:
            return [door_list(letterhead, self._texts()[:most_guests])]
        games = [GAMES[key] for key in event_games(books) if self.game.value in ("", key)]
        chips = self.desk.rules.chip_set
        paint = partial(example_picture, chips.without(set(chips.denominations) - set(letterhead.colours)))
        with_counts = not night_shape(books).winners_only
        return handout_pages(self.papers.value, letterhead, games, paint, with_counts=with_counts)

    def _show_choice(self, _choice: object = None) -> None:
        wanted = self.papers.value
        self._about.setText(_(PAPERS[wanted][1]))
        self.copies.setVisible(wanted in BLANK)
        self.size_choice.setVisible(wanted in FOR_THE_DOOR)
        self.game.setVisible(wanted not in (*FOR_THE_DOOR, Handout.COUNTS))
        self._preview_soon.start()

    def _show_preview(self) -> None:
        wanted = self.papers.value
        with in_language(self.languages.value):
            pages = [] if wanted in EIGHT_A_PAGE else self._pages(ROWS_PREVIEWED)
            if wanted in EIGHT_A_PAGE:
                self.preview.present((self._letterhead().event, tuple(self._texts()[:ROWS_PREVIEWED])))
            else:
                self.preview.present(document(pages[:1]))
        self._save_button.setEnabled(bool(pages) or wanted in EIGHT_A_PAGE)
        if wanted in FOR_THE_DOOR:
            guests = amount_text(len(Directory.of(self.desk.books).guests))
            self._summary.setText(_("Guests: {count}").format(count=guests) if wanted in FOR_GUESTS else "")
        else:
            summary = _("A4 pages: {count}, from the rules in force ({rules}). The first is shown.")
            self._summary.setText(summary.format(count=len(pages), rules=rules_title(self.desk.rules)))

    def _title(self) -> str:
        return "DealerDesk" if self.papers.value == Handout.ALL else _(PAPERS[self.papers.value][0])

    def _check_and_save(self) -> None:
        guests = roster(self.desk.books) if self.papers.value in FOR_GUESTS else {}
        check_printable(self, guests, partial(self.attempt, self._save))

    def _save(self) -> None:
        path = file_to_save(self, _("Save as PDF…"), f"{self._title()}.pdf")
        if path is None:
            return
        paper = self.papers.value
        size = self.size_choice.value if paper in FOR_THE_DOOR else PaperSize.A4
        if paper in FOR_GUESTS:
            give_short_numbers(self.desk.books)
        if paper in EIGHT_A_PAGE:
            with in_language(self.languages.value):
                write = partial(write_badges, path, self._letterhead().event, self._texts(), size)
            self.run_with_progress(self._title(), write, lambda _none: self._tell_saved(path, paper))
        else:
            with in_language(self.languages.value):
                write_pdf(path, document(self._pages()), self._title(), size)
            self._tell_saved(path, paper)

    def _tell_saved(self, path: Path, paper: Handout) -> None:
        if paper == Handout.BADGES or (paper in BLANK and not Directory.of(self.desk.books).has_roster):
            self.desk.books.journal.remember(**{PRINTED: str(len(Directory.of(self.desk.books).guests))})
        self._saved = path
        self._open.setEnabled(True)
        self.desk.status.notify(_("Saved {file}.").format(file=path.name))
