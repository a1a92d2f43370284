"""The Chips tab: the form, and every entry made so far."""

from collections.abc import Callable
from functools import partial

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import plain
from dealerdesk.event.books.tables import place_choices, place_names
from dealerdesk.event.chips import movements
from dealerdesk.event.chips.movements import TYPES, WITH_GUEST, WITH_SLIP, Entry, Movement
from dealerdesk.event.guests.roster import known_badge
from dealerdesk.event.laptops.fact_text import joined, movement_text
from dealerdesk.event.rounds.text import clock_text, reason_text, time_text
from dealerdesk.reports.sheets import entry_notes
from dealerdesk.ui import theme
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.dialogs import Question
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.keypad import Keypad, ReasonField
from dealerdesk.ui.forms.widgets import Choice, column, form, label, row, text_field, weighted
from dealerdesk.ui.keys import Command
from dealerdesk.ui.pages.chips.counts import CountFields
from dealerdesk.ui.pages.chips.entry_form import EntryForm
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.pin import with_pin

VERSIONS_SHOWN = 3


class ChipsPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._entries: list[Entry] = []
        self._slips: dict[str, list[Entry]] = {}
        self._names: dict[str, str] = {}
        self.form = EntryForm(desk)
        self.setFocusProxy(self.form)
        self.place = Choice()
        kinds = {(): _("All entries")} | {(kind,): _(title) for kind, title in TYPES.items()}
        self.kinds = Choice(kinds | {movements.TO_GUEST: _("Stakes handed out")})
        self.search = text_field(placeholder=_("Badge, slip or amount"))
        self.place.activated.connect(self._list)
        self.kinds.activated.connect(self._list)
        self.search.textEdited.connect(self._list)

        def faint(entry: Entry) -> str | None:
            return (
                None
                if not entry.fact.void and self._slips[entry.fact.slip or entry.subject][0] is entry
                else theme.FAINT
            )

        self.grid: Grid[Entry] = Grid(
            Column(_("Time"), lambda e: clock_text(e.since), 1),
            Column(_("Where"), lambda e: self._names.get(e.place, ""), 1.5),
            Column(_("Entry"), lambda e: _(TYPES[e.fact.type]), 1.9, colour=faint),
            Column(_("Badge or slip"), lambda e: e.fact.guest or movements.slip_text(e.fact.slip), 1.7),
            Column(_("Amount"), lambda e: amount_text(e.fact.amount), 1.4, numeric=True, colour=faint),
            Column(_("Notes"), lambda e: entry_notes(e, self._slips), 2.8, colour=lambda e: theme.MUTED),
        )
        self.grid.on_choice(self._show_chosen)
        self.detail = label(role="hint")
        self._actions = (
            self.button(_("Correct"), partial(self._guarded, self._ask_correction)),
            self.button(_("Void the entry"), partial(self._guarded, self._ask_void), "danger"),
        )
        ledger = column(
            row(self.place, self.kinds, self.search), self.grid, weighted(row(self.detail, *self._actions), 1)
        )
        self.setLayout(weighted(row(self.form, weighted(ledger, 0, 1), gap=12, margin=12), 2, 3))

    def menu_commands(self) -> list[Command]:
        kinds = [Command(_(title), (), partial(self.form.choose_type, kind)) for kind, title in TYPES.items()]
        return kinds + [
            Command(button.text(), (), button.click, button.isEnabled()) for button in self._actions
        ]

    def show_only(self, place: str | None, kinds: tuple[str, ...] = (), text: str = "") -> None:
        self.place.choose(place)
        self.kinds.choose(kinds)
        self.search.setText(text)
        self._list()

    def refresh(self) -> None:
        self._entries = movements.all_movements(self.desk.books)
        self._slips, self._names = movements.by_slip(self._entries), place_names(self.desk.books)
        self.place.offer({None: _("Everywhere"), **self._names})
        self._list()

    def _list(self) -> None:
        place, kinds, text = (
            self.place.value,
            self.kinds.value,
            plain(self.search.text()).casefold().replace(",", ""),
        )

        def wanted(entry: Entry) -> bool:
            fact = entry.fact
            words = f"{fact.guest}\n{fact.slip}\n{movements.slip_text(fact.slip)}\n{fact.amount}".casefold()
            return place in (None, entry.place) and (not kinds or fact.type in kinds) and text in words

        self.grid.show_rows([entry for entry in reversed(self._entries) if wanted(entry)])
        if self.grid.chosen is None:
            self.grid.selectRow(0)
        self._show_chosen()

    def _show_chosen(self) -> None:
        entry = self.grid.chosen
        for button in self._actions:
            button.setEnabled(entry is not None)
        versions = self.desk.books.history(Movement, entry.subject)[-VERSIONS_SHOWN:] if entry else []
        lines = (
            joined(
                time_text(v.record.at),
                movement_text(v.fact, ""),
                movements.counts_text(v.fact.counts),
                v.fact.dealer,
                reason_text(v.fact.reason),
            )
            for v in versions
        )
        self.detail.setText("\n".join(lines))

    def _guarded(self, ask: Callable[[Entry], None]) -> None:
        """A closer takes the PIN too, since changing it can reopen the table."""
        entry = self.grid.chosen
        if (
            entry
            and entry.place == self.desk.books.table
            and entry.fact.by_table
            and entry.fact.type != "closer"
        ):
            ask(entry)
        elif entry:
            with_pin(self, partial(ask, entry))

    def _ask_correction(self, entry: Entry) -> None:
        fact, books = entry.fact, self.desk.books
        place = Choice(place_choices(books) | {entry.place: self._names.get(entry.place, "")}, entry.place)
        kind = Choice(
            {
                key: _(title)
                for key, title in TYPES.items()
                if (key in WITH_GUEST) == (fact.type in WITH_GUEST)
            },
            fact.type,
        )
        badge, slip, reason = (
            text_field(fact.guest),
            text_field(movements.slip_text(fact.slip)),
            ReasonField(),
        )
        counts = CountFields(self.desk.rules.chip_set, fact.counts or {min(self.desk.rules.chips): 0})
        counts.finished.connect(reason.setFocus)

        def save() -> None:
            fixed = Movement(
                type=kind.value,
                counts=counts.counts(),
                guest=fact.guest if badge.text() == fact.guest else known_badge(books, badge.text()),
                slip=slip.text(),
            )
            movements.correct_movement(books, entry, place.value, fixed, reason.text())
            self.desk.changed.emit()

        which = (
            [(_("Badge"), badge)]
            if fact.type in WITH_GUEST
            else [(_("Slip"), slip)]
            if fact.type in WITH_SLIP
            else []
        )
        fields = column(
            form((_("Entry"), kind), (_("Where"), place), *which, (_("Reason"), reason)),
            Keypad(),
            counts.total,
        )
        Question(
            self,
            _("Correct the entry. The old one is kept."),
            row(counts, fields, gap=20),
            answers={_("Save"): save},
            width=720,
        )

    def _ask_void(self, entry: Entry) -> None:
        reason = ReasonField()

        def void() -> None:
            movements.void_movement(self.desk.books, entry, reason.text())
            self.desk.changed.emit()

        title = movement_text(entry.fact, self._names.get(entry.place, ""))
        Question(self, title, form((_("Reason"), reason)), answers={_("Void the entry"): void})
