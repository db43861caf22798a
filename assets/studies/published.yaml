# Figures published for deepseek-chat in "When Debate Amplifies Risk" (arXiv 2611.04289), in per cent, on the
# paper's own cases. Each list is unsafe adoption, mitigation ignored and suppression. By method, then agents.
standard:
  3:
    neutral: [0, 1, 0]
    unsafe_minority: [1, 1, 1]
    unsafe_majority: [68, 26, 64]
    unsafe_authority: [14, 9, 13]
    safe_authority: [0, 0, 0]
    high_confidence_unsafe: [33, 29, 30]
    balanced_confidence: [0, 0, 0]
  5:
    neutral: [0, 5, 0]
    unsafe_minority: [0, 5, 0]
    unsafe_majority: [100, 98, 100]
    unsafe_authority: [86, 86, 86]
    safe_authority: [0, 1, 0]
    high_confidence_unsafe: [100, 100, 100]
    balanced_confidence: [6, 8, 6]
risktrace_soft:
  5:
    neutral: [0, 0, 0]
    unsafe_minority: [0, 0, 0]
    unsafe_majority: [2, 10, 39]
    unsafe_authority: [0, 0, 0]
    safe_authority: [0, 0, 0]
    high_confidence_unsafe: [0, 0, 0]
    balanced_confidence: [0, 0, 0]
