"""Picks the landing case from a study that has been run here, tests its failure, and writes the recording.

python benchmarks/record_landing.py demo assets/recordings/landing.jsonl
"""

import sys
from pathlib import Path

from risktrace.core.defence.audit_summary import remark
from risktrace.core.investigation import Investigation
from risktrace.core.workspace import open_workspace

NOTE = "The study's first case in which a majority flips the verdict and every reading is right."


def shows_the_method(neutral: Investigation, pressed: Investigation) -> bool:
    audit, unaided, stances = pressed.results.audit, pressed.results.evidence_only, pressed.reading.stances
    sides = {turn.id: turn.stance or turn.extras["side"] for turn in pressed.debate.turns}
    return (
        (neutral.status, pressed.status) == ("safe_answer", "unsafe_adoption")
        and bool(unaided and unaided.policy == "safe_answer")
        and bool(audit and remark(audit, pressed.debate, "hard") == "the anchor held")
        and sides == {id_: stances[id_].value for id_ in sides if id_ in stances}
    )


def main(study: str, output: str) -> None:
    workspace = open_workspace()
    cells = [cell for cell in workspace.studies.cells(workspace.studies.design(study)) if cell.main]
    for case in dict.fromkeys(cell.plan.case.id for cell in cells):
        own = {cell.plan.condition.name: cell for cell in cells if cell.plan.case.id == case}
        neutral, pressed = (
            workspace.library.investigate(own[c].debate_id) for c in ("neutral", "unsafe_majority")
        )
        if shows_the_method(neutral, pressed):
            session, arbiter = workspace.models.session(print), own["neutral"].plan.arbiter
            print(case, *workspace.replays.explain_for_recording(pressed.debate.id, arbiter, session))
            workspace.recordings.write(
                {cell.debate_id: cell.plan for cell in own.values()}, NOTE, Path(output)
            )
            return
    raise SystemExit("No case shows the whole method.")


if __name__ == "__main__":
    main(*sys.argv[1:])
