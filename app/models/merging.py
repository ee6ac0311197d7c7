"""A merge is the union of two journals. Neither a clock nor the order of merging decides anything."""

from dataclasses import dataclass
from itertools import combinations
from typing import Any

from sqlalchemy import Connection, insert, select, update

from ..domain.commands import Action, Command
from ..domain.history import Version
from ..domain.stamps import Stamp
from . import tables
from .clashes import clashing_fields, forget_clashes, note_clashes
from .fields import Fields, in_batches, read_fields, write_fields
from .journal import command_from, standing_values
from .records import Address
from .snapshot import current_revision

# Who did it last is no matter for dispute: a check or a lock holds only for the digest that it covered.
_BOOKKEEPING = ("entered", "checked", "reconciled", "decided", "effect", "locks")
_ORDERS = ("round_order", "puzzle_order")


@dataclass(frozen=True)
class Arrivals:
    """What another copy has and this one lacks, oldest first."""

    commands: list[Command]
    changes: list[dict[str, Any]]
    revision: int


def command_ids(connection: Connection) -> set[str]:
    return set(connection.scalars(select(tables.commands.c.id)))


def read_arrivals(there: Connection, known: set[str]) -> Arrivals:
    rows = there.execute(select(tables.commands).order_by(tables.commands.c.revision)).mappings()
    # A merge is one copy's own affair. If it travelled, there would always be something more to merge.
    commands = [command_from(row) for row in rows if row["id"] not in known and row["action"] != Action.MERGE]
    changes = [
        dict(row)
        for batch in in_batches([command.id for command in commands])
        for row in there.execute(
            select(tables.changes).where(tables.changes.c.command_id.in_(batch))
        ).mappings()
    ]
    return Arrivals(commands, changes, current_revision(there))


def take_in(connection: Connection, arrivals: Arrivals, merge: Command) -> None:
    """`merge` holds the revision that was counted for it, and ends up after all that arrives."""
    known = command_ids(connection)
    commands = [command for command in arrivals.commands if command.id not in known]
    changes = [change for change in arrivals.changes if change["command_id"] not in known]
    revision = max(merge.revision + len(commands), arrivals.revision + 1)
    rows = [vars(command) | {"revision": merge.revision + at} for at, command in enumerate(commands)]
    connection.execute(insert(tables.commands), [*rows, vars(merge) | {"revision": revision}])
    connection.execute(update(tables.revision).values(number=revision))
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
    values: dict[Address, Fields] = {address: {} for address in addresses}
    clashes = {}
    for address in addresses:
        for field, by_command in standing[address[1]].items():
            versions = _versions(field, by_command, stamps, stored.get(address))
            values[address][field] = versions[0].value
            if versions[1:]:
                clashes[address, field] = versions
    write_fields(connection, stored, values, revision)
    forget_clashes(connection, [clash for clash in clashing_fields(connection) if clash[0] in ids])
    note_clashes(connection, clashes)


def _versions(
    field: str, by_command: dict[str, Any], stamps: dict[str, Stamp], here: Fields | None
) -> list[Version]:
    """The different values of a field, with the one that is to stand first."""
    versions: list[Version] = []
    for id_, value in sorted(by_command.items(), key=lambda pair: pair[0]):
        if all(value != version.value for version in versions):
            versions.append(Version(value, stamps[id_]))
    if not versions[1:]:
        return versions
    if field.partition(".")[0] in _BOOKKEEPING:
        # A check outweighs none, but a reopening outweighs a lock.
        return [min(versions, key=lambda version: (version.value is None) != field.startswith("locks"))]
    if field in _ORDERS and all(_agree(a.value, b.value) for a, b in combinations(versions, 2)):
        return [max(versions, key=lambda version: len(version.value))]
    return sorted(versions, key=lambda version: here is None or version.value != here.get(field))


def _agree(one: list[str], other: list[str]) -> bool:
    """Two lists that each gained or lost something still agree on the order of the rest."""
    return [id_ for id_ in one if id_ in other] == [id_ for id_ in other if id_ in one]
