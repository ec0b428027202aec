"""The geometry of the site's charts; `templates/charts/` draws it as SVG."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

WIDTH, HEIGHT = 360, 170
MOST_LABELS = 12


@dataclass(frozen=True)
class Bar:
    label: str
    value: str
    x: int
    y: int
    width: int
    height: int
    labelled: bool

    @property
    def middle(self) -> int:
        return self.x + self.width // 2


def bars(data: Sequence[tuple[str, str, float]]) -> list[Bar]:
    """One bar for each (label, value as written, magnitude). If there are many, only some get their label."""
    top, base = 20, HEIGHT - 22
    tallest = max((magnitude for *_, magnitude in data), default=0) or 1
    pitch = min(WIDTH // max(len(data), 1), 56)
    left = (WIDTH - pitch * len(data)) // 2
    every = math.ceil(len(data) / MOST_LABELS)
    chart = []
    for index, (label, value, magnitude) in enumerate(data):
        height = max(2, round((base - top) * magnitude / tallest))
        x, width = left + index * pitch + pitch // 8, max(1, pitch - 2 * (pitch // 8))
        chart.append(Bar(label, value, x, base - height, width, height, labelled=index % every == 0))
    return chart


@dataclass(frozen=True)
class Polyline:
    points: list[tuple[int, int]]

    @property
    def path(self) -> str:
        return " ".join(f"{x},{y}" for x, y in self.points)


def line(values: Sequence[float | None], ceiling: float) -> Polyline:
    """Evenly spaced values on a scale from 0 to `ceiling`; None leaves a point out."""
    left, right, top, base = 12, WIDTH - 12, 22, HEIGHT - 22
    pitch = (right - left) / max(len(values) - 1, 1)
    return Polyline(
        [
            (round(left + index * pitch), round(base - (base - top) * value / (ceiling or 1)))
            for index, value in enumerate(values)
            if value is not None
        ]
    )
