"""Reading a file from front to back. Running out of bytes means that it was cut short."""

import struct
from collections.abc import Iterator
from typing import Any

from common.text_files import cut_short


class Cursor:
    def __init__(self, data: bytes, at: int = 0) -> None:
        self.data, self.at = data, at

    def take(self, count: int) -> bytes:
        start, self.at = self.at, self.at + count
        if self.at > len(self.data):
            raise cut_short()
        return self.data[start : self.at]

    def number(self, size: int = 1) -> int:
        return int.from_bytes(self.take(size))

    def unpack(self, fields: str) -> tuple[Any, ...]:
        """Big-endian fields, spelt as for `struct`."""
        return struct.unpack(f">{fields}", self.take(struct.calcsize(f">{fields}")))

    def pairs(self, count: int) -> Iterator[tuple[int, int]]:
        return struct.iter_unpack("BB", self.take(2 * count))

    def text(self) -> bytes:
        """The bytes up to the next zero, which is skipped."""
        end = self.data.find(0, self.at)
        if end < 0:
            raise cut_short()
        return self.take(end + 1 - self.at)[:-1]
