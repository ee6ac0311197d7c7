"""Reading all of an event file in one go, with the standard library alone.

Importing SQLAlchemy takes longer than all the rest of a report, so a command that only reads comes here first.
"""

import gc
import json
import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import quote

from ..domain.event import Event
from ..domain.papers import Paper
from .assembly import assembled
from .records import Row, StoredPaper

# Oldest first. Kept here so that opening a current event never has to load Alembic.
FORMAT_VERSIONS = ("tallyroom_1", "tallyroom_2", "tallyroom_3", "tallyroom_4", "tallyroom_5", "tallyroom_6")
# What reading raises where a page's text has rotted, which SQLite's own check passes.
SIGNS_OF_DAMAGE = (ValueError, LookupError, TypeError, AttributeError)
_SECONDS_TO_WAIT_FOR_A_LOCK = 3
_ROWS_AT_ONCE = 500  # so that a large event's rows never fill memory beside its papers
_STATE = """SELECT
    (SELECT version_num FROM alembic_version), (SELECT count(*) FROM clashes), (SELECT number FROM revision)"""


def open_file(path: Path) -> sqlite3.Connection:
    # mode=rw never creates a file. The empty authority keeps Windows drives and network paths valid.
    location = path.absolute().as_posix()
    uri = f"file://{'' if location.startswith('/') else '/'}{quote(os.fsencode(location), safe='/:')}?mode=rw"
    return sqlite3.connect(uri, uri=True, isolation_level=None, timeout=_SECONDS_TO_WAIT_FOR_A_LOCK)


def _decoded(values: Sequence[Any], kind: str) -> Sequence[Any]:
    if kind == "BOOLEAN":
        return [value if value is None else bool(value) for value in values]
    if kind == "JSON" and any(values):  # as one document, in which the papers share their keys
        return list(json.loads(f"[{','.join([value or 'null' for value in values])}]"))
    return values


def _column_kinds(file: sqlite3.Connection, table: str) -> dict[str, str]:
    return {column[1]: column[2] for column in file.execute(f"PRAGMA table_info({table})")}


def _decoded_rows(cursor: sqlite3.Cursor, kinds: dict[str, str]) -> Iterator[tuple[Any, ...]]:
    selected_kinds = [kinds[column[0]] for column in cursor.description]
    while stored := cursor.fetchmany(_ROWS_AT_ONCE):
        columns = map(_decoded, zip(*stored, strict=True), selected_kinds)
        yield from zip(*columns, strict=True)


def _live_rows(file: sqlite3.Connection, table: str) -> list[Row]:
    kinds = _column_kinds(file, table)
    cursor = file.execute(f"SELECT * FROM {table} WHERE NOT deleted")
    return [dict(zip(kinds, cells, strict=True)) for cells in _decoded_rows(cursor, kinds)]


def _live_papers(file: sqlite3.Connection) -> Iterator[Paper]:
    kinds = _column_kinds(file, "papers")
    cursor = file.execute(f"SELECT {', '.join(StoredPaper._fields)} FROM papers WHERE NOT deleted")
    return (StoredPaper._make(cells).as_paper() for cells in _decoded_rows(cursor, kinds))


def whole_event(file: sqlite3.Connection) -> Event:
    collecting = gc.isenabled()
    gc.disable()  # none of this is garbage, and looking for some would double the time
    try:
        event = assembled(lambda table, _: [] if table == "papers" else _live_rows(file, table), None)
        return event.with_papers(_live_papers(file))
    finally:
        if collecting:
            gc.enable()


def read_if_plain(path: Path) -> Event | None:
    """None for a file that is older, damaged, in dispute or anything else that takes a proper opening."""
    with suppress(sqlite3.Error, OSError, *SIGNS_OF_DAMAGE), closing(open_file(path)) as file:
        file.execute("BEGIN")
        version, clashes, revision = file.execute(_STATE).fetchone()
        plain = version == FORMAT_VERSIONS[-1] and not clashes
        if plain and file.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok":
            return replace(whole_event(file), revision=revision)
    return None
