"""The fields on which merged copies disagree."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict

from sqlalchemy import Connection, delete, insert, select

from ...domain.history import Clash, Record, Version
from ...domain.stamps import Stamp
from .. import tables
from ..records import Address
from .fields import Fields, read_fields

_ALL = select(tables.clashes)


def record_of(address: Address, fields: Fields) -> Record:
    table, id_ = address
    round_id = id_ if table == "rounds" else fields.get("round_id", "")
    entrant_id = id_ if table == "competitors" else fields.get("entrant_id", "")
    return Record(table, id_, fields.get("name", ""), round_id, entrant_id)


def read_clashes(connection: Connection) -> tuple[Clash, ...]:
    rows = sorted(connection.execute(_ALL), key=lambda row: (row.record_id, row.field))
    stored = read_fields(connection, {(row.record_table, row.record_id) for row in rows})
    # The marks of a removed paper are worth a person's time only if it may come back, or when it has.
    moot = {id_ for (table, id_), fields in stored.items() if table == "papers" and fields["deleted"]}
    moot -= {row.record_id for row in rows if row.field == "deleted"}
    return tuple(
        Clash(
            record_of(address := (row.record_table, row.record_id), stored[address]),
            row.field,
            tuple(Version(each["value"], Stamp(**each["stamp"])) for each in row.versions),
        )
        for row in rows
        if row.record_id not in moot
    )


def clashing_fields(connection: Connection) -> set[tuple[str, str]]:
    return {(row.record_id, row.field) for row in connection.execute(_ALL)}


def forget_clashes(connection: Connection, fields: Iterable[tuple[str, str]]) -> None:
    columns = tables.clashes.c
    for record_id, field in fields:
        connection.execute(
            delete(tables.clashes).where(columns.record_id == record_id, columns.field == field)
        )


def note_clashes(connection: Connection, found: Mapping[tuple[Address, str], list[Version]]) -> None:
    rows = [
        {"record_table": table, "record_id": id_, "field": field, "versions": [asdict(v) for v in versions]}
        for ((table, id_), field), versions in found.items()
    ]
    if rows:
        connection.execute(insert(tables.clashes), rows)


def replace_clashes(connection: Connection, clashes: Iterable[Clash]) -> None:
    """With another copy's, as far as their records are here."""
    found = {((c.record.table, c.record.id), c.field): list(c.versions) for c in clashes}
    stored = read_fields(connection, {address for address, _ in found})
    outdated = [(clash.record.id, clash.field) for clash in read_clashes(connection)]
    forget_clashes(connection, [*outdated, *((id_, field) for (_, id_), field in found)])
    note_clashes(connection, {key: versions for key, versions in found.items() if key[0] in stored})
