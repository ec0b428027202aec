import math
from collections.abc import Sequence

from common import charts


def codes_left_chart(counts: Sequence[int]) -> list[charts.Bar]:
    """The codes left at the start and after each guess, on a log scale: equal drops are equal gains."""
    return charts.bars([(str(turn), _short(count), math.log2(count) + 0.5) for turn, count in enumerate(counts)])


def _short(count: int) -> str:
    """At most four characters, so that it fits over its bar. The list beside the chart has the exact count."""
    if count < 10_000:
        return str(count)
    return f"{count / 1000:.0f}k" if count < 999_500 else f"{count / 1_000_000:.1f}M"
