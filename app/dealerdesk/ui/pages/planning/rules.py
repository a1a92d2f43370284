"""The house-rules editor."""

from functools import partial
from weakref import WeakKeyDictionary

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QWidget

from dealerdesk.core.i18n import _
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.rule_books import set_rules
from dealerdesk.games.registry import GAMES, HouseRules, game_title
from dealerdesk.games.rules_file import PRESETS, preset, read_rules_file, rules_title, save_rules_file
from dealerdesk.planning.rule_changes import changes, unpayable_amounts
from dealerdesk.planning.rules_draft import RulesDraft
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms import dialogs
from dealerdesk.ui.forms.widgets import STRETCH, Choice, column, label, restyle, row, text_field, weighted
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.pin import with_pin
from dealerdesk.ui.pages.planning.parts import Toggles
from dealerdesk.ui.pages.planning.rule_forms import ChipsForm, GameForm, RuleForm
from dealerdesk.ui.pages.planning.rules_aside import Aside
from dealerdesk.ui.pages.planning.rules_log import rules_log

_unapplied: WeakKeyDictionary[Books, RulesDraft | None] = WeakKeyDictionary()
"""A change of language builds the page again, and must not lose what has been typed."""


def apply_rules(page: Page, rules: HouseRules) -> None:
    def apply() -> None:
        set_rules(page.desk.books, rules)
        page.desk.changed.emit()
        page.desk.notify(
            _("In force: {rules}. A change applies from the next round.").format(rules=rules_title(rules))
        )

    with_pin(page, apply)


class RulesSection(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._in_force = self._shown = desk.rules
        """`_shown` is the draft as it last stood without a mistake."""
        self.draft = _unapplied.get(desk.books) or RulesDraft(self._in_force)
        self._reading = self.draft.read()
        self.start = Choice({"": _("Start from a preset…")} | {key: _(t) for key, t in PRESETS.items()})
        self.start.setAccessibleName(_("Start from a preset…"))
        self.start.activated.connect(lambda: self._start_from_preset())
        self.name = text_field()
        self.name.setAccessibleName(_("Name of the rules"))
        self.name.textEdited.connect(self._rename)
        titles = {game: game_title(game) for game in GAMES} | {"chips": _("Chip set"), "log": _("Changes")}
        self.parts = Toggles(self, titles, lambda _part: self._build_part())
        self._area = QScrollArea(widgetResizable=True)
        self._area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.aside = Aside()
        self._status, self._warnings = label(), label(role="warning")
        self._save = self.button(_("Save to a file…"), self._save_file)
        self._discard = self.button(_("Discard changes"), lambda: self._edit(self._in_force))
        self._apply = self.button(_("Apply"), lambda: apply_rules(self, self._shown), "primary")
        files = (self.button(_("Load a file…"), self._load_file), self._save)
        layout = column(
            weighted(row(self.start, label(_("Name of the rules"), wrap=False), self.name, *files), 3, 0, 4),
            row(*self.parts.by_key.values(), STRETCH, gap=4),
            weighted(row(self._area, self.aside, gap=10), 9, 10),
            self._warnings,
            weighted(row(self._status, self._discard, self._apply), 1),
        )
        self.setLayout(weighted(layout, 0, 0, 1))
        self._build_part()

    def refresh(self) -> None:
        """Follows a change made elsewhere, unless that would lose what has been typed."""
        was, self._in_force = self._in_force, self.desk.rules
        if self._reading.rules in (was, self._in_force) and self.draft.start != self._in_force:
            self._edit(self._in_force)
        elif self.parts.value == "log":
            self._build_part()
        else:
            self._show_draft()

    def _edit(self, rules: HouseRules) -> None:
        self.draft, self._shown = RulesDraft(rules), rules
        self.name.setText(rules_title(rules))
        self._build_part()

    def _rename(self, name: str) -> None:
        self.draft.put(("name",), name)
        self._show_draft()

    def _start_from_preset(self) -> None:
        """The chips belong to the event, so they stay."""
        key = self.start.value
        self.start.choose("")
        if key:
            self._edit(replace(preset(key), chips=self._shown.chips, chip_colours=self._shown.chip_colours))

    def _load_file(self) -> None:
        if path := dialogs.file_to_open(self, _("Load a file…"), "*.toml"):
            self._edit(read_rules_file(path))

    def _save_file(self) -> None:
        if path := dialogs.file_to_save(self, _("Save to a file…"), f"{self._shown.name}.toml"):
            save_rules_file(self._shown, path)
            self.desk.notify(_("Saved {file}.").format(file=path.name))

    def _part_widget(self, part: str) -> QWidget:
        if part == "log":
            return rules_log(self.desk.books, changes(self._in_force, self._shown))
        rebuild = partial(self._build_part, keep_place=True)
        if part == "chips":
            return ChipsForm(self.draft, self._show_draft, rebuild)
        return GameForm(part, self.draft, self._show_draft, rebuild)

    def _build_part(self, *, keep_place: bool = False) -> None:
        place = self._area.verticalScrollBar().value() if keep_place else 0
        # The old form may be running the click that led here.
        if old := self._area.takeWidget():
            old.setParent(self)
            old.deleteLater()
        self._area.setWidget(self._part_widget(self.parts.value))
        self.aside.setVisible(self.parts.value != "log")
        self._show_draft()
        self._area.verticalScrollBar().setValue(place)

    def _status_line(self) -> tuple[str, str]:
        rules, problems = self._reading
        if rules is None:
            places = dict.fromkeys(self.parts.by_key[str(path[0])].text() for path in problems)
            text = _("Correct the marked fields first: {pages}. The odds are those from before the mistake.")
            return text.format(pages=", ".join(places)), "error"
        if self.desk.practising:
            return _("Practice is on: a change lasts only until it ends."), "warning"
        if rules == self._in_force:
            return _("These rules are in force."), "hint"
        text = _("Settings changed: {count}. Apply puts them in force from the next round.")
        return text.format(count=len(changes(self._in_force, rules))), "warning"

    def _show_draft(self) -> None:
        self._reading = rules, problems = self.draft.read()
        self._shown = rules or self._shown
        if isinstance(form := self._area.widget(), RuleForm):
            form.show_draft(problems)
            self.aside.show_rules(self.parts.value, self._shown)
        if not self.name.isModified():
            self.name.setText(rules_title(self._shown))
        warnings = unpayable_amounts(self._shown)
        self._warnings.setText("\n".join(f"⚠ {warning}" for warning in warnings))
        self._warnings.setVisible(bool(warnings))
        text, role = self._status_line()
        self._status.setText(text)
        if role != self._status.property("role"):
            restyle(self._status, role=role)
        _unapplied[self.desk.books] = None if rules == self._in_force else self.draft
        self._save.setEnabled(rules is not None)
        self._discard.setEnabled(rules != self._in_force)
        self._apply.setEnabled(rules not in (None, self._in_force))
