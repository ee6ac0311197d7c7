"""Reading the event into memory, and afterwards only the rows that changed."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, Table, select

from ..domain.event import Event
from ..domain.rounds import Round
from . import tables
from .clashes import read_clashes
from .records import COLLECTIONS, Row, event_from, paper_from, puzzle_from, round_from


def current_revision(connection: Connection) -> int:
    return int(connection.execute(select(tables.revision.c.number)).scalar_one())


def catch_up(connection: Connection, known: Event | None) -> Event:
    """Whatever did not change stays the same object, which is what lets scoring skip it."""
    since = known.revision if known else -1

    def newer(table: Table) -> Sequence[Row]:
        return connection.execute(select(table).where(table.c.revision > since)).mappings().all()

    event = known
    if event is None or newer(tables.event) or newer(tables.rounds) or newer(tables.puzzles):
        event = _with_set_up(connection, known)
    for name, (_, from_row) in COLLECTIONS.items():
        if rows := newer(tables.RECORD_TABLES[name]):
            kept = {**getattr(event, name), **{row["id"]: from_row(row) for row in rows}}
            gone = {row["id"] for row in rows if row["deleted"]}
            records: dict[str, Any] = {name: {id_: each for id_, each in kept.items() if id_ not in gone}}
            event = replace(event, **records)
    if rows := newer(tables.papers):
        removed = (paper_from(row) for row in rows if row["deleted"])
        event = event.with_papers((paper_from(row) for row in rows if not row["deleted"]), without=removed)
    return replace(event, revision=current_revision(connection), clashes=read_clashes(connection))


def _live(connection: Connection, table: Table) -> Sequence[Row]:
    return connection.execute(select(table).where(~table.c.deleted)).mappings().all()


def _in_order(rows: Iterable[Row], order: list[str]) -> list[Row]:
    """A row that the order does not know goes last rather than missing."""
    places = {id_: place for place, id_ in enumerate(order)}
    return sorted(rows, key=lambda row: (places.get(row["id"], len(order)), row["id"]))


def _with_set_up(connection: Connection, known: Event | None) -> Event:
    row = _live(connection, tables.event)[0]
    earlier = {round_.id: round_ for round_ in known.rounds} if known else {}
    rounds = (earlier[r.id] if earlier.get(r.id) == r else r for r in _rounds(connection, row["round_order"]))
    event = event_from(row, tuple(rounds))
    held = {name: getattr(known, name) for name in (*COLLECTIONS, "piles")} if known else {}
    return replace(event, **held)


def _rounds(connection: Connection, order: list[str]) -> list[Round]:
    lists = defaultdict(list)
    for row in _live(connection, tables.puzzles):
        lists[row["round_id"]].append(row)
    return [
        round_from(row, tuple(map(puzzle_from, _in_order(lists[row["id"]], row["puzzle_order"]))))
        for row in _in_order(_live(connection, tables.rounds), order)
    ]
