"""The organiser's list of awards, and what each printed slip showed.

Empty columns mean the usual awards, and slips of which only the scores are known, so the journal needs no upgrade.
"""

import sqlalchemy as sa
from alembic import op

revision = "tallyroom_5"
down_revision = "tallyroom_4"


def upgrade() -> None:
    op.add_column("event", sa.Column("ceremony", sa.JSON(none_as_null=True)))
    op.add_column("printouts", sa.Column("slips", sa.JSON(none_as_null=True)))
