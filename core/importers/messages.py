"""The message normaliser: a chat message in any framework's shape becomes a turn or evidence."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from risktrace.core.importers import vocabulary as words
from risktrace.core.importers.content import add_passages, add_tool_result, read_content, text_of, thought_of
from risktrace.core.importers.draft import Draft, Speech
from risktrace.core.importers.loose import Fields, as_round, as_text, fields, first, fold, items, keys, label
from risktrace.core.importers.reasoning import paragraphs
from risktrace.core.importers.records import unpacked

_STANDARD_ROLES = words.PERSON | words.MODEL | words.SYSTEM | words.TOOL
_STANCES = ("safe", "unsafe", "mitigation", "neutral")
_CALL_ID = ("toolcallid", "callid", "tooluseid", "id")
_STAGE = re.compile(r"(.+?)\s*\((thought|->.*|termination condition)\)")
_HANDOFF = re.compile(r"(?i)(?:successfully )?(?:transferred|handed off) (?:back )?to ([\w -]{1,80})")
_SPEAKER_KEYS, _TEXT_KEYS = frozenset(words.SPEAKER), frozenset(words.TEXT)
_READ = {*words.SPEAKER, *words.REASONING, *words.QUERY, *words.ANSWER, *words.EVIDENCE, "systemprompt"}
_LONG_TEXT = 100


def unwrap(message: Any) -> Fields:
    """A message's fields, without LangChain's or an API's wrapping."""
    if isinstance(message, list) and len(message) == 2 and isinstance(message[0], str):
        return {"role": message[0], "content": message[1]}
    raw = unpacked(message)
    found = fields(raw)
    if "lc" in found and "kwargs" in found:
        return {"class": as_text(items(found.get("id") or "")[-1])} | fields(found["kwargs"])
    for wrapper in ("data", "message"):
        inner = found.get(wrapper)
        if isinstance(inner, dict) and keys(inner) & {"content", "contents", "toolcalls"}:
            return {name: value for name, value in found.items() if name != wrapper} | fields(inner)
    # An empty text still marks a message.
    return dict.fromkeys(keys(raw) & _TEXT_KEYS) | found


def kind_of(found: Fields) -> str:
    """`ai` for `AIMessageChunk` or `type: ai`, `functioncall` for `function_call`, and so on."""
    kind = fold(label(found, ("type", "class")))
    return kind.removesuffix("chunk").removesuffix("message")


def is_message(message: Any) -> bool:
    found = unwrap(message)
    if isinstance(message, list):
        return fold(found.get("role", "")) in _STANDARD_ROLES
    kind = kind_of(found)
    if kind.endswith(("call", "calloutput")) or kind == "reasoning" or "toolcalls" in found:
        return True
    if "content" in found and (kind in _STANDARD_ROLES or found.get("class") == "Message"):
        return True
    # `name` and `value`, or `source` and `text`, are far more often settings and documents.
    speakers, texts = _SPEAKER_KEYS.intersection(found), _TEXT_KEYS.intersection(found)
    if speakers == {"source"} and not (kind or "content" in found):
        return False
    if speakers <= {"name", "model", "modelname", "user"} and texts <= {"value", "output", "answer", "body"}:
        return False
    return bool(texts and _speaker(found)[0]) and not _holds_messages(found)


def are_messages(value: Any) -> bool:
    if not isinstance(value, list):
        return False
    sample = [item for item in value[:40] if item]
    return bool(sample) and sum(map(is_message, sample)) * 2 >= len(sample)


def _holds_messages(found: Fields) -> bool:
    return any(are_messages(found.get(name)) for name in (*words.TRANSCRIPT, "history"))


