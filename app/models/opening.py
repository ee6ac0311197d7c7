"""Opening, making and copying the database at a place."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, MetaData, delete, insert, inspect, select, text

from ..domain.places import Place, Server
from ..domain.refusal import Refusal, Unusable
from .database import DAMAGED, Database, migrate
from .sqlite import EventFile, new_file


def connect(place: Place) -> Database:
    """Without a look at what is there."""
    if isinstance(place, Server):
        from .postgres import EventServer

        return EventServer(place)
    return EventFile(place)


def open_database(place: Place, before_migrating: Callable[[Database], object]) -> Database:
    """A file that does not open is never written."""
    database = connect(place)
    try:
        if not database.is_current():
            before_migrating(database)
            with database.writing() as connection:
                migrate(connection)
    except BaseException:
        database.close()
        raise
    return database


@contextmanager
def new_database(place: Place, version: str = "head") -> Iterator[Connection]:
    """Empty tables to fill. They appear whole or not at all, and never in place of an event."""
    with (
        new_file(place) if isinstance(place, Path) else closing(connect(place)) as database,
        database.writing() as connection,
    ):
        if inspect(connection).get_table_names():
            raise Refusal(
                f"{place} is not empty, and is never overwritten. Make a new database for the event."
            )
        migrate(connection, version)
        yield connection


def copy_database(source: Database, target: Place) -> None:
    """In the source's own format, with its whole history."""
    if isinstance(source, EventFile) and isinstance(target, Path):
        with new_file(target) as copy:
            source.copy_into(copy)
            if not copy.is_intact():
                raise Unusable(f"{source.place} {DAMAGED}")
        return
    with source.reading() as there:
        version, tables = str(there.scalar(text("SELECT version_num FROM alembic_version"))), MetaData()
        tables.reflect(there)
        content = {
            name: there.execute(select(table)).mappings().all() for name, table in tables.tables.items()
        }
    with new_database(target, version) as here:
        tables = MetaData()
        tables.reflect(here)
        for name, table in tables.tables.items():
            here.execute(delete(table))
            if content[name]:
                here.execute(insert(table), [dict(row) for row in content[name]])


def event_label(database: Database) -> tuple[str, str]:
    """Its identity and name, in any format."""
    with database.reading() as connection:
        id_, name = connection.execute(text("SELECT id, name FROM event")).one()
    return str(id_), str(name)
