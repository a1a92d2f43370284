"""The History tab: every round, filtered, with each shown in full."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit

from dealerdesk.core.chips import signed_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.core.times import time_text
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.roles import LaptopRole, laptop_role, made_at, may_write
from dealerdesk.event.books.rule_books import rules_version
from dealerdesk.event.books.tables import event_games, own_table, table_names
from dealerdesk.event.books.versions import Version
from dealerdesk.event.rounds.filter import STATES, RoundFilter
from dealerdesk.event.rounds.log import newest_first
from dealerdesk.event.rounds.round import Round, round_change
from dealerdesk.event.rounds.text import CORRECTIONS, full_text, notes, reason_text, summary
from dealerdesk.games.presets import rules_title
from dealerdesk.games.registry import game_title
from dealerdesk.games.table.events import Sound
from dealerdesk.ui import theme
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.desk.game_screens import GameExport, screens_of
from dealerdesk.ui.forms.fields import Choice, or_none, text_field
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import card, column, row, scroll_by_finger, weighted
from dealerdesk.ui.pages.history import corrections
from dealerdesk.ui.pages.page import Page

PAGE = 60


def _version_text(books: Books, version: Version[Round]) -> str:
    fact = version.fact
    what = _("Changed at once") if version.record.revision else _("First entered")
    if fact.correction:
        what = _(CORRECTIONS[fact.correction])
    reason = fact.result and reason_text(fact.reason)
    return joined(time_text(version.record.at), what, summary(fact), reason, made_at(books, version.record))


def _faint_if_void(version: Version[Round]) -> str | None:
    return None if version.fact.stands else theme.FAINT


def _house_text(version: Version[Round]) -> str:
    return "" if version.fact.house is None else signed_text(version.fact.house)


class HistoryPage(Page):
    """The log on the left, and the chosen round with its corrections on the right."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._tables: dict[str, str] = {}
        self._pages: Iterator[list[Version[Round]]] = iter(())
        # A rare match may lie far back, so the log is searched a page at a time between repaints.
        self._searching = QTimer(self)
        self._searching.timeout.connect(lambda: self.attempt(self._load_page))

        self.game = Choice[str | None]()
        self.table = Choice[str | None]()
        self.state = Choice({key: _(title) for key, (title, _test) in STATES.items()})
        self.search = text_field(placeholder=_("Search: result, badge, reason or #number"))
        for choice in (self.game, self.table, self.state):
            choice.activated.connect(self._reload)
        self.search.textEdited.connect(self._reload)

        self.grid: Grid[Version[Round]] = Grid(
            Column(_("Time"), lambda v: time_text(v.since), 2.6),
            Column(_("Table"), lambda v: self._tables.get(v.place, ""), 1.8),
            Column("#", lambda v: str(v.fact.number), 1.1, numeric=True),
            Column(_("Game"), lambda v: game_title(v.fact.play.game), 1.7),
            Column(_("Result"), lambda v: summary(v.fact), 4.8, colour=_faint_if_void),
            Column(_("House"), _house_text, 1.6, numeric=True),
            Column(_("Notes"), lambda v: ", ".join(notes(v.fact)), 2.3, colour=lambda v: theme.AMBER),
        )
        self.grid.on_choice(self._show_chosen)
        self.grid.verticalScrollBar().valueChanged.connect(lambda: self._searching.start())
        self.setFocusProxy(self.grid)
        self.grid.installEventFilter(self)

        self.heading = label(role=Role.HEADING)
        self.detail = QPlainTextEdit(readOnly=True)
        scroll_by_finger(self.detail)
        chosen = self.grid.for_chosen
        self._actions = (
            self.button(_("Typed wrongly"), chosen(partial(corrections.retype, self))),
            self.button(_("Paid wrongly"), chosen(partial(corrections.mispaid, self))),
            self.button(_("Void the round"), chosen(partial(corrections.void, self)), Role.DANGER),
        )
        self._review = self.button(_("Show it on the table"), chosen(desk.shell.tabs.review_round))
        self._export = self.button("", self._run_export)
        listing = column(weighted(row(self.game, self.table, self.state, self.search), 2, 2, 2, 4), self.grid)
        beside = card(self.heading, self.detail, self._review, self._export, row(*self._actions))
        self.setLayout(weighted(row(listing, beside, gap=12, margin=12), 9, 4))
        self.menu_buttons = (*self._actions, self._review, self._export)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Warn a dealer who types a result here, not having seen which tab is open."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.text().isdigit():
            self.desk.status.warn(_("Nothing was entered. Go back to your game's tab first."))
            self.desk.shell.speaker.play(Sound.WRONG)
        return False

    def _game_export(self) -> GameExport | None:
        chosen = self.grid.chosen
        return screens_of(chosen.fact.play.game).export if chosen else None

    def _run_export(self) -> None:
        if export := self._game_export():
            export.run(self, self.desk)

    def show_only(self, wanted: RoundFilter) -> None:
        self.table.choose(wanted.table)
        self.game.choose(wanted.game)
        self.state.choose(wanted.state)
        self.search.setText(wanted.text)
        self._reload()

    def refresh(self) -> None:
        books = self.books
        self._tables = table_names(books)
        self.game.offer(or_none(_("All games"), {key: game_title(key) for key in event_games(books)}))
        at_table = laptop_role(books) == LaptopRole.TABLE
        own: dict[str | None, str] = {books.table: own_table(books).name}
        self.table.offer(own if at_table else or_none(_("All tables"), self._tables))
        self.table.setVisible(not at_table)
        self._pages = newest_first(self.books, PAGE)
        self.grid.show_rows([])
        self._load_page()

    def _load_page(self) -> None:
        self._searching.stop()
        if self.grid.rowAt(0) + PAGE // 2 < len(self.grid.rows):
            return
        wanted = RoundFilter(self.table.value, self.game.value, self.state.value, self.search.text())
        if page := next(self._pages, None):
            self.grid.add_rows([version for version in page if wanted.matches(version)])
            self._searching.start()
        if self.grid.chosen is None:
            self.grid.selectRow(0)
            self._show_chosen()

    def _follow_change(self) -> None:
        """Show the chosen round again after it was corrected here, without moving the list."""
        if self.isVisible() and (chosen := self.grid.chosen):
            self.grid.replace_chosen(self.books.some(Round, [chosen.subject])[chosen.subject])
            self._show_chosen()

    def _follow_arrival(self) -> None:
        """Show rounds that have arrived, unless the list is scrolled down. The chosen round stays chosen."""
        if not self.isVisible():
            return
        chosen = self.grid.chosen
        scrolled = self.grid.verticalScrollBar().value()
        if scrolled:
            now = self.books.some(Round, (version.subject for version in self.grid.rows))
            self.grid.show_rows([now[version.subject] for version in self.grid.rows])
        else:
            self._reload()
        subjects = [version.subject for version in self.grid.rows]
        if chosen and chosen.subject not in subjects:
            self.grid.add_rows(list(self.books.some(Round, [chosen.subject]).values()))
            subjects.append(chosen.subject)
        if chosen:
            self.grid.selectRow(subjects.index(chosen.subject))
        self.grid.verticalScrollBar().setValue(scrolled)
        self._show_chosen()

    def _show_chosen(self) -> None:
        version = self.grid.chosen
        books = self.books
        is_ours = bool(
            version and may_write(books, [round_change(version.fact, version.subject, version.place)])
        )
        for button in self._actions:
            button.setEnabled(is_ours)
        self._review.setEnabled(version is not None)
        export = self._game_export()
        self._export.setText(_(export.title) if export else "")
        self._export.setVisible(export is not None)
        if version is None:
            self.heading.setText(_("Searching…") if self._searching.isActive() else _("No rounds to show"))
            self.detail.clear()
            return
        logged = version.fact
        rules = rules_version(books, logged.rules).house
        number = _("Round {number}").format(number=logged.number)
        self.heading.setText(joined(game_title(logged.play.game), number))
        where = (time_text(version.since), self._tables.get(version.place, ""), logged.dealer, *notes(logged))
        superseded = not rules.agrees_on(logged.play.game, self.desk.rules) and _("Since changed")
        lines = [*full_text(logged, rules), "", joined(*where), joined(rules_title(rules), superseded)]
        if version.record.revision:
            lines += ["", _("Every version, oldest first:")]
            lines += (_version_text(books, each) for each in books.history(Round, version.subject))
        if not is_ours:
            lines += ["", _("Only the bank can change this round.")]
        self.detail.setPlainText("\n".join(lines))
