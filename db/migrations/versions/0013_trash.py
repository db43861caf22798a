"""The debates whose deletion can still be undone."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    debate = sa.ForeignKey("debates.number", name="fk_trash_debate", ondelete="CASCADE")
    op.create_table(
        "trash",
        sa.Column("debate", sa.Integer(), debate, autoincrement=False),
        sa.Column("batch", sa.Text(), nullable=False),
        sa.Column("final_at", sa.Text(), nullable=False),
        sa.Column("deleted_by", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("debate", name="pk_trash"),
    )
