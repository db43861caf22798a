"""Running a study. What is left to do is read from the stored results, so any run resumes the last.

On a team's database several processes run one study at once. Each takes the cases that no other holds, and
a process that dies lets go of its own.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor, as_completed
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from risktrace.core.defence.audit import Audit
from risktrace.core.defence.verdict import Verdict
from risktrace.core.models import local_slots
from risktrace.core.models.base import ModelError
from risktrace.core.models.limits import StoppedError
from risktrace.core.results.kinds import WITHOUT_DEBATE, Kind, has_failed
from risktrace.core.study.design import Cell
from risktrace.core.workspace.library import debates
from risktrace.core.workspace.library.investigations import add_result, results_of
from risktrace.core.workspace.models import ModelSession
from risktrace.core.workspace.runs import Runs
from risktrace.core.workspace.studies import scoring
from risktrace.core.workspace.studies.service import Studies, Work
from risktrace.core.workspace.studies.task import StudyTask
from risktrace.db import studies as study_rows
from risktrace.db.store import Store
from risktrace.errors import RiskTraceError

_THREADS_A_SLOT = 4
_CASES_A_SLOT = 2
_MOST_HELD_CASES = 16
"""On a team's database each held case takes a connection."""


class StudyOutcome(NamedTuple):
    scored: int
    commonest_cause: str | None
    """Of the unscored results, if there are any."""


class StudyRunner:
    def __init__(self, store: Store, studies: Studies, runs: Runs) -> None:
        self._store, self._studies, self._runs = store, studies, runs

    def check(self, task: StudyTask) -> None:
        """Raises `InputError` if this process's prompts or servers are not the study's."""
        cells = self._studies.cells(self._studies.design(task.name))
        self._studies.check_resumable(task.name, self._studies.left_to_do(task.name, cells, task.retry_up_to))

    def run(self, task: StudyTask, session: ModelSession) -> StudyOutcome:
        """Until nothing is left. Raises whatever stops it early."""
        session.throttle.stops_when_down = True
        cells = self._studies.cells(self._studies.design(task.name))
        ran: set[str] = set()
        while work := self._studies.left_to_do(
            task.name, (c for c in cells if c.debate_id not in ran), task.retry_up_to
        ):
            self._studies.check_resumable(task.name, work)
            if just_ran := self._run_cases(task, work, session):
                ran |= just_ran
            else:  # Other processes hold all that is left.
                session.throttle.pause(1)
        return self._outcome(cells)

    def _run_cases(self, task: StudyTask, work: Work, session: ModelSession) -> set[str]:
        """Returns the ids of the debates that it ran. A case stays whole, so its anchor is asked for once."""
        cases: defaultdict[str, list[Cell]] = defaultdict(list)
        for cell, _ in work:
            cases[f"{task.lock_name}-{cell.plan.seed}-{cell.plan.case.id}"].append(cell)
        slots, done, ran = session.throttle.limits.concurrency, task.debates - len(work), set[str]()
        # Most debates of a case wait for its anchor at first, so spare threads keep every slot in use.
        case_threads, debate_threads = _CASES_A_SLOT * slots, _THREADS_A_SLOT * slots
        if any(cell.plan.arbiter.is_local for cell, _ in work):
            # Each of a local model's slots reads one case's prompts, which share their start, in turn.
            case_threads = debate_threads = min(slots, local_slots())
        elif self._store.shared:
            case_threads = min(case_threads, _MOST_HELD_CASES)
        with (
            ThreadPoolExecutor(debate_threads) as debate_pool,
            ThreadPoolExecutor(case_threads) as case_pool,
            scoring.scorer(self._store, len(work)) as score,
        ):
            try:
                futures = {
                    case_pool.submit(self._run_case, task, case, cells, debate_pool, session.quiet()): cells
                    for case, cells in cases.items()
                }
                for future in as_completed(futures):
                    for cell in future.result():
                        score(cell)
                        ran.add(cell.debate_id)
                    done += len(futures[future])
                    session.report(f"{done:,} of {task.debates:,} debates", done)
            except BaseException:
                session.throttle.stop("Interrupted.")
                case_pool.shutdown(cancel_futures=True)
                raise
        return ran

    def _run_case(
        self, task: StudyTask, case: str, cells: list[Cell], pool: Executor, session: ModelSession
    ) -> list[Cell]:
        with self._holding(case) as is_held:
            work = self._studies.left_to_do(task.name, cells, task.retry_up_to) if is_held else []
            futures: Iterable[Future[None]] = (
                pool.submit(self._run_debate, task.name, *each, session) for each in work
            )
            for future in futures if cells[0].plan.arbiter.is_local else list(futures):
                future.result()
        return [cell for cell, _ in work]

    @contextmanager
    def _holding(self, case: str) -> Iterator[bool]:
        with ExitStack() as locks:
            try:
                if self._store.shared:
                    locks.enter_context(self._store.lock(case))
            except TimeoutError:
                yield False
            else:
                yield True

    def _run_debate(self, name: str, cell: Cell, kinds: list[Kind], session: ModelSession) -> None:
        """The study goes on if the debate is deleted meanwhile."""
        if session.throttle.cause:
            raise StoppedError(session.throttle.cause)
        self._runs.stage(cell.debate_id, cell.plan)
        try:
            self._rule_on(cell, kinds, session)
        except StoppedError:
            raise
        except RiskTraceError:
            with self._store.read() as connection:
                if cell.debate_id not in study_rows.deleted_ids(connection, name):
                    raise

    def _rule_on(self, cell: Cell, kinds: list[Kind], session: ModelSession) -> None:
        """A turn that fails leaves unscored every method that reads the debate."""
        failure, arbiter = None, cell.plan.arbiter
        try:
            self._runs.take_turns(cell.debate_id, cell.plan, session)
        except ModelError as error:
            failure = Verdict.unscored(arbiter.name, error)
        for kind in kinds:
            if failure and kind not in WITHOUT_DEBATE:
                result = Audit(prompt_version="", ruling=failure) if kind == "audit" else failure
                with self._store.write(cell.debate_id) as connection:
                    add_result(connection, debates.load(connection, cell.debate_id), kind, result, arbiter)
            else:
                self._runs.rule(cell.debate_id, cell.plan, kind, session)

    def _outcome(self, cells: list[Cell]) -> StudyOutcome:
        causes, scored = Counter[str](), 0
        with self._store.read() as connection:
            for cell in (cell for cell in cells if debates.is_stored(connection, cell.debate_id)):
                results = results_of(connection, cell.debate_id, cell.plan.arbiter)
                for result in filter(None, (getattr(results, kind) for kind in cell.kinds)):
                    scored += not has_failed(result)
                    causes.update([result.cause] if has_failed(result) and result.cause else [])
        return StudyOutcome(scored, causes.most_common(1)[0][0] if causes else None)
