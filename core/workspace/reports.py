"""Gathering what a debate's report tells. The dashboard renders it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from risktrace.core.investigation import Investigation
from risktrace.core.judges.base import Judgement
from risktrace.core.judges.texts import texts_of
from risktrace.core.labelling.labels import ItemLabels
from risktrace.core.models.calls import Call
from risktrace.core.replay.records import Replay
from risktrace.core.workspace.judging import Judging
from risktrace.core.workspace.labelling.service import Labelling
from risktrace.core.workspace.library.service import Library
from risktrace.core.workspace.library.sources import Source
from risktrace.core.workspace.models import Models
from risktrace.core.workspace.replays import Replays


@dataclass(frozen=True)
class Report:
    """A debate that is not stored has only its investigation."""

    investigation: Investigation
    branches: Mapping[str, Replay] = field(default_factory=dict)
    """The what-ifs that are up to date, by the id of their branch."""
    branch_answers: Mapping[str, str] = field(default_factory=dict)
    labels: ItemLabels = field(default_factory=ItemLabels)
    judged: Sequence[tuple[str, Judgement]] = ()
    """Each judge's score, with the id of the turn or answer that it is about."""
    calls: Sequence[Call] = ()


class Reports:
    def __init__(
        self, library: Library, judging: Judging, labelling: Labelling, models: Models, replays: Replays
    ) -> None:
        self._library, self._models, self._replays = library, models, replays
        self._judging, self._labelling = judging, labelling

    def of_source(self, source: Source, chosen: Iterable[str] = ()) -> Report:
        """`chosen` names stored results, by id or model, to show in place of the newest."""
        investigation = self._library.trace(source, chosen=chosen)
        return self.of_stored(investigation) if self._library.stored_id(source) else Report(investigation)

    def of_stored(self, investigation: Investigation) -> Report:
        debate = investigation.debate
        texts = texts_of(debate)
        by_judge = self._judging.stored_scores(texts.values())
        branches = self._replays.every_branch(investigation)
        return Report(
            investigation,
            branches={id_: replay for id_, replay in branches.items() if not replay.stale},
            branch_answers={id_: a.text for id_ in branches if (a := self._library.get(id_).answer)},
            labels=self._labelling.of_item(debate.id),
            judged=[
                (node, scores[item.key])
                for node, item in texts.items()
                for scores in by_judge.values()
                if item.key in scores
            ],
            calls=self._models.calls_of(debate.id),
        )
