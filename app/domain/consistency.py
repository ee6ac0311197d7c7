"""What must hold of an event after any change, whether it was typed, imported or undone.

Only what the change touched is examined, so an older problem never blocks an unrelated paper.
"""

from collections.abc import Iterable

from . import limits
from .event import Event
from .papers import Paper, Status
from .refusal import Refusal
from .rounds import Round


def check_change(before: Event, after: Event) -> None:
    limits.check_count(len(after.rounds), limits.ROUNDS, "rounds")
    limits.check_count(len(after.competitors), limits.COMPETITORS, "competitors")
    limits.check_count(len(after.breaks), limits.BREAKS, "timetable entries")
    if after.competitors is not before.competitors:
        _check_numbers(before, after)
    _check_nothing_is_orphaned(before, after)
    rounds_before = {round_.id: round_ for round_ in before.rounds}
    for round_ in after.rounds:
        old_pile, pile = before.pile(round_.id), after.pile(round_.id)
        if round_ is not rounds_before.get(round_.id):
            _check_papers(after, round_, pile.values())
        elif pile is not old_pile:
            _check_papers(after, round_, (p for p in pile.values() if p is not old_pile.get(p.entrant_id)))


def check_later_marks_survive(before: Event, after: Event, since: int) -> None:
    """An undo may not take away a part that was marked after the revision that it goes back on."""
    remaining = {part.key for round_ in after.rounds for part in round_.parts}
    for round_ in before.rounds:
        for part in (part for part in round_.parts if part.key not in remaining):
            for paper in after.pile(round_.id).values():
                if part.key in paper.marks and paper.entered and paper.entered.revision > since:
                    raise Refusal(
                        f"{part} has been marked since, by {paper.entered}. Change it in Setup instead."
                    )


def _check_numbers(before: Event, after: Event) -> None:
    kept = {c.id for c in before.competitors.values() if c == after.competitors.get(c.id)}
    holders = {after.competitors[id_].number: after.competitors[id_] for id_ in kept}
    for competitor in after.roster:
        if competitor.id not in kept and holders.setdefault(competitor.number, competitor) is not competitor:
            holder = holders[competitor.number]
            raise Refusal(
                f"Number {holder.number} belongs to {holder.name}. Give {competitor.name} a free one."
            )


def _check_nothing_is_orphaned(before: Event, after: Event) -> None:
    for round_ in before.rounds:
        if after.pile(round_.id) and not after.has_round(round_.id):
            raise Refusal(f"{round_.name} has papers. Remove or move them first.")
    if after.competitors is not before.competitors:
        for id_ in before.competitors.keys() - after.competitors.keys():
            if after.papers_of(id_):
                raise Refusal(f"{before.competitors[id_]} has papers. Remove or move them first.")
    for round_id, pile in after.piles.items():
        if pile and pile is not before.pile(round_id):
            after.round(round_id)


def _check_papers(event: Event, round_: Round, papers: Iterable[Paper]) -> None:
    for paper in papers:
        owner = event.competitor(paper.entrant_id)
        if paper.status is Status.TOTAL:
            _check_total(round_, paper, str(owner))
        for part in round_.parts:
            mark = paper.marks.get(part.key)
            if mark is not None and not part.kind.allows(mark):
                raise Refusal(
                    f"The mark of {owner} for {part} in {round_.name} would be impossible. "
                    "Correct that paper first."
                )


def _check_total(round_: Round, paper: Paper, owner: str) -> None:
    if paper.total is None or paper.total < 0:
        raise Refusal(f"The paper of {owner} in {round_.name} has no score. Give a total of 0 or more.")
