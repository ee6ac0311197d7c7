"""The one history: every command, and every field that it changed. Rows are only ever added."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, insert, select, update

from ...domain.commands import Command
from ...domain.papers import Status
from .. import tables
from ..records import Address, Row, command_row
from .conflicts import clashing_fields, forget_clashes
from .fields import Fields, read_fields, with_hidden_fields_kept, write_fields
from .resolve import StandingValues, distinct_values, standing_values

_HEAD = (
    select(tables.commands.c.revision, tables.commands.c.id)
    .order_by(tables.commands.c.revision.desc())
    .limit(1)
)
_REVISION = select(tables.revision.c.number)
_INCREMENT_REVISION = update(tables.revision).values(number=tables.revision.c.number + 1)
_REVISION_OF = select(tables.commands.c.revision).where(tables.commands.c.id == bindparam("id"))
# Every change to a record journals these fields too, even unchanged. So if another laptop has meanwhile removed the record,
# or entered the paper as absent, a merge finds two values and raises a conflict.
_RESTATED = ("deleted", "status")


def current_revision(connection: Connection) -> int:
    return int(connection.execute(_REVISION).scalar_one())


def next_revision(connection: Connection) -> int:
    connection.execute(_INCREMENT_REVISION)
    return current_revision(connection)


def wait_for_other_writers(connection: Connection) -> None:
    """Take the lock that every command takes, for a write that is no command."""
    connection.execute(update(tables.revision).values(number=tables.revision.c.number))


class Head(NamedTuple):
    """The newest command. A revision alone would not tell two copies of a file apart."""

    revision: int
    id: str


def read_head(connection: Connection) -> Head:
    return Head(*connection.execute(_HEAD).one())


def leads_on_from(connection: Connection, earlier: Head) -> bool:
    """False if the file has been replaced by a copy with another history."""
    return bool(connection.scalar(_REVISION_OF, {"id": earlier.id}) == earlier.revision)


def has_command(connection: Connection, command_id: str) -> bool:
    return connection.scalar(_REVISION_OF, {"id": command_id}) is not None


def store_rows(connection: Connection, command: Command, rows: dict[Address, Row]) -> bool:
    """Bring the tables to these rows, and journal the difference. False if there is none."""
    stored, clashing = read_fields(connection, rows), clashing_fields(connection)
    changed = {}
    for address, row in rows.items():
        old = stored.get(address, {})
        new = with_hidden_fields_kept(old, row)
        if difference := {f: new.get(f) for f in sorted(old.keys() | new.keys()) if new.get(f) != old.get(f)}:
            # A handwritten total that becomes the score is a new claim, even with the same figure.
            claims = (*_RESTATED, "total") if difference.get("status") == Status.TOTAL else _RESTATED
            restated = (f for f in claims if f in new and (address[1], f) not in clashing)
            changed[address] = {f: new[f] for f in restated} | difference
    if changed:
        _apply(connection, command, stored, changed)
    return bool(changed)


def store_fields(connection: Connection, command: Command, values: dict[Address, Fields]) -> None:
    """Journal these values, even where they equal the stored ones: that settles a clash in favour of the stored value."""
    _apply(connection, command, read_fields(connection, values), values)


def _apply(
    connection: Connection, command: Command, stored: dict[Address, Fields], changed: dict[Address, Fields]
) -> None:
    standing = standing_values(connection, [id_ for table, id_ in changed if (table, id_) in stored])
    clashing = clashing_fields(connection)
    for address, values in changed.items():
        if stored.get(address, {}).get("deleted") and values.get("deleted") is False:
            leftovers = _leftovers(stored[address], standing[address[1]])
            changed[address] = {
                f: v for f, v in leftovers.items() if (address[1], f) not in clashing
            } | values
    entries = [
        {
            "command_id": command.id,
            "record_table": table,
            "record_id": id_,
            "new_values": values,
            "old_values": _as_it_stood(
                stored.get((table, id_)), [*values, *(f for at, f in clashing if at == id_)]
            ),
            "replaces": {f: sorted(standing[id_][f]) for f in values if f in standing.get(id_, ())},
        }
        for (table, id_), values in changed.items()
    ]
    write_fields(connection, stored, changed, command.revision)
    connection.execute(insert(tables.commands), command_row(command))
    if entries:
        connection.execute(insert(tables.changes), entries)
    forget_clashes(connection, clashing & {(id_, f) for (_, id_), values in changed.items() for f in values})


def _as_it_stood(stored: Fields | None, names: list[str]) -> Fields:
    """The old values to journal. Disputed fields are among them, as nothing else records which side this laptop showed."""
    return {name: stored.get(name) for name in names} if stored else {}


def _leftovers(stored: Fields, standing: StandingValues) -> Fields:
    """For a removed record that is brought back: the fields to journal so that it returns as this laptop has it, and not
    with values from a version that another laptop entered and removed."""
    return {
        field: stored.get(field)
        for field, values in standing.items()
        if list(distinct_values(field, values).values()) != [stored.get(field)]
    }
