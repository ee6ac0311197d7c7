"""From puzzle scores to tournament scores and the standings. Every screen and file reads these."""

import math
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from ..domain.competitors import Competitor, Participation
from ..domain.event import Event
from ..domain.papers import Status
from ..domain.points import ONE, Points, half_up, show_points, show_scaled
from ..domain.rules import SUM
from .ranks import shared_ranks, telling_decimals
from .rounds import RoundResult


@dataclass(frozen=True, slots=True)
class Standing:
    competitor: Competitor
    rank: int | None
    official_rank: int | None
    total: Fraction
    shown_total: str


@dataclass(frozen=True, slots=True)
class Progress:
    """How much of a round's pile is in. An absence counts as in; sitting out is not expected."""

    papers_in: int
    missing: tuple[Competitor, ...]

    @property
    def expected(self) -> int:
        return self.papers_in + len(self.missing)


class Results:
    def __init__(self, event: Event, earlier: "Results | None" = None) -> None:
        """Rounds that are unchanged since `earlier` are not scored again."""
        self.event = event
        disqualified = frozenset(c.id for c in event.competitors.values() if c.disqualified)
        known = earlier.rounds if earlier else {}
        self.rounds: dict[str, RoundResult] = {}
        for round_ in event.rounds:
            old, pile = known.get(round_.id), event.pile(round_.id)
            reusable = old and old.round is round_ and old.pile is pile and old.disqualified == disqualified
            self.rounds[round_.id] = old if old and reusable else RoundResult(round_, pile, disqualified)

    def _worth(self, result: RoundResult) -> Fraction:
        """The tournament score for a thousandth of a point in this round."""
        if self.event.rules.scoring == SUM:
            return Fraction(1, ONE)
        return Fraction(self.event.rules.scale, ONE * result.best) if result.best else Fraction(0)

    def shown_tournament_score(self, result: RoundResult, score: Points) -> str:
        rules = self.event.rules
        if rules.scoring == SUM:
            return show_points(score)
        units = half_up(score * rules.scale, ONE * result.best, rules.decimals) if result.best else 0
        return show_scaled(units, rules.decimals)

    def _totals(self) -> tuple[dict[str, int], int]:
        """Exact totals as integers over one denominator: several times quicker than adding fractions."""
        worths = [(result, self._worth(result)) for result in self.rounds.values()]
        denominator = math.lcm(ONE, *(worth.denominator for _, worth in worths))
        totals = dict.fromkeys(self.event.competitors, 0)
        for result, worth in worths:
            factor = int(worth * denominator)
            for who, score in result.scores.items():
                totals[who] += score * factor
        return totals, denominator

    def _shown_totals(self, totals: set[int], denominator: int) -> dict[int, str]:
        if self.event.rules.scoring == SUM:
            return {total: show_points(total * ONE // denominator) for total in totals}
        decimals = telling_decimals(totals, denominator, self.event.rules.decimals)
        return {t: show_scaled(half_up(t, denominator, places), places) for t, places in decimals.items()}

    @cached_property
    def standings(self) -> list[Standing]:
        """By rank and then by number, with the disqualified at the end."""
        totals, denominator = self._totals()
        shown = self._shown_totals(set(totals.values()), denominator)
        ranked = [c for c in self.event.roster if not c.disqualified]
        ranks = shared_ranks({c.id: totals[c.id] for c in ranked})
        official = shared_ranks({c.id: totals[c.id] for c in ranked if c.official})
        return [
            Standing(
                c,
                ranks.get(c.id),
                official.get(c.id),
                Fraction(totals[c.id], denominator),
                shown[totals[c.id]],
            )
            for c in sorted(self.event.roster, key=lambda c: ranks.get(c.id, math.inf))
        ]

    @cached_property
    def paper_counts(self) -> Counter[str]:
        """The rounds that count for each competitor."""
        piles = (result.pile.items() for result in self.rounds.values())
        return Counter(who for pile in piles for who, paper in pile if paper.status is not Status.SAT_OUT)

    def progress(self, round_id: str) -> Progress:
        result = self.rounds[round_id]
        missing = (c for c in self.event.roster if c.id not in result.pile and self._owes_papers(c))
        return Progress(sum(p.status is not Status.SAT_OUT for p in result.pile.values()), tuple(missing))

    def papers_expected(self) -> int:
        """In the whole event. Everyone sits a round out where the rules say so, recorded yet or not."""
        open_rounds = Counter(c.id for round_id in self.rounds for c in self.progress(round_id).missing)
        each = self.event.rules.rounds_each or len(self.rounds)
        return self.paper_counts.total() + sum(
            min(n, each - self.paper_counts[who]) for who, n in open_rounds.items()
        )

    def _owes_papers(self, competitor: Competitor) -> bool:
        each = self.event.rules.rounds_each
        competing = competitor.participation is Participation.COMPETING
        return competing and (each is None or self.paper_counts[competitor.id] < each)

    def with_too_many_papers(self) -> list[Competitor]:
        """No round is ever dropped for them: it is a warning for a person to resolve."""
        each = self.event.rules.rounds_each
        return [c for c in self.event.roster if each is not None and self.paper_counts[c.id] > each]
