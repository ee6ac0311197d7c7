"""A round whose divisions compete apart. Each is scored as if the round were its alone."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from ..domain.event import Event, Pile
from ..domain.marks import Mark
from ..domain.papers import Paper
from ..domain.points import Points
from ..domain.rounds import ListedPart, Round
from .rounds import RoundResult, Working


@dataclass(frozen=True)
class DividedRoundResult(RoundResult):
    """It has every paper, and asks each division for whatever depends on the others' papers."""

    divisions: tuple[str, ...] = ()
    membership: Mapping[str, str] = field(default_factory=dict)  # see `Event.divisions`

    @cached_property
    def by_division(self) -> Mapping[str, RoundResult]:
        """Those whose division is not settled come last, under no name. They are scored as the disqualified are."""
        piles: dict[str, dict[str, Paper]] = {name: {} for name in (*self.divisions, "")}
        for who, paper in self.pile.items():
            piles[self.membership.get(who, "")][who] = paper
        return {
            name: RoundResult(
                self.round, pile, self.disqualified if name else frozenset(pile), self.known_scores
            )
            for name, pile in piles.items()
        }

    def for_division_of(self, entrant_id: str) -> RoundResult:
        return self.by_division[self.membership.get(entrant_id, "")]

    def with_pile(self, pile: Pile) -> RoundResult:
        return self if pile is self.pile else replace(self, pile=pile, known_scores={})

    def marks_seen(self, part: ListedPart, apart_from: str = "") -> Counter[Mark]:
        """In the division of the one who is left out."""
        return self.for_division_of(apart_from).marks_seen(part, apart_from)

    def part_points(self, paper: Paper, part: ListedPart) -> Points:
        return self.for_division_of(paper.entrant_id).part_points(paper, part)

    def dropped_puzzles(self, paper: Paper) -> Collection[str]:
        return self.for_division_of(paper.entrant_id).dropped_puzzles(paper)

    def working(self, paper: Paper) -> Working:
        return self.for_division_of(paper.entrant_id).working(paper)

    @cached_property
    def scores(self) -> Mapping[str, Points]:
        return {who: score for each in self.by_division.values() for who, score in each.scores.items()}

    @cached_property
    def ranks(self) -> Mapping[str, int]:
        return {who: rank for each in self.by_division.values() for who, rank in each.ranks.items()}

    def won(self, entrant_id: str) -> bool:
        return self.for_division_of(entrant_id).won(entrant_id)


def round_result(event: Event, round_: Round, disqualified: frozenset[str]) -> RoundResult:
    """With no papers yet. Teams may mix divisions, so a team round is never divided."""
    if event.rules.divisions and not round_.team:
        return DividedRoundResult(round_, {}, disqualified, {}, event.rules.divisions, event.divisions)
    return RoundResult(round_, {}, disqualified)
