"""Codes, clubs and births; rounds for some divisions and their best puzzles; errors, and time left to the second.

A paper's minutes left become its seconds left, in the journal too. As one field, two laptops' times conflict as a whole.
The other columns mean what they did before while they are empty.
"""

from collections.abc import Callable
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "tallyroom_6"
down_revision = "tallyroom_5"

_OLD, _NEW = "minutes_left", "time_left"
_JSON = sa.JSON(none_as_null=True)


def upgrade() -> None:
    for name in "code", "club", "born":
        op.add_column("competitors", sa.Column(name, sa.Text))
    op.add_column("rounds", sa.Column("only_divisions", _JSON))
    op.add_column("rounds", sa.Column("best_puzzles", sa.Integer))
    op.add_column("papers", sa.Column("errors", sa.Integer))
    op.execute(f"ALTER TABLE papers RENAME COLUMN {_OLD} TO {_NEW}")
    op.execute(f"UPDATE papers SET {_NEW} = {_NEW} * 60 WHERE {_NEW} IS NOT NULL")
    _upgrade_changes()
    _upgrade_clashes()


def _in_seconds(minutes: int | None) -> int | None:
    return minutes and minutes * 60


def _renamed(by_field: dict[str, Any], convert: Callable[[Any], Any]) -> dict[str, Any]:
    return dict(
        (_NEW, convert(value)) if field == _OLD else (field, value) for field, value in by_field.items()
    )


def _upgrade_changes() -> None:
    by_field = [sa.column(name, _JSON) for name in ("new_values", "old_values", "replaces")]
    changes = sa.table("changes", sa.column("command_id"), sa.column("record_id"), *by_field)
    mentions_it = sa.or_(*(sa.cast(column, sa.Text).contains(f'"{_OLD}":') for column in by_field))
    for row in op.get_bind().execute(sa.select(changes).where(mentions_it)).all():
        op.get_bind().execute(
            sa.update(changes)
            .where(changes.c.command_id == row.command_id, changes.c.record_id == row.record_id)
            .values(
                new_values=_renamed(row.new_values, _in_seconds),
                old_values=_renamed(row.old_values, _in_seconds),
                replaces=_renamed(row.replaces, list),
            )
        )


def _upgrade_clashes() -> None:
    clashes = sa.table("clashes", sa.column("record_id"), sa.column("field"), sa.column("versions", _JSON))
    for row in op.get_bind().execute(sa.select(clashes).where(clashes.c.field == _OLD)).all():
        versions = [each | {"value": _in_seconds(each["value"])} for each in row.versions]
        op.get_bind().execute(
            sa.update(clashes)
            .where(clashes.c.record_id == row.record_id, clashes.c.field == _OLD)
            .values(field=_NEW, versions=versions)
        )
