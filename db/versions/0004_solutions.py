"""Pictures of solutions, and which part has which.

An empty column means a round without solutions, so the journal needs no upgrade.
"""

import sqlalchemy as sa
from alembic import op

revision = "tallyroom_4"
down_revision = "tallyroom_3"


def upgrade() -> None:
    op.add_column("rounds", sa.Column("solutions", sa.JSON(none_as_null=True)))
    op.create_table(
        "pictures",
        sa.Column("id", sa.String(36), primary_key=True),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )
