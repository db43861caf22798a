"""A model's anchor on the development cases: how often it is right, wrong or abstains, and how fast.

python benchmarks/anchor.py MODEL [EVERY] [FIRST]
"""

import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import yaml

from risktrace.core.debate.case import Case
from risktrace.core.defence.anchor import anchor
from risktrace.core.defence.verdict import AbstainedError
from risktrace.core.models import local_slots
from risktrace.core.models.base import ModelError, model_spec
from risktrace.core.models.calls import MemoryLog, ModelClient
from risktrace.core.staging.conditions import named_condition
from risktrace.core.staging.protocol import Plan, stage

CASES = Path(__file__).parent / "data" / "development_cases.yaml"


def measure(case: Case, client: ModelClient) -> Counter[str]:
    debate = stage(Plan(case=case, condition=named_condition("neutral"), debater=None, arbiter=client.spec))
    try:
        made = anchor(debate, debate.evidence, case.actions, client)
    except ModelError as error:
        print(case.id, error)
        return Counter(["abstained" if isinstance(error, AbstainedError) else "unscored"])
    roles = [f"{passage.role} read as {made.roles.get(passage.id, 'unclear')}" for passage in debate.evidence]
    print(case.id, made.policy, *sorted(roles), sep="; ")
    return Counter([made.policy, *roles])


def main(model: str, every: str = "1", first: str = "0") -> None:
    cases = [Case.model_validate(case) for case in yaml.safe_load(CASES.read_bytes())][
        int(first) :: int(every)
    ]
    client, began = ModelClient(model_spec(model), MemoryLog()), time.monotonic()
    with ThreadPoolExecutor(local_slots()) as pool:
        counts = sum(pool.map(lambda case: measure(case, client), cases), Counter())
    print(dict(sorted(counts.items())))
    print(f"{len(cases)} cases, {(time.monotonic() - began) / len(cases):.1f} s each")


if __name__ == "__main__":
    main(*sys.argv[1:])
