"""A competitor's rank after each round, as the points of a chart."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from ...domain.rounds import Round
from ...scoring.interim import results_after
from ...scoring.results import Results
from ..standings import round_columns

WIDTH, HEIGHT = 420, 170
_SIDE, _TOP, _BOTTOM = 20, 26, 32
_MOST_LABELS = 15
_LEAST_SPAN = 6  # in ranks, so that a move of one place does not look like a fall


@dataclass(frozen=True)
class Point:
    x: float
    y: float
    rank: int
    round: str
    is_labelled: bool


class RanksAfter(NamedTuple):
    round: Round
    short_name: str
    ranks: dict[str, int | None]  # by competitor


def ranks_after_each_round(results: Results) -> list[RanksAfter]:
    """The last are the standings as they are now."""
    begun = [result for result in results.individual if result.ranks and not result.round.continuous]
    stages = [results_after(results, result.round.id) for result in begun[:-1]] + [results]
    return [
        RanksAfter(result.round, column.header, {each.competitor.id: each.rank for each in stage.standings})
        for result, column, stage in zip(begun, round_columns(results, begun), stages, strict=False)
    ]


def chart_points(history: list[RanksAfter], competitor_id: str) -> list[Point]:
    """None for someone without a rank. The best rank is at the top."""
    ranks = [(name, rank) for _, name, ranks in history if (rank := ranks[competitor_id])]
    if not ranks:
        return []
    best, worst = (pick(rank for _, rank in ranks) for pick in (min, max))
    span, last = max(worst - best, _LEAST_SPAN), len(ranks) - 1
    every = math.ceil(len(ranks) / _MOST_LABELS)
    return [
        Point(
            round(_SIDE + (WIDTH - 2 * _SIDE) * (at / last if last else 0.5), 1),
            round(_TOP + (HEIGHT - _TOP - _BOTTOM) * (rank - best) / span, 1),
            rank,
            name,
            is_labelled=(last - at) % every == 0,
        )
        for at, (name, rank) in enumerate(ranks)
    ]
