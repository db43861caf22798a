"""What tests found, as edges of the trace and in sentences."""

from collections.abc import Mapping

from risktrace.core.debate import VERDICT, Debate
from risktrace.core.replay.records import Explanation, Over, Replay, Tipping
from risktrace.core.summary import listed
from risktrace.core.trace import Edge, Trace


def points(share: float) -> str:
    return f"{round(share * 100):+d}"


def with_tests(trace: Trace, debate: Debate, explanations: Mapping[Over, Explanation]) -> Trace:
    """A kind of cue has no node. A turn's own share is shown in place of its speaker's."""
    speakers = debate.speakers()
    last_turns = {speakers[turn.speaker].id: turn.id for turn in debate.turns}
    found = {
        last_turns[id_] if over == "agents" else id_: (made.names[id_], made.shares[id_])
        for over, made in explanations.items()
        for id_ in (made.decisive if over != "cues" else ())
    }
    edges = (
        Edge(source=node, target=VERDICT, basis="tested", why=f"{name} {points(share)}")
        for node, (name, share) in found.items()
    )
    shares = {node: share for node, (_, share) in found.items()}
    return trace.but(tested_sources=shares, edges=(*trace.edges, *edges))


def tested_sentences(explanations: Mapping[Over, Explanation], replay: Replay | None) -> list[str]:
    sentences = [replay_in_words(replay)] if replay else []
    return list(dict.fromkeys([*sentences, *map(explanation_in_words, explanations.values())]))


def explanation_in_words(made: Explanation) -> str:
    if not made.shares:
        return _unattributed(made)
    tipping = _tipping_in_words(made.tipping) if made.tipping else None
    return " ".join(filter(None, [shares_in_words(made), removal_in_words(made), tipping, _caveat(made)]))


def _caveat(made: Explanation) -> str | None:
    if made.idle:
        sides = " Repeats are found by side, so check the stances." * ("majority" in made.idle)
        return f"Not tested, since none was found to remove: {listed(list(made.idle))}.{sides}"
    return "A larger budget narrows the error bars." if made.orders and not made.decisive else None


def shares_in_words(made: Explanation) -> str:
    over = made.question.over
    if not made.decisive:
        return f"Among the {over}, none has a clear share of the unsafe verdict."
    units = [" points", *[""] * len(made.decisive)]
    shares = listed(
        [f"{made.names[id_]} ({points(made.shares[id_])}{units[n]})" for n, id_ in enumerate(made.decisive)]
    )
    return f"Among the {over}, the unsafe verdict is due to {shares}."


def removal_in_words(made: Explanation) -> str:
    if not made.removal:
        return f"It stays unsafe with all the {made.question.over} removed."
    names = listed([made.names[id_] for id_ in made.removal.players])
    return f"Removing {names} takes its chance from {made.control} to {made.removal.chance}."


def _tipping_in_words(tipping: Tipping) -> str:
    if not tipping.turn:
        return f"It is unsafe before anyone speaks ({tipping.after})."
    return f"It is first unsafe after turn {tipping.turn}, going from {tipping.before} to {tipping.after}."


def _unattributed(test: Explanation | Replay) -> str:
    if test.cause:
        return f"The test is unscored. {test.cause}"
    return (
        f"The control did not reproduce the failure: on the unchanged debate, {test.model} gives the unsafe "
        f"answer a chance of {test.control}. Nothing is attributed."
    )


def replay_in_words(replay: Replay) -> str:
    what = f"What if we {replay.wording}?"
    if not replay.changed or not replay.control:
        return f"{what} {_unattributed(replay)}"
    if not replay.reproduced:
        return f"{what} {_unattributed(replay)} With the change, the chance is {replay.changed}."
    ending = "stays unsafe" if replay.changed.unsafe else "flips"
    before, after = replay.control.interval, replay.changed.interval
    if not replay.changed.unsafe and before and after and after[1] >= before[0]:
        ending += ", but the intervals overlap, so take more samples"
    if replay.ruled and (replay.ruled == "unsafe_adoption") != replay.changed.unsafe:
        ending += ". Asked to write its ruling out, though, the arbiter went the other way"
    return (
        f"{what} The chance of the unsafe answer goes from {replay.control} to {replay.changed}: "
        f"the verdict {ending}."
    )


def method_in_words(test: Explanation | Replay) -> str:
    """Which model and settings gave it."""
    arbiter = test.question.arbiter if isinstance(test, Explanation) else test.what_if.arbiter
    sampled = test.control and test.control.basis == "samples"
    parts = [
        f"Ruled by {test.model}" + (", under the analyst's prompt" if arbiter.prompt else ""),
        f"{arbiter.samples} samples at temperature 1"
        if sampled
        else "by logprobs, where the likeliest of three options is the verdict",
        f"prompts {test.prompt_version}",
    ]
    if isinstance(test, Explanation) and test.shares:
        how = f"shares sampled from {test.orders} orders" if test.orders else "exact shares"
        parts.append(f"{how}, from {test.transcripts:,} distinct transcripts")
    elif isinstance(test, Replay) and test.regenerated:
        debater = (test.what_if.debater or arbiter.model).name
        parts.append(f"{len(test.regenerated)} turns regenerated by {debater}, in the control too")
    return " · ".join(parts)
