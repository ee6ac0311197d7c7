"""The event's language, names in Latin letters, history as codes and values, and the recipe of a printout's digest.

Every new column may be empty, which means what the older formats meant: English, the text in the column beside it, and the
recipe that hashed English text. So the journal needs no upgrade, and an older copy's commands merge in as they are.
"""

import sqlalchemy as sa
from alembic import op

revision = "tallyroom_3"
down_revision = "tallyroom_2"


def upgrade() -> None:
    json = sa.JSON(none_as_null=True)
    op.add_column("event", sa.Column("language", sa.Text))
    op.add_column("competitors", sa.Column("latin_name", sa.Text))
    op.add_column("printouts", sa.Column("recipe", sa.Text))
    op.add_column("protests", sa.Column("effect_phrase", json))
    op.add_column("commands", sa.Column("subject_phrase", json))
    op.add_column("commands", sa.Column("reason_phrase", json))
