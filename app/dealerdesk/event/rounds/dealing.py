"""Runs a game's table: sends it events, and carries out its effects. A result is saved before it is shown."""

from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

from msgspec.structs import replace

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import N_, _
from dealerdesk.event.books.failures import EXPECTED, failure_text
from dealerdesk.games.interface.inputs import TableEvent
from dealerdesk.games.table.draft import Draft, decode_draft, encode_draft
from dealerdesk.games.table.events import Press, Reloaded, Request, Save, SaveFailed, Say, Sound
from dealerdesk.games.table.machine import step
from dealerdesk.games.table.moment import Facts, Moment
from dealerdesk.games.table.state import Alert, Closed, Fixing, Saved, Surplus, TableState, Unsaved

MomentT = TypeVar("MomentT", bound=Moment)
ForWindow = Request | Sound | Say | Exception
"""What the table hands on to the window. An exception is the cause of a failed save."""


class Store(Facts, Protocol):
    """The facts that the table reads, and the way to add to them."""

    def save(self, save: Save) -> None: ...

    def catch_up(self) -> None: ...


class Dealing(Generic[MomentT]):
    """Holds the table's state, which changes only through `send`."""

    def __init__(self, moment: type[MomentT], store: Store, perform: Callable[[ForWindow], object]) -> None:
        self._moment = moment
        self._store = store
        self._perform = perform
        store.catch_up()
        self.now = moment(store, TableState())
        self._before_key = self.now.state
        self._replaced: dict[str, str] = {}
        """For each round that the last key saved, the record that held it before, if any."""

    def _become(self, state: TableState) -> None:
        self.now = self._moment(self._store, state)

    def send(self, event: TableEvent) -> None:
        """Takes an event, and then those that it gives rise to."""
        pending = [event]
        while pending:
            state, effects, refused = step(self.now, pending.pop(0))
            asked = [effect for effect in effects if isinstance(effect, Request | Sound | Say)]
            later = [effect for effect in effects if isinstance(effect, TableEvent) and effect not in asked]
            pending = later if refused else [*later, *pending]
            saves = [effect for effect in effects if isinstance(effect, Save)]
            failure = next(filter(None, (self._save(save, pending) for save in saves)), None)
            if saves or state is not self.now.state:
                self._become(state)
            pending = failure or pending
            for request in () if failure else asked:
                pending = self._after_asking(request, pending)

    def _save(self, save: Save, pending: list[TableEvent]) -> list[TableEvent]:
        """Writes a round. If that fails, it returns the events that take the place of those pending."""
        logged = self._store.logged(save.subject)
        try:
            self._store.save(save)
        except InputError as problem:
            # The books have refused it, as when the round was changed elsewhere, so trying again is no use.
            self._store.catch_up()
            return [Reloaded(overtaken=True), Alert(str(problem), _("Not accepted"), wrong=True)]
        except EXPECTED as error:
            self._perform(error)
            # The event that was retrying it is not kept, or each Enter would add one.
            rest = self.now.phase.failure.rest if isinstance(self.now.phase, Unsaved) else tuple(pending)
            return [SaveFailed(save, failure_text(error), rest)]
        self._replaced.setdefault(save.subject, logged.revision if logged else "")
        self._perform(Sound.SAVED)
        return []

    def _after_asking(self, request: Request | Sound | Say, pending: list[TableEvent]) -> list[TableEvent]:
        try:
            self._perform(request)
        except EXPECTED as error:
            return [Alert(failure_text(error), _("Not accepted"), wrong=True)]
        if isinstance(request, Request):
            self._become(self.now.state)
            return [Reloaded(), *pending]
        return pending

    def press(self, key: str) -> None:
        """Sends a key in such a way that `take_key_back` can undo it."""
        self._before_key = self.now.state
        self._replaced = {}
        self.send(Press(key))

    def take_key_back(self) -> None:
        """Undoes the last key, which has turned out to be the first of a scan."""
        for subject, revision in self._replaced.items():
            self._store.save(Save(subject, self.now.round, void=N_("Not finished"), restores=revision))
            if not revision:
                # The round goes on under the same id, so that no void round is left behind.
                self._store.new_subject = subject
        self._replaced = {}
        self._become(self._before_key)
        self._perform(Say(""))

    def reload(self) -> None:
        """Catches up with changes that were made elsewhere."""
        was = self._store.logged(self.now.subject) if self.now.subject else None
        self._store.catch_up()
        self._become(self.now.state)
        self.send(Reloaded(overtaken=was is not None and was.revision != self._revision()))

    def _revision(self) -> str:
        logged = self._store.logged(self.now.subject) if self.now.subject else None
        return logged.revision if logged else ""

    def draft(self) -> bytes:
        last = self.now.last
        return encode_draft(Draft(self.now.state, last.number if last else 0, self._revision()))

    def restore(self, data: bytes) -> None:
        """Goes on from a draft. The books outrank it, since it may be a key behind them."""
        draft = decode_draft(data, self._store.terms)
        last = self.now.last
        if last and last.number > draft.last_number:
            kept = replace(draft.state, opened=None, alert=None, reminder=None, picked=None, waiting=None)
            self._become(replace(kept, phase=Closed(last.subject)))
            return
        self._become(draft.state)
        phase = self.now.phase
        if isinstance(phase, Saved | Surplus | Fixing) and self.now.logged is None:
            # A snapshot from before this round has been restored.
            failure = SaveFailed(Save(phase.subject, phase.round), _("It is not in the log."))
            self._become(replace(draft.state, phase=Saved(phase.round, phase.subject)))
            self.send(failure if phase.round.is_complete else Reloaded(overtaken=True))
        elif self._revision() != draft.revision:
            self.send(Reloaded(overtaken=True))
