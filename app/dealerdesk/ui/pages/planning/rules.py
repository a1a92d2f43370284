"""The house-rules editor."""

from functools import partial

from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.core.times import time_text
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.roles import made_at
from dealerdesk.event.books.rule_books import RulesChoice, rules_version
from dealerdesk.event.books.tables import event_games
from dealerdesk.event.chips.stock import unmade_by_stock
from dealerdesk.games.house_rules import HouseRules
from dealerdesk.games.presets import DEFAULT_PRESET, PRESETS, preset, preset_with_chips, rules_title
from dealerdesk.games.registry import GAMES, game_title
from dealerdesk.games.rule_changes import carried_over, changes, unpayable_amounts
from dealerdesk.games.rules_file import read_rules_file, save_rules_file
from dealerdesk.planning.fields import Problems
from dealerdesk.planning.rules_draft import RulesDraft
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.buttons import Toggles
from dealerdesk.ui.forms.fields import Choice, text_field
from dealerdesk.ui.forms.files import file_to_open, file_to_save
from dealerdesk.ui.forms.labels import Note, Role, label, relabel
from dealerdesk.ui.forms.layouts import STRETCH, card, column, row, scrolling, weighted, widget_of
from dealerdesk.ui.pages.applying_rules import apply_rules
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.planning.rule_forms import ChipsForm, GameForm, RuleForm
from dealerdesk.ui.pages.planning.rules_aside import Aside


def _entry(title: str, lines: list[str]) -> QWidget:
    return card(label(title, Role.HEADING), label("\n".join(lines) or _("No setting changed.")))


def _rules_log(books: Books, waiting: list[str]) -> QWidget:
    """Lists the changes that wait to be applied, and every change made so far."""
    entries: list[QWidget] = []
    before = preset(DEFAULT_PRESET)
    for choice in books.history(RulesChoice, books.event):
        rules = rules_version(books, choice.fact.version).house
        title = joined(time_text(choice.record.at), rules_title(rules), made_at(books, choice.record))
        entries.append(_entry(title, changes(before, rules)))
        before = rules
    if waiting:
        entries.append(_entry(_("Not applied yet"), waiting))
    start = _("The event began under: {rules}. Every round keeps the rules that it was settled under.")
    first = label(start.format(rules=rules_title(preset(DEFAULT_PRESET))), Role.HINT)
    return widget_of(column(*reversed(entries), first, STRETCH))


class RulesSection(Page):
    """Shows the rules' fields on the left, and the odds that they give on the right."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._in_force = self._shown = desk.rules
        """`_shown` is the draft as it last stood without a mistake."""
        self.draft = desk.memory.unapplied_rules.get(desk.books) or RulesDraft(self._in_force)
        self._typed: HouseRules | None = None
        """The rules as they are typed, or None while there is a mistake."""
        self.start = Choice({"": _("Start from a preset…")} | {key: _(t) for key, t in PRESETS.items()})
        self.start.setAccessibleName(_("Start from a preset…"))
        self.start.activated.connect(lambda: self._start_from_preset())
        self.name = text_field()
        self.name.setAccessibleName(_("Name of the rules"))
        self.name.textEdited.connect(self._rename)
        titles = {game: game_title(game) for game in GAMES}
        titles |= {"chips": _("Chip set"), "log": _("Changes")}
        self.parts = Toggles(titles, lambda _part: self._build_part())
        self.parts.light(next(iter(event_games(desk.books)), "chips"))
        self._area = scrolling()
        self.aside = Aside()
        self._status = label()
        self._warnings = Note(Role.WARNING)
        self._save = self.button(_("Save to a file…"), self._save_file)
        self._discard = self.button(_("Discard changes"), lambda: self._edit(self._in_force))
        self._apply = self.button(_("Apply"), lambda: apply_rules(self, self._shown), Role.PRIMARY)
        files = (self.button(_("Load a file…"), self._load_file), self._save)
        layout = column(
            weighted(row(self.start, label(_("Name of the rules"), wrap=False), self.name, *files), 3, 0, 4),
            row(*self.parts.buttons, STRETCH, gap=4),
            weighted(row(self._area, self.aside, gap=10), 9, 10),
            self._warnings,
            weighted(row(self._status, self._discard, self._apply), 1),
        )
        self.setLayout(weighted(layout, 0, 0, 1))
        self._build_part()

    def refresh(self) -> None:
        """Follows a change made elsewhere, and keeps what has been typed on top of it."""
        was = self._in_force
        self._in_force = self.desk.rules
        if self._typed in (was, self._in_force) and self.draft.start != self._in_force:
            self._edit(self._in_force)
        elif self._typed not in (None, self._in_force) and was != self._in_force:
            self._edit(carried_over(was, self._shown, self._in_force))
        elif self.parts.value == "log":
            self._build_part()
        else:
            self._show_draft()

    def _edit(self, rules: HouseRules) -> None:
        self.draft = RulesDraft(rules)
        self._shown = rules
        self.name.setText(rules_title(rules))
        self._build_part()

    def _rename(self, name: str) -> None:
        self.draft.name = name
        self._show_draft()

    def _start_from_preset(self) -> None:
        """Replaces the draft with the chosen preset. The chips belong to the event, so they stay."""
        key = self.start.value
        self.start.choose("")
        if key:
            self._edit(preset_with_chips(key, self._shown))

    def _load_file(self) -> None:
        if path := file_to_open(self, _("Load a file…"), "*.toml"):
            self._edit(read_rules_file(path))

    def _save_file(self) -> None:
        if path := file_to_save(self, _("Save to a file…"), f"{self._shown.name}.toml"):
            save_rules_file(self._shown, path)
            self.desk.status.notify(_("Saved {file}.").format(file=path.name))

    def _part_widget(self, part: str) -> QWidget:
        if part == "log":
            return _rules_log(self.desk.books, changes(self._in_force, self._shown))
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

    def _status_line(self, rules: HouseRules | None, problems: Problems) -> tuple[str, Role]:
        if rules is None:
            places = dict.fromkeys(self.parts.by_key[str(path[0])].text() for path in problems)
            text = _("Correct the marked fields first: {pages}. The odds are those from before the mistake.")
            return text.format(pages=", ".join(places)), Role.ERROR
        if self.desk.event.practising:
            return _("Practice is on: a change lasts only until it ends."), Role.WARNING
        if rules == self._in_force:
            return _("These rules are in force."), Role.HINT
        text = _("Settings changed: {count}. Apply puts them in force from the next round.")
        return text.format(count=len(changes(self._in_force, rules))), Role.WARNING

    def _show_draft(self) -> None:
        rules, problems = self.draft.read()
        self._typed = rules
        # A game that the event does not have is shown while a mistake in it stops the rules.
        wanted = {*event_games(self.desk.books), self.parts.value, *(path[0] for path in problems)}
        for game in GAMES:
            self.parts.by_key[game].setVisible(game in wanted)
        self._shown = rules or self._shown
        if isinstance(form := self._area.widget(), RuleForm):
            form.show_draft(problems)
            self.aside.show_rules(self.parts.value, self._shown)
        if not self.name.isModified():
            self.name.setText(rules_title(self._shown))
        unmade = unmade_by_stock(self.desk.books, self._shown)
        self._warnings.warn([*unpayable_amounts(self._shown), *(each.text for each in unmade)])
        relabel(self._status, *self._status_line(rules, problems))
        self.desk.memory.unapplied_rules[self.desk.books] = None if rules == self._in_force else self.draft
        self._save.setEnabled(rules is not None)
        self._discard.setEnabled(rules != self._in_force)
        self._apply.setEnabled(rules not in (None, self._in_force))
