"""A branch's parent, and judges' scores."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("debates", sa.Column("parent", sa.Text()))
    op.create_index("ix_debates_parent", "debates", ["parent"])
    op.create_table(
        "judgements",
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("judge", sa.Text(), nullable=False),
        sa.Column("scored", sa.Boolean(), nullable=False),
        sa.Column("content", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("number", name="pk_judgements"),
    )
    op.create_index("ix_judgements_text", "judgements", ["text"])
    # A score now names the text that it is of. They are remade from the results.
    op.execute("DELETE FROM scores")
