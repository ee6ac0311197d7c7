"""What a results desk has done beside marking: checks, protests, a final round and sheets on the wall."""

from dataclasses import replace

from ...domain.event import Event
from ...domain.marks import RIGHT, WRONG
from ...domain.papers import Paper
from ...domain.printouts import Request
from ...domain.protests import Protest, Ruling
from ...domain.rounds import ListedPart, Round
from ...domain.stamps import Check
from ...language import tr
from ...review.moves import effect_text
from ...scoring.results import Results
from ..finalising import with_lock
from ..printouts import with_printouts
from .papers import BEING_MARKED, stamp_after


def _with_best_papers_checked(results: Results) -> Event:
    """In the rounds before the one that is being marked, by a second marker."""
    checked = []
    for round_ in results.event.rounds[:BEING_MARKED]:
        result, stamp = results.rounds[round_.id], replace(stamp_after(round_, 3), by=tr("the second marker"))
        best = (result.pile[who] for who in result.ranks if result.won(who))
        checked += [replace(paper, check=Check(stamp, paper.digest)) for paper in best]
    return results.event.with_papers(checked)


def _first_marked(event: Event, round_: Round, mark: str) -> tuple[Paper, ListedPart] | None:
    papers = event.pile(round_.id).values()
    return next(
        ((paper, part) for paper in papers for part in round_.parts if paper.marks.get(part.key) == mark),
        None,
    )


def _with_upheld_protest(results: Results, round_: Round) -> Event:
    """On a mark that is right now, and had been entered as wrong."""
    event = results.event
    if not (found := _first_marked(event, round_, RIGHT)):
        return event
    paper, part = found
    before = Results(event.with_papers([replace(paper, marks={**paper.marks, part.key: WRONG})]), results)
    logged = Protest(
        round_.id, paper.entrant_id, part.key, tr("The solution is in the margin."), stamp_after(round_, 3)
    )
    effect = effect_text(before, results, round_.id, paper.entrant_id)
    return event.with_protest(
        replace(logged, ruling=Ruling.UPHELD, decided=stamp_after(round_, 3.5), effect=effect)
    )


def _with_last_protest(event: Event, round_: Round, is_decided: bool) -> Event:
    if not (found := _first_marked(event, round_, WRONG)):
        return event
    paper, part = found
    protest = Protest(
        round_.id, paper.entrant_id, part.key, tr("That line was rubbed out."), stamp_after(round_, 2.5)
    )
    if is_decided:
        protest = replace(
            protest,
            ruling=Ruling.REJECTED,
            note=tr("It is still plain to see."),
            decided=stamp_after(round_, 3),
        )
    return event.with_protest(protest)


def with_desk_work(event: Event, *, finished: bool) -> Event:
    """It changes no score. Part-way through the night, it leaves one protest open."""
    first, second, *_ = event.rounds
    previous, current = event.rounds[BEING_MARKED - 1 : BEING_MARKED + 1]
    results = Results(event)
    event = _with_upheld_protest(Results(_with_best_papers_checked(results), results), second)
    event = _with_last_protest(event, current, is_decided=finished)
    event = with_lock(Results(event, results), first.id, stamp_after(first, 5))
    sheets = [Request("round", first.id), Request("round", previous.id), Request("standings")]
    return with_printouts(event, Results(event, results), sheets, stamp_after(current, 2.5))
