"""Brings a data file to today's format, or refuses it untouched."""

from collections.abc import Mapping
from pathlib import Path

from sqlalchemy import Connection, insert, select

from dealerdesk_db import schema
from dealerdesk_db.connection import DataFile
from dealerdesk_db.errors import Damaged, NewerFormat

MIGRATIONS = Path(__file__).parent / "migrations"


def _is_blank(connection: Connection) -> bool:
    return not connection.exec_driver_sql("SELECT count(*) FROM sqlite_master").scalar()


def _create(file: DataFile, local: Mapping[str, str]) -> None:
    with file.writing() as connection:
        # Another process may have got here first.
        if _is_blank(connection):
            schema.metadata.create_all(connection, checkfirst=False)
            for trigger in schema.TRIGGERS:
                connection.exec_driver_sql(trigger)
            connection.execute(insert(schema.alembic_version).values(version_num=schema.FORMAT))
            connection.execute(
                insert(schema.local), [{"key": key, "value": value} for key, value in local.items()]
            )


def _migrate(file: DataFile, found: str) -> None:
    from alembic import command, config

    with file.writing() as connection:
        file.copy_to(file.path.with_name(f"{file.path.name}.format-{found}"))
        settings = config.Config(attributes={"connection": connection})
        settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(settings, "head")


def make_current(file: DataFile, local: Mapping[str, str]) -> None:
    """Create, migrate or refuse a data file. `local` is what a new file starts out remembering."""
    with file.reading() as connection:
        blank = _is_blank(connection)
        found = None if blank else connection.scalar(select(schema.alembic_version))
    if blank:
        _create(file, local)
    elif found is None:
        raise Damaged("no format version")
    elif found not in schema.FORMATS:
        raise NewerFormat(found)
    elif found != schema.FORMAT:
        _migrate(file, found)
