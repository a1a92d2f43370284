"""Settles whether a name that comes twice in a guest list is one person or several."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec.structs import replace

from dealerdesk.core.i18n import _
from dealerdesk.core.text import excerpt, folded, joined
from dealerdesk.event.guests.choices import Choices, SameName
from dealerdesk.event.guests.importing import ImportPlan, LeftOut, Listed
from dealerdesk.event.guests.listing import is_time_stamp
from dealerdesk.event.guests.replies import reason_filtered

MOST_PLACES = 3


class Namesakes:
    """Follows the organiser's answers. Open questions, and the rows that are dropped, go into the plan."""

    def __init__(self, choices: Choices, plan: ImportPlan) -> None:
        self._choices = choices
        self._plan = plan

    def answer_for(self, name: str, places: Iterable[str]) -> SameName:
        """Return what the organiser has said of a name that comes twice, or note that she must be asked."""
        settled = self._choices.same_name
        answer = settled.get(folded(name)) or settled.get("")
        if answer is None:
            *earlier, last = places
            self._plan.twice.setdefault(name, " / ".join([*earlier[: MOST_PLACES - 1], last]))
        return answer or SameName.LAST

    def describe(self, listed: Listed) -> str:
        """Describe a row by what tells two replies apart. Some services put the newest first."""
        line = listed.line
        stamps = [excerpt(cell) for cell in line.cells if ":" in cell and is_time_stamp(cell)][:1]
        answers = [excerpt(line.cell(column)) for column in self._choices.only]
        return joined(
            _("row {row}").format(row=line.where), *stamps, listed.badge, listed.guest.team, *answers
        )

    def _one_person(self, rows: list[Listed]) -> list[Listed]:
        """Reduce the rows of one name to the row that counts, unless they are different people."""
        badges = {each.badge for each in rows} - {""}
        if len(rows) == 1 or all(reason_filtered(each.line, self._choices.only) for each in rows):
            return rows
        if len(badges) > 1:
            # Two badges are two people. A row with none may be either of them, or a third.
            by_badge = defaultdict(list)
            for each in rows:
                by_badge[each.badge].append(each)
            if (
                "" in by_badge
                and self.answer_for(rows[0].guest.name, map(self.describe, rows)) != SameName.DIFFERENT
            ):
                by_badge[rows[0].badge or min(badges)] += by_badge.pop("")
            return [each for same in by_badge.values() for each in self._one_person(same)]
        is_copy = (
            badges
            and len(
                {(each.badge, each.guest, reason_filtered(each.line, self._choices.only)) for each in rows}
            )
            == 1
        )
        answer = (
            SameName.LAST
            if is_copy
            else self.answer_for(rows[0].guest.name or rows[0].badge, map(self.describe, rows))
        )
        if answer == SameName.DIFFERENT:
            return rows
        kept, *others = rows if answer == SameName.FIRST else rows[::-1]
        for each in others:
            reason = _("The same person is in row {row}.").format(row=kept.line.where)
            self._plan.left_out.append(LeftOut(each.line, reason))
        team = next(filter(None, (each.guest.team for each in (kept, *others))), "")
        return [kept._replace(badge="".join(badges), guest=replace(kept.guest, team=team))]

    def one_row_each(self, every: Iterable[Listed]) -> list[Listed]:
        """Return one row for each person, in the order of the list."""
        by_name = defaultdict(list)
        for listed in every:
            by_name[folded(listed.guest.name) or listed.badge].append(listed)
        kept = (each for rows in by_name.values() for each in self._one_person(rows))
        return sorted(kept, key=lambda each: each.line.position)
