"""From one round's marks to its puzzle scores and ranks."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from ..domain.event import Pile
from ..domain.marks import Mark, Verdict, verdict
from ..domain.papers import Paper, Status
from ..domain.points import Points
from ..domain.rounds import ListedPart, Round
from .ranks import shared_ranks


@dataclass(frozen=True)
class RoundResult:
    """Computed on first use, and kept for as long as the round and its pile stay the same."""

    round: Round
    pile: Pile
    disqualified: frozenset[str]

    def marks_seen(self, part: ListedPart, apart_from: str = "") -> Counter[Mark]:
        """The field that a ranked puzzle's awards are decided in."""
        return Counter(
            paper.marks[part.key]
            for who, paper in self.pile.items()
            if part.key in paper.marks and who != apart_from and who not in self.disqualified
        )

    @cached_property
    def _prices(self) -> dict[str, dict[Mark, Points]]:
        # Each distinct mark is priced once, which makes a paper's score a sum of look-ups.
        return {part.key: part.kind.price(self.marks_seen(part)) for part in self.round.parts}

    def part_points(self, paper: Paper, part: ListedPart) -> Points:
        mark = paper.marks.get(part.key)
        if mark is None:
            return 0
        if paper.entrant_id in self.disqualified:
            return part.kind.points_for(mark)
        return self._prices[part.key][mark]

    def verdict(self, paper: Paper, part: ListedPart) -> Verdict:
        return verdict(paper.marks.get(part.key), self.part_points(paper, part), part.kind.maximum)

    def puzzle_points(self, paper: Paper) -> list[Points | None]:
        """Each puzzle's points, or None where none of its parts is marked."""
        points: dict[str, Points] = {}
        for part in self.round.parts:
            if part.key in paper.marks:
                points[part.puzzle.id] = points.get(part.puzzle.id, 0) + self.part_points(paper, part)
        return [points.get(puzzle.id) for puzzle in self.round.puzzles]

    def _score(self, paper: Paper) -> Points:
        if paper.status is Status.TOTAL:
            return paper.total or 0
        if paper.entrant_id in self.disqualified:
            return sum(self.part_points(paper, part) for part in self.round.parts)
        prices = self._prices
        return sum(prices[key][mark] for key, mark in paper.marks.items() if key in prices)

    @cached_property
    def scores(self) -> Mapping[str, Points]:
        """Puzzle scores by entrant. An absent competitor has 0; one who sat out has none."""
        return {who: self._score(p) for who, p in self.pile.items() if p.status is not Status.SAT_OUT}

    @cached_property
    def _contenders(self) -> dict[str, Points]:
        scores = self.scores.items()
        return {who: score for who, score in scores if self.pile[who].solved and who not in self.disqualified}

    @cached_property
    def best(self) -> Points:
        return max(self._contenders.values(), default=0)

    @cached_property
    def ranks(self) -> Mapping[str, int]:
        return shared_ranks(self._contenders)

    @cached_property
    def unfinished(self) -> frozenset[str]:
        """Those whose paper has parts not marked yet."""
        keys = {part.key for part in self.round.parts}
        marked = ((who, paper) for who, paper in self.pile.items() if paper.status is Status.MARKED)
        return frozenset(who for who, paper in marked if not paper.marks.keys() >= keys)

    def won(self, entrant_id: str) -> bool:
        return self.best > 0 and self._contenders.get(entrant_id) == self.best
