"""Undo and redo: which command is next, and appending its opposite."""

from collections.abc import Iterator

from sqlalchemy import Connection, select

from ...domain.commands import Action, Command, Step
from ...domain.refusal import Refusal
from ...language import tr
from .. import tables
from ..records import command_from
from .conflicts import clashing_fields
from .fields import read_fields
from .resolve import distinct_values, read_entries
from .write import store_fields

_PAGE = 50


def store_opposite(connection: Connection, command: Command, of: Command) -> None:
    """Append the opposite of a command, unless its work has been changed since."""
    done = connection.execute(select(tables.changes).where(tables.changes.c.command_id == of.id)).all()
    stored = read_fields(connection, ((row.record_table, row.record_id) for row in done))
    if _concerns_a_clash(connection, of, [row.record_id for row in done]):
        raise Refusal(
            tr(
                "“{command}” cannot be taken back: laptops disagreed on it. Correct it directly instead.",
                command=of,
            )
        )
    touched_since = _touched_elsewhere_since(connection, of)
    opposite = {}
    for row in done:
        address = row.record_table, row.record_id
        altered = any(stored[address].get(field) != value for field, value in row.new_values.items())
        # Taking back a record's arrival removes all of it, and with it what others have added.
        arrived = row.new_values.get("deleted") is False and row.old_values.get("deleted") is not False
        if altered or (arrived and row.record_id in touched_since):
            raise Refusal(
                tr(
                    "“{command}” cannot be taken back: it has been changed since. Correct it directly instead.",
                    command=of,
                )
            )
        opposite[address] = (
            {f: row.old_values[f] for f in row.new_values} if row.old_values else {"deleted": True}
        )
    store_fields(connection, command, opposite)


def _concerns_a_clash(connection: Connection, command: Command, record_ids: list[str]) -> bool:
    """One that is open, or that the command ended. Either way its opposite would win with nobody choosing it."""
    clashing = clashing_fields(connection)
    for record_id, entries in read_entries(connection, record_ids).items():
        values = {entry["command_id"]: entry["new_values"] for entry in entries}
        own = next(entry for entry in entries if entry["command_id"] == command.id)
        for field in own["new_values"]:
            replaced = {id_: values[id_][field] for id_ in own["replaces"].get(field, ())}
            if (record_id, field) in clashing or len(distinct_values(field, replaced)) > 1:
                return True
    return False


def _touched_elsewhere_since(connection: Connection, command: Command) -> set[str]:
    commands, changes = tables.commands.c, tables.changes.c
    later = select(commands.id).where(
        commands.revision > command.revision, commands.station != command.station
    )
    return set(connection.scalars(select(changes.record_id).where(changes.command_id.in_(later))))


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
