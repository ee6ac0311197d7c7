"""Which of the journal's values stand. It follows from the entries alone, so every copy finds the same."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import combinations
from typing import Any

from sqlalchemy import Connection, select

from ...domain.commands import Action
from .. import tables
from ..records import Address, Row
from .fields import IDS, ORDERS, Fields, in_batches, merge_orders, read_fields

StandingValues = dict[str, dict[str, Any]]  # by field and command: the values that nothing has replaced

# Two values for one of these are no conflict, and either may stand. That is safe for a check or a lock too, which holds
# only while the digest that it covered still matches.
_BOOKKEEPING = (
    "entered",
    "checked",
    "reconciled",
    "decided",
    "effect",
    "effect_phrase",
    "locks",
    "judged",
    "shifted_from",
    "outdated_total",
    "accepted",
    "merge_notes",
)
# Of these, taking one away outweighs setting it: a reopening outweighs a lock, and a settlement the note that it settles.
_REMOVAL_WINS = ("locks", "merge_notes")
# Creating or rescuing an event can insert a record that the other copy already holds.
_MAY_REPEAT_RECORDS = (Action.CREATE_EVENT, Action.RESCUE_EVENT)
_CHANGES = tables.changes.c
_ENTRIES = (
    select(tables.changes, tables.commands.c.action)
    .join(tables.commands, tables.commands.c.id == _CHANGES.command_id)
    .where(_CHANGES.record_id.in_(IDS))
)


def read_entries(connection: Connection, record_ids: Sequence[str]) -> dict[str, list[Row]]:
    entries = defaultdict(list)
    for batch in in_batches(record_ids):
        for row in connection.execute(_ENTRIES, {"ids": batch}).mappings():
            entries[row["record_id"]].append(row)
    return dict(entries)


def parents(entry: Row) -> set[str]:
    return {id_ for ids in entry["replaces"].values() for id_ in ids}


def unreplaced(entries: Sequence[Row]) -> StandingValues:
    standing: StandingValues = defaultdict(dict)
    for entry in entries:
        for field, value in entry["new_values"].items():
            standing[field][entry["command_id"]] = value
    for entry in entries:
        for field, ids in entry["replaces"].items():
            for id_ in ids:
                standing[field].pop(id_, None)
    return {field: values for field, values in standing.items() if values}


def is_removed(standing: StandingValues) -> bool:
    return set(standing.get("deleted", {}).values()) == {True}


def _lines_of_work(entries: Sequence[Row]) -> list[list[Row]]:
    """A record's journal entries, in one group for each laptop that entered it without knowing of the others."""
    lines: list[set[str]] = []
    for entry in entries:
        joined = {entry["command_id"], *parents(entry)}
        touching = [line for line in lines if line & joined]
        lines = [*(line for line in lines if line not in touching), joined.union(*touching)]
    return [[entry for entry in entries if entry["command_id"] in line] for line in lines]


def _was_withdrawn(line: Sequence[Row]) -> bool:
    return is_removed(unreplaced(line)) and not any(entry["action"] in _MAY_REPEAT_RECORDS for entry in line)


def _in_force(entries: Sequence[Row]) -> Sequence[Row]:
    """A paper entered by mistake and taken away again says nothing about another laptop's real one."""
    if sum(not entry["replaces"] for entry in entries) < 2:
        return entries
    kept = [entry for line in _lines_of_work(entries) if not _was_withdrawn(line) for entry in line]
    return kept if "deleted" in unreplaced(kept) else entries


def standing_values(connection: Connection, record_ids: Sequence[str]) -> dict[str, StandingValues]:
    return {id_: unreplaced(_in_force(each)) for id_, each in read_entries(connection, record_ids).items()}


def _distinct(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for id_, value in pairs:
        if value not in found.values():
            found[id_] = value
    return found


def distinct_values(field: str, by_command: dict[str, Any]) -> dict[str, Any]:
    """The different values of a field, by command. More than one is a clash."""
    found = _distinct(sorted(by_command.items()))
    if len(found) < 2:
        return found
    if field.partition(".")[0] in _BOOKKEEPING:
        return dict(
            [min(found.items(), key=lambda pair: (pair[1] is None) != field.startswith(_REMOVAL_WINS))]
        )
    return _orders(found) if field in ORDERS else found


def _orders(found: dict[str, list[str]]) -> dict[str, list[str]]:
    """Each with what the other lists gained. Only the order of what they share can be disputed."""
    whole = [(id_, reduce(merge_orders, found.values(), order)) for id_, order in found.items()]
    return _distinct(whole[:1] if all(_agree(*pair) for pair in combinations(found.values(), 2)) else whole)


def _agree(one: list[str], other: list[str]) -> bool:
    return [id_ for id_ in one if id_ in other] == [id_ for id_ in other if id_ in one]


def removed_with(connection: Connection, owner: Address) -> list[Address]:
    """The papers and puzzles that are gone only because this round or competitor was removed."""
    removals = _removals(standing_values(connection, [owner[1]])[owner[1]])
    query = select(_CHANGES.record_table, _CHANGES.record_id).where(_CHANGES.command_id.in_(removals))
    stored = read_fields(connection, [(table, id_) for table, id_ in connection.execute(query)])
    held = [
        at for at, fields in stored.items() if owner[1] in (fields.get("round_id"), fields.get("entrant_id"))
    ]
    standing = standing_values(connection, [id_ for _, id_ in held])
    return [at for at in held if is_removed(standing[at[1]]) and _removals(standing[at[1]]) <= removals]


def _removals(standing: StandingValues) -> set[str]:
    return {id_ for id_, deleted in standing["deleted"].items() if deleted}


def _follows(stored: Fields, standing: StandingValues) -> bool:
    if is_removed(standing):
        return stored.get("deleted") is True
    return stored.keys() <= standing.keys() and all(
        stored.get(field) in distinct_values(field, values).values() for field, values in standing.items()
    )


def differs_from_journal(connection: Connection) -> bool:
    """Whether some stored value is not one that the history leads to."""
    rows = connection.execute(select(_CHANGES.record_table, _CHANGES.record_id).distinct())
    addresses = [(table, id_) for table, id_ in rows]
    stored = read_fields(connection, addresses)
    standing = standing_values(connection, [id_ for _, id_ in addresses])
    return not all(at in stored and _follows(stored[at], standing[at[1]]) for at in addresses)
