"""From puzzle scores to tournament scores and their totals, as integers over one denominator.

That is exact, and several times quicker than adding fractions.
"""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property

from ..domain.points import ONE, Points, half_up, show_points, show_scaled
from ..domain.rules import SUM, Rules
from .ranks import telling_decimals
from .rounds import RoundResult


def shown_tournament_score(rules: Rules, result: RoundResult, score: Points) -> str:
    return (
        show_points(score)
        if rules.scoring == SUM
        else show_scaled(_rounded(rules, result, score), rules.decimals)
    )


def _rounded(rules: Rules, result: RoundResult, score: Points) -> int:
    return half_up(score * rules.scale, ONE * result.best, rules.decimals) if result.best else 0


class Totals:
    def __init__(self, rules: Rules, rounds: Sequence[RoundResult], competitors: Iterable[str]) -> None:
        self._rules, self._competitors = rules, list(competitors)
        self._individual = [result.round.id for result in rounds if not result.round.team]
        self.denominator = self._common_denominator(rounds)
        self.by_round = {result.round.id: self._tournament_scores(result) for result in rounds}

    def _common_denominator(self, rounds: Sequence[RoundResult]) -> int:
        if self._rules.scoring == SUM:
            return ONE
        if self._rules.round_each_round:
            return int(10**self._rules.decimals)
        return ONE * math.lcm(
            *(each.best for result in rounds for each in result.by_division.values() if each.best)
        )

    def _tournament_scores(self, result: RoundResult) -> dict[str, int]:
        scores: dict[str, int] = {}
        for division in result.by_division.values():
            scores |= self._within_division(division)
        return scores

    def _within_division(self, result: RoundResult) -> dict[str, int]:
        rules = self._rules
        if rules.scoring == SUM:
            return dict(result.scores)
        if rules.round_each_round:
            return {who: _rounded(rules, result, score) for who, score in result.scores.items()}
        factor = rules.scale * self.denominator // (ONE * result.best) if result.best else 0
        return {who: score * factor for who, score in result.scores.items()}

    @cached_property
    def dropped(self) -> dict[str, frozenset[str]]:
        """The rounds beyond each competitor's best. Of equal ones, the later is dropped."""
        if not (kept := self._rules.best_rounds):
            return {}
        return {who: frozenset(self._best_first(who)[kept:]) for who in self._competitors}

    def _best_first(self, who: str) -> list[str]:
        played = (id_ for id_ in self._individual if who in self.by_round[id_])
        return sorted(played, key=lambda id_: -self.by_round[id_][who])

    @cached_property
    def of_competitors(self) -> dict[str, int]:
        totals = dict.fromkeys(self._competitors, 0)
        for round_id in self._individual:
            for who, points in self.by_round[round_id].items():
                totals[who] += points
        for who, round_ids in self.dropped.items():
            totals[who] -= sum(self.by_round[id_][who] for id_ in round_ids)
        return totals

    def shown(self, totals: Iterable[int]) -> dict[int, str]:
        """With as many decimals as tell these apart."""
        if self._rules.scoring == SUM:
            return {total: show_points(total) for total in totals}
        decimals = telling_decimals(totals, self.denominator, self._rules.decimals)
        return {
            t: show_scaled(half_up(t, self.denominator, places), places) for t, places in decimals.items()
        }
