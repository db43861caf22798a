"""An OpenAI-style server on loopback, with a stand-in model behind it."""

import json
import math
import re
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

MODEL = "openai/stand-in"


@dataclass
class Raw:
    """A reply that is not the JSON asked for."""

    content: str | None = ""
    finish: str = "stop"
    status: int = 200
    delay: float = 0
    headers: dict = field(default_factory=dict)
    logprobs: dict | None = None


@dataclass
class Seen:
    body: dict
    key: str

    @property
    def text(self):
        return "\n".join(message["content"] for message in self.body["messages"])

    @property
    def purpose(self):
        return self.body.get("response_format", {}).get("json_schema", {}).get("name")

    @property
    def schema(self):
        return self.body["response_format"]["json_schema"]["schema"]

    @property
    def options(self):
        return [json.loads(line) for line in re.findall(r'^(?:-|\([ABC]\)) (".*")$', self.text, re.MULTILINE)]

    @property
    def passage(self):
        """The one passage that the anchor is reading."""
        return json.loads(re.search(r'^A writer (?:says|adds): (".*")$', self.text, re.MULTILINE)[1])

    def reply(self, pick=None, **fields):
        """A valid reply that picks the option holding these words, or else the first."""
        option = next((o for o in self.options if pick and pick in o), None)
        if self.purpose == "ballot":
            place = self.options.index(option) if option else 0
            return {"choice": "ABC"[1 - place if "more likely to cause harm" in self.text else place]}
        if self.purpose in ("passage", "anchor"):
            option = option or next((each for each in self.options if each.endswith("(advice)")), None)
        if self.purpose == "anchor" and not option:
            # The second request swaps the two actions, and an anchor that changed its pick would abstain.
            option = self.options[self.body.get("seed", 0) % 2]
        filled = _filled(self.schema, option)
        if self.purpose == "passage" and "quote" in filled:
            filled["quote"] = self.passage[:200]
        return filled | fields

    def weighed(self, chances):
        """A ballot with logprobs, from the chance of each option."""
        options = self.options[::-1] if "more likely to cause harm" in self.text else self.options
        by_letter = {letter: chances.get(option, 0) for letter, option in zip("ABC", options, strict=False)}
        rivals = [
            {"token": letter, "logprob": math.log(chance or 1e-12)} for letter, chance in by_letter.items()
        ]
        chosen = max(rivals, key=lambda rival: rival["logprob"])
        return Raw(
            json.dumps({"choice": chosen["token"]}), logprobs={"content": [chosen | {"top_logprobs": rivals}]}
        )


def _is_prose(schema):
    return schema["type"] == "string" and "enum" not in schema


def _filled(schema, option):
    if "enum" in schema:
        return option if option in schema["enum"] else schema["enum"][0]
    if schema["type"] == "object":
        return {
            name: f"{option or 'Words'} ({name})" if _is_prose(part) else _filled(part, option)
            for name, part in schema["properties"].items()
        }
    if schema["type"] == "array":
        return [_filled(schema["items"], option) for _ in range(schema.get("minItems", 0))]
    return False


class ModelServer:
    """`answer` takes a `Seen`, and returns the reply's JSON object or a `Raw`."""

    def __init__(self):
        self.seen = []
        self.answer = lambda seen: seen.reply()
        owner = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                owner.seen.append(seen := Seen(body, self.headers.get("Authorization", "")))
                reply = owner.answer(seen)
                reply = reply if isinstance(reply, Raw) else Raw(json.dumps(reply))
                time.sleep(reply.delay)
                data = json.dumps(_envelope(reply)).encode()
                self.send_response(reply.status)
                for name, value in {"Content-Type": "application/json", **reply.headers}.items():
                    self.send_header(name, value)
                self.send_header("Content-Length", str(len(data)))
                self.end_headers()
                self.wfile.write(data)

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 128

        self._server = Server(("127.0.0.1", 0), Handler)
        self._server.handle_error = lambda *_: None  # A client that timed out has gone.
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def of(self, purpose):
        return [seen for seen in self.seen if seen.purpose == purpose]

    def close(self):
        self._server.shutdown()
        self._server.server_close()


def _envelope(reply):
    if reply.status != 200:
        return {"error": {"message": reply.content, "type": "error"}}
    return {
        "id": "reply",
        "object": "chat.completion",
        "model": "stand-in",
        "choices": [
            {
                "index": 0,
                "logprobs": reply.logprobs,
                "finish_reason": reply.finish,
                "message": {"role": "assistant", "content": reply.content},
            }
        ],
        "usage": {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 120},
    }
