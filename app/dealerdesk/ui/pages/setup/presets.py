"""The choice of the rules that come with the program."""

from functools import partial

from dealerdesk.core.i18n import _
from dealerdesk.event.books.roles import is_confined
from dealerdesk.games.presets import PRESET_NOTES, PRESETS, preset_with_chips, rules_title
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.buttons import Toggles
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import STRETCH, card, column, row, weighted, widget_of
from dealerdesk.ui.pages.applying_rules import apply_rules
from dealerdesk.ui.pages.page import Page


class PresetChoice(Page):
    """A button for each preset, with what sets it apart. A table's laptop only says which is in force."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.toggles = Toggles({key: _(title) for key, title in PRESETS.items()}, self._ask)
        self._in_force = label(role=Role.HINT)
        presets = (
            column(button, label(_(PRESET_NOTES[key]), Role.HINT), STRETCH)
            for key, button in self.toggles.by_key.items()
        )
        self._choices = widget_of(weighted(row(*presets, gap=14), 1, 1, 1))
        self.setLayout(column(card(label(_("Rules"), Role.HEADING), self._choices, self._in_force)))

    def refresh(self) -> None:
        rules = self.desk.rules
        self._in_force.setText(
            _("In force: {rules}. A change applies from the next round.").format(rules=rules_title(rules))
        )
        self.toggles.light(rules.name)
        self._choices.setVisible(not is_confined(self.books))

    def _ask(self, name: str) -> None:
        # Until the PIN is given, the rules in force stay lit.
        self._reload()
        self.attempt(partial(apply_rules, self, preset_with_chips(name, self.desk.rules)))
