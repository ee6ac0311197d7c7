"""The one history: every command, and every field that it changed. Rows are only ever added."""

from collections.abc import Iterator
from dataclasses import fields
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, insert, select, update

from ..domain.commands import Action, Command, Step
from ..domain.papers import Status
from ..domain.refusal import Refusal
from . import tables
from .clashes import clashing_fields, forget_clashes
from .fields import Fields, laid_over, read_fields, write_fields
from .records import Address, Row
from .snapshot import current_revision
from .standing import Standing, contenders, read_entries, standing_values

_PAGE = 50
_HEAD = (
    select(tables.commands.c.revision, tables.commands.c.id)
    .order_by(tables.commands.c.revision.desc())
    .limit(1)
)
_COUNT_ON = update(tables.revision).values(number=tables.revision.c.number + 1)
_REVISION_OF = select(tables.commands.c.revision).where(tables.commands.c.id == bindparam("id"))
# Every change to a record says these again, so that it clashes with a removal or an absence made elsewhere.
_RESTATED = ("deleted", "status")


def next_revision(connection: Connection) -> int:
    connection.execute(_COUNT_ON)
    return current_revision(connection)


class Head(NamedTuple):
    """The newest command. A revision alone would not tell two copies of a file apart."""

    revision: int
    id: str


def head(connection: Connection) -> Head:
    return Head(*connection.execute(_HEAD).one())


def leads_on_from(connection: Connection, earlier: Head) -> bool:
    return bool(connection.scalar(_REVISION_OF, {"id": earlier.id}) == earlier.revision)


def has_command(connection: Connection, command_id: str) -> bool:
    return connection.scalar(_REVISION_OF, {"id": command_id}) is not None


def store_rows(connection: Connection, command: Command, rows: dict[Address, Row]) -> bool:
    """Bring the tables to these rows, and journal the difference. False if there is none."""
    stored, clashing = read_fields(connection, rows), clashing_fields(connection)
    changed = {}
    for address, row in rows.items():
        old = stored.get(address, {})
        new = laid_over(old, row)
        if difference := {f: new.get(f) for f in sorted(old.keys() | new.keys()) if new.get(f) != old.get(f)}:
            # A handwritten total that becomes the score is a new claim, even with the same figure.
            claims = (*_RESTATED, "total") if difference.get("status") == Status.TOTAL else _RESTATED
            restated = (f for f in claims if f in new and (address[1], f) not in clashing)
            changed[address] = {f: new[f] for f in restated} | difference
    if changed:
        _apply(connection, command, stored, changed)
    return bool(changed)


def store_fields(connection: Connection, command: Command, values: dict[Address, Fields]) -> None:
    """Even those that are so already: that is how a clash is settled for the value that stands."""
    _apply(connection, command, read_fields(connection, values), values)


def store_opposite(connection: Connection, command: Command, of: Command) -> None:
    """Append the opposite of a command, unless its work has been changed since."""
    done = connection.execute(select(tables.changes).where(tables.changes.c.command_id == of.id)).all()
    stored = read_fields(connection, ((row.record_table, row.record_id) for row in done))
    if _concerns_a_clash(connection, of, [row.record_id for row in done]):
        raise Refusal(f"“{of}” cannot be taken back: laptops disagreed on it. Correct it directly instead.")
    touched_since = _touched_elsewhere_since(connection, of)
    opposite = {}
    for row in done:
        address = row.record_table, row.record_id
        altered = any(stored[address].get(field) != value for field, value in row.new_values.items())
        # Taking back a record's arrival removes all of it, and with it what others have added.
        arrived = row.new_values.get("deleted") is False and row.old_values.get("deleted") is not False
        if altered or (arrived and row.record_id in touched_since):
            raise Refusal(
                f"“{of}” cannot be taken back: it has been changed since. Correct it directly instead."
            )
        opposite[address] = (
            {f: row.old_values[f] for f in row.new_values} if row.old_values else {"deleted": True}
        )
    _apply(connection, command, stored, opposite)


def _concerns_a_clash(connection: Connection, command: Command, record_ids: list[str]) -> bool:
    """One that is open, or that the command ended. Either way its opposite would win with nobody choosing it."""
    clashing = clashing_fields(connection)
    for record_id, entries in read_entries(connection, record_ids).items():
        values = {entry["command_id"]: entry["new_values"] for entry in entries}
        own = next(entry for entry in entries if entry["command_id"] == command.id)
        for field in own["new_values"]:
            replaced = {id_: values[id_][field] for id_ in own["replaces"].get(field, ())}
            if (record_id, field) in clashing or len(contenders(field, replaced)) > 1:
                return True
    return False


def _touched_elsewhere_since(connection: Connection, command: Command) -> set[str]:
    commands, changes = tables.commands.c, tables.changes.c
    later = select(commands.id).where(
        commands.revision > command.revision, commands.station != command.station
    )
    return set(connection.scalars(select(changes.record_id).where(changes.command_id.in_(later))))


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
    connection.execute(insert(tables.commands), vars(command))
    if entries:
        connection.execute(insert(tables.changes), entries)
    forget_clashes(connection, clashing & {(id_, f) for (_, id_), values in changed.items() for f in values})


def _as_it_stood(stored: Fields | None, names: list[str]) -> Fields:
    """Disputed fields are named too, since nothing else says which side this laptop was showing."""
    return {name: stored.get(name) for name in names} if stored else {}


def _leftovers(stored: Fields, standing: Standing) -> Fields:
    """A record comes back as this laptop has it, without what another's removed version of it said."""
    return {
        field: stored.get(field)
        for field, values in standing.items()
        if list(contenders(field, values).values()) != [stored.get(field)]
    }


def command_from(row: Row) -> Command:
    values = {field.name: row[field.name] for field in fields(Command)}
    values.update(action=Action(row["action"]), step=Step(row["step"]))
    return Command(**values)


def _newest_first(connection: Connection, station: str) -> Iterator[Command]:
    table = tables.commands
    mine = table.c.station == station, table.c.action != Action.PRINT.value  # paper cannot be unprinted
    query = select(table).where(*mine).order_by(table.c.revision.desc()).limit(_PAGE)
    rows = connection.execute(query).mappings().all()
    while rows:
        yield from map(command_from, rows)
        rows = connection.execute(query.where(table.c.revision < rows[-1]["revision"])).mappings().all()


def to_undo(connection: Connection, station: str) -> Command | None:
    """This station's latest command that still stands."""
    undone = set()
    for command in _newest_first(connection, station):
        if command.step is Step.UNDO:
            undone.add(command.reverses)
        elif command.id not in undone:
            return None if command.action is Action.CREATE_EVENT else command
    return None


def to_redo(connection: Connection, station: str) -> Command | None:
    """This station's latest undo, unless it has done something new since."""
    redone = set()
    for command in _newest_first(connection, station):
        if command.step is Step.DO:
            return None
        if command.step is Step.REDO:
            redone.add(command.reverses)
        elif command.id not in redone:
            return command
    return None
