"""A record's time, for display. `at` is milliseconds since 1970."""

import time
from datetime import datetime


def local_time(at: int) -> datetime:
    return datetime.fromtimestamp(at // 1000)


def time_text(at: int) -> str:
    return f"{local_time(at):%m-%d %H:%M:%S}"


def clock_text(at: int) -> str:
    return f"{local_time(at):%H:%M}"


def now_ms() -> int:
    return time.time_ns() // 1_000_000
