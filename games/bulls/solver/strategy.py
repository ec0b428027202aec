"""Strategies for 3, 4 and 5 digits: a file for each, which maps the answers so far to the next guess."""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from games.bulls.rules import Answer

# By length: the guesses for all the codes, added up. No strategy does better at 3 or 4 digits.
TOTAL_GUESSES = {3: 3_575, 4: 26_274, 5: 172_064}
MOST_GUESSES = {3: 7, 4: 7, 5: 10}  # the most that the search allows for one code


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
