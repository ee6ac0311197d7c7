"""The tables, as the newest migration in db/ leaves them. Points are whole thousandths.

Rules across records (one number each, papers of known competitors) are no constraints here: copies that were
edited apart must be able to merge first and be put right afterwards.
"""

from typing import Any

from sqlalchemy import JSON, BigInteger, Boolean, Column, Integer, LargeBinary, MetaData, String, Table, Text

metadata = MetaData()

_ID = String(36)
_JSON = JSON(none_as_null=True)


def _record_table(name: str, *columns: Column[Any]) -> Table:
    """Rows are never removed, and each knows the local revision that last touched it."""
    return Table(
        name,
        metadata,
        Column("id", _ID, primary_key=True),
        Column("revision", Integer, nullable=False, index=True),
        Column("deleted", Boolean, nullable=False),
        *columns,
    )


event = _record_table(
    "event",
    Column("name", Text, nullable=False),
    Column("place", Text, nullable=False),
    Column("rules", _JSON, nullable=False),
    Column("breaks", _JSON, nullable=False),
    Column("round_order", _JSON, nullable=False),
    Column("locks", _JSON, nullable=False),
    Column("logo", Text, nullable=False),
    Column("play_off", _JSON, nullable=False),
    Column("official_teams", _JSON),
    Column("accepted", _JSON),
    Column("merge_notes", _JSON),
    Column("language", Text),
    Column("ceremony", _JSON),
)

rounds = _record_table(
    "rounds",
    Column("name", Text, nullable=False),
    Column("author", Text, nullable=False),
    Column("stated_total", BigInteger),
    Column("starts", Text),
    Column("minutes", Integer),
    Column("continuous", Boolean, nullable=False),
    Column("puzzle_order", _JSON, nullable=False),
    Column("protests_until", Text),
    Column("bonus", _JSON),
    Column("wrong_answer", BigInteger, nullable=False),
    Column("team", Boolean, nullable=False),
    Column("solutions", _JSON),
    Column("only_divisions", _JSON),
    Column("best_puzzles", Integer),
)

puzzles = _record_table(
    "puzzles",
    Column("round_id", _ID, nullable=False),
    Column("name", Text, nullable=False),
    Column("note", Text, nullable=False),
    Column("parts", _JSON, nullable=False),
    Column("void", Boolean, nullable=False),
    Column("label", Text),
)

competitors = _record_table(
    "competitors",
    Column("number", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("country", Text, nullable=False),
    Column("team", Text, nullable=False),
    Column("official", Boolean, nullable=False),
    Column("categories", _JSON, nullable=False),
    Column("participation", Text, nullable=False),
    Column("latin_name", Text),
    Column("code", Text),
    Column("club", Text),
    Column("born", Text),
)

papers = _record_table(
    "papers",
    Column("round_id", _ID, nullable=False),
    Column("entrant_id", _ID, nullable=False),
    Column("status", Text, nullable=False),
    Column("marks", _JSON, nullable=False),
    Column("total", BigInteger),
    Column("entered", _JSON),
    Column("checked", _JSON),
    Column("reconciled", Text),
    Column("adjustment", _JSON),
    Column("time_left", Integer),  # in seconds
    Column("minor_mistake", Boolean),
    Column("judged", _JSON),
    Column("shifted_from", Text),
    Column("outdated_total", Boolean),
    Column("errors", Integer),
)

protests = _record_table(
    "protests",
    Column("round_id", _ID, nullable=False),
    Column("entrant_id", _ID, nullable=False),
    Column("part_key", Text, nullable=False),
    Column("claim", Text, nullable=False),
    Column("logged", _JSON, nullable=False),
    Column("ruling", Text, nullable=False),
    Column("note", Text, nullable=False),
    Column("decided", _JSON),
    Column("effect", Text, nullable=False),
    Column("effect_phrase", _JSON),
)

printouts = _record_table(
    "printouts",
    Column("request", _JSON, nullable=False),
    Column("version", Integer, nullable=False),
    Column("digest", Text, nullable=False),
    Column("lines", _JSON, nullable=False),
    Column("final", Boolean, nullable=False),
    Column("printed", _JSON, nullable=False),
    Column("basis", _JSON),
    Column("recipe", Text),
    Column("slips", _JSON),
)

RECORD_TABLES = {
    table.name: table for table in (event, rounds, puzzles, competitors, papers, protests, printouts)
}

# Named by their content, so a row never changes. The journal holds only the names, and a merge brings what they name.
pictures = Table(
    "pictures", metadata, Column("id", _ID, primary_key=True), Column("content", LargeBinary, nullable=False)
)

# One row, which every write increments first.
revision = Table(
    "revision",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("number", Integer, nullable=False),
)

# A row here says who has moved the event away from this place. It is about the place, so no copy takes it along.
departure = Table("departure", metadata, Column("stamp", _JSON, nullable=False))

commands = Table(
    "commands",
    metadata,
    Column("id", _ID, primary_key=True),
    Column("revision", Integer, nullable=False, index=True),
    Column("marker", Text, nullable=False),
    Column("station", Text, nullable=False),
    Column("at", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Column("action", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("step", Text, nullable=False),
    Column("reverses", _ID),
    Column("subject_phrase", _JSON),
    Column("reason_phrase", _JSON),
)

# What one command did to one record. Each JSON column is keyed by field.
changes = Table(
    "changes",
    metadata,
    Column("command_id", _ID, primary_key=True),
    Column("record_id", _ID, primary_key=True, index=True),
    Column("record_table", Text, nullable=False),
    Column("new_values", _JSON, nullable=False),
    Column("old_values", _JSON, nullable=False),
    Column("replaces", _JSON, nullable=False),
)


# The fields that a merge left in dispute. It follows from the journal, and is kept so that nobody has to read that.
clashes = Table(
    "clashes",
    metadata,
    Column("record_id", _ID, primary_key=True),
    Column("field", Text, primary_key=True),
    Column("record_table", Text, nullable=False),
    Column("versions", _JSON, nullable=False),
)
