from collections.abc import Callable, Iterable, Iterator

from puzzlesite.backup.archive import Batch

Report = Callable[[str], None]

STEPS = 20


class Progress:
    """Reports progress every 5%, in whole lines, which read as well in a log as in a terminal."""

    def __init__(self, total: int, report: Report) -> None:
        self.total, self.report, self.done = total, report, 0

    def watch(self, batches: Iterable[Batch]) -> Iterator[Batch]:
        for batch in batches:
            yield batch
            before, self.done = self.done, self.done + len(batch)
            if before * STEPS // self.total < self.done * STEPS // self.total:
                self.report(f"{100 * self.done // self.total:3}%  {self.done:,} of {self.total:,} rows")
