"""How this laptop stands with the sticks and folders in sight: one state, its transitions and its words."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined

if TYPE_CHECKING:
    from dealerdesk.event.laptops.event_folder import Exchanged
    from dealerdesk.event.laptops.found_event import FoundEvent
    from dealerdesk.event.laptops.missing import Missing

NAME_IN_BAR = 16
PATIENT_LOOKS = 5
"""A shared folder that has given no sign for so many looks counts as out of reach."""


class Visit(NamedTuple):
    """What one exchange with a stick or a shared folder found there."""

    folders: Sequence[Path] = ()
    """The open event's folders."""
    others: Mapping[str, Path] = {}
    """The folders of other events, by event."""
    exchanged: Exchanged | None = None
    problem: str = ""

    @property
    def records(self) -> int:
        """How many of the journal's first records are known to be there, or -1 after a failure."""
        return self.exchanged.records if self.exchanged and not self.problem else -1


class Watched(NamedTuple):
    """What is known of one stick or shared folder."""

    is_stick: bool
    visit: Visit = Visit()
    """The latest visit. It is empty before the first one, and while the place is out of reach."""
    silent_looks: int = 0
    offered: tuple[FoundEvent, ...] = ()
    """The other events there that the user has been told of."""


class FolderStatus(NamedTuple):
    """What the top bar and the pages show."""

    state: str = ""
    problem: str = ""
    folders: tuple[str, ...] = ()
    """The event's folders that are in sight."""
    up_to_date: bool = False
    """Every record of this laptop's is on the stick or in the folder, whatever is missing from others."""


class LinkState(NamedTuple):
    """All that is known of the sticks and folders. `records` is always how many the journal has now."""

    on_stick: int | None = None
    """How many records a stick was last seen to hold. None if the event has never been on one."""
    places: Mapping[Path, Watched] = {}
    missing: Sequence[Missing] = ()

    def looked(self, sticks: Collection[Path], shared: Collection[Path]) -> LinkState:
        """Return the state once these sticks are seen to be in, and these folders to be chosen."""
        places = {}
        for root in dict.fromkeys([*shared, *sticks]):
            place = self.places.get(root, Watched(root in sticks))
            if place.silent_looks >= PATIENT_LOOKS and not place.is_stick:
                place = place._replace(visit=Visit())
            places[root] = place._replace(silent_looks=place.silent_looks + 1)
        return self._replace(places=places)

    def heard_from(self, root: Path) -> LinkState:
        """Return the state once a long visit has shown that it is still at work."""
        return self._replace(places={**self.places, root: self.places[root]._replace(silent_looks=0)})

    def visited(self, root: Path, visit: Visit, found: FoundEvent | None = None) -> LinkState:
        """Return the state once a visit has ended. `found` is another event that it offered."""
        before = self.places[root]
        offered = (*before.offered, found) if found and found not in before.offered else before.offered
        state = self._replace(places={**self.places, root: Watched(before.is_stick, visit, 0, offered)})
        if before.is_stick and visit.folders:
            return state._replace(on_stick=max(self.on_stick or 0, visit.records))
        return state

    @property
    def ours(self) -> dict[Path, Watched]:
        """The places that hold the open event."""
        return {root: place for root, place in self.places.items() if place.visit.folders}

    def is_behind(self, records: int) -> bool:
        return any(each.visit.records < records and not each.visit.problem for each in self.ours.values())

    def lost_a_stick_early(self, before: LinkState, records: int) -> bool:
        """Return whether a stick that lacked records has gone since the earlier state."""
        gone = (place for root, place in before.ours.items() if root not in self.ours)
        return any(place.is_stick and place.visit.records < records for place in gone)

    def event_to_offer(self, root: Path, visit: Visit, declined: Collection[str], *, is_stale: bool) -> str:
        """Return the newest other event that a visit found, if this laptop should be asked to join it."""
        # An event's id begins with the time that it was made.
        event = max(visit.others.keys() - set(declined), default="")
        was_offered = any(each.event == event and each.title for each in self.places[root].offered)
        is_at_home = bool(self.ours or visit.folders) and not is_stale
        return "" if was_offered or is_at_home else event

    def _own_state(self, *, up_to_date: bool) -> str:
        ours = self.ours.values()
        if failed := next((place for place in ours if place.visit.problem), None):
            return _("Stick not written") if failed.is_stick else _("Folder not written")
        if ours and not up_to_date:
            return _("Writing")
        if ours:
            return _("Stick up to date") if any(place.is_stick for place in ours) else _("Folder up to date")
        if self.on_stick is not None and not up_to_date:
            return _("Not on the stick yet")
        return "" if all(place.is_stick for place in self.places.values()) else _("Waiting for the folder")

    def status(self, records: int) -> FolderStatus:
        visits = [place.visit for place in self.ours.values()]
        up_to_date = all(visit.records >= records for visit in visits) if visits else self.on_stick == records
        state = self._own_state(up_to_date=up_to_date)
        if self.missing:
            first, *others = (each.place for each in self.missing)
            places = first[:NAME_IN_BAR] + ("…" if others or first[NAME_IN_BAR:] else "")
            # A dealer must still be able to see when his own records are written.
            state = joined(_("Records missing: {places}").format(places=places), not up_to_date and state)
        problems = [*(visit.problem for visit in visits), *(each.text for each in self.missing)]
        folders = tuple(str(path) for visit in visits for path in visit.folders)
        return FolderStatus(state, " ".join(filter(None, problems)), folders, up_to_date)
