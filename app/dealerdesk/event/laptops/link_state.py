"""How this laptop stands with the sticks and folders in sight, and the words for it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined

if TYPE_CHECKING:
    from dealerdesk.event.laptops.event_folder import Exchanged
    from dealerdesk.event.laptops.missing import Missing

NAME_IN_BAR = 16


class Visit(NamedTuple):
    """What came of one look at a stick or a shared folder."""

    on_stick: bool
    folders: Sequence[Path] = ()
    """Those of the open event."""
    others: Mapping[str, Path] = {}
    """Those of other events, by event."""
    exchanged: "Exchanged | None" = None
    problem: str = ""

    @property
    def records(self) -> int:
        """How many of the journal's first records are known to be there, or -1 after a failure."""
        return self.exchanged.records if self.exchanged and not self.problem else -1


class FolderStatus(NamedTuple):
    """What the top bar and the pages show."""

    state: str = ""
    problem: str = ""
    folders: tuple[str, ...] = ()
    """The event's folders that are in sight."""
    up_to_date: bool = False
    """Every record of this laptop's is on the stick or in the folder, whatever is missing from others."""


@dataclass
class LinkState:
    """The latest visit to each place that is in reach. Everything shown is worked out from it."""

    expects_folder: bool = False
    """A shared folder has been chosen."""
    on_stick: int | None = None
    """How many records a stick was last seen to hold. None if the event has never been on one."""
    visits: dict[Path, Visit] = field(default_factory=dict)
    missing: "Sequence[Missing]" = ()

    @property
    def ours(self) -> list[Visit]:
        return [visit for visit in self.visits.values() if visit.folders]

    def is_behind(self, records: int) -> bool:
        return any(visit.records < records and not visit.problem for visit in self.ours)

    def note(self, root: Path, visit: Visit | None, records: int) -> bool:
        """Take a visit, or None for a place that has gone. Return whether a stick came out too soon."""
        before = self.visits.pop(root, None)
        if visit:
            self.visits[root] = visit
        if visit and visit.folders:
            if visit.on_stick:
                self.on_stick = max(self.on_stick or 0, visit.records)
            return False
        return bool(before and before.on_stick and before.folders and before.records < records)

    def _own_state(self, *, up_to_date: bool) -> str:
        ours = self.ours
        if failed := next((visit for visit in ours if visit.problem), None):
            return _("Stick not written") if failed.on_stick else _("Folder not written")
        if ours and not up_to_date:
            return _("Writing")
        if ours:
            return _("Stick up to date") if any(visit.on_stick for visit in ours) else _("Folder up to date")
        if self.on_stick is not None and not up_to_date:
            return _("Not on the stick yet")
        return _("Folder not reached") if self.expects_folder else ""

    def status(self, records: int) -> FolderStatus:
        """`records` is how many the journal has now."""
        ours = self.ours
        up_to_date = all(visit.records >= records for visit in ours) if ours else self.on_stick == records
        state = self._own_state(up_to_date=up_to_date)
        if self.missing:
            first, *others = (each.place for each in self.missing)
            places = first[:NAME_IN_BAR] + ("…" if others or first[NAME_IN_BAR:] else "")
            # A dealer must still be able to see when his own records are written.
            state = joined(_("Records missing: {places}").format(places=places), not up_to_date and state)
        problems = [
            *(visit.problem for visit in ours if visit.problem),
            *(each.text for each in self.missing),
        ]
        folders = tuple(str(path) for visit in ours for path in visit.folders)
        return FolderStatus(state, " ".join(problems), folders, up_to_date)
