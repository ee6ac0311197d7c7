"""What orders equal totals, and the play-off that reorders the top."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from ..domain.event import Event
from ..domain.rules import TIME_LEFT, tie_break_round
from .ranks import Key
from .rounds import RoundResult
from .totals import Totals

NO_PAPER = -1  # below a paper with 0

Metric = Callable[[Event, Sequence[RoundResult], Totals], Mapping[str, int]]


def without_bonuses(event: Event, rounds: Sequence[RoundResult]) -> Totals:
    return Totals(event.rules, [_without_bonus(r) if r.round.bonus else r for r in rounds], event.competitors)


def _without_bonus(result: RoundResult) -> RoundResult:
    """A puzzle with a minor mistake still scores 0."""
    scores = {who: replace(result.working(result.pile[who]), bonus=0).score for who in result.counted}
    return replace(result, known_scores=scores)


def last_rounds(event: Event, rounds: Sequence[RoundResult]) -> dict[str, RoundResult]:
    """By competitor, the last of these that their division solves."""
    return {who: result for result in rounds for who in event.entrants_by_id(result.round)}


def _last_round(event: Event, rounds: Sequence[RoundResult], totals: Totals) -> dict[str, int]:
    return {who: last.scores.get(who, NO_PAPER) for who, last in last_rounds(event, rounds).items()}


def _best_round(event: Event, rounds: Sequence[RoundResult], totals: Totals) -> dict[str, int]:
    piles = [totals.by_round[result.round.id] for result in rounds]
    return {
        who: max((pile.get(who, NO_PAPER) for pile in piles), default=NO_PAPER) for who in event.competitors
    }


def _round_wins(event: Event, rounds: Sequence[RoundResult], totals: Totals) -> dict[str, int]:
    wins = Counter(who for result in rounds for who in result.scores if result.won(who))
    return {who: wins[who] for who in event.competitors}


def _time_left(event: Event, rounds: Sequence[RoundResult], totals: Totals) -> dict[str, int]:
    seconds = dict.fromkeys(event.competitors, 0)
    for result in rounds:
        for who, paper in result.pile.items():
            if result.round.id not in totals.dropped.get(who, ()):
                seconds[who] += paper.time_left
    return seconds


_METRICS: dict[str, Metric] = {
    "without-bonus": lambda event, rounds, _: without_bonuses(event, rounds).of_competitors,
    "last-round": _last_round,
    "round-wins": _round_wins,
    "best-round": _best_round,
    TIME_LEFT: _time_left,
}


def named_round(event: Event, tie_break: str) -> str:
    """The identity of the round in "round:2". Empty if the event has none there."""
    position = tie_break_round(tie_break) or 0
    return event.rounds[position - 1].id if 1 <= position <= len(event.rounds) else ""


def measure(tie_break: str, event: Event, rounds: Sequence[RoundResult], totals: Totals) -> Mapping[str, int]:
    """`rounds` are the individual ones."""
    if tie_break in _METRICS:
        return _METRICS[tie_break](event, rounds, totals)
    return next((result.scores for result in rounds if result.round.id == named_round(event, tie_break)), {})


def with_play_off(keys: dict[str, Key], order: Sequence[str]) -> dict[str, Key]:
    """Those named share out the places that they hold between them, so nobody else is passed."""
    named = [who for who in order if who in keys]
    if not named:
        return keys
    places = sorted((keys[who] for who in named), reverse=True)
    taken = {
        who: (*place, len(named) - at) for at, (who, place) in enumerate(zip(named, places, strict=True))
    }
    return {who: taken.get(who) or (*key, 0) for who, key in keys.items()}


def deciding_tie_breaks(keys: Mapping[str, Key], tie_breaks: Sequence[str]) -> dict[str, str]:
    """For each competitor in a tie that was split, the last tie-break needed to part them from a neighbour."""
    depth: dict[Key, int] = {}
    for _, tied in groupby(sorted(set(keys.values())), lambda key: key[0]):
        for one, other in pairwise(tied):
            at = next(at for at in range(1, len(one)) if one[at] != other[at])
            depth[one], depth[other] = max(at, depth.get(one, 0)), at
    return {who: tie_breaks[depth[key] - 1] for who, key in keys.items() if key in depth}
