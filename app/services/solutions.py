"""Storing a round's solutions, and reading their pictures."""

from collections.abc import Mapping
from dataclasses import replace

from ..domain.commands import Action
from ..domain.event import Event
from ..domain.refusal import Refusal, listed
from ..domain.rounds import Round
from ..domain.solutions import Solution
from ..domain.stamps import Stamp
from ..language import local_count, tr
from ..models.journal.pictures import read_pictures
from .desk import Desk

Solutions = Mapping[str, Solution | None]  # by the key of a mark; None takes its picture away


def pictures_of(desk: Desk, round_: Round) -> dict[str, bytes]:
    """PNGs by identity. One can be missing from an event that was saved elsewhere with no backup to go on from."""
    with desk.database.reading() as connection:
        return read_pictures(connection, (part.picture for part in round_.parts if part.picture))


def _in_place_of(old: Solution | None, new: Solution | None, *, same_solution: bool) -> Solution | None:
    if old is None or new is None:
        return new or (old and replace(old, removed=True))
    if new.picture == old.picture:
        return replace(old, removed=False)
    is_new_edition = not (same_solution or new.is_cut_from_the_same_grid(old))
    return replace(new, edition=new.picture if is_new_edition else old.edition)


def with_solutions(round_: Round, solutions: Solutions, *, same_solutions: bool = False) -> Round:
    """A picture that replaces another is a changed answer key, unless it is only a better picture of the same."""
    changed = {
        key: _in_place_of(round_.solutions.get(key), new, same_solution=same_solutions)
        for key, new in solutions.items()
    }
    return replace(
        round_, solutions={**round_.solutions, **{key: each for key, each in changed.items() if each}}
    )


def doubts_raised(event: Event, round_id: str, solutions: Solutions) -> str:
    """A sentence on the saved marks that these solutions would put in doubt, or nothing."""
    before = event.round(round_id)
    after = with_solutions(before, solutions)
    replaced = [new for old, new in zip(before.parts, after.parts, strict=True) if old.edition != new.edition]
    papers = event.pile(round_id).values()
    doubts = [
        [part for part in replaced if part.key in p.marks and p.solution_has_changed(part)] for p in papers
    ]
    if not any(doubts):
        return ""
    return tr(
        "This replaces the solution of {parts} after marking. Papers to be looked at again: {count}.",
        parts=listed([str(part) for part in replaced if any(part in each for each in doubts)]),
        count=local_count(sum(map(bool, doubts))),
    )


def set_solutions(
    desk: Desk,
    seen: Round,
    solutions: Solutions,
    pictures: Mapping[str, bytes],
    *,
    same_solutions: bool = False,
) -> bool:
    """`seen` is the round as the preview showed it. False if nothing changes."""

    def decide(event: Event, stamp: Stamp) -> Event:
        round_ = event.round(seen.id)
        if round_.solutions != seen.solutions:
            raise Refusal(
                tr(
                    "The event has changed since this import was previewed. Look at it again, and then import."
                )
            )
        return event.with_round(with_solutions(round_, solutions, same_solutions=same_solutions))

    return desk.change(Action.IMPORT_SOLUTIONS, seen.name, decide, pictures=pictures)
