"""The event as it stood after one of its rounds."""

from dataclasses import replace

from ..domain.event import Event
from ..domain.papers import Status
from ..domain.rounds import Round
from ..domain.rules import tie_break_round
from .results import Results


def results_after(results: Results, round_id: str) -> Results:
    """With no round, as they are now."""
    event = _after_round(results.event, round_id) if round_id else results.event
    return results if event is results.event else Results(event, results)


def _after_round(event: Event, round_id: str) -> Event:
    """A paper of the continuous round counts from the slot in which it was solved."""
    timed = [round_ for round_ in event.rounds if not round_.continuous]
    if event.round(round_id).continuous or round_id == timed[-1].id:
        return event
    done = timed[: timed.index(event.round(round_id)) + 1]
    continuous = [round_ for round_ in event.rounds if round_.continuous]
    piles = {round_.id: event.pile(round_.id) for round_ in done}
    for round_ in continuous:
        piles[round_.id] = {
            who: p for who, p in event.pile(round_.id).items() if _slot(event, timed, who) in done
        }
    each = event.rules.rounds_each
    rounds = tuple(round_ for round_ in event.rounds if round_.id in piles)
    rules = replace(
        event.rules.with_tie_breaks(lambda names: (name for name in names if _applies(name, event, rounds))),
        rounds_each=each and min(each, sum(not round_.team for round_ in done)),
    )
    return replace(event, rules=rules, rounds=rounds, piles=piles, play_off=(), locks={})


def _applies(tie_break: str, event: Event, rounds: tuple[Round, ...]) -> bool:
    """One that names a later round must not fall on the round that has moved up to its position."""
    at = tie_break_round(tie_break)
    return at is None or rounds[at - 1 : at] == event.rounds[at - 1 : at]


def _slot(event: Event, timed: list[Round], who: str) -> Round:
    """The round that they sat out, or failing that the first in which they have no paper."""
    papers = [
        (round_, event.paper(round_.id, who))
        for round_ in timed
        if not round_.team and event.takes_part(who, round_)
    ]
    sat_out = [round_ for round_, paper in papers if paper and paper.status is Status.SAT_OUT]
    return [*sat_out, *(round_ for round_, paper in papers if paper is None), timed[-1]][0]
