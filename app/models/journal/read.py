"""Reading the journal."""

from collections.abc import Iterator

from sqlalchemy import ColumnElement, Connection, Table, func, or_, select

from ...domain.commands import Action, Command
from ...domain.history import Change
from ...domain.papers import Paper
from .. import tables
from ..records import command_from, paper_from
from .conflicts import record_of
from .fields import read_fields, row_values
from .resolve import parents, unreplaced

_COMMANDS, _CHANGES = tables.commands.c, tables.changes.c


def _about(id_: str, column: str, *holders: Table) -> ColumnElement[bool]:
    held = (_CHANGES.record_id.in_(select(t.c.id).where(t.c[column] == id_)) for t in holders)
    return or_(_CHANGES.record_id == id_, *held)


def read_changes(
    connection: Connection,
    *,
    competitor_id: str = "",
    round_id: str = "",
    marker: str = "",
    most: int | None = None,
) -> list[Change]:
    """Newest first."""
    joined = tables.commands.outerjoin(tables.changes, _CHANGES.command_id == _COMMANDS.id)
    query = select(tables.commands, tables.changes).select_from(joined)
    if competitor_id:
        query = query.where(_about(competitor_id, "entrant_id", tables.papers, tables.protests))
    else:
        # All that an event was made with is one line.
        query = query.where(
            or_(_COMMANDS.action != Action.CREATE_EVENT.value, _CHANGES.record_table == "event")
        )
    if round_id:
        in_round = _about(round_id, "round_id", tables.papers, tables.protests, tables.puzzles)
        query = query.where(or_(in_round, _COMMANDS.id.in_(_locking(connection, round_id))))
    if marker:
        query = query.where(_COMMANDS.marker == marker)
    ordered = query.order_by(_COMMANDS.revision.desc(), _CHANGES.record_table, _CHANGES.record_id)
    rows = connection.execute(ordered.limit(most)).mappings().all()
    addresses = [(row["record_table"] or "", row["record_id"] or "") for row in rows]
    stored = read_fields(connection, {address for address in addresses if address[0]})
    return [
        Change(
            command_from(row),
            record_of(at, stored.get(at, {})),
            row["old_values"] or {},
            row["new_values"] or {},
        )
        for row, at in zip(rows, addresses, strict=True)
    ]


def _locking(connection: Connection, round_id: str) -> list[str]:
    rows = connection.execute(
        select(_CHANGES.command_id, _CHANGES.new_values).where(_CHANGES.record_table == "event")
    )
    return [id_ for id_, values in rows if f"locks.{round_id}" in values]


def read_markers(connection: Connection) -> list[str]:
    return sorted(filter(None, connection.scalars(select(_COMMANDS.marker).distinct())))


def read_paper_versions(connection: Connection, paper_id: str) -> Iterator[tuple[Command, Paper | None]]:
    """Oldest first. None is the paper removed."""
    query = select(tables.commands, tables.changes).join(tables.changes, _CHANGES.command_id == _COMMANDS.id)
    rows = (
        connection.execute(query.where(_CHANGES.record_id == paper_id).order_by(_COMMANDS.revision))
        .mappings()
        .all()
    )
    # Each version is built on the ones that it led on from, so that laptops' lines of work are not mixed.
    known: dict[str, set[str]] = {}
    for row in rows:
        known[row["id"]] = line = {row["id"]}.union(*(known[id_] for id_ in parents(row)))
        standing = unreplaced([each for each in rows if each["id"] in line])
        fields = (
            {field: list(values.values())[-1] for field, values in standing.items()}
            | row["old_values"]
            | row["new_values"]
        )
        yield (
            command_from(row),
            None if fields.get("deleted", True) else paper_from(row_values("papers", fields)),
        )


def first_entered(connection: Connection, round_id: str) -> dict[str, int]:
    """By entrant: the revision at which their booklet was first entered, whatever was corrected later."""
    papers = tables.papers.c
    joined = tables.papers.join(tables.changes, _CHANGES.record_id == papers.id).join(
        tables.commands, _COMMANDS.id == _CHANGES.command_id
    )
    query = select(papers.entrant_id, func.min(_COMMANDS.revision)).select_from(joined)
    wanted = papers.round_id == round_id, _COMMANDS.action != Action.SET_SITTING_OUT.value
    rows = connection.execute(query.where(*wanted).group_by(papers.entrant_id))
    return {row[0]: row[1] for row in rows}