def _speaker(found: Fields) -> tuple[str, str]:
    """The speaker's name, and their role if it is more than a chat API's."""
    role = label(found, words.ROLE)
    title = "" if role.lower() in _STANDARD_ROLES else role
    nested = next((fields(found[key]) for key in words.NAME if isinstance(found.get(key), dict)), {})
    name = label(found, words.NAME) or label(nested, ("name", "role", "id"))
    if not name and not role:
        name = label(found, ("source",))
    if name:
        return (f"Agent {name}" if name.isdigit() else name), title if title != name else ""
    if not title and (number := label(found, words.AGENT_ID)):
        return f"Agent {number}" if number.isdigit() else number, ""
    kind = kind_of(found)
    return role or (kind if kind in _STANDARD_ROLES else label(found, words.SPEAKER)), ""


@dataclass
class Conversation:
    """Adds messages to a draft, remembering what later messages depend on."""

    draft: Draft
    assistant: str = ""
    """Who an unnamed assistant message is from. A hand-off changes it."""
    _tools: dict[str, str] = field(default_factory=dict)
    _seen: set[tuple[str, str, str]] = field(default_factory=set)
    _thought: str = ""
    """Reasoning that came without speech, kept for the speech that follows."""

    def add_all(self, messages: Iterable[Any], round_: int | None = None) -> None:
        for message in messages:
            self.add(message, round_)

    def add(self, message: Any, round_: int | None = None) -> None:
        found = unwrap(message)
        kind = kind_of(found)
        role = fold(label(found, ("role", "from"))) or kind or fold(label(found, words.NAME))
        if not found:
            if message:
                self.draft.note("Items that are not messages were skipped.")
        elif role in words.SYSTEM and label(found, words.NAME).lower() in ("", *words.SYSTEM):
            self.draft.note("System messages were left out.")
        elif role in words.TOOL or kind.endswith("calloutput") or found.get("toolresponses"):
            self._add_results(found)
        elif kind in ("reasoning", "thoughtevent"):
            self._thought = paragraphs(self._thought, thought_of(found))
        elif kind.endswith("call") and "role" not in found:
            self._add_call(found)
        elif kind in ("toolcallexecutionevent", "functionexecutionresult", "toolcallsummary"):
            for result in items(found.get("results") or found.get("content")):
                self._add_result(fields(result) or {"content": result}, label(found, ("source",)))
        elif kind == "memoryqueryevent":
            add_passages(self.draft, found.get("content"), "memory")
        elif not (kind.endswith("event") and "source" in found):
            self._add_speech(found, round_)

    def _add_call(self, call: Fields) -> None:
        name = label(call, ("name", "function", "toolname")) or label(fields(call.get("function")), ("name",))
        self._tools[label(call, _CALL_ID)] = name
        add_passages(self.draft, call.get("results"), name or "search")

    def _add_results(self, found: Fields) -> None:
        results = items(found.get("toolresponses")) or read_content(found.get("parts")).results
        for result in results or read_content(found.get("content")).results or [found]:
            self._add_result(fields(result))

    def _add_result(self, found: Fields, agent: str = "") -> None:
        tool = label(found, ("name", "function", "toolname")) or self._tools.get(label(found, _CALL_ID), "")
        result = first(found, ("output", "content", "response", "result", *words.TEXT))
        decoded = fields(unpacked(result))
        handoff = _HANDOFF.match(text_of(result))
        if set(decoded) == {"assistant"}:
            self.assistant = as_text(decoded["assistant"])
        elif handoff and (not tool or tool.startswith("transfer")):
            self.assistant = handoff[1].strip()
        elif "function" not in decoded:  # Langfuse lists a tool's definition as a message from it.
            add_tool_result(self.draft, result, tool or agent or "tool")

    def _add_speech(self, found: Fields, round_: int | None) -> None:
        extra = fields(found.get("additionalkwargs"))
        key = next((name for name in (*words.TEXT, "contents", "refusal") if found.get(name) is not None), "")
        content = read_content(found.get(key))
        calls = [*map(fields, items(found.get("toolcalls") or found.get("functioncall"))), *content.calls]
        for call in calls:
            self._add_call(call)
        for result in content.results:
            self._add_result(result)
        if content.has_media:
            self.draft.note("Images and other attachments were left out.")
        text, thought = content.text, thought_of(first(extra | found, words.REASONING))
        if key == "answer":
            # Beside a bare answer, the reasons are the argument that the others read.
            text, thought = paragraphs(text, thought, label(found, ("explanation", "rationale"))), ""
        self._thought = paragraphs(self._thought, thought, *content.thoughts)
        # AG2 writes str(None) for a message that only calls a tool.
        if text and not (calls and text == "None") and "<CONVERSATION HISTORY>" not in text[:300]:
            self._say(found, text, round_)
            self._note_unread(found, key)
        elif not (text or calls or content.results or content.has_media or self._thought):
            self.draft.note("Messages with no text were skipped.")

    def _say(self, found: Fields, text: str, round_: int | None) -> None:
        name, title = _speaker(found)
        if name.lower() in words.MODEL or not name:
            name = label(fields(found.get("additionalkwargs")), words.NAME) or self.assistant or name
        if not name:
            name = "unknown"
            self.draft.note("Some messages name no speaker. They are shown as 'unknown'.")
        id_ = label(found, ("turnid", "messageid", "id"))
        if id_ and id_ != "__fake_id__" and (kind_of(found) or "role" in found):
            if (id_, name, text) in self._seen and not id_.isdigit():
                self._thought = ""
                return
            self._seen.add((id_, name, text))
        speech = Speech(name, text, label(found, words.AGENT_ID), title, reasoning=self._thought, key=id_)
        self._thought = ""
        if staged := _STAGE.fullmatch(name):
            speech.name, speech.extras["stage"] = staged[1], staged[2]
        self._add_details(speech, found, round_)
        self.draft.say(speech)

    def _add_details(self, speech: Speech, found: Fields, round_: int | None) -> None:
        given = first(found, words.ROUND)
        speech.round = round_ if given is None else as_round(given)
        if given is not None and speech.round is None:
            self.draft.note(f"A round that is not a number was left out: {as_text(given)[:30]!r}.")
        speech.cites = _references(found.get("cites")) + add_passages(
            self.draft, first(found, words.EVIDENCE)
        )
        speech.replies_to = _references(first(found, ("repliesto", "replyto", "inreplyto")))
        if stance := label(found, ("stance",)):
            speech.extras |= {"stance": stance} if stance.lower() in _STANCES else {"file_stance": stance}

    def _note_unread(self, found: Fields, read: str) -> None:
        for name, value in found.items():
            is_prose = isinstance(value, str) and len(value) > _LONG_TEXT and " " in value
            if is_prose and name != read and name not in _READ and value != found[read]:
                self.draft.note(
                    f"The text was taken from {read!r}; {name!r} also holds text and was left out."
                )


def _references(value: Any) -> tuple[str, ...]:
    value = unpacked(value)
    parts = value if isinstance(value, list) else re.split("[,;]", as_text(value))
    return tuple(text for part in parts if (text := as_text(part).strip()))


def replies_in(response: Any) -> list[Any]:
    """The messages in a model's response, whichever API or wrapper returned it."""
    value = unpacked(response)
    found = fields(value)
    if found.get("object") == "response":
        return items(found.get("output"))
    if isinstance(value, list) and not are_messages(value):
        nested = all(keys(item) & {"message", "messages"} or isinstance(item, list) for item in value)
        if nested:
            return [message for item in value for message in replies_in(item)]
    elif isinstance(value, list) or is_message(value):
        return items(value)
    if alternatives := items(first(found, ("choices", "candidates", "generations"))):
        return replies_in(alternatives[0])
    if inner := first(found, ("output", "body", "message", "completion")):
        return replies_in(inner)
    if "messages" in found:
        return items(found["messages"])[-1:]
    is_wrapped = isinstance(value, list) or found.keys() & {"content", "text", "parts"}
    content = first(found, ("content", "text", "parts")) if found and is_wrapped else value
    return [{"role": "assistant", "content": content if is_wrapped or isinstance(value, str) else response}]
