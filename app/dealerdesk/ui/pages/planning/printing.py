"""Printing the rule cards, the dealers' cards and the paper forms."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QSizeF, Qt, QTimer, QUrl
from PySide6.QtGui import QAbstractTextDocumentLayout, QDesktopServices, QPalette, QTextDocument

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import LANGUAGES, N_, _, in_language, language
from dealerdesk.event.books.details import event_details, event_title
from dealerdesk.event.books.tables import event_games
from dealerdesk.event.chips.stock import colours_in_play
from dealerdesk.event.guests.directory import Directory
from dealerdesk.event.guests.editing import give_short_numbers
from dealerdesk.event.guests.roster import roster
from dealerdesk.games.presets import rules_title
from dealerdesk.games.registry import GAMES, game_title
from dealerdesk.printing.badges import BadgeText, badge_texts, door_list, draw_badge_sheet, write_badges
from dealerdesk.printing.handouts import Handout, handout_pages
from dealerdesk.printing.paper import Letterhead, document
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
from dealerdesk.ui.pages.progress_dialog import run_with_progress
from dealerdesk.ui.painted.canvas import Canvas, centred
from dealerdesk.ui.painted.widget import WAIT_MS, Painted

PAPERS = {
    Handout.BADGES: (N_("Name badges"), N_("With each guest's number and its barcode, eight to a page.")),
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
    Handout.ALL: (N_("All cards and forms"), N_("The four above in one file.")),
}
FOR_GUESTS = (Handout.BADGES, Handout.DOOR_LIST)
ROWS_PREVIEWED = 36
A4 = QSizeF(794, 1123)
MARGIN = 49
"""Both in pixels at 96 to the inch."""


class Preview(Painted[str]):
    """One page of HTML on a sheet of paper."""

    def draw(self, canvas: Canvas, area: QRectF, model: str) -> None:
        def draw_sheet(canvas: Canvas, rect: QRectF) -> None:
            canvas.box(rect, "#ffffff", radius=2)
            canvas.painter.scale(zoom, zoom)
            canvas.painter.translate(MARGIN, MARGIN)
            page = QTextDocument()
            font = theme.base_font()
            font.setPixelSize(12)
            font.setHintingPreference(font.HintingPreference.PreferNoHinting)
            page.setDefaultFont(font)
            page.setHtml(model)
            page.setTextWidth(A4.width() - 2 * MARGIN)
            context = QAbstractTextDocumentLayout.PaintContext()
            context.palette = QPalette(Qt.GlobalColor.white)
            page.documentLayout().draw(canvas.painter, context)

        zoom = min(area.width() / A4.width(), area.height() / A4.height())
        canvas.sprite(centred(area.center(), A4.width() * zoom, A4.height() * zoom), hash(model), draw_sheet)


class BadgePreview(Painted[tuple[str, tuple[BadgeText, ...]]]):
    """The first sheet of badges, under the event's name."""

    CAN_WAIT = True

    def draw(self, canvas: Canvas, area: QRectF, model: tuple[str, tuple[BadgeText, ...]]) -> None:
        page = QRectF(0, 0, 2100, 2970)
        zoom = min(area.width() / page.width(), area.height() / page.height())

        def draw_sheet(canvas: Canvas, rect: QRectF) -> None:
            canvas.box(rect, "#ffffff", radius=2)
            canvas.painter.scale(zoom, zoom)
            draw_badge_sheet(canvas.painter, page, *model)

        canvas.sprite(centred(area.center(), page.width() * zoom, page.height() * zoom), model, draw_sheet)


