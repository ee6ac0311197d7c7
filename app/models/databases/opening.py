"""Opening, making and copying the database at a place."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import JSON, Connection, MetaData, Table, delete, insert, inspect, select, text

from ...domain.places import Place, Server
from ...domain.refusal import Refusal
from ...language import tr
from .. import tables
from .database import Database, damaged, format_of, migrate, refusing_damage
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
def open_untouched(place: Place) -> Iterator[Database]:
    """For reading alone. An older format is upgraded in a copy."""
    with closing(connect(place)) as database:
        if database.is_current():
            yield database
            return
        with tempfile.TemporaryDirectory() as folder:
            copy_database(database, Path(folder, "copy"))
            with closing(open_database(Path(folder, "copy"), lambda _: None)) as upgraded:
                yield upgraded


@contextmanager
def new_database(place: Place, version: str = "head") -> Iterator[Connection]:
    """Empty tables to fill. They appear whole or not at all, and never in place of an event."""
    with (
        new_file(place) if isinstance(place, Path) else closing(connect(place)) as database,
        database.writing() as connection,
    ):
        if inspect(connection).get_table_names():
            raise Refusal(
                tr(
                    "{place} is not empty, and is never overwritten. Make a new database for the event.",
                    place=place,
                )
            )
        migrate(connection, version)
        yield connection


def copy_database(source: Database, target: Place) -> None:
    """In the source's own format, with its whole history."""
    if isinstance(source, EventFile) and isinstance(target, Path):
        with new_file(target) as copy:
            source.copy_into(copy)
            if not copy.is_intact():
                raise damaged(source.place)
        return
    with source.reading() as there, refusing_damage(source.place):
        version = format_of(there)
        content = {name: there.execute(select(t)).mappings().all() for name, t in _tables(there).items()}
    content[tables.departure.name] = []
    with new_database(target, version) as here:
        for name, table in _tables(here).items():
            here.execute(delete(table))
            if content[name]:
                here.execute(insert(table), [dict(row) for row in content[name]])


def _tables(connection: Connection) -> dict[str, Table]:
    """As they are stored, whatever the format."""
    found = MetaData()
    found.reflect(connection)
    for column in (column for table in found.tables.values() for column in table.columns):
        if isinstance(column.type, JSON):
            column.type = JSON(none_as_null=True)  # or an empty cell would arrive as the text "null"
    return dict(found.tables)


def event_label(database: Database) -> tuple[str, str]:
    """Its identity and name, in any format."""
    with database.reading() as connection, refusing_damage(database.place):
        id_, name = connection.execute(text("SELECT id, name FROM event")).one()
    return str(id_), str(name)
