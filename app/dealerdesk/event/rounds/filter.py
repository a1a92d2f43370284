"""Which logged rounds someone is looking for."""

from collections.abc import Callable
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


STATES: dict[str, tuple[str, Callable[[Round], object]]] = {
    "": (N_("All rounds"), lambda logged: True),
    "standing": (N_("Rounds that count"), lambda logged: logged.stands),
    "tracked": (N_("Tracked"), lambda logged: logged.house is not None),
    "untracked": (N_("Not tracked"), lambda logged: logged.stands and logged.house is None),
    "void": (N_("Void"), lambda logged: logged.result is None),
    "corrected": (N_("Corrected"), lambda logged: logged.retyped),
    "paid-wrongly": (N_("Paid wrongly"), lambda logged: logged.stands and logged.wrong_payments),
    "warned": (
        N_("With a warning"),
        lambda logged: logged.stands and logged.result and logged.result.warnings,
    ),
    "fee": (N_("With a fee"), lambda logged: _pays_into(logged, FEE)),
    "tip": (N_("With a tip"), lambda logged: _pays_into(logged, TIP)),
    "late": (N_("Late entry"), lambda logged: logged.late),
}


def _words(logged: Round) -> str:
    play = logged.play
    people = [play, *play.placed_bets(), *getattr(play, "seats", ())]
    guests = (getattr(person, "guest", None) or "" for person in people)
    return "\n".join((summary(logged), reason_text(logged.reason), logged.dealer, *guests)).casefold()


class RoundFilter(NamedTuple):
    table: str | None = None
    game: str | None = None
    state: str = ""
    text: str = ""
    """Part of the result, a badge, the dealer or a reason; or #12 for a round's number."""

    def matches(self, version: Version[Round]) -> bool:
        logged, text = version.fact, plain(self.text).casefold()
        return (
            self.table in (None, version.place)
            and self.game in (None, logged.play.game)
            and bool(STATES[self.state][1](logged))
            and (not text or text == f"#{logged.number}" or text in _words(logged))
        )
