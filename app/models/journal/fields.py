"""Stored records as flat fields, the unit that the journal tracks. Each mark is a field of its own."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from sqlalchemy import Connection, String, bindparam, insert, select, update

from ...domain.papers import WITHOUT_A_BOOKLET, Status
from ..changed_rows import DELETED
from ..records import Address, Row
from ..tables import RECORD_TABLES

Fields = dict[str, Any]  # None and missing are the same

ORDERS = ("round_order", "puzzle_order")
# JSON columns in which each key is a field of its own, so that two laptops can change different keys.
_SPLIT_BY_KEY = (
    "marks",
    "rules",
    "breaks",
    "locks",
    "judged",
    "official_teams",
    "accepted",
    "merge_notes",
    "solutions",
)
_BATCH = 500
# The statements of a save are built once, here and elsewhere: building one takes longer than running it.
IDS = bindparam("ids", type_=String, expanding=True)
_READ = {name: select(table).where(table.c.id.in_(IDS)) for name, table in RECORD_TABLES.items()}
_UPDATE = {
    name: update(table).where(table.c.id == bindparam("record_id")) for name, table in RECORD_TABLES.items()
}


def in_batches(ids: Sequence[str]) -> Iterator[Sequence[str]]:
    """A statement may hold only so many parameters."""
    return (ids[start : start + _BATCH] for start in range(0, len(ids), _BATCH))


def flatten(row: Row) -> Fields:
    fields: Fields = {}
    for column, value in row.items():
        if column in _SPLIT_BY_KEY:
            fields.update({f"{column}.{key}": inner for key, inner in (value or {}).items()})
        elif column not in ("id", "revision") and value is not None:
            fields[column] = value
    return fields


def merge_orders(order: list[str], other: list[str]) -> list[str]:
    """`order`, with the ids that only `other` has, each inserted after the id that it follows in `other`."""
    whole, place = list(order), 0
    for id_ in other:
        if id_ not in whole:
            whole.insert(place, id_)
        place = whole.index(id_) + 1
    return whole


def with_hidden_fields_kept(stored: Fields, row: Row) -> Fields:
    """The fields to store for a new row. A removed record, its place in a list, and the marks of a paper that has become
    absent or one total are only hidden, and stay stored in case a conflict is later settled in favour of keeping them."""
    if row is DELETED:
        return stored | {"deleted": True}
    new = flatten(row)
    if new.get("status") in WITHOUT_A_BOOKLET:
        return stored | new
    if new.get("status") == Status.TOTAL:
        return {field: mark for field, mark in stored.items() if field.startswith("marks.")} | new
    return new | {field: merge_orders(new[field], stored[field]) for field in ORDERS if field in stored}


def row_values(table: str, fields: Fields) -> dict[str, Any]:
    columns = [
        column.name for column in RECORD_TABLES[table].columns if column.name not in ("id", "revision")
    ]
    row: dict[str, Any] = {
        column: {} if column in _SPLIT_BY_KEY else fields.get(column) for column in columns
    }
    for field, value in fields.items():
        column, dot, key = field.partition(".")
        if dot and value is not None:
            row[column][key] = value
    return row


def _by_table(addresses: Iterable[Address]) -> dict[str, list[str]]:
    ids = defaultdict(list)
    for table, id_ in addresses:
        ids[table].append(id_)
    return ids


def read_fields(connection: Connection, addresses: Iterable[Address]) -> dict[Address, Fields]:
    stored = {}
    for name, ids in _by_table(addresses).items():
        for batch in in_batches(ids):
            for row in connection.execute(_READ[name], {"ids": batch}).mappings():
                stored[name, row["id"]] = flatten(row)
    return stored


def write_fields(
    connection: Connection, stored: dict[Address, Fields], changed: dict[Address, Fields], revision: int
) -> None:
    for name, ids in _by_table(changed).items():
        table, added, updated = RECORD_TABLES[name], [], []
        for id_ in ids:
            row = row_values(name, stored.get((name, id_), {}) | changed[name, id_]) | {"revision": revision}
            if (name, id_) in stored:
                updated.append(row | {"record_id": id_})
            else:
                added.append(row | {"id": id_})
        if added:
            connection.execute(insert(table), added)
        if updated:
            connection.execute(_UPDATE[name], updated)
