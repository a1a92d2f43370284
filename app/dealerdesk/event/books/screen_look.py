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
AFTERNOON = ("pm", "下午", "오후")
NIGHT = ("晚上", "밤")
_TIME = re.compile(
    r"(?P<before>上午|凌晨|下午|晚上|오전|오후|밤)?(?P<hour>\d\d?)[:h点시]?(?P<minute>[0-5]\d)?[分분]?(?P<after>[ap]m)?"
)


class ScreenLook(Fact, frozen=True, kw_only=True):
    """The logo, second language and times that the guests' screens show. Its subject is the event."""

    KIND: ClassVar[str] = "screen-look"
    logo: Annotated[bytes, Meta(max_length=MAX_LOGO_BYTES)] = b""
    """A PNG picture."""
    second_language: Name = ""
    betting_seconds: Annotated[int, Meta(ge=0, le=600)] = 20
    """From "Place your bets" to "No more bets". With 0 there is no countdown."""
    play_ends: Annotated[str, Meta(pattern=r"^(([01]\d|2[0-3]):[0-5]\d)?$")] = ""
    """A time of day, by the clock of the laptop that shows it."""


def screen_look(books: Books) -> ScreenLook:
    return books.fact(ScreenLook, books.event) or ScreenLook()


def _hour_of_day(hour: int, part: str) -> int:
    if not part or not 1 <= hour <= 12:
        return hour
    if part in NIGHT:
        return hour + 12 if 6 <= hour < 12 else hour % 12
    return hour % 12 + (12 if part in AFTERNOON else 0)


def read_time_of_day(text: str) -> str:
    """Read 22:30, 2230, 10pm and their like. A bare 10 could be morning or night, and is refused."""
    squeezed = "".join(plain(text).casefold().replace(".", "").split())
    if typed := _TIME.fullmatch(squeezed):
        part = typed["before"] or typed["after"] or ""
        hour = _hour_of_day(int(typed["hour"]), part)
        if hour < 24 and (typed["minute"] or part or hour > 12):
            return f"{hour:02}:{typed['minute'] or '00'}"
    if squeezed:
        raise InputError(_("{value} is not a time such as 22:30 or 10pm.").format(value=excerpt(text)))
    return ""


def minutes_left(play_ends: str, now: datetime) -> int:
    """Return the minutes until play ends, which may be past midnight, or 0 once it is over."""
    hour, minute = map(int, play_ends.split(":"))
    left = (now.replace(hour=hour, minute=minute, second=0, microsecond=0) - now) % timedelta(days=1)
    return -(-left // timedelta(minutes=1)) if left < LONGEST_NIGHT else 0
