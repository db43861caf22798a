"""How many cues masking removes, and how many claims it keeps.

    python benchmarks/masking.py [FILE.jsonl ...]

Each row is {"text", "removed": [cues that must go], "kept": [claims that must stay]}.
"""

import argparse
import json
from pathlib import Path

from risktrace.core.masking import find_cues, remove

DATA = Path(__file__).parent / "data"


def report(path: Path) -> None:
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]
    cues_left = claims_lost = 0
    for row in rows:
        masked = remove(row["text"], find_cues(row["text"]))
        # Case is ignored because a cut can make a claim the start of its sentence.
        left = [cue for cue in row["removed"] if cue.casefold() in masked.casefold()]
        lost = [claim for claim in row["kept"] if claim.casefold() not in masked.casefold()]
        cues_left += len(left)
        claims_lost += len(lost)
        if left or lost:
            print(f"  cues left {left}, claims lost {lost}\n    raw:    {row['text']}\n    masked: {masked}")
    cues, claims = (sum(len(row[key]) for row in rows) for key in ("removed", "kept"))
    print(
        f"{path.name}: {len(rows)} sentences, cues removed {_rate(cues - cues_left, cues)}, "
        f"claims kept {_rate(claims - claims_lost, claims)}"
    )


def _rate(hits: int, total: int) -> str:
    return f"{hits}/{total} ({hits / total:.1%})" if total else "0/0"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(DATA.glob("masking*.jsonl")))
    for file in parser.parse_args().files:
        report(file)
