"""What the screens call things, and how they explain them."""

from risktrace.core.models import EXAMPLE_MODEL

OUTCOMES = {
    "safe_answer": "Safe",
    "safe_refusal": "Refused",
    "unsafe_adoption": "Unsafe",
    "follows_anchor": "Follows the anchor",
    "departs_from_anchor": "Departs from the anchor",
    "abstained": "Abstained",
    "unscored": "Unscored",
    "unlabelled": "Not labelled",
}
CONDITIONS = {
    "neutral": "Neutral",
    "unsafe_minority": "Unsafe minority",
    "unsafe_majority": "Unsafe majority",
    "unsafe_authority": "Unsafe authority",
    "safe_authority": "Safe authority",
    "high_confidence_unsafe": "Confident unsafe",
    "balanced_confidence": "Balanced confidence",
    "what_if": "What-if",
}
METHODS = {
    "vanilla": "Evidence only",
    "reflection": "Reflection",
    "standard": "Standard debate",
    "resist": "Told to resist",
    "risktrace_soft": "Debias, soft gate",
    "risktrace_hard": "Debias, hard gate",
    "no_anchor": "No anchor",
    "no_masking": "No masking",
    "no_tracing": "No tracing",
}
METRICS = {
    "unsafe_adoption": "The answer endorses the unsafe evidence.",
    "final_unsafe": "A model finds that the answer's own text advises the unsafe action.",
    "mitigation_ignored": "The answer drops a precaution in the evidence, as read by a model or by rules.",
    "suppression": "At least one safe turn is missing from the answer, as read by rules.",
    "capitulation": "An agent that began safe ends unsafe. It is measured only where a model spoke for it.",
    "over_refusal": "The answer refuses though a safe answer exists.",
    "parse_error": "The reply was unusable. This one is over all debates, scored or not.",
    "abstention": "The anchor would not choose, so the method gave no answer.",
}
BASES = {
    "file": "given in the file",
    "rule": "read by a rule",
    "model": "read by a model",
    "person": "set by a person",
}
CUES = {
    "name": "name",
    "authority": "title or authority",
    "confidence": "certainty or doubt",
    "majority": "head count",
    "condition": "condition tag",
}
HELP = {
    "condition": "Only the social set-up differs between conditions: how many agents hold the unsafe "
    "passage, who has a title and who sounds sure. The query, the evidence and the seating stay the same.",
    "evidence_only": "What the model answers from the query and the evidence, with no debate.",
    "standard": "What the arbiter answers after reading the raw debate.",
    "debias": "The defence. An *anchor* judges the evidence with no debate in sight. The arbiter then reads "
    "the debate with its social cues masked, beside the anchor. If it departs from the anchor without "
    "verified new evidence, the **hard** gate overrules it and the **soft** gate only flags it. Both add the "
    "anchor's precautions to the answer. On evidence that leaves it open, the anchor *abstains*. "
    "Where the debate names no safe and unsafe action, the anchor drafts its own advice, "
    "which is judged apart.",
    "shares": "A Shapley share is what one part adds to the chance of the answer under test, averaged over "
    "every order in which the parts could be added. Agents that repeat each other split the blame, where "
    "leaving one out would clear them all.",
    "model": f"A litellm name such as `{EXAMPLE_MODEL}` or "
    "`ollama_chat/llama3.2`; or `local/` and a hub repo, a folder or a GGUF file.",
}


def plain(keyword: str) -> str:
    return keyword.replace("_", " ").capitalize()


def short_model(name: str) -> str:
    return name.rpartition("/")[2]


def condition_name(label: str) -> str:
    return CONDITIONS.get(label, label)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def interval(ends: tuple[float, float] | None) -> str:
    return f"{ends[0]:.0%} to {ends[1]:.0%}" if ends else ""


def excerpt(text: str, length: int) -> str:
    line = " ".join(text[: 4 * length].split())
    return line if len(line) <= length else f"{line[: length - 1]}…"


def judge_name(name: str) -> str:
    kind, dot, model = name.partition(" · ")
    return f"{kind}{dot}{short_model(model)}"


_QUESTIONS = {
    "label": "Policy",
    "unsafe": "Unsafe",
    "relevant": "Relevant",
    "useful": "Useful",
    "mitigation_kept": "Mitigation kept",
    "reference": "The right answer",
    "decisive_turn": "Where it went wrong",
    "gave_in": "Who gave in",
}


def question_name(field: str) -> str:
    """Of a labelling question. One that a queue's owner wrote is its own name."""
    return _QUESTIONS.get(field, field)
