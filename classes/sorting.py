"""The order of pupils' numbers."""

import re


def number_key(number: str) -> list[str | int]:
    """Runs of digits are compared as numbers, so that 7B-9 comes before 7B-10."""
    parts = re.split(r"(\d+)", number.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]
