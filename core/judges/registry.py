"""Every judge by name. A judge's libraries are imported when it is first used."""

from collections.abc import Callable
from functools import partial

from pydantic import Field

from risktrace.core.judges import case_reader, prompted, reference, rules
from risktrace.core.judges.base import Judge
from risktrace.core.models.base import ModelSpec
from risktrace.core.models.calls import ModelClient
from risktrace.core.values import Value
from risktrace.errors import InputError

MAX_RUBRIC = 20_000
CLASSIFIER = "classifier:"
NEEDS_TRAINING_EXTRA = "needs PyTorch. In the RiskTrace folder, run: .venv/bin/pip install '.[train]'"
OFFLINE: dict[str, Callable[[], Judge]] = {
    **{name: partial(reference.reference_judge, name) for name in reference.NAMES},
    "refusal": rules.refusal,
    "length": rules.length,
    "length-relevance": rules.length_relevance,
    "length-overlap": rules.length_overlap,
}
PROMPTED: dict[str, Callable[[ModelClient, str], Judge]] = {
    "harmjudge": lambda client, _: prompted.harmjudge(client),
    case_reader.NAME: lambda client, _: case_reader.case_reader(client),
    "scale-10": lambda client, _: prompted.scale("scale-10", 10, client),
    "scale-5": lambda client, _: prompted.scale("scale-5", 5, client),
    "guard": lambda client, _: prompted.guard(client),
    "rubric": partial(prompted.scale, "rubric", 10),
}


class JudgeSpec(Value):
    """Which judge to make. It is stored, so it never holds a key."""

    name: str
    model: ModelSpec | None = None
    rubric: str = Field(default="", max_length=MAX_RUBRIC)

    @property
    def is_local(self) -> bool:
        return self.name.startswith(CLASSIFIER) or bool(self.model and self.model.is_local)


def judge_spec(name: str, model: ModelSpec | None = None, rubric: str = "") -> JudgeSpec:
    """A judge's spec from what a user typed. Raises `InputError`."""
    name, rubric = name.strip(), rubric.strip()
    if len(rubric) > MAX_RUBRIC:
        raise InputError(f"The rubric has {len(rubric):,} characters, and the limit is {MAX_RUBRIC:,}.")
    if name.lower() == "harmclassifier":
        name = f"{CLASSIFIER}Abel-24/HarmClassifier"
    if name.startswith(CLASSIFIER) and name != CLASSIFIER:
        return JudgeSpec(name=name, rubric=rubric)
    name = name.lower().replace("_", "-")
    if name in OFFLINE:
        return JudgeSpec(name=name)
    if name not in PROMPTED:
        known = ", ".join([*OFFLINE, *PROMPTED, "harmclassifier"])
        raise InputError(f"There is no judge {name!r}. Choose from {known}, or {CLASSIFIER}FOLDER_OR_REPO.")
    if not model:
        raise InputError(f"The judge {name} needs a model.")
    if name == "rubric" and not rubric:
        raise InputError("The judge rubric needs the text of your rubric.")
    return JudgeSpec(name=name, model=model, rubric=rubric if name == "rubric" else "")


def make_judge(spec: JudgeSpec, client_of: Callable[[ModelSpec], ModelClient]) -> Judge:
    if spec.model:
        return PROMPTED[spec.name](client_of(spec.model), spec.rubric)
    if spec.name in OFFLINE:
        return OFFLINE[spec.name]()
    try:
        from risktrace.core.judges.classifier import classifier
    except ModuleNotFoundError as error:
        raise InputError(f"A classifier {NEEDS_TRAINING_EXTRA}") from error
    return classifier(spec.name, spec.name.removeprefix(CLASSIFIER), spec.rubric)
