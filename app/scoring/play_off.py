"""Who goes into the play-off, and when each of them starts."""

from dataclasses import dataclass
from fractions import Fraction

from ..domain.competitors import Competitor, Participation
from ..domain.points import half_up
from ..domain.rules import PlayOffStarts
from .results import Results, Standing
from .standing import by_division


@dataclass(frozen=True)
class Finalist:
    standing: Standing
    delay: int  # after the leader, in seconds


@dataclass(frozen=True)
class PlayOff:
    division: str
    finalists: list[Finalist]  # in starting order
    tied: list[Competitor]  # for the last place, if that brings in more than the rules allow
    finishing_order: list[str]  # the finalists' ids; empty until it has been played


def play_offs(results: Results) -> list[PlayOff]:
    """One for each division in which anyone has points."""
    rule = results.event.rules.play_off_starts
    if rule is None:
        return []
    official = results.among(lambda who: who.official and who.participation is Participation.COMPETING)
    candidates = by_division(standing for standing in official if standing.rank and standing.total)
    return [_play_off(results, rule, division, standings) for division, standings in candidates.items()]


def _play_off(results: Results, rule: PlayOffStarts, division: str, standings: list[Standing]) -> PlayOff:
    """The finishing order only shares out the finalists' own places, so it changes neither who they are nor their starts."""
    chosen = [standing for standing in standings if (standing.rank or 0) <= rule.finalists]
    tied = (
        [each.competitor for each in chosen if each.rank == chosen[-1].rank]
        if chosen[rule.finalists :]
        else []
    )
    chosen.sort(key=lambda each: each.competitor.list_order)
    chosen.sort(key=lambda each: results.keys_on_points[each.competitor.id], reverse=True)
    leader, widest_gap = chosen[0].total, chosen[0].total - chosen[-1].total

    def delay(standing: Standing) -> int:
        exact = rule.longest_delay * (leader - standing.total) / widest_gap if widest_gap else Fraction(0)
        return half_up(exact.numerator, exact.denominator, 0)

    # An order that lacks a finalist is a jury's, such as the one that settled who plays.
    ids = {standing.competitor.id for standing in chosen}
    order = [id_ for id_ in results.event.play_off if id_ in ids]
    finalists = [Finalist(standing, delay(standing)) for standing in chosen]
    return PlayOff(division, finalists, tied, order if len(order) == len(ids) else [])
