"""How the event shows itself on the guests' screens."""

import re
from datetime import datetime, timedelta
from typing import Annotated, ClassVar

from msgspec import Meta

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import Fact, Name
from dealerdesk.core.text import excerpt, plain
from dealerdesk.event.books.books import Books

MAX_LOGO_BYTES = 600_000
LONGEST_NIGHT = timedelta(hours=12)


class ScreenLook(Fact, frozen=True, kw_only=True):
    """Its subject is the event."""

    KIND: ClassVar[str] = "screen-look"
    logo: Annotated[bytes, Meta(max_length=MAX_LOGO_BYTES)] = b""
    """A PNG picture."""
    second_language: Name = ""
    betting_seconds: Annotated[int, Meta(ge=0, le=600)] = 20
    """From "Place your bets" to "No more bets". With 0 there is no countdown."""
    play_ends: Annotated[str, Meta(pattern=r"^(([01]\d|2[0-3]):[0-5]\d)?$")] = ""
    """A time of day, by the clock of the laptop that shows it."""


def screen_look(books: Books) -> ScreenLook:
    look = books.get(ScreenLook, books.event)
    return look.fact if look else ScreenLook()


def read_time_of_day(text: str) -> str:
    typed = re.fullmatch(r"(\d\d?)[:.]?(\d\d)", plain(text))
    if typed and int(typed[1]) < 24 and int(typed[2]) < 60:
        return f"{int(typed[1]):02}:{typed[2]}"
    if text.strip():
        raise InputError(_("{value} is not a time such as 22:30.").format(value=excerpt(text)))
    return ""


def minutes_left(play_ends: str, now: datetime) -> int:
    """0 once play is over. The end may lie past midnight."""
    hour, minute = map(int, play_ends.split(":"))
    left = (now.replace(hour=hour, minute=minute, second=0, microsecond=0) - now) % timedelta(days=1)
    return -(-left // timedelta(minutes=1)) if left < LONGEST_NIGHT else 0
