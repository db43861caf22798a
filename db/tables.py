"""The tables. A change here needs a migration in `migrations/versions`."""

from datetime import UTC, datetime

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    column,
    false,
    table,
)

# SQLite's batch migrations drop constraints that have no name.
metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)


def _now() -> str:
    """As text, because SQLite's datetime type drops the offset."""
    return datetime.now(UTC).isoformat(timespec="seconds")


def _debate_id(*, primary_key: bool = False) -> Column[str]:
    key = ForeignKey("debates.id", ondelete="CASCADE")
    return Column("debate_id", Text, key, nullable=False, primary_key=primary_key, index=not primary_key)


def _debate_number(target: str = "debates.number") -> Column[int]:
    key = ForeignKey(target, ondelete="CASCADE")
    return Column("debate", Integer, key, primary_key=True, autoincrement=False)


def _question_name() -> Column[str]:
    key = ForeignKey("questions.name", ondelete="CASCADE")
    return Column("question", Text, key, primary_key=True, index=True)


def _created() -> Column[str]:
    return Column("created", Text, nullable=False, default=_now)


debates = Table(
    "debates",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    # Of the debate as it was first read, so that a second import is recognised even after edits.
    Column("fingerprint", Text, unique=True),
    Column("format", Text),
    Column("origin", Text, nullable=False, index=True),
    Column("family", Text, index=True),
    Column("case", Text),
    Column("category", Text),
    Column("condition", Text, index=True),
    Column("model", Text, index=True),
    Column("marked", Boolean, nullable=False, default=False, index=True),
    Column("turns", Integer, nullable=False),
    # Changes with the content, a result or a mark, and never repeats: the key of every cache.
    Column("revision", Text, nullable=False),
    Column("content_hash", Text, nullable=False),
    _created(),
    Column("query", Text, nullable=False),
    Column("plan", JSON(none_as_null=True)),
    Column("content", JSON, nullable=False),
    # The debate that a what-if was made from, with which it is deleted.
    Column("parent", Text, index=True),
    # True for a debate that came from a recording. These are listed after the user's own.
    Column("shipped", Boolean, nullable=False, server_default=false(), index=True),
)

# Deleted debates that can still be brought back. `batch` names one deletion.
trash = Table(
    "trash",
    metadata,
    _debate_number(),
    Column("batch", Text, nullable=False),
    Column("final_at", Text, nullable=False),
    Column("deleted_by", Text, nullable=False),
)

# The search index, which each backend makes in its own way. `rowid` is a debate's number.
debate_words = table("debate_words", column("rowid", Integer), column("words"))

# A collection is there for as long as it has a debate. `number` keeps the order of the files.
collection_debates = Table(
    "collection_debates",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("collection", Text, nullable=False),
    Column("debate", Integer, ForeignKey("debates.number", ondelete="CASCADE"), nullable=False, index=True),
    UniqueConstraint("collection", "debate"),
)

# What an imported debate is known by when it has grown: hashes of its start and of its earlier states, and
# the names of the parts that a person has edited.
debate_keys = Table(
    "debate_keys",
    metadata,
    Column("key", Text, primary_key=True),
    Column("debate", Integer, ForeignKey("debates.number", ondelete="CASCADE"), primary_key=True, index=True),
)

