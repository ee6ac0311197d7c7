"""From stored rows to an Event, in which whatever did not change stays the same object."""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from ..domain.event import Event
from ..domain.rounds import Round
from .records import COLLECTIONS, Row, event_from, paper_from, puzzle_from, round_from

# A table's rows that were written after a revision.
RowsSince = Callable[[str, int], Sequence[Row]]
_EVER = -1


def assembled(rows_since: RowsSince, known: Event | None) -> Event:
    """Without its revision and its clashes."""
    since, event = known.revision if known else _EVER, known
    if event is None or any(rows_since(table, since) for table in ("event", "rounds", "puzzles")):
        event = _with_set_up(rows_since, known)
    for name, (_, from_row) in COLLECTIONS.items():
        if rows := rows_since(name, since):
            kept = {**getattr(event, name), **{row["id"]: from_row(row) for row in rows}}
            gone = {row["id"] for row in rows if row["deleted"]}
            records: dict[str, Any] = {name: {id_: each for id_, each in kept.items() if id_ not in gone}}
            event = replace(event, **records)
    if rows := rows_since("papers", since):
        rows = [_sharing_keys(row) for row in rows] if known else rows
        removed = (paper_from(row) for row in rows if row["deleted"])
        event = event.with_papers((paper_from(row) for row in rows if not row["deleted"]), without=removed)
    return event


def _sharing_keys(row: Row) -> Row:
    """Papers that arrive one by one would each keep their own copy of the round's keys, most of their size."""
    return {**row, "marks": {sys.intern(key): mark for key, mark in (row["marks"] or {}).items()}}


def _live(rows_since: RowsSince, table: str) -> list[Row]:
    return [row for row in rows_since(table, _EVER) if not row["deleted"]]


def _in_order(rows: Iterable[Row], order: list[str]) -> list[Row]:
    """A row that the order does not know goes last rather than missing."""
    places = {id_: place for place, id_ in enumerate(order)}
    return sorted(rows, key=lambda row: (places.get(row["id"], len(order)), row["id"]))


def _with_set_up(rows_since: RowsSince, known: Event | None) -> Event:
    row = _live(rows_since, "event")[0]
    earlier = {round_.id: round_ for round_ in known.rounds} if known else {}
    rounds = (earlier[r.id] if earlier.get(r.id) == r else r for r in _rounds(rows_since, row["round_order"]))
    event = event_from(row, tuple(rounds))
    held = {name: getattr(known, name) for name in (*COLLECTIONS, "piles")} if known else {}
    return replace(event, **held)


def _rounds(rows_since: RowsSince, order: list[str]) -> list[Round]:
    lists = defaultdict(list)
    for row in _live(rows_since, "puzzles"):
        lists[row["round_id"]].append(row)
    return [
        round_from(row, tuple(map(puzzle_from, _in_order(lists[row["id"]], row["puzzle_order"]))))
        for row in _in_order(_live(rows_since, "rounds"), order)
    ]
