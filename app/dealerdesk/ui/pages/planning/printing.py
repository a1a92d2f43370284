"""Printing the rule cards, the dealers' cards and the paper forms."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QRectF, QSizeF, Qt, QUrl
from PySide6.QtGui import QAbstractTextDocumentLayout, QDesktopServices, QPalette, QTextDocument

from dealerdesk.core.i18n import LANGUAGES, N_, _, language, set_language
from dealerdesk.event.books.details import event_details, event_title
from dealerdesk.games.registry import GAMES, game_title
from dealerdesk.games.rules_file import rules_title
from dealerdesk.printing.cards import Keys, dealer_card, guest_card
from dealerdesk.printing.forms import count_slips, guest_counts, round_form
from dealerdesk.printing.paper import Occasion, document
from dealerdesk.printing.pdf import write_pdf
from dealerdesk.ui import theme
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms import dialogs
from dealerdesk.ui.forms.widgets import STRETCH, Choice, card, column, label, row, scrolling, weighted
from dealerdesk.ui.games.pay_sheet import common_stakes
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.planning.parts import Toggles
from dealerdesk.ui.pages.planning.tab_keys import tab_keys
from dealerdesk.ui.painted.canvas import Canvas, centred
from dealerdesk.ui.painted.widget import Painted

PAPERS = {
    "guests": (N_("Guests' rule card"), N_("Odds, limits and rules in large type, to stand on the table.")),
    "dealers": (N_("Dealer's card"), N_("Keys, payouts and rules on one page.")),
    "rounds": (N_("Paper rounds"), N_("For rounds played while a laptop is down.")),
    "counts": (N_("Count forms"), N_("Slips for the tray, and a sheet for guests' stakes and cash-outs.")),
    "all": (N_("All four"), N_("Everything above in one file.")),
}
A4 = QSizeF(794, 1123)
MARGIN = 49
"""Both in pixels at 96 to the inch."""


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """The language belongs to the whole process, so nothing may be painted or awaited in this block."""
    before = language()
    set_language(code)
    try:
        yield
    finally:
        set_language(before)


class Preview(Painted[str]):
    """One page of HTML on a sheet of paper."""

    def draw(self, canvas: Canvas, area: QRectF, model: str) -> None:
        def draw_sheet(canvas: Canvas, rect: QRectF) -> None:
            canvas.box(rect, "#ffffff", radius=2)
            canvas.painter.scale(zoom, zoom)
            canvas.painter.translate(MARGIN, MARGIN)
            page, font = QTextDocument(), theme.base_font()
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
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._keys: dict[str, dict[str, Keys]] = {}
        """By language, then game."""
        self._saved = Path()
        self.papers = Toggles(self, {key: _(paper[0]) for key, paper in PAPERS.items()}, self._preview)
        self.languages = Toggles(self, LANGUAGES, self._preview)
        self.languages.light(language())
        self.game = Choice({"": _("All games")} | {game: game_title(game) for game in GAMES})
        self.game.setAccessibleName(_("Game"))
        self.game.activated.connect(self._preview)
        self.preview, self._summary = Preview(), label(role="hint")
        self._open = self.button(
            _("Open it to print"), lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(self._saved))
        )
        self._open.setEnabled(False)
        papers = (
            weighted(row(button, label(_(PAPERS[key][1]), "hint"), gap=12), 2, 3)
            for key, button in self.papers.by_key.items()
        )
        choices = scrolling(
            card(label(_("What to print"), "heading"), *papers, self.game),
            card(label(_("Language of the pages"), "heading"), row(*self.languages.by_key.values())),
            self._summary,
            row(self.button(_("Save as PDF…"), self._save, "primary"), self._open),
            STRETCH,
        )
        self.setLayout(weighted(row(choices, column(self.preview), gap=16), 1, 1))

    def refresh(self) -> None:
        self._keys.clear()
        self._preview()

    def _dealer_card(self, occasion: Occasion, game: str) -> str:
        if language() not in self._keys:
            self._keys[language()] = tab_keys(self.desk)
        rules, chips = occasion.house.of(game), occasion.house.chip_set
        stakes = common_stakes(rules.minimum, chips) if GAMES[game].play.SPOTS else ()
        return dealer_card(occasion, game, self._keys[language()][game], stakes)

    def _pages(self) -> list[str]:
        occasion = Occasion(event_title(event_details(self.desk.books)), self.desk.rules)
        games = [self.game.value] if self.game.value else list(GAMES)
        wanted = PAPERS if self.papers.value == "all" else (self.papers.value,)
        by_game = {"guests": guest_card, "dealers": self._dealer_card, "rounds": round_form}
        pages = [make(occasion, game) for key, make in by_game.items() if key in wanted for game in games]
        return pages + ([count_slips(occasion), guest_counts(occasion)] if "counts" in wanted else [])

    def _preview(self, _choice: object = None) -> None:
        with speaking(self.languages.value):
            pages = self._pages()
            first = document(pages[:1])
        self.preview.present(first)
        self.game.setEnabled(self.papers.value != "counts")
        summary = _("A4 pages: {count}, from the rules in force ({rules}). The first is shown.")
        self._summary.setText(summary.format(count=len(pages), rules=rules_title(self.desk.rules)))

    def _title(self) -> str:
        return "DealerDesk" if self.papers.value == "all" else _(PAPERS[self.papers.value][0])

    def _save(self) -> None:
        if path := dialogs.file_to_save(self, _("Save as PDF…"), f"{self._title()}.pdf"):
            with speaking(self.languages.value):
                write_pdf(path, document(self._pages()), self._title())
            self._saved = path
            self._open.setEnabled(True)
            self.desk.notify(_("Saved {file}.").format(file=path.name))
