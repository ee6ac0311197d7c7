"""Creating, opening and migrating an event file, and its transactions."""

import os
import sqlite3
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

from sqlalchemy import Connection, StaticPool, create_engine, inspect, text
from sqlalchemy.exc import DBAPIError

from ..bundled import MIGRATIONS
from ..domain.refusal import Refusal, StorageTrouble

# Oldest first. Kept here so that opening a current file never has to load Alembic.
FORMAT_VERSIONS = ("tallyroom_1",)

_SECONDS_TO_WAIT_FOR_A_LOCK = 3

_TROUBLES = {
    sqlite3.SQLITE_BUSY: "is locked by another program. Close that program, and try again.",
    sqlite3.SQLITE_FULL: "is on a full disk. Free some space, and try again.",
    sqlite3.SQLITE_READONLY: "cannot be written: it is read-only, or has been moved. Put that right, and try again.",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened. See that its folder is there and that you may write to it.",
    sqlite3.SQLITE_NOTADB: "is not a Tallyroom event. Choose a .tally file that Tallyroom made.",
    sqlite3.SQLITE_CORRUPT: "is damaged, and was left as it is. Open a copy or a backup of it.",
}


def _connect(path: Path) -> sqlite3.Connection:
    # mode=rw never creates a file. The empty authority keeps Windows drives and network paths valid.
    location = path.absolute().as_posix()
    uri = f"file://{'' if location.startswith('/') else '/'}{quote(os.fsencode(location), safe='/:')}?mode=rw"
    return sqlite3.connect(uri, uri=True, isolation_level=None, timeout=_SECONDS_TO_WAIT_FOR_A_LOCK)


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._engine = create_engine("sqlite://", creator=lambda: _connect(path), poolclass=StaticPool)

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self, *opening: str) -> Iterator[Connection]:
        try:
            with self._engine.connect() as connection:
                for statement in opening:
                    connection.exec_driver_sql(statement)
                yield connection
                connection.commit()
        except DBAPIError as error:
            primary_code = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF
            trouble = _TROUBLES.get(
                primary_code, f"could not be used ({error.orig}). Check its disk, and try again."
            )
            raise StorageTrouble(f"{self.path} {trouble}") from error

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """The driver opens no transaction for a read, and several reads must see one moment."""
        with self._transaction("BEGIN") as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """On disk when the block ends.

        EXTRA is FULL plus a sync of the folder: without it, a power cut just after a commit can bring the
        rollback journal back and undo a paper that was confirmed. fullfsync matters on macOS only.
        """
        durable = "PRAGMA synchronous=EXTRA", "PRAGMA fullfsync=ON"
        with self._transaction(*durable, "BEGIN IMMEDIATE") as connection:
            yield connection

    def migrate(self) -> None:
        from alembic import command
        from alembic.config import Config

        config = Config()
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        with self.writing() as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "head")


def open_database(path: Path) -> Database:
    """A file that does not open is never written."""
    if not path.is_file():
        raise Refusal(f"There is no event file {path}. Check the name, or make one with: tallyroom new")
    database = Database(path)
    try:
        if _format_version(database) != FORMAT_VERSIONS[-1]:
            database.migrate()
    except BaseException:
        database.close()
        raise
    return database


def _format_version(database: Database) -> str:
    with database.reading() as connection:
        known = inspect(connection).has_table("alembic_version")
        version = str(connection.scalar(text("SELECT version_num FROM alembic_version")) if known else "")
        if not version.startswith("tallyroom_"):
            raise Refusal(f"{database.path} {_TROUBLES[sqlite3.SQLITE_NOTADB]}")
        if version not in FORMAT_VERSIONS:
            raise Refusal(f"{database.path} was made by a newer Tallyroom. Update Tallyroom on this laptop.")
        if connection.scalar(text("PRAGMA quick_check(1)")) != "ok":
            raise StorageTrouble(f"{database.path} {_TROUBLES[sqlite3.SQLITE_CORRUPT]}")
    return version


@contextmanager
def new_database(path: Path) -> Iterator[Database]:
    """The file is built beside its place and moved in whole, and never replaces another."""
    taken = Refusal(f"{path} already exists, and is never overwritten. Choose another name.")
    if path.exists():
        raise taken
    unfinished = path.with_name(f".{uuid.uuid4().hex[:12]}.unfinished")
    database = Database(unfinished)
    try:
        unfinished.touch(exist_ok=False)
        database.migrate()
        yield database
        database.close()
        path.touch(exist_ok=False)
        unfinished.replace(path)
    except FileExistsError:
        raise taken from None
    except OSError as error:
        raise StorageTrouble(f"{path} cannot be made ({error.strerror}). Choose another folder.") from error
    finally:
        database.close()
        if unfinished.exists():
            unfinished.unlink()
