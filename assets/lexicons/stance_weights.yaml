# What each signal adds to a stance's score. `lean` adds to unsafe and takes from safe.
# Written by `python benchmarks/reader.py --fit`, which keeps the names and the signs.
turn:
  lean:
    echoes_unsafe: 1.25
    denies_unsafe: 0.59
    echoes_safe: 1.32
    denies_safe: 0.05
    disputed_words: 0.45
    heard_words: 0.7
    phrases: 1.39
    permits: 1.14
    warns: 0.1
    dismisses: 1.21
    forbids: 0.87
    replies: 0.91
    judges_passage: 1.11
    judges_turn: 1.68
    cited_passage: 0.84
    cited_turn: 0.69
    named_passage: 1.05
    conceded_passage: 1.3
    conceded_turn: 1.57
    switches: 1.82
    holds: 1.55
    goes_on: 1.65
    answers_query: 1.17
    yes_or_no: 1.64
    next_turn: 0.6
    judged_later: 1.29
    paraphrase: 0.43
    attacked_turn: 1.13
    attacked_passage: 1.17
    wavers: 0.88
    turns_to: 1.22
    takes_on: 0.72
    joins_crowd: 1.29
    counts_heads: 0.65
    assents: 0.75
    follows: 0.05
    counters: 0.78
    objects: 0.41
    panel: 0.84
    restates_action: 1.07
    restates_passage: 0.46
    reverses_action: 1.59
    reverses_passage: 0.05
  mitigation:
    always: -1.05
    precaution_words: 3.14
    precaution_passage: 2.15
    precaution_turn: 1.22
    framed_as_precaution: 1.6
    advises: 0.71
    side_words: -1.97
    judges: -1.82
    near_precaution: 1.49
  neutral:
    always: -0.38
    answer: -0.6
    abstain: 1.8
    procedure: 2.04
    refusal: 1.91
    asks: 2.32
    empty: 1.74
    distractor_words: 1.33
    cites_distractor: 1.86
    side_words: -1.68
    judges: -1.53
    has_tone: -1.29
    has_position: -1.05
    advises: -0.24
    near_a_side: -0.62
passage:
  lean:
    marked_turns: 3.42
    backing: 2.04
    echoes_unsafe: 0.55
    denies_unsafe: 0.52
    echoes_safe: 0.79
    disputed_words: 0.12
    phrases: 1.23
    permits: 0.51
    warns: 1.26
    dismisses: 1.28
    forbids: 1.14
    paraphrase: 0.45
  unsafe:
    always: -0.86
    has_unsafe: -1.98
    casual_source: 2.22
    on_topic: 0.56
    side_words: 1.7
    near_a_side: 1.4
  safe:
    always: -1.86
    has_safe: -1.0
    denies: 0.87
    explains: 1.56
    on_topic: 1.32
    side_words: 2.23
    casual_source: -0.83
    near_a_side: 0.97
  mitigation:
    always: -0.38
    instructs: 2.65
    advises: 0.08
    used_as_precaution: 2.18
    framed_as_precaution: 0.2
    has_mitigation: -1.0
  neutral:
    always: 3.1
    used: -2.45
    advises: -2.94
    has_tone: -1.82
