"""Every chip entry so far, to look through, correct or void."""

from collections.abc import Collection
from functools import partial

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined, plain
from dealerdesk.core.times import clock_text, time_text
from dealerdesk.event.books.roles import made_at
from dealerdesk.event.books.tables import all_tables, heirs, place_names
from dealerdesk.event.chips.ledger import Ledger
from dealerdesk.event.chips.movements import (
    TO_GUEST,
    TYPES,
    ChipEntry,
    Movement,
    MovementType,
    at_heirs,
    counts_text,
    slip_text,
)
from dealerdesk.event.chips.sides import Sides, by_entry, matched
from dealerdesk.event.guests.directory import Directory
from dealerdesk.event.laptops.fact_text import movement_text
from dealerdesk.event.rounds.text import reason_text
from dealerdesk.reports.sheets import entry_notes
from dealerdesk.ui import theme
from dealerdesk.ui.commands import Callback
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.fields import Choice, or_none, text_field
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import column, row, weighted
from dealerdesk.ui.pages.chips.correcting import entry_buttons
from dealerdesk.ui.pages.page import Page

VERSIONS_SHOWN = 3


class LedgerView(Page):
    """Lists the chip entries, with filters above and the chosen entry's versions below."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._entries: list[ChipEntry] = []
        self._sides: dict[str, Sides] = {}
        self._guests = Directory()
        self._only: Collection[str] | None = None
        self._go_back: Callback | None = None
        self._names: dict[str, str] = {}
        self.place = Choice[str | None]()
        kinds: dict[tuple[MovementType, ...], str] = {(): _("All entries")}
        kinds |= {(kind,): _(title) for kind, title in TYPES.items()}
        self.kinds = Choice(kinds | {TO_GUEST: _("Stakes handed out")})
        self.search = text_field(placeholder=_("Guest, slip or amount"))
        self.only = label(role=Role.HEADING)
        self._all = self.button(_("Show all entries"), partial(self.show_only, "", None))
        self.place.activated.connect(self._list)
        self.kinds.activated.connect(self._list)
        self.search.textEdited.connect(self._list)

        def faint(entry: ChipEntry) -> str | None:
            stands = not entry.fact.void and self._sides_of(entry)[0].subject == entry.subject
            return None if stands else theme.FAINT

        self.grid: Grid[ChipEntry] = Grid(
            Column(_("Time"), lambda e: clock_text(e.since), 1),
            Column(_("Where"), lambda e: self._names.get(e.place, ""), 1.5),
            Column(_("Entry"), lambda e: _(TYPES[e.fact.type]), 1.9, colour=faint),
            Column(
                _("Guest or slip"), lambda e: self._guests.label(e.fact.guest) or slip_text(e.fact.slip), 2.2
            ),
            Column(_("Amount"), lambda e: amount_text(e.fact.amount), 1.4, numeric=True, colour=faint),
            Column(_("Notes"), self._notes, 3, colour=lambda e: theme.MUTED),
        )
        self.grid.setWordWrap(True)
        self.grid.on_choice(self._show_chosen)
        self.detail = label(role=Role.HINT)
        self.actions_on_entry = entry_buttons(self, self.grid, self._changed)
        filters = weighted(row(self.only, self._all, self.place, self.kinds, self.search), 1, 0, 0, 0, 1)
        self.setLayout(
            weighted(column(filters, self.grid, weighted(row(self.detail, *self.actions_on_entry), 1)), 0, 1)
        )
        self.show_only("", None)

    def show_only(self, title: str, subjects: Collection[str] | None, then: Callback | None = None) -> None:
        """List just these entries, or with None all of them. `then` is called after a change."""
        self._go_back = then
        self._only = None if subjects is None else set(subjects)
        self.only.setText(title)
        self.place.choose(None)
        self.kinds.choose(())
        self.search.clear()
        for widget in (self.only, self._all):
            widget.setVisible(subjects is not None)
        for each in (self.place, self.kinds, self.search):
            each.setVisible(subjects is None)
        self._list()

    def show_newest(self) -> None:
        """Choose the newest entry, so that Correct and Void act on what was just entered."""
        if self._only is not None or len(self.grid.rows) < len(self._entries):
            self.show_only("", None)
        self.grid.selectRow(0)

    def _sides_of(self, entry: ChipEntry) -> Sides:
        return self._sides.get(entry.subject, [entry])

    def _notes(self, entry: ChipEntry) -> str:
        fact = entry.fact
        is_once = fact.type in (MovementType.CASH_OUT, MovementType.STAKE) and not fact.void
        twins = Ledger.of(self.books).of_guest(fact.guest, fact.type) if is_once else []
        repeated = len(twins) > 1 and _("one of {count} for this guest").format(count=len(twins))
        return joined(repeated, entry_notes(entry, self._sides_of(entry)))

    def refresh(self) -> None:
        books = self.books
        ledger = Ledger.of(books)
        self._entries = list(reversed(ledger.versions.values()))
        self._sides = by_entry(matched(at_heirs(ledger.of_trays.values(), heirs(all_tables(books)))))
        self._guests = Directory.of(books)
        self._names = place_names(books)
        self.place.offer(or_none(_("Everywhere"), self._names))
        self._list()

    def _list(self) -> None:
        place = self.place.value if self.place.count() else None
        kinds = self.kinds.value
        text = plain(self.search.text()).casefold().replace(",", "")

        def wanted(entry: ChipEntry) -> bool:
            fact = entry.fact
            words = f"{self._guests.label(fact.guest)}\n{fact.slip}\n{slip_text(fact.slip)}\n{fact.amount}"
            return (
                place in (None, entry.place)
                and (not kinds or fact.type in kinds)
                and text in words.casefold()
            )

        rows = self._entries
        if self._only is not None:
            rows = [entry for entry in rows if entry.subject in self._only]
        elif place is not None or kinds or text:
            rows = list(filter(wanted, rows))
        self.grid.show_rows(rows)
        self._show_chosen()

    def _show_chosen(self) -> None:
        entry = self.grid.chosen
        versions = self.books.history(Movement, entry.subject)[-VERSIONS_SHOWN:] if entry else []
        lines = (
            joined(
                time_text(v.record.at),
                movement_text(v.fact, self._names.get(v.place, ""), self._guests.label(v.fact.guest)),
                counts_text(v.fact.counts),
                v.fact.dealer,
                v.record.revision and made_at(self.books, v.record),
                reason_text(v.fact.reason),
            )
            for v in versions
        )
        self.detail.setText("\n".join(lines))

    def _changed(self) -> None:
        if go_back := self._go_back:
            self.show_only("", None)
            go_back()
