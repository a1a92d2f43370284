"""A PostgreSQL server that laptops append records to and read them from, byte for byte."""

import socket
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Protocol
from urllib.parse import unquote

import msgspec
from sqlalchemy import (
    URL,
    BigInteger,
    Column,
    Connection,
    Identity,
    LargeBinary,
    MetaData,
    NullPool,
    Table,
    Text,
    column,
    create_engine,
    func,
    inspect,
    make_url,
    select,
    values,
)
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.event import listen
from sqlalchemy.exc import ArgumentError, DBAPIError

from dealerdesk_db.errors import BadHubAddress, HubDriverMissing, HubUnavailable, NewerFormat
from dealerdesk_db.record import Record
from dealerdesk_db.schema import FORMAT, FORMATS

PAGE = 500
PATIENCE_SECONDS = 30
_LOCK = 0x4445414C
_CONNECTING = {
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "keepalives_count": 3,
    "tcp_user_timeout": 30_000,
    # A laptop that goes quiet in mid-push must not hold the others up for long.
    "options": "-c statement_timeout=60s -c idle_in_transaction_session_timeout=20s",
}

shared = Table(
    "dealerdesk_record",
    MetaData(),
    Column("id", BigInteger, Identity(), nullable=False),
    Column("event", Text, primary_key=True),
    Column("stream", Text, primary_key=True),
    Column("seq", BigInteger, primary_key=True),
    Column("format", Text, nullable=False),
    Column("record", LargeBinary, nullable=False),
)
_decoder = msgspec.json.Decoder(Record)


def split_password(address: str) -> tuple[str, str]:
    """Split a hub's address into what may be stored or shown, and the password."""
    scheme, _slashes, rest = address.strip().partition("://")
    credentials, _at, server = rest.rpartition("@")
    user, _colon, password = credentials.partition(":")
    try:
        url = make_url(f"{scheme}://{user}{_at}{server}")
    except (ArgumentError, ValueError):
        raise BadHubAddress from None
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise BadHubAddress
    bare = url.difference_update_query(["password"])
    return bare.render_as_string(), unquote(password) or str(url.query.get("password", ""))


class _HasSocket(Protocol):
    def fileno(self) -> int: ...


class _Watchdog:
    """Cuts the connection to a server that has frozen, for which the driver would wait for ever."""

    def __init__(self) -> None:
        self.line: socket.socket | None = None
        self._timer: threading.Timer | None = None

    def _cut(self) -> None:
        with suppress(OSError):
            if self.line:
                self.line.shutdown(socket.SHUT_RDWR)

    def rest(self) -> None:
        if self._timer:
            self._timer.cancel()

    def wind(self) -> None:
        self.rest()
        self._timer = threading.Timer(PATIENCE_SECONDS, self._cut)
        self._timer.daemon = True
        self._timer.start()


class Hub:
    """A connection to the PostgreSQL table that holds every laptop's records."""

    def __init__(self, connection: Connection, watchdog: _Watchdog) -> None:
        self._connection = connection
        self._watchdog = watchdog

    def _take_turn(self) -> None:
        """Wait for other writers to commit, so that ids follow the order in which records became known."""
        self._watchdog.wind()
        self._connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))

    def prepare(self) -> None:
        if not inspect(self._connection).has_table(shared.name):
            self._take_turn()
            shared.create(self._connection, checkfirst=True)
        self._connection.commit()

    def stream_lengths(self) -> dict[str, dict[str, int]]:
        """Return, for each event, how many records each of its streams has."""
        events: dict[str, dict[str, int]] = {}
        query = select(shared.c.event, shared.c.stream, func.max(shared.c.seq)).group_by(
            shared.c.event, shared.c.stream
        )
        for event, stream, seq in self._connection.execute(query):
            events.setdefault(event, {})[stream] = seq
        self._connection.commit()
        return events

    def push(self, event: str, records: Iterable[Record]) -> None:
        rows = [
            {
                "event": event,
                "stream": item.stream,
                "seq": item.seq,
                "format": FORMAT,
                "record": msgspec.json.encode(item),
            }
            for item in records
        ]
        self._take_turn()
        self._connection.execute(insert(shared).on_conflict_do_nothing(), rows)
        self._connection.commit()

    def pull(self, event: str, after: Mapping[str, int]) -> Iterator[list[Record]]:
        """Yield the records of these streams past the given points, in the order that the hub got them."""
        have = values(column("stream", Text), column("seq", BigInteger), name="have").data(
            list(after.items())
        )
        query = (
            select(shared.c.format, shared.c.record)
            .join(have, (shared.c.stream == have.c.stream) & (shared.c.seq > have.c.seq))
            .where(shared.c.event == event)
            .order_by(shared.c.id)
        )
        self._watchdog.wind()
        with self._connection.execute(query.execution_options(yield_per=PAGE)) as result:
            for rows in result.partitions():
                if newer := {row[0] for row in rows} - set(FORMATS):
                    raise NewerFormat(max(newer)[:20])
                yield [_decoder.decode(row[1]) for row in rows]
                self._watchdog.wind()
        self._connection.commit()


@contextmanager
def connected(address: str, password: str) -> Iterator[Hub]:
    """Connect to a hub. `address` holds no password, and with none given libpq looks in its usual places."""
    url: URL = make_url(address).set(drivername="postgresql+psycopg")
    try:
        engine = create_engine(
            url, poolclass=NullPool, connect_args=_CONNECTING | ({"password": password} if password else {})
        )
    except ImportError:
        raise HubDriverMissing from None
    watchdog = _Watchdog()

    def watch(driver_connection: _HasSocket, _record: object) -> None:
        watchdog.line = socket.socket(fileno=socket.dup(driver_connection.fileno()))
        watchdog.wind()

    # Ahead of SQLAlchemy's own first queries.
    listen(engine, "connect", watch, insert=True)
    try:
        with engine.connect() as connection:
            hub = Hub(connection, watchdog)
            hub.prepare()
            yield hub
    except (DBAPIError, msgspec.DecodeError) as error:
        cause = str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
        raise HubUnavailable(" ".join(cause.split())[:300]) from None
    finally:
        watchdog.rest()
        if watchdog.line:
            watchdog.line.close()
        engine.dispose()
