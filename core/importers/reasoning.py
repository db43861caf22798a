"""Setting a model's private reasoning apart from what it said."""

import re

# A tag in backticks, or after "the" or "your", is being talked about, not used.
_TAG = re.compile(
    r"(?i)<(?<!`<)(?<!\bthe <)(?<!\byour <)(/?)(?:think|thinking|thought|reasoning|scratchpad)>(?!`)"
)


def split_reasoning(text: str) -> tuple[str, str]:
    """The speech and the reasoning.

    Servers put the opening tag in the prompt and token limits cut off the closing one, so all that
    comes before a lone closer, or after a lone opener, is reasoning.
    """
    speech: list[str] = []
    reasoning: list[str] = []
    position, inside = 0, False
    for tag in _TAG.finditer(text):
        closes = bool(tag[1])
        is_reasoning = inside or (closes and position == 0)
        (reasoning if is_reasoning else speech).append(text[position : tag.start()])
        position, inside = tag.end(), not closes
    (reasoning if inside else speech).append(text[position:])
    return "".join(speech).strip(), paragraphs(*reasoning)


def paragraphs(*texts: str) -> str:
    return "\n\n".join(stripped for text in texts if (stripped := text.strip()))
