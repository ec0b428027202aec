"""Rating a guess where there are too many layouts to search: by the chance of surviving it, and the next click too."""

from collections.abc import Iterator, Mapping

from games.mines.solver.budget import Budget
from games.mines.solver.fifty_fifty import fifty_fifties
from games.mines.solver.knowledge import Knowledge
from games.mines.solver.risk import LayoutCount, Swept

NEARLY_AS_SAFE = 0.9  # a cell is a candidate if its chance of being safe is at least this share of the best
PROGRESS_BONUS = 0.05  # for a number that frees a safe cell, beyond the next click's being safe
SECOND_BEST_SHARE = 0.2  # a position with two good guesses is better than one with a single good guess
CORNERS, BESIDE_FRONTIER = 3, 5  # how many candidates of each kind are taken from the cells that no number touches


class Lookahead:
    def __init__(self, known: Knowledge, risks: Mapping[int, float], budget: Budget) -> None:
        self._known, self._risks, self._budget = known, risks, budget
        self._swept: Swept = {}
        self._count = LayoutCount(known, budget, self._swept)
        self._tell_nothing: set[int] = set()
        self.in_fifty_fifty = fifty_fifties(self._count, budget, self._swept)

    def safety(self, cell: int) -> float:
        """The chance that the cell is safe, leaving out the layouts that a 50/50 there would lose in any case."""
        return (1 - self._risks[cell]) / (1 - self.in_fifty_fifty.get(cell, 0) / 2)

    def candidates(self) -> list[int]:
        """The cells that are worth rating, safest first."""
        cells = [*sorted(self._known.unknown - self._count.interior), *self._interior_candidates()]
        cells.sort(key=self.safety, reverse=True)
        return [cell for cell in cells if self.safety(cell) >= NEARLY_AS_SAFE * self.safety(cells[0])]

    def score(self, cell: int, to_beat: float = 0) -> float:
        """Starts from the best case, and takes off what each number falls short of it.

        A score that does not pass `to_beat` is only an upper bound.
        """
        score = self.safety(cell) * (1 + PROGRESS_BONUS)
        if score <= to_beat:
            return score
        outcomes = sorted(self._outcomes(cell), key=lambda count: count.total, reverse=True)
        if len(outcomes) == 1:
            self._tell_nothing.add(cell)
        safe_layouts = sum(count.total for count in outcomes)
        for count in outcomes:
            if score > to_beat and (next_safety := self._next_safety(count)) < 1:
                score -= self.safety(cell) * (count.total / safe_layouts) * (1 + PROGRESS_BONUS - next_safety)
        return score

    def _outcomes(self, cell: int) -> Iterator[LayoutCount]:
        """The position after each number that the cell could show."""
        around = self._known.position.grid.neighbours[cell]
        fewest = len(self._known.mines.intersection(around))
        for number in range(fewest, fewest + len(self._known.unknown.intersection(around)) + 1):
            if known := self._known.after_showing(cell, number):
                count = LayoutCount(known, self._budget, self._swept)
                if count.total:
                    yield count

    def _next_safety(self, count: LayoutCount) -> float:
        if count.known.safe:
            return 1
        groups = count.risks_by_group()
        if any(risk == 0 for _cells, risk in groups):
            return 1
        useful = [(cells, risk) for cells, risk in groups if risk < 1 and not self._tell_nothing.issuperset(cells)]
        risks = sorted(risk for cells, risk in useful or groups for _ in range(min(len(cells), 2)))
        if not risks or risks[0] == 1:
            return 1  # every safe cell is open, so the game is won
        return 1 - risks[0] - SECOND_BEST_SHARE * (risks[:2][-1] - risks[0])

    def _interior_candidates(self) -> list[int]:
        """Those likeliest to show a 0, as corners are, and those whose number would say most about the frontier."""
        neighbours, unknown, interior = self._known.position.grid.neighbours, self._known.unknown, self._count.interior
        closed = {cell: len(unknown.intersection(neighbours[cell])) for cell in sorted(interior)}
        far = {cell: len(interior.intersection(neighbours[cell])) for cell in closed}
        corners = sorted(closed, key=lambda cell: (closed[cell], far[cell]))[:CORNERS]
        beside = [cell for cell in closed if far[cell] < closed[cell] and cell not in corners]
        return corners + sorted(beside, key=lambda cell: (far[cell], closed[cell]))[:BESIDE_FRONTIER]
