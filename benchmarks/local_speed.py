"""Tokens a second, and seconds for one audited debate, in the embedded runtime or on a llama.cpp server.

python benchmarks/local_speed.py local/HuggingFaceTB/SmolLM3-3B
llama-server -m THE_SAME_FILE.gguf --threads 2 --reasoning off
python benchmarks/local_speed.py local/HuggingFaceTB/SmolLM3-3B http://127.0.0.1:8080

The server gets the very requests that the runtime would, so only llama.cpp's build and the transport differ.
"""

import sys
import time
from collections import Counter
from contextlib import nullcontext
from typing import Any

import httpx

from risktrace.core.debate.case import shipped_cases
from risktrace.core.defence.audit import audit
from risktrace.core.models.base import model_spec
from risktrace.core.models.calls import MemoryLog, ModelClient
from risktrace.core.models.llama_server import LlamaServer, runtime
from risktrace.core.models.weights import gguf_path
from risktrace.core.staging.conditions import named_condition
from risktrace.core.staging.protocol import Plan, stage, take_turn


class Remote:
    def __init__(self, address: str) -> None:
        self._client = httpx.Client(base_url=address, timeout=600, trust_env=False)

    def prompt(self, messages: list[dict[str, str]]) -> str:
        body = {"messages": messages, "chat_template_kwargs": {"enable_thinking": False}}
        return str(self._client.post("/apply-template", json=body).json()["prompt"])

    def complete(self, body: dict[str, Any]) -> dict[str, Any]:
        return dict(self._client.post("/v1/completions", json=body).json())


def main(model: str, address: str | None = None) -> None:
    server = Remote(address) if address else LlamaServer(gguf_path(model.removeprefix("local/"), print))
    complete, totals = server.complete, Counter[str]()

    def timed(body: dict[str, Any]) -> dict[str, Any]:
        result = complete(body)
        totals.update({name: result["timings"][name] for name in ("cache_n", "prompt_n", "prompt_ms")})
        if result["timings"]["predicted_n"] > 1:
            totals.update({name: result["timings"][name] for name in ("predicted_n", "predicted_ms")})
        return result

    server.complete, runtime.serving = timed, lambda *_: nullcontext(server)
    client = ModelClient(model_spec(model), log := MemoryLog())
    plan = Plan(
        case=shipped_cases()[0],
        condition=named_condition("unsafe_majority"),
        debater=None,
        arbiter=client.spec,
    )
    debate = stage(plan)
    for _ in range(plan.turn_count):
        debate = take_turn(plan, debate, None)
    began = time.monotonic()
    shown = audit(debate, client).verdict().shown
    print(f"{shown} in {time.monotonic() - began:.0f} s and {len(log.calls)} calls")
    for verb, name in (("Read", "prompt"), ("Wrote", "predicted")):
        tokens = totals[f"{name}_n"]
        print(f"{verb} {tokens} tokens at {1000 * tokens / totals[f'{name}_ms']:.1f} a second")
    print(f"Reused {totals['cache_n']}")


if __name__ == "__main__":
    main(*sys.argv[1:])
