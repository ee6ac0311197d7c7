"""The first format: an event, its rounds, puzzles, competitors, papers, protests and printouts, and the journal."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "tallyroom_1"
down_revision = None

ID = sa.String(36)


def required(name: str, type_: Any) -> sa.Column[Any]:
    return sa.Column(name, type_, nullable=False)


def create_record_table(name: str, *columns: sa.Column[Any]) -> None:
    key = sa.Column("id", ID, primary_key=True)
    op.create_table(name, key, required("revision", sa.Integer), required("deleted", sa.Boolean), *columns)
    op.create_index(f"ix_{name}_revision", name, ["revision"])


def create_set_up_tables() -> None:
    create_record_table(
        "event",
        required("name", sa.Text),
        required("place", sa.Text),
        required("rules", sa.JSON),
        required("breaks", sa.JSON),
        required("round_order", sa.JSON),
        required("locks", sa.JSON),
        required("logo", sa.Text),
        required("play_off", sa.JSON),
    )
    create_record_table(
        "rounds",
        required("name", sa.Text),
        required("author", sa.Text),
        sa.Column("stated_total", sa.BigInteger),
        sa.Column("starts", sa.Text),
        sa.Column("minutes", sa.Integer),
        required("continuous", sa.Boolean),
        required("puzzle_order", sa.JSON),
        sa.Column("protests_until", sa.Text),
        sa.Column("bonus", sa.JSON),
        required("wrong_answer", sa.BigInteger),
        required("team", sa.Boolean),
    )
    create_record_table(
        "puzzles",
        required("round_id", ID),
        required("name", sa.Text),
        required("note", sa.Text),
        required("parts", sa.JSON),
        required("void", sa.Boolean),
    )
    create_record_table(
        "competitors",
        required("number", sa.Integer),
        required("name", sa.Text),
        required("country", sa.Text),
        required("team", sa.Text),
        required("official", sa.Boolean),
        required("categories", sa.JSON),
        required("participation", sa.Text),
    )


def create_journal() -> None:
    counter = op.create_table(
        "revision",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        required("number", sa.Integer),
    )
    op.bulk_insert(counter, [{"id": 1, "number": 0}])
    op.create_table(
        "commands",
        sa.Column("id", ID, primary_key=True),
        required("revision", sa.Integer),
        *(
            required(name, sa.Text)
            for name in ("marker", "station", "at", "reason", "action", "subject", "step")
        ),
        sa.Column("reverses", ID),
    )
    op.create_index("ix_commands_revision", "commands", ["revision"])
    op.create_table(
        "changes",
        sa.Column("command_id", ID, primary_key=True),
        sa.Column("record_id", ID, primary_key=True),
        required("record_table", sa.Text),
        *(required(name, sa.JSON) for name in ("new_values", "old_values", "replaces")),
    )
    op.create_index("ix_changes_record_id", "changes", ["record_id"])
    op.create_table(
        "clashes",
        sa.Column("record_id", ID, primary_key=True),
        sa.Column("field", sa.Text, primary_key=True),
        required("record_table", sa.Text),
        required("versions", sa.JSON),
    )


def create_desk_tables() -> None:
    create_record_table(
        "papers",
        required("round_id", ID),
        required("entrant_id", ID),
        required("status", sa.Text),
        required("marks", sa.JSON),
        sa.Column("total", sa.BigInteger),
        sa.Column("entered", sa.JSON),
        sa.Column("checked", sa.JSON),
        sa.Column("reconciled", sa.Text),
        sa.Column("adjustment", sa.JSON),
        sa.Column("minutes_left", sa.Integer),
        sa.Column("minor_mistake", sa.Boolean),
    )
    create_record_table(
        "protests",
        required("round_id", ID),
        required("entrant_id", ID),
        required("part_key", sa.Text),
        required("claim", sa.Text),
        required("logged", sa.JSON),
        required("ruling", sa.Text),
        required("note", sa.Text),
        sa.Column("decided", sa.JSON),
        required("effect", sa.Text),
    )
    create_record_table(
        "printouts",
        required("request", sa.JSON),
        required("version", sa.Integer),
        required("digest", sa.Text),
        required("lines", sa.JSON),
        required("final", sa.Boolean),
        required("printed", sa.JSON),
    )


def upgrade() -> None:
    create_set_up_tables()
    create_desk_tables()
    create_journal()