class PrintSection(Page):
    """Chooses papers and their language, previews the first page and saves a PDF."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._saved = Path()
        self.papers = Toggles({key: _(paper[0]) for key, paper in PAPERS.items()}, self._preview)
        self.languages = Toggles(LANGUAGES, self._preview)
        self.languages.light(language())
        self.game = Choice[str]()
        self.size_choice = Choice({size: size.value for size in PaperSize})
        self.size_choice.setAccessibleName(_("Paper size"))
        self.badges = BadgePreview()
        self.game.setAccessibleName(_("Game"))
        self.game.activated.connect(self._preview)
        self.preview = Preview()
        self._summary = label(role=Role.HINT)
        self._open = self.button(
            _("Open it to print"), lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(self._saved))
        )
        self._open.setEnabled(False)
        self._save_button = self.button(_("Save as PDF…"), self._save, Role.PRIMARY)
        papers = (
            weighted(row(button, label(_(PAPERS[key][1]), Role.HINT), gap=12), 2, 3)
            for key, button in self.papers.by_key.items()
        )
        choices = scrolling(
            card(label(_("What to print"), Role.HEADING), *papers, self.game, self.size_choice),
            card(label(_("Language of the pages"), Role.HEADING), row(*self.languages.buttons)),
            self._summary,
            row(self._save_button, self._open),
            STRETCH,
        )
        self.setLayout(weighted(row(choices, column(self.preview, self.badges), gap=16), 1, 1))

    def refresh(self) -> None:
        self.game.offer(
            {"": _("All games")} | {game: game_title(game) for game in event_games(self.desk.books)}
        )
        self._preview()

    def _letterhead(self) -> Letterhead:
        books = self.desk.books
        return Letterhead(event_title(event_details(books)), self.desk.rules, colours_in_play(books))

    def _pages(self) -> list[str]:
        games = [GAMES[key] for key in event_games(self.desk.books) if self.game.value in ("", key)]
        return handout_pages(self.papers.value, self._letterhead(), games)

    def _preview_for_guests(self) -> None:
        guests = len(Directory.of(self.desk.books).guests)
        self._save_button.setEnabled(bool(guests))
        count = _("Guests: {count}").format(count=amount_text(guests))
        self._summary.setText(count if guests else _("Import the guest list first."))
        # Sorting a long list and laying a sheet out take longer than the rest of the page.
        QTimer.singleShot(WAIT_MS, self, partial(self.attempt, self._show_first_guests))

    def _show_first_guests(self) -> None:
        if self.papers.value in FOR_GUESTS:
            with in_language(self.languages.value):
                texts = badge_texts(Directory.of(self.desk.books).guests)[:ROWS_PREVIEWED]
                self.badges.present((self._letterhead().event, tuple(texts)))
                self.preview.present(document([door_list(self._letterhead(), texts)]))

    def _preview(self, _choice: object = None) -> None:
        wanted = self.papers.value
        self.badges.setVisible(wanted == Handout.BADGES)
        self.preview.setVisible(wanted != Handout.BADGES)
        self.size_choice.setVisible(wanted in FOR_GUESTS)
        self.game.setVisible(wanted not in (*FOR_GUESTS, Handout.COUNTS))
        if wanted in FOR_GUESTS:
            self._preview_for_guests()
            return
        with in_language(self.languages.value):
            pages = self._pages()
            first = document(pages[:1])
        self.preview.present(first)
        self._save_button.setEnabled(bool(pages))
        summary = _("A4 pages: {count}, from the rules in force ({rules}). The first is shown.")
        self._summary.setText(summary.format(count=len(pages), rules=rules_title(self.desk.rules)))

    def _title(self) -> str:
        return "DealerDesk" if self.papers.value == Handout.ALL else _(PAPERS[self.papers.value][0])

    def _save(self) -> None:
        path = file_to_save(self, _("Save as PDF…"), f"{self._title()}.pdf")
        if path is None:
            return
        books = self.desk.books
        paper = self.papers.value
        size = self.size_choice.value
        saved = partial(self._tell_saved, path, paper)
        if paper in FOR_GUESTS:
            give_short_numbers(books)
        with in_language(self.languages.value):
            texts = badge_texts(roster(books)) if paper in FOR_GUESTS else []
            event = self._letterhead().event
            if paper == Handout.DOOR_LIST:
                write_pdf(path, document([door_list(self._letterhead(), texts)]), self._title(), size=size)
            elif paper != Handout.BADGES:
                write_pdf(path, document(self._pages()), self._title())
        if paper == Handout.BADGES:
            run_with_progress(
                self, self._title(), partial(write_badges, path, event, texts, size), lambda _none: saved()
            )
        else:
            saved()

    def _tell_saved(self, path: Path, paper: Handout) -> None:
        if paper == Handout.BADGES:
            self.desk.books.journal.remember(**{PRINTED: str(len(Directory.of(self.desk.books).guests))})
        self._saved = path
        self._open.setEnabled(True)
        self.desk.status.notify(_("Saved {file}.").format(file=path.name))
