"""What must hold of an event after any change, whether it was typed, imported or undone.

Only what the change touched is examined, so an older problem never blocks an unrelated paper.
"""

from . import limits
from .event import Event
from .locks import check_locks
from .papers import Paper, Status
from .refusal import Refusal, quoted
from .rounds import Round
from .rules import tie_break_round


def check_change(before: Event, after: Event) -> None:
    limits.check_count(len(after.rounds), limits.ROUNDS, "rounds")
    limits.check_count(len(after.competitors), limits.COMPETITORS, "competitors")
    limits.check_count(len(after.breaks), limits.BREAKS, "timetable entries")
    if after.competitors is not before.competitors:
        _check_numbers(before, after)
    check_locks(before, after)
    _check_nothing_is_orphaned(before, after)
    if (problem := tie_break_problem(after)) and problem != tie_break_problem(before):
        raise Refusal(problem)
    rounds_before = {round_.id: round_ for round_ in before.rounds}
    for round_ in after.rounds:
        old, old_pile, pile = rounds_before.get(round_.id), before.pile(round_.id), after.pile(round_.id)
        if round_ is not old or pile is not old_pile:
            _check_papers(before, after, old, round_)


def tie_break_problem(event: Event) -> str:
    for tie_break in event.rules.tie_breaks:
        position = tie_break_round(tie_break)
        if position is not None and (
            not 1 <= position <= len(event.rounds) or event.rounds[position - 1].team
        ):
            return (
                f"The tie-break {quoted(tie_break)} needs an individual round {position}, and the event would have none. "
                "Change tie_breaks first."
            )
    return ""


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
        for id_ in (*before.competitors, *before.teams):
            if not after.has_entrant(id_) and after.papers_of(id_):
                raise Refusal(f"{before.competitor(id_)} has papers. Remove or move them first.")
    for round_id, pile in after.piles.items():
        if pile and pile is not before.pile(round_id):
            after.round(round_id)


def _check_papers(before: Event, after: Event, old: Round | None, round_: Round) -> None:
    old_pile = before.pile(round_.id)
    for who, paper in after.pile(round_.id).items():
        untouched = paper is old_pile.get(who)
        if untouched and round_ is old:
            continue
        if (problem := paper_problem(after, round_, paper)) and not (
            untouched and old and paper_problem(before, old, paper)
        ):
            raise Refusal(problem)


def paper_problem(event: Event, round_: Round, paper: Paper) -> str:
    if not event.has_entrant(paper.entrant_id):
        return "That competitor has been removed from the event. Add them again, or undo the removal."
    owner = event.competitor(paper.entrant_id)
    if owner.id not in event.entrants_by_id(round_):
        kind = "a team round" if round_.team else "an individual round"
        return f"As {kind}, {round_.name} can have no paper of {owner}. Remove or move that paper."
    if paper.status is Status.TOTAL and (paper.total is None or paper.total < 0):
        return f"The paper of {owner} in {round_.name} has no score. Give a total of 0 or more."
    for part in round_.parts:
        mark = paper.marks.get(part.key)
        if mark is not None and not part.kind.allows(mark):
            return f"The mark of {owner} for {part} in {round_.name} would be impossible. Correct that paper first."
    return ""
