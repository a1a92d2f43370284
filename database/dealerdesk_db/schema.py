"""The data file's tables as they are today. Any change needs a migration and a new FORMAT."""

from sqlalchemy import Column, Index, Integer, MetaData, Table, Text, column

FORMATS = ("0001", "0002", "0003")
"""Every Alembic revision, oldest first, so that opening a current file need not import Alembic."""
FORMAT = FORMATS[-1]

metadata = MetaData()

record = Table(
    "record",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("stream", Text, nullable=False),
    Column("seq", Integer, nullable=False),
    Column("at", Integer, nullable=False),
    Column("kind", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("body", Text, nullable=False),
    Column("place", Text, nullable=False),
    Column("topic", Text, nullable=False),
    Column("score", Integer),
    Column("revision", Integer, nullable=False),
    Column("replaces", Text, nullable=False),
    Column("hash", Text, nullable=False),
    Index("record_in_stream", "stream", "seq", unique=True),
    Index("record_by_subject", "subject"),
    Index("record_by_kind", "kind", "topic", "place"),
    Index("record_by_score", "kind", "topic", "score", sqlite_where=column("score").is_not(None)),
    sqlite_strict=True,
    # SQLite then remembers the highest id, which shows when the newest records have been removed.
    sqlite_autoincrement=True,
)

FIELDS = [field for field in record.c if field.name != "id"]
"""The columns of a `Record`, in its order."""

# What this laptop alone needs to remember about the event. Never merged.
local = Table(
    "local",
    metadata,
    Column("key", Text, primary_key=True),
    Column("value", Text, nullable=False),
    sqlite_strict=True,
)

alembic_version = Table("alembic_version", metadata, Column("version_num", Text, primary_key=True))

TRIGGERS = tuple(
    f"CREATE TRIGGER record_no_{action.lower()} BEFORE {action} ON record "
    "BEGIN SELECT RAISE(ABORT, 'records are only ever appended'); END"
    for action in ("UPDATE", "DELETE")
)


TOPICS = """
    topics(topic) AS (
        SELECT min(topic) FROM record WHERE kind = :kind
        UNION ALL
        SELECT (SELECT min(topic) FROM record WHERE kind = :kind AND topic > topics.topic)
        FROM topics WHERE topic IS NOT NULL
    )
"""
"""A recursive query that jumps along record_by_kind from each topic to the next."""
