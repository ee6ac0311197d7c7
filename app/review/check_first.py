"""The papers on which a mistake would matter most."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..domain.awards import AwardFor
from ..domain.rules import SUM
from ..language import tr
from ..scoring.results import Results, Standing, ranking_title
from .awards import ranking_for, usual_title

# Those this near to a prize could take it, if one of their papers is short of points.
_PLACES_BELOW_A_PRIZE = 2


@dataclass(frozen=True, slots=True)
class ToCheck:
    round_id: str
    entrant_id: str
    why: str

    @property
    def id(self) -> str:
        return f"{self.round_id} {self.entrant_id}"


def check_first(results: Results) -> list[ToCheck]:
    queue: dict[str, ToCheck] = {}
    for item in (*_best_papers(results), *_near_prizes(results)):
        result = results.rounds[item.round_id]
        paper = result.pile.get(item.entrant_id)
        if paper and paper.solved and item.entrant_id not in result.checked:
            queue.setdefault(item.id, item)
    return list(queue.values())


def _best_papers(results: Results) -> Iterator[ToCheck]:
    why = (
        tr("wins the round")
        if results.event.rules.scoring == SUM
        else tr("best of the round: it scales every score")
    )
    for round_id, result in results.rounds.items():
        yield from (ToCheck(round_id, who, why) for who in result.ranks if result.won(who))


def _prize_rankings(results: Results) -> list[tuple[str, list[Standing], int]]:
    """Each with its title and its number of prizes."""
    event = results.event
    if event.ceremony is None:
        return [
            (ranking_title(name), standings, event.rules.prize_places)
            for name, standings in results.prize_lists
        ]
    on_totals = (
        each for each in event.ceremony.awards if each.has_places and each.given_for is not AwardFor.ROUND
    )
    return [
        (each.name or usual_title(event, each), ranking_for(results, each), each.places) for each in on_totals
    ][::-1]


def _near_prizes(results: Results) -> Iterator[ToCheck]:
    for title, standings, places in _prize_rankings(results):
        last = places + _PLACES_BELOW_A_PRIZE
        for standing in (s for s in standings if s.rank and s.rank <= last and s.total):
            why = tr(
                "could change a prize: rank {rank}, {ranking}",
                rank=standing.rank,
                ranking=title,
            )
            yield from (
                ToCheck(id_, who, why) for who in _counting_for(results, standing) for id_ in results.rounds
            )


def _counting_for(results: Results, standing: Standing) -> list[str]:
    who = standing.competitor
    members = results.event.members(who) if who.id in results.event.teams else []
    return [who.id, *(member.id for member in members)]
