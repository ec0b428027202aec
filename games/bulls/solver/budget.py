"""Budgets are counted in work, not in seconds, so that a position gives the same result on any machine."""

from dataclasses import dataclass


class OverBudget(Exception):
    """The next step needs more work than is left."""


@dataclass
class Budget:
    left: int
    whole: "Budget | None" = None  # the budget that this one is a portion of

    def spend(self, work: int) -> None:
        if work > self.left:
            raise OverBudget
        if self.whole:
            self.whole.spend(work)
        self.left -= work

    def portion(self, work: int) -> "Budget":
        """A budget of at most `work`, which spends from this one too."""
        return Budget(work, self)
