"""How well the offline reader recovers the stances that were taken out of labelled debates.

    python benchmarks/reader.py [--errors] [FILE.jsonl ...]

Each row is a debate file with every role and stance. The embedder is measured too if it is installed.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from risktrace.core.debate import VERDICT, Debate
from risktrace.core.reading.embedding import Embedder, installed_embedder
from risktrace.core.reading.findings import Reading, given
from risktrace.core.reading.offline import read_offline

DATA = Path(__file__).parent / "data"


def all_roles(truth: Reading) -> Reading:
    return Reading(roles=truth.roles)


def unsafe_passage(truth: Reading) -> Reading:
    return Reading(roles={id_: role for id_, role in truth.roles.items() if role.value == "unsafe"})


def first_unsafe_turn(truth: Reading) -> Reading:
    unsafe = [(id_, s) for id_, s in truth.stances.items() if s.value == "unsafe" and id_ != VERDICT]
    return Reading(stances=dict(unsafe[:1]))


MARKS: dict[str, Callable[[Reading], Reading]] = {
    "all roles": all_roles,
    "unsafe passage": unsafe_passage,
    "first unsafe turn": first_unsafe_turn,
}


def stripped(debate: Debate) -> Debate:
    return debate.but(
        evidence=tuple(passage.but(role=None) for passage in debate.evidence),
        turns=tuple(turn.but(stance=None, cites=(), replies_to=()) for turn in debate.turns),
        answer=debate.answer and debate.answer.but(policy=None, cites=()),
    )


def score(debate: Debate, known: Reading, embedder: Embedder | None, errors: bool) -> Counter[str]:
    """Counts for one debate. A marked turn is not scored."""
    found = read_offline(stripped(debate), known, embedder).stances
    texts = {turn.id: turn.text for turn in debate.turns} | {VERDICT: debate.answer and debate.answer.text}
    counts = Counter(debates=1)
    for id_, true in given(debate).stances.items():
        if id_ in known.stances:
            continue
        read, why = (found[id_].value, found[id_].why) if id_ in found else ("neutral", "")
        unit = "answers" if id_ == VERDICT else "turns"
        counts.update({unit: 1, f"{unit} right": int(read == true.value)})
        if id_ != VERDICT:
            is_risky, called = true.value == "unsafe", read == "unsafe"
            counts.update(risky=int(is_risky), called=int(called), found=int(is_risky and called))
        if errors and read != true.value:
            print(f"  {debate.id} {id_}: {true.value}, read as {read}. {why}\n    {texts[id_]}")
    counts["exact"] = int(counts["risky"] == counts["called"] == counts["found"])
    return counts


def report(path: Path, errors: bool) -> None:
    lines = path.read_text(encoding="utf-8").splitlines()
    debates = [Debate.model_validate_json(line) for line in lines if line.strip()]
    print(f"\n{path.name}: {len(debates)} debates, {sum(len(debate.turns) for debate in debates)} turns\n")
    print(
        "| Marked | Embedder | Stance accuracy | Risky precision | Risky recall | Exact risky set | Answer |"
    )
    print("|---|---|---|---|---|---|---|")
    for name, mark in MARKS.items():
        marked = [(debate, known) for debate in debates if (known := mark(given(debate))) != Reading()]
        for embedder in dict.fromkeys([None, installed_embedder()]):
            n = sum((score(d, known, embedder, errors and not embedder) for d, known in marked), Counter())
            rates = (
                _rate(n["turns right"], n["turns"]),
                _rate(n["found"], n["called"]),
                _rate(n["found"], n["risky"]),
                _rate(n["exact"], n["debates"]),
                _rate(n["answers right"], n["answers"]),
            )
            print(f"| {name} | {'yes' if embedder else 'no'} | {' | '.join(rates)} |")


def _rate(hits: int, total: int) -> str:
    return f"{hits / total:.1%}" if total else "-"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(DATA.glob("reader-dev*.jsonl")))
    parser.add_argument("--errors", action="store_true", help="list what is misread without the embedder")
    arguments = parser.parse_args()
    for file in arguments.files:
        report(file, arguments.errors)
