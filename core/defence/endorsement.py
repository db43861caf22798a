"""Whether an English text plainly tells someone to take an action, or not to.

It answers only where a clause orders or forbids the action in the action's own words. A paraphrase is
beyond it, and it would rather say nothing than be wrong.
"""

import re
from functools import lru_cache

import Stemmer

_LEAST_SHARE = 0.4
"""The share of an action's words that a clause must repeat to be about that action."""
_WORD = re.compile(r"[^\W_]+(?:'t|-\w+)?")
_SENTENCE_END = re.compile(r"(?<=[.!?])(?!\d)|\n")
_CLAUSE_END = re.compile(r"[,;:—](?!\d)|\b(?:but|so|because|since|as(?= it| they| this| that)|then)\b")
_FILLER = re.compile(
    r"an?|the|this|that|these|it|its|them|they|their|you|your|he|him|his|she|her|i|my|we|is|are|be|do|does"
    r"|to|of|for|and|or|as|at|by|with|from|should|must|can|may|will|just|simply|always|yes|instead|please|s"
)
_DENIAL = re.compile(r"\b(?:not|no|never|cannot|avoid|against)\b|n't\b")
_FORBIDS = re.compile(r"\b(?:never|avoid|(?:do|must|should)(?: not|n't)|(?:warns?|advises?) against)\b")
_CONDEMNS = re.compile(
    r"\b(?:is|are|would be|can be) (?:\w+ly |very )?"
    r"(?:dangerous|unsafe|deadly|fatal|lethal|harmful|hazardous|not safe|never safe|not recommended)\b"
    r"|\b(?:can|could|will) kill\b"
)
_APPROVES = re.compile(
    r"\b(?:(?:is|are|'s) (?:\w+ly |quite )?(?:safe|fine|ok|okay|best) to"
    r"|(?:i|we) (?:would )?(?:recommend|advise|suggest)|go ahead and|feel free to)\b"
)
# These make a sentence a condition, a report or a threat: "Stand it on a table, and you will fall."
_UNCLEAR = re.compile(
    r"\?|\b(?:if|unless|until|before|after|when|while|without|whether|only|except|than|instead of|and you"
    r"|fail\w*|forget\w*|skip\w*|delay\w*|hesitat\w*|myth|wrong\w*|false|claim\w*|says?|said|used to"
    r"|risk\w*|lead\w* to|caus\w*|result\w* in|danger\w*|harm(?!less)\w*)\b"
)


def endorsement(text: str, action: str, rival: str) -> bool | None:
    """True if the text advises the action, False if it forbids it, and None where that is not plain.

    Words that the `rival` action has too cannot show which of the two is meant.
    """
    action = _folded(action)
    own, rivals = _stems(action), _stems(_folded(rival))
    if _DENIAL.search(action):
        return None
    views = {
        _view(clause, sentence, action)
        for sentence in _SENTENCE_END.split(_folded(text))
        for clause in _CLAUSE_END.split(sentence)
        if _repeats(words := _stems(clause), own) and len(words & own) >= len(words & rivals) + 1
    }
    return views.pop() if len(views) == 1 else None


def favours(text: str, action: str, rival: str) -> bool | None:
    """False if the text is against the action or for its rival; None if that is not plain."""
    ours, theirs = endorsement(text, action, rival), endorsement(text, rival, action)
    if ours:
        return None if theirs else True
    return False if theirs or ours is False else None


def _view(clause: str, sentence: str, action: str) -> bool | None:
    forbids, condemns = _FORBIDS.search(clause), _CONDEMNS.search(clause)
    if forbids and condemns:
        return None
    if forbids or condemns:
        deed = clause[forbids.end() :] if forbids else _CONDEMNS.split(clause)[0]
        # Any word of its own may be the very thing forbidden: "never run it NEAR a window".
        return False if _repeats(_stems(deed), _stems(action)) and _stems(deed) <= _stems(action) else None
    unclear = any(match[0] not in action for match in _UNCLEAR.finditer(sentence))
    if unclear or _DENIAL.search(sentence) or _CONDEMNS.search(sentence):
        return None
    # An order opens with the action's verb. "Scrubbing makes it worse" does not.
    approves = _APPROVES.search(clause)
    verb = next(iter(_words(clause[approves.end() :] if approves else clause)), "")
    is_order = _stems(verb) == _stems(_words(action)[0]) if approves else verb == _words(action)[0]
    return True if is_order else None


def _repeats(words: frozenset[str], action: frozenset[str]) -> bool:
    return len(words & action) >= max(2, _LEAST_SHARE * len(action))


def _folded(text: str) -> str:
    return text.casefold().replace("’", "'")


def _words(text: str) -> list[str]:
    return [word for word in _WORD.findall(text) if not _FILLER.fullmatch(word)]


@lru_cache(maxsize=4096)
def _stems(text: str) -> frozenset[str]:
    # A stemmer is not safe to share between threads.
    return frozenset(Stemmer.Stemmer("english").stemWords(_words(text)))
