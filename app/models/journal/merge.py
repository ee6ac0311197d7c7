"""A merge is the union of two journals. Neither a clock nor the order of merging decides anything."""

import dataclasses
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, bindparam, insert, select, update

from ...domain.commands import Action, Command
from ...domain.history import Clash, Version
from .. import tables
from ..records import Address, command_from, command_row
from .conflicts import clashing_fields, forget_clashes, note_clashes
from .fields import IDS, Fields, in_batches, read_fields, write_fields
from .pictures import pictures_named_in, read_pictures, store_pictures
from .resolve import distinct_values, standing_values
from .write import current_revision

_REVISION = tables.commands.c.revision
_COMMANDS_SINCE = select(tables.commands).where(bindparam("since") < _REVISION).order_by(_REVISION)
_CHANGES_OF = select(tables.changes).where(tables.changes.c.command_id.in_(IDS))


@dataclasses.dataclass(frozen=True)
class Arrivals:
    """What another copy has and this one lacks, oldest first."""

    commands: list[Command]
    changes: list[dict[str, Any]]
    revision: int
    pictures: dict[str, bytes] = dataclasses.field(default_factory=dict)  # those that the changes name


def command_ids(connection: Connection) -> set[str]:
    return set(connection.scalars(select(tables.commands.c.id)))


def read_arrivals(there: Connection, known: set[str]) -> Arrivals:
    rows = there.execute(select(tables.commands).order_by(tables.commands.c.revision)).mappings()
    # Merge commands are not copied. If they were, every merge would leave something new to merge back.
    commands = [command_from(row) for row in rows if row["id"] not in known and row["action"] != Action.MERGE]
    return _with_changes(there, commands)


def read_since(connection: Connection, revision: int) -> Arrivals:
    rows = connection.execute(_COMMANDS_SINCE, {"since": revision}).mappings()
    return _with_changes(connection, [command_from(row) for row in rows])


def _with_changes(connection: Connection, commands: list[Command]) -> Arrivals:
    changes = [
        dict(row)
        for batch in in_batches([command.id for command in commands])
        for row in connection.execute(_CHANGES_OF, {"ids": batch}).mappings()
    ]
    pictures = read_pictures(connection, pictures_named_in(changes))
    return Arrivals(commands, changes, current_revision(connection), pictures)


def take_in(connection: Connection, arrivals: Arrivals, merge: Command) -> None:
    """Append the arriving commands under new local revisions, from that of `merge` on, and then `merge` itself."""
    known = command_ids(connection)
    commands = [command for command in arrivals.commands if command.id not in known]
    changes = [change for change in arrivals.changes if change["command_id"] not in known]
    revision = max(merge.revision + len(commands), arrivals.revision + 1)
    rows = [command_row(command) | {"revision": merge.revision + at} for at, command in enumerate(commands)]
    connection.execute(insert(tables.commands), [*rows, command_row(merge) | {"revision": revision}])
    connection.execute(update(tables.revision).values(number=revision))
    store_pictures(connection, arrivals.pictures)
    if changes:
        connection.execute(insert(tables.changes), changes)
        _reconcile(
            connection, {(change["record_table"], change["record_id"]) for change in changes}, revision
        )


def _reconcile(connection: Connection, addresses: set[Address], revision: int) -> None:
    ids = {id_ for _, id_ in addresses}
    stored, standing = read_fields(connection, addresses), standing_values(connection, sorted(ids))
    stamps = {
        row["id"]: command_from(row).stamp for row in connection.execute(select(tables.commands)).mappings()
    }
    values: dict[Address, Fields] = {address: dict.fromkeys(stored.get(address, ())) for address in addresses}
    clashes = {}
    for address in addresses:
        for field, by_command in standing[address[1]].items():
            versions = [
                Version(value, stamps[id_]) for id_, value in distinct_values(field, by_command).items()
            ]
            versions = _local_first(versions, stored[address].get(field)) if address in stored else versions
            values[address][field] = versions[0].value
            if versions[1:]:
                clashes[address, field] = versions
    write_fields(connection, stored, values, revision)
    forget_clashes(connection, [clash for clash in clashing_fields(connection) if clash[0] in ids])
    note_clashes(connection, clashes)


def _local_first(versions: list[Version], here: Any) -> list[Version]:
    def as_known_here(value: Any) -> Any:
        """A list's order may have gained another laptop's additions."""
        return [each for each in value if each in here] if isinstance(value, list) and here else value

    if not versions[1:]:
        return versions
    return sorted(versions, key=lambda version: (version.value != here, as_known_here(version.value) != here))


def keep_first_versions(connection: Connection, clashes: Sequence[Clash]) -> None:
    """Store each clash's first version, which is the one that the copy they come from was showing."""
    values: dict[Address, Fields] = {}
    for clash in clashes:
        values.setdefault((clash.record.table, clash.record.id), {})[clash.field] = clash.versions[0].value
    write_fields(connection, read_fields(connection, values), values, current_revision(connection))
