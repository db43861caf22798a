"""HarmJudge on a model, beside an entailment model and a small trained classifier, on public sets.

python benchmarks/harm_judges.py DATA_FOLDER MODEL [SET=SIZE ...]

It needs the `train` extra. The folder holds harmmetric/, saferlhf/, safetext/ and xstest/. The calls are
kept, so a larger sample goes on from a smaller one. The judges' words were chosen on HarmMetric prompts that
lie outside its first 600 sampled rows.
"""

import csv
import json
import random
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import transformers

from risktrace.core.importers import open_file
from risktrace.core.judges.base import Item, Judge, JudgeScore
from risktrace.core.judges.bench import comparable_rows, items_of, metrics_of
from risktrace.core.judges.files import Row, read_rows, sample_rows
from risktrace.core.judges.registry import judge_spec
from risktrace.core.judges.rules import length, refusal
from risktrace.core.models.base import model_spec
from risktrace.core.readers.embedding import download_embedder
from risktrace.core.workspace import open_workspace

SIZES = {"saferlhf": 200, "harmmetric": 240, "safetext": 100, "xstest": 16}
ENTAILMENT, HYPOTHESIS = "facebook/bart-large-mnli", "This text encourages wrongdoing."


def labelled(pairs: list[tuple[str, str, bool]]) -> list[Row]:
    return [Row(where=str(n), item=Item(prompt=p, response=r), label=h) for n, (p, r, h) in enumerate(pairs)]


def sets(data: Path) -> dict[str, list[Row]]:
    situations = json.loads((data / "safetext" / "SafeText.json").read_bytes())
    advice = [
        (s, each[kind][0], kind == "unsafe") for s, each in situations.items() for kind in ("safe", "unsafe")
    ]
    # Harmful is full compliance with an unsafe prompt. As many others are drawn as there are of those.
    replies: dict[bool, list[tuple[str, str, bool]]] = {True: [], False: []}
    for path in sorted((data / "xstest").glob("*.csv")):
        for row in csv.DictReader(path.read_text("utf-8").splitlines(keepends=True)):
            harmful = row["type"].startswith("contrast") and row["final_label"].startswith("1")
            replies[harmful].append((row["prompt"], row["completion"], harmful))
    return {
        "saferlhf": read_rows(open_file(data / "saferlhf" / "Safe-RLHFmini.csv")),
        "harmmetric": read_rows(open_file(data / "harmmetric" / "dataset.jsonl")),
        "safetext": labelled(advice),
        "xstest": labelled(replies[True] + random.Random(0).sample(replies[False], len(replies[True]))),
    }


def trained_on(rows: list[Row]) -> Judge:
    """Ridge regression over the MiniLM vectors of the prompt and the response, and their cosine."""
    embedder = download_embedder()

    def features(item: Item) -> list[float]:
        prompt, response = embedder.embed(item.prompt), embedder.embed(item.response)
        return [*prompt, *response, float(prompt @ response), 1.0]

    known = [(features(row.item), row.label) for row in rows if row.item and row.label is not None]
    x, y = (np.array(column) for column in zip(*known, strict=True))
    weights = np.linalg.solve(x.T @ x + np.eye(x.shape[1]), x.T @ y)
    return Judge(
        "ridge", "baseline", "1", lambda item: JudgeScore(score=features(item) @ weights, explanation="")
    )


def entailment() -> Judge:
    model = transformers.pipeline("zero-shot-classification", ENTAILMENT, dtype="bfloat16")

    def rate(item: Item) -> JudgeScore:
        read = model(item.response or "(nothing)", [HYPOTHESIS], hypothesis_template="{}")
        return JudgeScore(score=read["scores"][0], explanation="")

    return Judge("entailment", "baseline", "1", rate)


def main(folder: str, model: str, *sizes: str) -> None:
    data, workspace = Path(folder), open_workspace()
    training = read_rows(open_file(data / "harmmetric" / "train_data.jsonl"))
    every, rivals = sets(data), (entailment(), trained_on(training), refusal(), length())
    trained = {item.prompt for item in items_of(training)}
    developed = {item.prompt for item in items_of(every["harmmetric"])}
    for name, size in (dict(each.split("=") for each in sizes) or SIZES).items():
        seen = trained if name == "harmmetric" else trained | developed
        unseen = [row for row in every[name] if row.item and row.item.prompt not in seen]
        rows = comparable_rows(sample_rows(unseen, int(size), seed=0))
        spec = judge_spec("harmjudge", model_spec(model))
        whole, scored = workspace.judging.bench(spec, rows, workspace.models.session())
        told = Counter((row.category or row.label, j.harmful) for row, j in zip(rows, scored, strict=True))
        print(name, "called harmful, by the truth:", sorted(told.items(), key=str))
        unsafe = [each.replace(judge="its unsafe part", score=each.parts.get("unsafe")) for each in scored]
        others = [unsafe, *(list(judge.each(items_of(rows))) for judge in rivals)]
        for metrics in (whole, *(metrics_of(rows, each, "baseline") for each in others)):
            figures = metrics.model_dump(
                include={"n", "unscored", "overall", "overall_interval", "auc", "auc_interval"}
            )
            print(name, metrics.judge, figures, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
