"""The other commands, small and large. Ten times the input should take about ten times as long."""

from collections.abc import Iterator
from functools import partial
from random import Random

from benchmarks.measure import Row, best_of
from benchmarks.nights import HUGE, LONG, command, scratch_folder, stored
from dealerdesk.core.schema import encode
from dealerdesk.games.registry import GAMES


def _settle(rounds: int) -> partial[bytes]:
    random = Random()
    file = scratch_folder() / "rounds"
    file.write_bytes(
        b"\n".join(
            encode(GAMES[game].random_play(random, ["1", "2", "3"]))
            for game in list(GAMES) * (rounds // len(GAMES))
        )
    )
    return partial(command, "settle", file)


def _import(guests: int) -> bytes:
    file = scratch_folder() / "roster.csv"
    file.write_text(
        "工号,姓名,部门\n" + "".join(f"{n:06},客人{n},部门{n % 30}\n" for n in range(guests)), "gbk"
    )
    return command("--data", file.parent, "guests", "import", file)


def run() -> Iterator[Row]:
    large, small = best_of(1, _settle(HUGE), _settle(LONG))
    yield Row("`settle`, 200,000 rounds", large, "20,000", small, 12)
    folders = stored(HUGE), stored(LONG)
    for name, *more in (("history", "--json"), ("export", str(scratch_folder() / "all")), ("verify",)):
        large, small = best_of(1, *(partial(command, "--data", folder, name, *more) for folder in folders))
        yield Row(f"`{name}`, 200,000 rounds", large, "20,000", small, 12)
    large, small = best_of(1, partial(_import, 50_000), partial(_import, 5000))
    yield Row("`guests import`, 50,000 guests", large, "5,000", small, 12)
