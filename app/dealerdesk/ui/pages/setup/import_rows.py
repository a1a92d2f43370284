"""The rows of an import's preview."""

from typing import NamedTuple

from dealerdesk.core.i18n import _
from dealerdesk.core.text import excerpt
from dealerdesk.event.guests.choices import Columns
from dealerdesk.event.guests.columns import name_in
from dealerdesk.event.guests.headers import RosterField
from dealerdesk.event.guests.importing import ImportPlan, LeftOut, Listed, change_text
from dealerdesk.ui import theme

LEFT_OUT_ON_TOP = 5


class PreviewRow(NamedTuple):
    """One line of the file, and what would become of it."""

    where: str
    badge: str
    name: str
    team: str
    outcome: str
    colour: str


def preview_rows(plan: ImportPlan, columns: Columns) -> list[PreviewRow]:
    """Return a row for each line of the list, with those that most need checking first."""

    def left_out(each: LeftOut) -> PreviewRow:
        line = each.line
        name = name_in(line, columns) or excerpt(" ".join(line.cells))
        badge, team = (line.text(columns.get(field, ())) for field in (RosterField.BADGE, RosterField.TEAM))
        outcome = _("Left out. {reason}").format(reason=each.reason)
        return PreviewRow(
            line.where, badge, name, team, outcome, theme.ERROR_TEXT if each.is_fault else theme.MUTED
        )

    def listed(each: Listed, outcome: str, colour: str) -> PreviewRow:
        return PreviewRow(each.line.where, each.badge, each.guest.name, each.guest.team, outcome, colour)

    # A long run of rows that were filtered out must not hide the guests.
    skipped = [left_out(each) for each in plan.left_out if not each.is_fault]
    return [
        *(left_out(each) for each in plan.left_out if each.is_fault),
        *(listed(each, change_text(each), theme.AMBER) for each in plan.changed),
        *skipped[:LEFT_OUT_ON_TOP],
        *(listed(each, _("New"), theme.GOOD) for each in plan.added),
        *skipped[LEFT_OUT_ON_TOP:],
        *(listed(each, _("Already on the roster"), theme.MUTED) for each in plan.unchanged),
    ]
