"""An event in one file."""

import os
import sqlite3
import uuid
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from sqlalchemy import NullPool, create_engine, text
from sqlalchemy.exc import DBAPIError

from ...domain.refusal import Refusal, StorageTrouble, Unusable
from ...language import tr, translatable
from ..disk import check_file_name, move_over
from ..whole_file import open_file
from .database import Database, damaged, not_an_event

_PAGES_A_STEP = 512  # a backup holds its lock for one step, so a save never waits long
_MOST_STARTS = 3
_TROUBLES = {
    sqlite3.SQLITE_BUSY: translatable(
        "{file} is locked by another program. Close that program, and try again."
    ),
    sqlite3.SQLITE_FULL: translatable("{file} is on a full disk. Free some space, and try again."),
    sqlite3.SQLITE_IOERR: translatable(
        "{file} could not be read or written. See that its disk is there and not full, and try again."
    ),
    sqlite3.SQLITE_READONLY: translatable(
        "{file} cannot be written: it is read-only, or has been moved. Put that right, and try again."
    ),
    sqlite3.SQLITE_CANTOPEN: translatable(
        "{file} cannot be opened. See that its folder is there and that you may write to it."
    ),
}
_BEYOND_USE = {sqlite3.SQLITE_NOTADB: not_an_event, sqlite3.SQLITE_CORRUPT: damaged}
# Errors that mean damage, but have no error code of their own.
_MESSAGES_OF_DAMAGE = ("Could not decode", "no such table", "no such column")


class _BackupRestarted(Exception):
    """Every save starts a backup in steps over again, so a steady stream of them would never let it end."""


def _trouble(path: Path, error: BaseException | None) -> StorageTrouble:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if str(error).startswith(_MESSAGES_OF_DAMAGE):
        code = sqlite3.SQLITE_CORRUPT
    if code in _BEYOND_USE:
        return _BEYOND_USE[code](path)
    if code in _TROUBLES:
        return StorageTrouble(tr(_TROUBLES[code], file=path))
    return StorageTrouble(
        tr("{file} could not be used ({why}). Check its disk, and try again.", file=path, why=error)
    )


class EventFile(Database):
    # The driver opens no transaction for a read or a schema change.
    _BEGIN_READING = ("BEGIN",)
    # EXTRA is FULL plus a sync of the folder: without it, a power cut just after a commit can bring the
    # rollback journal back and undo a paper that was confirmed. fullfsync matters on macOS only.
    _BEGIN_WRITING = ("PRAGMA synchronous=EXTRA", "PRAGMA fullfsync=ON", "BEGIN IMMEDIATE")

    def __init__(self, path: Path) -> None:
        self.place = self._path = path
        # Opened anew for each transaction. An open file outlives its name, and what is saved to it then is
        # saved nowhere; and SQLite would mix its cached pages into a copy that was written over the file.
        self._engine = create_engine("sqlite://", creator=lambda: open_file(path), poolclass=NullPool)

    def _trouble(self, error: DBAPIError) -> StorageTrouble:
        return _trouble(self._path, error.orig)

    def _prepare(self) -> None:
        try:
            self._path.stat()
        except OSError:
            raise StorageTrouble(
                tr("{file} is no longer there. Put it back, and try again.", file=self._path)
            ) from None

    def is_current(self) -> bool:
        if not self._path.is_file():
            raise Unusable(
                tr(
                    "There is no event file {file}. Check its name and folder: it may have been moved.",
                    file=self._path,
                )
            )
        return super().is_current()

    def is_intact(self, *, thorough: bool = False) -> bool:
        with self.reading() as connection:
            return bool(
                connection.scalar(text(f"PRAGMA {'integrity' if thorough else 'quick'}_check(1)")) == "ok"
            )

    def copy_into(self, target: "EventFile") -> None:
        """Through SQLite's backup API: copying the bytes of a file that is being written can tear it."""

        steps = count(1)

        def give_up_if_locked(status: int, remaining: int, pages: int) -> None:
            if status == sqlite3.SQLITE_BUSY:  # the driver would wait for ever
                raise StorageTrouble(tr(_TROUBLES[status], file=self._path))

        def give_up_if_restarted_often(status: int, remaining: int, pages: int) -> None:
            give_up_if_locked(status, remaining, pages)
            if remaining and next(steps) > _MOST_STARTS * (pages // _PAGES_A_STEP + 1):
                raise _BackupRestarted

        try:
            with closing(open_file(self._path)) as source, closing(open_file(target._path)) as copy:
                try:
                    source.backup(copy, pages=_PAGES_A_STEP, progress=give_up_if_restarted_often)
                except _BackupRestarted:
                    # In one step, which no save can interrupt.
                    source.backup(copy, progress=give_up_if_locked)
        except sqlite3.Error as error:
            full = getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_FULL
            raise _trouble(target._path.parent if full else self._path, error) from error


def _sync_folder(folder: Path) -> None:
    """A stick may be pulled as soon as the copy is said to be there. Windows has no such call."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


@contextmanager
def new_file(path: Path) -> Iterator[EventFile]:
    """It is built beside its place and moved in whole, and never replaces another."""
    taken = Refusal(tr("{file} already exists, and is never overwritten. Choose another name.", file=path))
    unfinished = path.parent / f".{uuid.uuid4().hex[:12]}.unfinished"
    database, leftovers = EventFile(unfinished), [unfinished]
    check_file_name(path)
    try:
        if path.exists():
            raise taken
        unfinished.touch(exist_ok=False)
        yield database
        database.close()
        path.touch(exist_ok=False)  # so that nobody else can take the name
        leftovers.append(path)
        move_over(unfinished, path)
        leftovers.clear()
        _sync_folder(path.parent)
    except FileExistsError:
        raise taken from None
    except OSError as error:
        raise StorageTrouble(
            tr("{file} cannot be made ({why}). Choose another folder.", file=path, why=error.strerror)
        ) from error
    finally:
        database.close()
        for file in leftovers:
            with suppress(OSError):
                file.unlink()
