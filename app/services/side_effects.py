"""What the write gate adds to every change, whichever service, import or form it comes from."""

from dataclasses import replace
from typing import NamedTuple

from ..domain.event import Event
from ..domain.papers import Status
from ..domain.phrases import phrase, phrase_list
from ..domain.rounds import Part, Puzzle
from ..review.causes import no_longer_final
from ..scoring.results import Results


class WithSideEffects(NamedTuple):
    event: Event
    reopening: str  # a sentence that names the final rounds which this reopens, and why; or empty


def with_side_effects(before: Results, after: Event) -> WithSideEffects:
    if after.rounds is not before.event.rounds:
        after = _flagging_outdated_totals(before.event, _remembering_first_answers(before.event, after))
    return _reopening_changed_rounds(before, after)


def _flagging_outdated_totals(before: Event, after: Event) -> Event:
    """A paper entered as one total cannot follow a change to a puzzle's points or key, so it is flagged.

    Adding a puzzle or completing one flags nothing: that only tells Tallyroom what the booklet said all along.
    """
    for old in (round_ for round_ in before.rounds if after.has_round(round_.id)):
        now = {part.key: (part.kind, part.puzzle.void) for part in after.round(old.id).parts}
        known = (part for part in old.parts if part.key in now and not part.puzzle.incomplete)
        if any(now[part.key] != (part.kind, part.puzzle.void) for part in known):
            totals = (paper for paper in after.pile(old.id).values() if paper.status is Status.TOTAL)
            after = after.with_papers([replace(paper, outdated_total=True) for paper in totals])
    return after


def _remembering_first_answers(before: Event, after: Event) -> Event:
    """A part whose answer key changes keeps the one that it began with: see `Part.first_answers`."""
    earlier = {
        part.key: part for round_ in before.rounds for puzzle in round_.puzzles for part in puzzle.parts
    }

    def remembered(part: Part) -> Part:
        old = earlier.get(part.key, part)
        first = old.first_answers or old.kind.accepted_answers
        return replace(part, first_answers=() if first == part.kind.accepted_answers else first)

    def with_memory(puzzle: Puzzle) -> Puzzle:
        return replace(puzzle, parts=tuple(map(remembered, puzzle.parts)))

    untouched = {id(round_) for round_ in before.rounds}
    for round_ in (each for each in after.rounds if id(each) not in untouched):
        after = after.with_round(replace(round_, puzzles=tuple(map(with_memory, round_.puzzles))))
    return after


def _reopening_changed_rounds(before: Results, after: Event) -> WithSideEffects:
    """A final round's own papers and puzzles cannot change, but new rules or a disqualification can alter its results."""
    if not after.locks or (
        after.rules is before.event.rules and after.competitors is before.event.competitors
    ):
        return WithSideEffects(after, "")
    after = _with_a_basis_in_every_lock(before, after)
    causes = {id_: cause for id_, cause in no_longer_final(before, Results(after, before)).items() if id_}
    if not causes:
        return WithSideEffects(after, "")
    names = phrase_list([after.round(id_).name for id_ in causes], 20)
    reopened = replace(after, locks={id_: lock for id_, lock in after.locks.items() if id_ not in causes})
    distinct = phrase("clauses", clauses=list(dict.fromkeys(causes.values())))
    return WithSideEffects(reopened, phrase("reopens", rounds=names, causes=distinct))


def _with_a_basis_in_every_lock(before: Results, after: Event) -> Event:
    """A round that was finalised in the first file format gets its basis just before that can change."""
    completed = {
        id_: replace(lock, basis=before.basis(id_))
        for id_, lock in after.locks.items()
        if lock.basis is None and id_ in before.rounds and before.is_final(id_)
    }
    return replace(after, locks={**after.locks, **completed}) if completed else after
