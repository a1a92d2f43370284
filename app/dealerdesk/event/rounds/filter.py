"""Which logged rounds someone is looking for."""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import NamedTuple

from dealerdesk.core.i18n import N_
from dealerdesk.core.settlement import FEE, TIP
from dealerdesk.core.text import plain
from dealerdesk.event.books.versions import Version
from dealerdesk.event.rounds.round import Round
from dealerdesk.event.rounds.text import reason_text, summary


def _pays_into(logged: Round, party: str) -> bool:
    return logged.stands and any(
        move.target == party for move in (logged.result.transfers if logged.result else ())
    )


class RoundState(StrEnum):
    """The kinds of round that History can pick out."""

    ANY = auto()
    STANDING = auto()
    TRACKED = auto()
    UNTRACKED = auto()
    VOID = auto()
    CORRECTED = auto()
    PAID_WRONGLY = auto()
    WARNED = auto()
    FEE = auto()
    TIP = auto()
    LATE = auto()


STATES: dict[RoundState, tuple[str, Callable[[Round], object]]] = {
    RoundState.ANY: (N_("All rounds"), lambda logged: True),
    RoundState.STANDING: (N_("Rounds that count"), lambda logged: logged.stands),
    RoundState.TRACKED: (N_("Tracked"), lambda logged: logged.house is not None),
    RoundState.UNTRACKED: (N_("Not tracked"), lambda logged: logged.stands and logged.house is None),
    RoundState.VOID: (N_("Void"), lambda logged: logged.result is None),
    RoundState.CORRECTED: (N_("Corrected"), lambda logged: logged.retyped),
    RoundState.PAID_WRONGLY: (N_("Paid wrongly"), lambda logged: logged.stands and logged.wrong_payments),
    RoundState.WARNED: (
        N_("With a warning"),
        lambda logged: logged.stands and logged.result and logged.result.warnings,
    ),
    RoundState.FEE: (N_("With a fee"), lambda logged: _pays_into(logged, FEE)),
    RoundState.TIP: (N_("With a tip"), lambda logged: _pays_into(logged, TIP)),
    RoundState.LATE: (N_("Late entry"), lambda logged: logged.late),
}


def _words(logged: Round) -> str:
    guests = filter(None, logged.play.guests())
    return "\n".join((summary(logged), reason_text(logged.reason), logged.dealer, *guests)).casefold()


class RoundFilter(NamedTuple):
    """A search of the log. A table or game of None matches any."""

    table: str | None = None
    game: str | None = None
    state: RoundState = RoundState.ANY
    text: str = ""
    """Part of the result, a badge, the dealer or a reason; or #12 for a round's number."""

    def matches(self, version: Version[Round]) -> bool:
        logged = version.fact
        text = plain(self.text).casefold()
        return (
            self.table in (None, version.place)
            and self.game in (None, logged.play.game)
            and bool(STATES[self.state][1](logged))
            and (not text or text == f"#{logged.number}" or text in _words(logged))
        )
