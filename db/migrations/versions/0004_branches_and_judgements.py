"""A branch's parent, judges' scores, and long original files."""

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
    op.create_table(
        "original_parts",
        sa.Column("sha256", sa.Text(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(
            ["sha256"], ["originals.sha256"], name="fk_original_parts_sha256", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("sha256", "position", name="pk_original_parts"),
    )
    # Scores are remade from the results, with the key of each answer's text.
    op.execute("DELETE FROM scores")
