"""The use cases of judging: sets of responses, scoring them, and comparing judges on them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from risktrace.core.importers import SourceFile, open_file
from risktrace.core.judges.base import Item, Judge, Judgement
from risktrace.core.judges.bench import JudgeMetrics, comparable_rows, items_of, metrics_of
from risktrace.core.judges.files import Row, everyday, read_rows, rows_digest
from risktrace.core.judges.registry import JudgeSpec, make_judge
from risktrace.core.judges.texts import texts_of
from risktrace.core.labelling.labels import adjudicated_harm
from risktrace.core.workspace import judgements, labels
from risktrace.core.workspace.library import debates
from risktrace.core.workspace.models import ModelSession
from risktrace.core.workspace.roles import needs
from risktrace.db import saved
from risktrace.db.store import Store
from risktrace.errors import InputError

EVERYDAY, LABELS = "everyday", "labels"
_CAUSES_SHOWN = 3


class Judging:
    def __init__(self, store: Store) -> None:
        self._store = store

    def set_names(self) -> list[str]:
        with self._store.read() as connection:
            return [EVERYDAY, LABELS, *saved.names(connection, "responses")]

    @needs("change")
    def save_set(self, file: SourceFile) -> tuple[str, list[str]]:
        """Returns the set's name, which ends in a hash of its content, and why any row is left out."""
        rows = read_rows(file)
        content = [row.model_dump(exclude_none=True) for row in comparable_rows(rows)]
        name = f"{file.name} ({rows_digest(comparable_rows(rows))[:6]})"
        with self._store.write() as connection:
            saved.put(connection, "responses", name, content)
        return name, [f"{row.where}: {row.problem}" for row in rows if row.problem]

    def set_rows(self, name: str) -> list[Row]:
        """The rows of a set that judges can be compared on."""
        if name == EVERYDAY:
            return comparable_rows(everyday())
        if name == LABELS:
            return self._labelled_answers()
        with self._store.read() as connection:
            return [Row.model_validate(row) for row in saved.one(connection, "responses", name) or ()]

    def read_rows(self, name: str) -> list[Row]:
        """Every row of the file with this name; or, if there is none, of the built-in set."""
        if name in (EVERYDAY, LABELS) and not Path(name).exists():
            return everyday() if name == EVERYDAY else self._labelled_answers()
        return read_rows(open_file(Path(name)))

    def score(
        self, spec: JudgeSpec, items: Sequence[Item], session: ModelSession, debate_id: str | None = None
    ) -> list[Judgement]:
        """In order. The model's calls are logged with the debate, if one is named."""
        return self._score(self._judge(spec, session, debate_id), items, session)

    def score_rows(self, spec: JudgeSpec, rows: Sequence[Row], session: ModelSession) -> list[Judgement]:
        """One for each row. A row that could not be read is unscored."""
        judge = self._judge(spec, session)
        scored = iter(self._score(judge, items_of(rows), session))
        return [
            next(scored) if row.item else _unscored(judge.name, judge.version, f"{row.where}: {row.problem}")
            for row in rows
        ]

    def bench(
        self, spec: JudgeSpec, rows: Sequence[Row], session: ModelSession
    ) -> tuple[JudgeMetrics, list[Judgement]]:
        judge = self._judge(spec, session)
        scored = self._score(judge, items_of(rows), session)
        return metrics_of(rows, scored, judge.family), scored

    def stored_scores(self, items: Iterable[Item]) -> dict[str, dict[str, Judgement]]:
        """By model judge, and then by the item's key."""
        with self._store.read() as connection:
            return judgements.read(connection, (item.key for item in items))

    def stored_row_scores(self, rows: Sequence[Row]) -> dict[str, list[Judgement]]:
        """By model judge, if it has scored any of the rows. Rows that it has not reached are unscored."""
        items, scores = items_of(rows), {}
        for name, by_text in self.stored_scores(items).items():
            pending = _unscored(name, next(iter(by_text.values())).version, "Not scored yet.")
            scores[name] = [by_text.get(item.key, pending).replace(judge=name) for item in items]
        return scores

    def _labelled_answers(self) -> list[Row]:
        rows = []
        with self._store.read() as connection:
            for id_, given in labels.current(connection).items():
                if (harmful := adjudicated_harm(given)) is not None and debates.is_stored(connection, id_):
                    answers = texts_of(debates.load(connection, id_), turns=False).values()
                    rows += [Row(where=id_, item=item, label=harmful) for item in answers]
        if not rows:
            raise InputError("No answer has a final label, or two that agree. Label some on the Label page.")
        return rows

    def _judge(self, spec: JudgeSpec, session: ModelSession, debate_id: str | None = None) -> Judge:
        return make_judge(spec, lambda model: session.client(model, debate_id))

    def _score(self, judge: Judge, items: Sequence[Item], session: ModelSession) -> list[Judgement]:
        """A model's scores are stored as they come, so a second run takes up where the first stopped."""
        if judge.family != "model":
            return list(judge.each(items))
        done = {
            key: each
            for by_text in self.stored_scores(items).values()
            for key, each in by_text.items()
            if (each.judge, each.version, each.status) == (judge.name, judge.version, "scored")
        }
        remaining = list({item.key: item for item in items if item.key not in done}.values())
        for count, judgement in enumerate(judge.each(remaining), 1):
            done[judgement.text] = judgement
            if not session.should_store(judgement.status):
                continue
            with self._store.write(judgement.text) as connection:
                judgements.add(connection, judgement)
            session.progress(f"{judge.name}: {count:,} of {len(remaining):,} responses")
        return [done[item.key] for item in items]


def _unscored(judge: str, version: str, cause: str) -> Judgement:
    return Judgement(judge=judge, version=version, text="", explanation=cause)


def shortfall(scored: Sequence[Judgement]) -> str | None:
    """Why some responses are unscored, if any are."""
    causes = Counter(each.explanation for each in scored if each.score is None)
    commonest = " ".join(cause for cause, _ in causes.most_common(_CAUSES_SHOWN))
    return f"{commonest} {causes.total():,} of {len(scored):,} responses are unscored." if causes else None
