"""Syncing with a hub. It runs only if DEALERDESK_BENCH_HUB holds the address of a scratch database."""

import os
from collections.abc import Iterator
from functools import partial

from benchmarks.measure import Row, best_of, seconds
from benchmarks.nights import LONG, USUAL, stored
from dealerdesk.event.laptops.data_folder import open_books
from dealerdesk.event.laptops.hub_sync import sync_books
from dealerdesk_db.hub import connected, split_password


def _connect(address: str, password: str) -> None:
    with connected(address, password):
        pass


def run() -> Iterator[Row]:
    if "DEALERDESK_BENCH_HUB" not in os.environ:
        return
    hub = split_password(os.environ["DEALERDESK_BENCH_HUB"])
    _connect(*hub)
    whole = {}
    for rounds in (USUAL, LONG):
        with open_books(stored(rounds)) as full, open_books(stored(0)) as empty:
            sending = seconds(partial(sync_books, full, *hub))
            whole[rounds] = sending + seconds(partial(sync_books, empty, *hub, event=full.event))
            idle, bare = best_of(10, partial(sync_books, full, *hub), partial(_connect, *hub))
            yield Row(f"A sync with nothing new, {rounds:,} rounds", idle, "just connecting", bare)
    yield Row("Sending and then receiving 20,000 rounds", whole[LONG], "1,600", whole[USUAL], 15)
