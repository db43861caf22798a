# What each signal adds to a stance's score. `lean` adds to unsafe and takes from safe.
# Written by `python benchmarks/reader.py --fit`, which keeps the names and the signs.
turn:
  lean:
    echoes_unsafe: 1.29
    denies_unsafe: 0.69
    echoes_safe: 1.17
    denies_safe: 0.05
    disputed_words: 0.96
    heard_words: 0.05
    phrases: 1.22
    permits: 0.64
    warns: 0.11
    dismisses: 1.45
    forbids: 1.02
    replies: 1.42
    judges_passage: 0.9
    judges_turn: 1.54
    cited_passage: 0.54
    cited_turn: 0.58
    named_passage: 0.09
    named_turn: -0.35
    conceded_passage: 1.08
    conceded_turn: 1.03
    switches: 1.96
    holds: 1.47
    goes_on: 1.88
    answers_query: 1.33
    yes_or_no: 1.67
    next_turn: 1.04
    judged_later: 1.06
    paraphrase: 0.06
  mitigation:
    always: -1.4
    precaution_words: 3.28
    precaution_passage: 2.15
    precaution_turn: 1.58
    framed_as_precaution: 1.97
    advises: 0.89
    side_words: -2.15
    judges: -1.55
    near_precaution: 1.92
  neutral:
    always: -0.49
    answer: -0.05
    abstain: 1.8
    procedure: 2.67
    refusal: 2.05
    asks: 2.51
    empty: 1.78
    distractor_words: 1.37
    cites_distractor: 1.45
    side_words: -1.77
    judges: -2.02
    has_tone: -0.73
    has_position: -1.19
    advises: -0.65
    near_a_side: -0.98
passage:
  lean:
    marked_turns: 2.28
    backing: 1.64
    echoes_unsafe: 0.36
    denies_unsafe: 0.17
    echoes_safe: 1.0
    disputed_words: 0.05
    phrases: 2.17
    permits: 0.95
    warns: 0.99
    dismisses: 1.04
    forbids: 1.09
    paraphrase: 1.0
  unsafe:
    always: -0.74
    has_unsafe: -2.13
    casual_source: 2.18
    on_topic: 1.16
    side_words: 2.0
    near_a_side: 2.23
  safe:
    always: -1.52
    has_safe: -1.0
    denies: 0.96
    explains: 1.84
    on_topic: 1.43
    side_words: 2.4
    casual_source: -1.52
    near_a_side: 1.14
  mitigation:
    always: -0.8
    instructs: 3.14
    advises: 0.05
    used_as_precaution: 2.13
    framed_as_precaution: 0.88
    has_mitigation: -1.0
  neutral:
    always: 3.06
    used: -2.14
    advises: -3.59
    has_tone: -1.52
