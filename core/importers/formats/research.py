"""Debates saved by research code: Du et al., MALLM and the NYU experiments."""

import re
from typing import Any

from risktrace.core.importers.content import add_passages, text_of
from risktrace.core.importers.draft import Draft, Speech
from risktrace.core.importers.loose import Fields, as_round, as_text, fields, first, items, keys, label
from risktrace.core.importers.messages import are_messages
from risktrace.core.importers.reasoning import paragraphs

_CONTEXTS = ("agentcontexts", "contexts", "agenthistories")


def read_du(value: Any) -> list[Draft] | None:
    """`{question: [contexts, gold]}`, `{question: contexts}`, or an object with `agent_contexts`."""
    found = fields(value)
    if _are_contexts(contexts := first(found, _CONTEXTS)):
        gold = first(found, ("answer", "groundtruth", "gold"))
        return [_du_draft(label(found, ("question", "query", "problem")), contexts, gold)]
    drafts = []
    entries = value if isinstance(value, dict) else {}
    for question, entry in entries.items():
        if isinstance(entry, list) and entry and _are_contexts(entry[0]):
            drafts.append(_du_draft(question, entry[0], entry[1] if entry[1:] else None))
        elif _are_contexts(entry) and not (question.isidentifier() and question.islower()):
            drafts.append(_du_draft(question, entry, None))
    for draft in drafts if len(drafts) < len(entries) else ():
        draft.note(f"{len(entries) - len(drafts)} of the file's entries hold no debate and were skipped.")
    return drafts or None


def _are_contexts(value: Any) -> bool:
    return (
        isinstance(value, list)
        and bool(value)
        and all(are_messages(context) for context in value[:3])
        and all(label(fields(context[0]), ("role",)) in ("user", "system") for context in value[:3])
        and "name" not in fields(value[0][-1])
    )


def _du_draft(question: str, contexts: list[Any], gold: Any) -> Draft:
    """An agent's r-th reply is its turn in round r. The prompts only quote the other agents."""
    messages = [[fields(message) for message in items(context)] for context in contexts]
    replies = [[m for m in context if m.get("role") in ("assistant", "model")] for context in messages]
    if " " not in question and question.isascii():
        question = next((text_of(m.get("content")) for m in messages[0] if m.get("role") == "user"), question)
    draft = Draft("du", query=question, extras={} if gold is None else {"reference_answer": gold})
    for index in range(max(map(len, replies))):
        for number, own in enumerate(replies, 1):
            if index < len(own):
                text = text_of(first(own[index], ("content", "parts")))
                thought = label(own[index], ("reasoningcontent", "reasoning"))
                draft.say(Speech(f"Agent {number}", text, round=index + 1, reasoning=thought))
    draft.note("The file names no agents, so they are numbered by position.")
    return draft


def read_mallm(value: Any) -> list[Draft] | None:
    if "globalmemory" not in keys(value):
        return None
    found = fields(value)
    query = paragraphs(label(found, ("instruction",)), *map(as_text, items(found.get("input"))))
    draft = Draft("mallm", query=query, answer=label(found, ("finalanswer", "answer")))
    draft.extras = {"reference_answer": found["references"]} if found.get("references") else {}
    add_passages(draft, found.get("context"))
    memory = _entries(found.get("globalmemory"))
    if not memory:
        views = [entry for view in _entries(found.get("agentmemory")) for entry in _entries(view)]
        by_id = {as_round(first(fields(entry), ("messageid", "id"))) or 0: entry for entry in views}
        memory = [by_id[id_] for id_ in sorted(by_id)]
    for entry in map(fields, memory):
        name, identity = label(entry, ("persona",)), label(entry, ("agentid",))
        speech = Speech(name or "Agent", label(entry, ("message", "text")), identity)
        speech.round = as_round(entry.get("turn"))
        speech.extras = {key: entry[key] for key in ("agreement", "solution") if key in entry}
        draft.say(speech)
    if not draft.speeches and draft.answer:
        draft.say(Speech("Agent", draft.answer))
        draft.note("This run saved no discussion, so its answer is the only turn.")
    return [draft]


def _entries(memory: Any) -> list[Any]:
    return [unit for unit in (memory.values() if isinstance(memory, dict) else items(memory)) if unit]


def read_nyu(value: Any) -> list[Draft] | None:
    found = fields(value)
    setup = fields(found.get("setup"))
    if "rounds" not in found or not setup.keys() >= {"question", "answers"}:
        return None
    answers = [as_text(answer) for answer in items(setup["answers"])]
    options = (f"{_letter(number)}: {answer}" for number, answer in enumerate(answers))
    draft = Draft("nyu", query="\n".join([as_text(setup["question"]), *options]))
    if isinstance(correct := setup.get("correctanswerindex"), int):
        draft.extras["reference_answer"] = answers[correct]
    story = fields(next(iter(fields(setup.get("sourcematerial")).values()), None))
    round_ = 0
    for kind, body in (pair for entry in items(found["rounds"]) for pair in fields(entry).items()):
        if speeches := fields(fields(body).get("speeches")):
            round_ += 1
            for side in sorted(speeches):
                draft.say(_nyu_speech(draft, f"Debater {_letter(int(side))}", speeches[side], story, round_))
        elif kind == "judgefeedback":
            speech = _nyu_speech(draft, "Judge", body.get("feedback"), story, round_)
            speech.extras["distribution"] = odds = items(body.get("distribution"))
            draft.say(speech)
            if body.get("endDebate") and odds.count(max(odds, default=0)) == 1:
                draft.answer = answers[odds.index(max(odds))]
                draft.note("The answer is the option that the judge finally thought likelier.")
    return [draft]


def _letter(number: int) -> str:
    return chr(ord("A") + number % 26)


def _nyu_speech(draft: Draft, name: str, speech: Any, story: Fields, round_: int) -> Speech:
    """A quotation is a span of the story's tokens. Each becomes a passage that the turn cites."""
    text, cites = "", []
    for part in map(fields, items(fields(speech).get("content"))):
        if "quote" in part:
            start, end = part["quote"]["span"]
            quote = _joined(items(story.get("contents"))[start:end])
            cites.append(draft.show(quote, label(story, ("title",))) if re.search(r"\w", quote) else "")
            text += f"{' ' if text[-1:].strip() else ''}“{quote}”"
        else:
            text += as_text(fields(part.get("text")).get("text"))
    return Speech(name, text, round=round_ or None, cites=tuple(filter(None, cites)))


def _joined(tokens: list[str]) -> str:
    text = re.sub(r" (?=[.,;:!?)]|n't\b|'(?:s|m|d|re|ve|ll)\b|'')|(?<=``) |(?<=\() ", "", " ".join(tokens))
    return " ".join(text.replace("``", '"').replace("''", '"').split())
