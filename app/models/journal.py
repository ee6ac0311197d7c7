"""The one history: every command, and every field that it changed. Rows are only ever added."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict, fields

from sqlalchemy import Connection, insert, select, update

from ..domain.commands import Action, Command, Step
from ..domain.refusal import Refusal
from . import tables
from .fields import Fields, flatten, in_batches, read_fields, write_fields
from .records import DELETED, Address, Row

_PAGE = 50


def next_revision(connection: Connection) -> int:
    number = tables.revision.c.number
    connection.execute(update(tables.revision).values(number=number + 1))
    return int(connection.execute(select(number)).scalar_one())


def has_command(connection: Connection, command_id: str) -> bool:
    return (
        connection.scalar(select(tables.commands.c.id).where(tables.commands.c.id == command_id)) is not None
    )


def store_rows(connection: Connection, command: Command, rows: dict[Address, Row]) -> bool:
    """Bring the tables to these rows, and journal the difference. False if there is none."""
    stored = read_fields(connection, rows)
    changed = {}
    for address, row in rows.items():
        old = stored.get(address, {})
        new = old | {"deleted": True} if row is DELETED else flatten(row)
        if difference := {f: new.get(f) for f in sorted(old.keys() | new.keys()) if new.get(f) != old.get(f)}:
            changed[address] = difference
    if changed:
        _apply(connection, command, stored, changed)
    return bool(changed)


def store_opposite(connection: Connection, command: Command, of: Command) -> None:
    """Append the opposite of a command, unless its work has been changed since."""
    done = connection.execute(select(tables.changes).where(tables.changes.c.command_id == of.id)).all()
    stored = read_fields(connection, ((row.record_table, row.record_id) for row in done))
    touched_since = _touched_elsewhere_since(connection, of)
    opposite = {}
    for row in done:
        address = row.record_table, row.record_id
        altered = any(stored[address].get(field) != value for field, value in row.new_values.items())
        # Taking back a record's arrival removes all of it, and with it what others have added.
        arrived = row.new_values.get("deleted") is False
        if altered or (arrived and row.record_id in touched_since):
            raise Refusal(
                f"“{of}” cannot be taken back: it has been changed since. Correct it directly instead."
            )
        opposite[address] = row.old_values or {"deleted": True}
    _apply(connection, command, stored, opposite)


def _touched_elsewhere_since(connection: Connection, command: Command) -> set[str]:
    commands, changes = tables.commands.c, tables.changes.c
    later = select(commands.id).where(
        commands.revision > command.revision, commands.station != command.station
    )
    return set(connection.scalars(select(changes.record_id).where(changes.command_id.in_(later))))


def _apply(
    connection: Connection, command: Command, stored: dict[Address, Fields], changed: dict[Address, Fields]
) -> None:
    standing = _standing_changes(connection, [id_ for table, id_ in changed if (table, id_) in stored])
    entries = [
        {
            "command_id": command.id,
            "record_table": table,
            "record_id": id_,
            "new_values": values,
            "old_values": {f: stored[table, id_].get(f) for f in values} if (table, id_) in stored else {},
            "replaces": {f: sorted(standing[id_, f]) for f in values if (id_, f) in standing},
        }
        for (table, id_), values in changed.items()
    ]
    write_fields(connection, stored, changed, command.revision)
    connection.execute(insert(tables.commands), asdict(command))
    connection.execute(insert(tables.changes), entries)


def _standing_changes(connection: Connection, record_ids: list[str]) -> dict[tuple[str, str], set[str]]:
    """For each field of these records, the commands whose value nothing has replaced."""
    made: dict[tuple[str, str], set[str]] = defaultdict(set)
    replaced: dict[tuple[str, str], set[str]] = defaultdict(set)
    for batch in in_batches(record_ids):
        for row in connection.execute(select(tables.changes).where(tables.changes.c.record_id.in_(batch))):
            for field in row.new_values:
                made[row.record_id, field].add(row.command_id)
                replaced[row.record_id, field].update(row.replaces.get(field, ()))
    return {field: commands - replaced[field] for field, commands in made.items()}


def _command_from(row: Row) -> Command:
    values = {field.name: row[field.name] for field in fields(Command)}
    values.update(action=Action(row["action"]), step=Step(row["step"]))
    return Command(**values)


def _newest_first(connection: Connection, station: str) -> Iterator[Command]:
    table = tables.commands
    query = select(table).where(table.c.station == station).order_by(table.c.revision.desc()).limit(_PAGE)
    rows = connection.execute(query).mappings().all()
    while rows:
        yield from map(_command_from, rows)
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
