"""Giving a round the puzzles of a booklet."""

from collections import defaultdict
from dataclasses import replace

from ...domain.event import Event
from ...domain.kinds import AnswerKey, Whole
from ...domain.points import show_points
from ...domain.refusal import listed
from ...domain.rounds import Part, Puzzle, Round
from ...search import words
from ..plan import Item, Outcome, Plan
from .reading import Booklet


def plan_puzzles(source: str, booklet: Booklet, event: Event, round_: Round, *, may_lose_marks: bool) -> Plan:
    """A puzzle that the round has already keeps its identity, and with it its marks, note and answer key."""
    plan, earlier = Plan(source, warnings=list(booklet.warnings)), defaultdict(list)
    if not booklet.puzzles:
        plan.refuse(
            "no puzzles were found. Each needs a line with its name and points, such as “Tapa 30 points”."
        )
        return plan
    for puzzle in round_.puzzles:
        earlier[words(puzzle.name)].append(puzzle)
    puzzles = []
    for read in booklet.puzzles:
        old = earlier[words(read.name)].pop(0) if earlier[words(read.name)] else None
        puzzles.append(new := _revised(old, read) if old else read)
        outcome = Outcome.ADDED if old is None else Outcome.UNCHANGED if new == old else Outcome.CHANGED
        worth = "?" if new.incomplete else show_points(new.maximum)
        plan.items.append(Item(outcome, f"{len(puzzles)} {new.name}: {worth}", booklet.lines.get(read.id, 0)))
    stated, author = booklet.stated_total or round_.stated_total, round_.author or booklet.author
    plan.rounds.append(made := replace(round_, puzzles=tuple(puzzles), stated_total=stated, author=author))
    if gone := [puzzle.name for left in earlier.values() for puzzle in left]:
        plan.warnings.append(f"No longer in the list of {round_.name}: {listed(gone)}.")
    plan.warnings += made.warnings
    lost = {part.key for part in round_.parts} - {part.key for part in made.parts}
    if (count := event.papers_marked_for(round_.id, lost)) and not may_lose_marks:
        plan.refuse(
            f"papers of {round_.name} would lose marks ({count} of them). To go ahead, import with --replace."
        )
    return plan


def _revised(old: Puzzle, read: Puzzle) -> Puzzle:
    if read.incomplete and (not old.incomplete or read.incomplete == old.incomplete):
        return old
    parts = read.parts
    if len(old.parts) == len(parts):
        parts = tuple(map(_revised_part, old.parts, parts))
    return replace(
        old, name=read.name if read.name.casefold() != old.name.casefold() else old.name, parts=parts
    )


def _revised_part(old: Part, read: Part) -> Part:
    if isinstance(old.kind, AnswerKey) and type(read.kind) is Whole:
        return replace(old, kind=replace(old.kind, points=read.kind.points))
    return old.with_kind(read.kind)
