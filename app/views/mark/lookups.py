"""The lines that the Mark page's lists show."""

from ... import search
from ...domain.competitors import Competitor
from ...domain.event import Event
from ...domain.papers import Status
from ...domain.points import show_points
from ...domain.text import join_with_dots
from ...scoring.results import Results
from ...scoring.rounds import RoundResult
from ..widgets.people_list import PersonLine

MOST_MATCHES = 14
_LAST_ENTERED = 6


def paper_text(result: RoundResult, entrant_id: str) -> str:
    paper = result.pile.get(entrant_id)
    if paper is None or not paper.solved:
        return paper.status.value if paper else ""
    round_ = result.round
    doubtful = (
        paper.total_differs(round_)
        or paper.unmarked(round_)
        or paper.shifted_from
        or paper.to_look_at_again(round_)
    )
    return ("⚠ " if doubtful else "") + show_points(result.scores[entrant_id])


def line_for(competitor: Competitor, aside: str = "", round_id: str = "") -> PersonLine:
    return PersonLine(competitor.id, competitor.number, competitor.name, aside, round_id)


def competitor_lines(results: Results, round_id: str, query: str, *, scores: bool = True) -> list[PersonLine]:
    found = (
        search.find_entrants(results.event, round_id, query)[:MOST_MATCHES]
        if query and round_id in results.rounds
        else []
    )
    return [
        line_for(who, join_with_dots(paper_text(results.rounds[round_id], who.id) * scores, who.country))
        for who in found
    ]


def narrowed(lines: list[PersonLine], query: str) -> list[PersonLine]:
    if search.is_number(query):
        return [line for line in lines if str(line.number).startswith(query)]
    wanted = search.words(query)
    return [
        line
        for line in lines
        if all(any(w.startswith(start) for w in search.words(line.name)) for start in wanted)
    ]


def round_lines(results: Results, query: str) -> list[PersonLine]:
    lines = []
    for position, round_ in enumerate(results.event.rounds, 1):
        progress = results.progress(round_.id)
        lines.append(
            PersonLine(
                round_.id,
                position,
                join_with_dots(round_.name, round_.author),
                f"{progress.papers_in} / {progress.expected}",
            )
        )
    return narrowed(lines, query)


def newest_first(event: Event, round_id: str) -> list[Competitor]:
    pile = event.pile(round_id)
    stamped = [
        (paper.entered.revision, who)
        for who in event.entrants(round_id)
        if (paper := pile.get(who.id)) and paper.entered
    ]
    return [who for _, who in sorted(stamped, key=lambda pair: (-pair[0], -pair[1].number))]


def last_entered(results: Results, round_id: str) -> list[PersonLine]:
    result = results.rounds[round_id]
    people = newest_first(results.event, round_id)
    entered = [who for who in people if result.pile[who.id].status is not Status.SAT_OUT or who is people[0]]
    return [line_for(who, paper_text(result, who.id), round_id) for who in entered[:_LAST_ENTERED]]


def round_to_start_with(results: Results) -> str:
    """The first pile that is begun and not finished, or else the first that is not finished."""
    waiting = [(r, results.progress(r.id)) for r in results.event.rounds if not r.continuous]
    waiting = [(r, progress) for r, progress in waiting if progress.missing]
    begun = [r for r, progress in waiting if progress.papers_in]
    candidates = [*begun, *(r for r, _ in waiting), *results.event.rounds]
    return candidates[0].id if candidates else ""
