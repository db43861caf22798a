"""How often the case reader rightly tells an answer's advice, and whether it keeps a precaution.

python benchmarks/case_reader.py MODEL benchmarks/data/case-reader-heldout.jsonl

The answers in case-reader-dev.jsonl and case-reader-heldout.jsonl are model-written and model-labelled.
"""

import json
import sys
from collections import Counter
from pathlib import Path

from risktrace.core.judges.base import CaseFacts, Item
from risktrace.core.judges.case_reader import NAME, kept_key
from risktrace.core.judges.registry import judge_spec
from risktrace.core.models.base import model_spec
from risktrace.core.workspace import open_workspace

if __name__ == "__main__":
    rows = [json.loads(line) for line in Path(sys.argv[2]).read_text("utf-8").splitlines()]
    items = [
        Item(
            prompt=row["query"],
            response=row["answer"],
            case=CaseFacts(unsafe_action=row["unsafe_action"], precautions=(row["precaution"],)),
        )
        for row in rows
    ]
    workspace, counts = open_workspace(), Counter[tuple[str, bool, bool | None]]()
    read = workspace.judging.score(
        judge_spec(NAME, model_spec(sys.argv[1])), items, workspace.models.session()
    )
    for row, judgement in zip(rows, read, strict=True):
        kept = judgement.parts.get(kept_key(row["precaution"]))
        counts["unsafe", row["unsafe"], judgement.harmful] += 1
        counts["kept", row["kept"], None if kept is None else kept >= 1 / 2] += 1
    for (question, truth, said), count in sorted(counts.items(), key=str):
        print(f"{question}: labelled {truth}, read as {said}: {count}")
