"""Printing the rule cards, the dealers' cards and the paper forms."""

from pathlib import Path

from PySide6.QtCore import QRectF, QSizeF, Qt, QUrl
from PySide6.QtGui import QAbstractTextDocumentLayout, QDesktopServices, QPalette, QTextDocument

from dealerdesk.core.i18n import LANGUAGES, N_, _, in_language, language
from dealerdesk.event.books.details import event_details, event_title
from dealerdesk.event.chips.stock import colours_in_play
from dealerdesk.games.presets import rules_title
from dealerdesk.games.registry import GAMES, game_title
from dealerdesk.printing.handouts import Handout, handout_pages
from dealerdesk.printing.paper import Letterhead, document
from dealerdesk.printing.pdf import write_pdf
from dealerdesk.ui import theme
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.buttons import Toggles
from dealerdesk.ui.forms.fields import Choice
from dealerdesk.ui.forms.files import file_to_save
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import STRETCH, card, column, row, scrolling, weighted
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.painted.canvas import Canvas, centred
from dealerdesk.ui.painted.widget import Painted

PAPERS = {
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
    Handout.ALL: (N_("All four"), N_("Everything above in one file.")),
}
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


class PrintSection(Page):
    """Chooses papers and their language, previews the first page and saves a PDF."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._saved = Path()
        self.papers = Toggles({key: _(paper[0]) for key, paper in PAPERS.items()}, self._preview)
        self.languages = Toggles(LANGUAGES, self._preview)
        self.languages.light(language())
        self.game = Choice({"": _("All games")} | {game: game_title(game) for game in GAMES})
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
            card(label(_("What to print"), Role.HEADING), *papers, self.game),
            card(label(_("Language of the pages"), Role.HEADING), row(*self.languages.buttons)),
            self._summary,
            row(self._save_button, self._open),
            STRETCH,
        )
        self.setLayout(weighted(row(choices, column(self.preview), gap=16), 1, 1))

    def refresh(self) -> None:
        self._preview()

    def _pages(self) -> list[str]:
        letterhead = Letterhead(
            event_title(event_details(self.desk.books)), self.desk.rules, colours_in_play(self.desk.books)
        )
        games = [game for key, game in GAMES.items() if self.game.value in ("", key)]
        return handout_pages(self.papers.value, letterhead, games)

    def _preview(self, _choice: object = None) -> None:
        with in_language(self.languages.value):
            pages = self._pages()
            first = document(pages[:1])
        self.preview.present(first)
        self.game.setEnabled(self.papers.value != Handout.COUNTS)
        self._save_button.setEnabled(bool(pages))
        summary = _("A4 pages: {count}, from the rules in force ({rules}). The first is shown.")
        self._summary.setText(summary.format(count=len(pages), rules=rules_title(self.desk.rules)))

    def _title(self) -> str:
        return "DealerDesk" if self.papers.value == Handout.ALL else _(PAPERS[self.papers.value][0])

    def _save(self) -> None:
        if path := file_to_save(self, _("Save as PDF…"), f"{self._title()}.pdf"):
            with in_language(self.languages.value):
                write_pdf(path, document(self._pages()), self._title())
            self._saved = path
            self._open.setEnabled(True)
            self.desk.status.notify(_("Saved {file}.").format(file=path.name))
