"""The one ranking function, and how many decimals make its order visible."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import TypeVar

from ..domain.points import half_up

Key = tuple[int, ...]  # a total, then whatever breaks its ties; higher is better
_Score = TypeVar("_Score", int, Key)


def shared_ranks(scores: Mapping[str, _Score]) -> dict[str, int]:
    """Equal scores share a rank, and the next is skipped: 1, 2, 2, 4."""
    first_place: dict[_Score, int] = {}
    for place, score in enumerate(sorted(scores.values(), reverse=True), 1):
        first_place.setdefault(score, place)
    return {who: first_place[score] for who, score in scores.items()}


def telling_decimals(numerators: Iterable[int], denominator: int, least: int) -> dict[int, int]:
    """For each total, the fewest decimals with which no two different totals look alike or out of order."""
    totals = sorted(set(numerators))
    decimals = dict.fromkeys(totals, least)

    def shown(total: int, among: int) -> int:
        scale: int = 10 ** (among - decimals[total])
        return half_up(total, denominator, decimals[total]) * scale

    while True:
        more = set()
        for low, high in pairwise(totals):
            fewest, most = sorted((decimals[low], decimals[high]))
            if shown(low, most) >= shown(high, most):
                more |= {total for total in (low, high) if decimals[total] == fewest}
        if not more:
            return decimals
        for total in more:
            decimals[total] += 1
