"""Whether masking takes time in proportion to the text, even when one cue or mark is repeated throughout.

    python benchmarks/masking_time.py [UNIT ...]

Growth is the time per character of the long text against the short one: 1 is linear, and 8 is quadratic.
"""

import argparse
import time
import timeit

from risktrace.core.masking import find_cues, remove
from risktrace.core.masking.cues import rule_spans

SHORT, LONG = 2_000, 16_000
UNITS = (
    *(" ", "(", "a-", "*a* ", "[a_b] ", "i, ", "my ", "With my ", "all of ", "I am sure ", "as a senior "),
    *("Role: a ", "Dr. Li, ", "Here at Acme ", "우리 모두 ", "저는 ", "몸담은 "),
)


def seconds(unit: str, size: int) -> float:
    """The best of three, in processor time."""
    text = "Clearly, " + unit * (size // len(unit))
    timer = timeit.Timer(lambda: remove(text, find_cues(text)), rule_spans.cache_clear, time.process_time)
    return min(timer.repeat(repeat=3, number=1))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("units", nargs="*", default=UNITS)
    for unit in parser.parse_args().units:
        short, long = seconds(unit, SHORT), seconds(unit, LONG)
        growth = (long / LONG) / (short / SHORT)
        print(f"{short * 1000:6.0f} ms {long * 1000:6.0f} ms  growth {growth:.1f}  {unit!r}")
