"""The Chips tab: the form, and every entry made so far."""

from collections.abc import Callable
from functools import partial

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined, plain
from dealerdesk.core.times import clock_text, time_text
from dealerdesk.event.books.tables import place_choices, place_names
from dealerdesk.event.chips import movements
from dealerdesk.event.chips.movements import TYPES, WITH_GUEST, WITH_SLIP, ChipEntry, Movement, MovementType
from dealerdesk.event.chips.tray import fill_request_text, shortages
from dealerdesk.event.guests.roster import known_badge
from dealerdesk.event.laptops.fact_text import movement_text
from dealerdesk.event.rounds.text import reason_text
from dealerdesk.reports.sheets import entry_notes
from dealerdesk.ui import theme
from dealerdesk.ui.commands import Command
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.dialogs import FormDialog
from dealerdesk.ui.forms.fields import Choice, or_none, text_field
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.keypad import Keypad
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import column, form, row, weighted
from dealerdesk.ui.pages.chips.counts import CountFields
from dealerdesk.ui.pages.chips.entry_form import EntryForm
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.pin import with_pin
from dealerdesk.ui.pages.reason_field import ReasonField

VERSIONS_SHOWN = 3


class ChipsPage(Page):
    """The form on the left, and the ledger on the right."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._entries: list[ChipEntry] = []
        self._slips: dict[str, list[ChipEntry]] = {}
        self._names: dict[str, str] = {}
        self.form = EntryForm(desk)
        self.setFocusProxy(self.form)
        self.place = Choice[str | None]()
        kinds: dict[tuple[MovementType, ...], str] = {(): _("All entries")}
        kinds |= {(kind,): _(title) for kind, title in TYPES.items()}
        self.kinds = Choice(kinds | {movements.TO_GUEST: _("Stakes handed out")})
        self.search = text_field(placeholder=_("Badge, slip or amount"))
        self.place.activated.connect(self._list)
        self.kinds.activated.connect(self._list)
        self.search.textEdited.connect(self._list)

        def faint(entry: ChipEntry) -> str | None:
            return (
                None
                if not entry.fact.void and self._slips[entry.fact.slip or entry.subject][0] is entry
                else theme.FAINT
            )

        self.grid: Grid[ChipEntry] = Grid(
            Column(_("Time"), lambda e: clock_text(e.since), 1),
            Column(_("Where"), lambda e: self._names.get(e.place, ""), 1.5),
            Column(_("Entry"), lambda e: _(TYPES[e.fact.type]), 1.9, colour=faint),
            Column(_("Badge or slip"), lambda e: e.fact.guest or movements.slip_text(e.fact.slip), 1.7),
            Column(_("Amount"), lambda e: amount_text(e.fact.amount), 1.4, numeric=True, colour=faint),
            Column(_("Notes"), lambda e: entry_notes(e, self._slips), 2.8, colour=lambda e: theme.MUTED),
        )
        self.grid.on_choice(self._show_chosen)
        self.detail = label(role=Role.HINT)
        self.requests = label(role=Role.WARNING)
        self._actions = (
            self.button(_("Correct"), partial(self._guarded, self._ask_correction)),
            self.button(_("Void the entry"), partial(self._guarded, self._ask_void), Role.DANGER),
        )
        ledger = column(
            self.requests,
            row(self.place, self.kinds, self.search),
            self.grid,
            weighted(row(self.detail, *self._actions), 1),
        )
        self.setLayout(weighted(row(self.form, weighted(ledger, 0, 0, 1), gap=12, margin=12), 2, 3))

    def menu_commands(self) -> list[Command]:
        kinds = [Command(_(title), (), partial(self.form.choose_type, kind)) for kind, title in TYPES.items()]
        return kinds + [
            Command(button.text(), (), button.click, button.isEnabled()) for button in self._actions
        ]

    def show_only(self, place: str | None, kinds: tuple[MovementType, ...] = (), text: str = "") -> None:
        self.place.choose(place)
        self.kinds.choose(kinds)
        self.search.setText(text)
        self._list()

    def refresh(self) -> None:
        self._entries = movements.all_movements(self.desk.books)
        self._slips = movements.by_slip(self._entries)
        self._names = place_names(self.desk.books)
        self.place.offer(or_none(_("Everywhere"), self._names))
        self._list()
        self._show_requests()

    def _show_requests(self) -> None:
        names = place_names(self.desk.books)
        wanted = [(table, each) for table, each in shortages(self.desk.books).items() if each.fill_wanted]
        self.requests.setText(
            "\n".join("⚠ " + fill_request_text(names.get(table, ""), each) for table, each in wanted)
        )
        self.requests.setVisible(bool(wanted))

    def _list(self) -> None:
        place = self.place.value
        kinds = self.kinds.value
        text = plain(self.search.text()).casefold().replace(",", "")

        def wanted(entry: ChipEntry) -> bool:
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

    def _guarded(self, ask: Callable[[ChipEntry], None]) -> None:
        """A closer takes the PIN too, since changing it can reopen the table."""
        entry = self.grid.chosen
        if (
            entry
            and entry.place == self.desk.books.table
            and entry.fact.by_table
            and entry.fact.type != MovementType.CLOSER
        ):
            ask(entry)
        elif entry:
            with_pin(self, partial(ask, entry))

    def _ask_correction(self, entry: ChipEntry) -> None:
        fact = entry.fact
        books = self.desk.books
        place = Choice(place_choices(books) | {entry.place: self._names.get(entry.place, "")}, entry.place)
        kind = Choice(
            {
                key: _(title)
                for key, title in TYPES.items()
                if (key in WITH_GUEST) == (fact.type in WITH_GUEST)
            },
            fact.type,
        )
        badge = text_field(fact.guest)
        slip = text_field(movements.slip_text(fact.slip))
        reason = ReasonField()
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

        which = []
        if fact.type in WITH_GUEST:
            which.append((_("Badge"), badge))
        if fact.type in WITH_SLIP:
            which.append((_("Slip"), slip))
        fields = column(
            form((_("Entry"), kind), (_("Where"), place), *which, (_("Reason"), reason)),
            Keypad(),
            counts.total,
        )
        FormDialog(
            self,
            _("Correct the entry. The old one is kept."),
            row(counts, fields, gap=20),
            answers={_("Save"): save},
            width=720,
        )

    def _ask_void(self, entry: ChipEntry) -> None:
        reason = ReasonField()

        def void() -> None:
            movements.void_movement(self.desk.books, entry, reason.text())

        title = movement_text(entry.fact, self._names.get(entry.place, ""))
        FormDialog(self, title, form((_("Reason"), reason)), answers={_("Void the entry"): void})
