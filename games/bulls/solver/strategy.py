"""The best strategies for 3 and 4 digits: a file for each, which maps the answers so far to the next guess."""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from games.bulls.rules import Answer

FEWEST_GUESSES = {3: 3_575, 4: 26_274}  # by length, added up over all codes


def line_of_play(answers: Iterable[Answer]) -> str:
    return ",".join(map(str, answers))


def next_guess(length: int, answers: Iterable[Answer]) -> str:
    return _load(length)[line_of_play(answers)]


def file(length: int) -> Path:
    return Path(__file__).with_name(f"strategy-{length}.json")


def save(length: int, guesses: dict[str, str]) -> None:
    file(length).write_text(json.dumps(guesses, indent=0) + "\n", encoding="utf-8")


@cache
def _load(length: int) -> dict[str, str]:
    guesses: dict[str, str] = json.loads(file(length).read_text(encoding="utf-8"))
    return guesses