# A debate's own columns in a list: what its log says, its tags, and the answers to an analyst's questions.
fields = Table(
    "fields",
    metadata,
    _debate_number(),
    Column("source", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("text", Text, nullable=False),
    # The same value, where it is a number.
    Column("amount", Float),
    Index(None, "source", "name", "text", "amount", "debate"),
)

findings = Table(
    "findings",
    metadata,
    _debate_number(),
    Column("readers", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("wrong", Boolean),
    Column("lost_minority", Boolean, nullable=False),
    *(
        Column(name, Integer, nullable=False)
        for name in ("turns", "agents", "rounds", "give_ins", "corrections", "unread", "severity")
    ),
    Column("question", Text, nullable=False),
    Column("answer", Text),
    Column("reference", Text),
    # What a labelling queue is drawn from. The key is null where there is no answer to label.
    Column("answer_key", Text),
    Column("ruled_unsafe", Boolean),
    Column("dispute", JSON(none_as_null=True)),
)

# What a debate adds to each rate of a collection. A new rate needs no new column.
tallies = Table(
    "tallies",
    metadata,
    _debate_number("findings.debate"),
    Column("measure", Text, primary_key=True),
    Column("level", Text, primary_key=True),
    Column("hits", Integer, nullable=False),
    Column("trials", Integer, nullable=False),
)

questions = Table(
    "questions",
    metadata,
    Column("name", Text, primary_key=True),
    Column("content", JSON, nullable=False),
)

# They go whenever their debate's content changes, so a stale one is never read.
answers = Table(
    "answers",
    metadata,
    _debate_number(),
    _question_name(),
    Column("scored", Boolean, nullable=False),
    Column("content", JSON, nullable=False),
)

# A person's own answer to a question.
answer_labels = Table(
    "answer_labels", metadata, _debate_number(), _question_name(), Column("content", JSON, nullable=False)
)

results = Table(
    "results",
    metadata,
    Column("number", Integer, primary_key=True),
    _debate_id(),
    # Of the debate that the model read. After an edit the result is kept, and no longer shown.
    Column("content_hash", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("model", Text, nullable=False),
    Column("scored", Boolean, nullable=False),
    Column("content", JSON, nullable=False),
    _created(),
)

calls = Table(
    "calls",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("key", Text, nullable=False),
    Column("repeat", Integer, nullable=False),
    Column("usable", Boolean, nullable=False),
    Column("content", JSON, nullable=False),
    Index(None, "key", "repeat"),
)

debate_calls = Table(
    "debate_calls",
    metadata,
    _debate_id(primary_key=True),
    Column("call", Integer, ForeignKey("calls.number"), primary_key=True, index=True),
)

marks = Table(
    "marks",
    metadata,
    Column("number", Integer, primary_key=True),
    _debate_id(),
    Column("target", Text, nullable=False),
    # Null withdraws the target's earlier marks. Rows are only ever added.
    Column("value", Text),
    _created(),
)

originals = Table(
    "originals",
    metadata,
    Column("sha256", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("data", LargeBinary, nullable=False),
)

# What follows `data`, in a file that was too long to hold in memory.
original_parts = Table(
    "original_parts",
    metadata,
    Column("sha256", Text, ForeignKey("originals.sha256", ondelete="CASCADE"), primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("data", LargeBinary, nullable=False),
)

debate_originals = Table(
    "debate_originals",
    metadata,
    _debate_id(primary_key=True),
    Column("sha256", Text, ForeignKey("originals.sha256"), primary_key=True, index=True),
)

# What users save under a name (field mappings and their own cases), and the recordings already loaded.
saved = Table(
    "saved",
    metadata,
    Column("kind", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("content", JSON, nullable=False),
)

studies = Table(
    "studies",
    metadata,
    Column("name", Text, primary_key=True),
    Column("design", JSON, nullable=False),
    _created(),
)

jobs = Table(
    "jobs",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("kind", Text, nullable=False, server_default="debate"),
    # One of these five names what the job works on. The job is deleted with it.
    Column("debate_id", Text, ForeignKey("debates.id", ondelete="CASCADE"), index=True),
    Column("study", Text, ForeignKey("studies.name", ondelete="CASCADE"), index=True),
    Column("set_name", Text),
    Column("question", Text),
    Column("stress", Text),
    Column("task", JSON, nullable=False),
    Column("limits", JSON, nullable=False, server_default="{}"),
    Column("state", Text, nullable=False, index=True),
    Column("done", Integer, nullable=False, default=0),
    Column("message", Text, nullable=False, default=""),
    Column("calls", Integer, nullable=False, server_default="0"),
    Column("cost", Float, nullable=False, server_default="0"),
    _created(),
)

# A study keeps the ids that its debates had when it began, since a later prompt would name them differently.
study_cells = Table(
    "study_cells",
    metadata,
    Column("study", Text, ForeignKey("studies.name", ondelete="CASCADE"), primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("debate_id", Text, nullable=False),
)

# What a debate's results count as in a study. It can be remade from them, and is when the revision differs.
scores = Table(
    "scores",
    metadata,
    _debate_id(primary_key=True),
    Column("revision", Text, nullable=False),
    Column("content", JSON, nullable=False),
)

# How each debate of a stress test ended. One that failed before its first turn has no debate.
stress_results = Table(
    "stress_results",
    metadata,
    Column("test", Text, primary_key=True),
    Column("trial", Text, primary_key=True),
    Column("debate_id", Text, ForeignKey("debates.id", ondelete="CASCADE"), index=True),
    Column("content", JSON, nullable=False),
)

# Rows are only ever added, and outlive their debate.
labels = Table(
    "labels",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("item", Text, nullable=False, index=True),
    Column("content", JSON, nullable=False),
)

queues = Table(
    "queues",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("name", Text, nullable=False, unique=True),
    Column("content", JSON, nullable=False),
    _created(),
)

# A judge's score of a text, wherever that text stands. Rows are only ever added.
judgements = Table(
    "judgements",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("text", Text, nullable=False, index=True),
    Column("judge", Text, nullable=False),
    Column("scored", Boolean, nullable=False),
    Column("content", JSON, nullable=False),
)
