"""Lists the names that no installed font can print, before they go on badges."""

from collections.abc import Mapping
from functools import cache

from PySide6.QtGui import QTextLayout
from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import _
from dealerdesk.event.guests.roster import Guest
from dealerdesk.printing.pdf import paper_font
from dealerdesk.ui.commands import Callback
from dealerdesk.ui.forms.dialogs import FormDialog
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.labels import label


def unprintable_guests(guests: Mapping[str, Guest]) -> list[tuple[str, Guest]]:
    font = paper_font(12)

    @cache
    def is_missing(letter: str) -> bool:
        """Whether no installed font has a letter. Qt then lays it out as glyph 0, the empty box."""
        layout = QTextLayout(letter, font)
        layout.beginLayout()
        layout.createLine()
        layout.endLayout()
        return any(0 in run.glyphIndexes() for run in layout.glyphRuns())

    return [(badge, each) for badge, each in guests.items() if any(map(is_missing, each.name + each.team))]


def check_printable(page: QWidget, guests: Mapping[str, Guest], go_on: Callback) -> None:
    """Goes on at once if every name and team can be printed, and otherwise lists the others and asks."""
    unprintable = unprintable_guests(guests)
    if not unprintable:
        go_on()
        return
    grid: Grid[tuple[str, Guest]] = Grid(
        Column(_("Number"), lambda each: each[1].number or each[0]),
        Column(_("Name"), lambda each: each[1].name, 2),
        Column(_("Team"), lambda each: each[1].team, 2),
    )
    grid.show_rows(unprintable)
    title = _("Names that this laptop cannot print: {count}").format(count=len(unprintable))
    advice = _(
        "No font here has some of their letters, which would print as boxes. Respell them under Guests, "
        "or print from a laptop that has the font."
    )
    answers = {_("Cancel"): lambda: None, _("Print them anyway"): go_on}
    FormDialog(page, title, label(advice), grid, answers=answers, width=640, cancel=False)
