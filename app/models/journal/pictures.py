"""The pictures that the journal names. They are only ever added, so an undone import can be redone."""

from collections.abc import Iterable, Mapping

from sqlalchemy import Connection, insert, select

from .. import tables
from ..records import Row
from .fields import IDS, in_batches

_CONTENTS = select(tables.pictures).where(tables.pictures.c.id.in_(IDS))


def read_pictures(connection: Connection, ids: Iterable[str]) -> dict[str, bytes]:
    return {
        row.id: bytes(row.content)
        for batch in in_batches(sorted(set(ids)))
        for row in connection.execute(_CONTENTS, {"ids": batch})
    }


def store_pictures(connection: Connection, pictures: Mapping[str, bytes]) -> None:
    if not pictures:
        return
    present = set(connection.scalars(select(tables.pictures.c.id)))
    if new := [{"id": id_, "content": content} for id_, content in pictures.items() if id_ not in present]:
        connection.execute(insert(tables.pictures), new)


def pictures_named_in(changes: Iterable[Row]) -> set[str]:
    return {
        value["picture"]
        for change in changes
        if change["record_table"] == "rounds"
        for field, value in change["new_values"].items()
        if field.startswith("solutions.") and value
    }
