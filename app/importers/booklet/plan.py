"""Giving a round the puzzles of a booklet."""

from dataclasses import dataclass, replace

from ...domain.event import Event
from ...domain.points import Points, local_points
from ...domain.refusal import listed, quoted
from ...domain.remedies import Remedy, advise
from ...domain.rounds import Puzzle, Round
from ...language import tr, translatable
from ..plan import Item, Outcome, Plan
from .reading import Booklet
from .revision import part_pairs, revised, revision_of


@dataclass(frozen=True)
class RoundDetails:
    name: str
    author: str
    minutes: int | None
    stated_total: Points | None

    def given_to(self, round_: Round) -> Round:
        return replace(
            round_, name=self.name, author=self.author, minutes=self.minutes, stated_total=self.stated_total
        )


def filled_in(round_: Round, booklet: Booklet) -> RoundDetails:
    """The round's own name, author and minutes stand. A total belongs to the list, so the booklet's is taken."""
    return RoundDetails(
        round_.name,
        round_.author or booklet.author,
        round_.minutes or booklet.minutes,
        booklet.stated_total or round_.stated_total,
    )


def plan_puzzles(
    source: str,
    booklet: Booklet,
    event: Event,
    round_: Round,
    *,
    may_lose_marks: bool,
    details: RoundDetails | None = None,
) -> Plan:
    """A puzzle that the round has already keeps its identity, and with it its marks, note and answer key."""
    plan = Plan(source, warnings=list(booklet.warnings))
    if not booklet.puzzles:
        plan.refuse(
            tr("no puzzles were found. Each needs a line with its name and points, such as “Tapa 30 points”.")
        )
        return plan
    revision = revision_of(round_.puzzles, booklet.puzzles)
    pairs = [(revision.earlier.get(at), read) for at, read in enumerate(booklet.puzzles)]
    puzzles = tuple(revised(old, read) if old else read for old, read in pairs)
    made = replace((details or filled_in(round_, booklet)).given_to(round_), puzzles=puzzles)
    plan.rounds.append(made)
    for (old, read), new in zip(pairs, puzzles, strict=True):
        plan.items.append(_item(old, new, made.puzzle_labels[new.id], booklet.lines.get(read.id, 0)))
    if gone := [
        p.name for p in round_.puzzles if p.id not in made.puzzle_labels and p not in revision.unclear
    ]:
        plan.warnings.append(
            tr("No longer in the list of {round}: {list}.", round=round_.name, list=listed(gone))
        )
    split_anew = [old for old, read in pairs if old and not read.incomplete and part_pairs(old, read) is None]
    _guard_marks(plan, event, round_, revision.unclear + split_anew, may_lose_marks=may_lose_marks)
    plan.warnings += made.warnings
    if details is None:
        plan.notes += _not_taken(made, booklet)
    return plan


def _not_taken(round_: Round, booklet: Booklet) -> list[str]:
    offered = {
        translatable("The cover gives the title {theirs}. The round keeps {own}."): (
            booklet.title,
            round_.name,
        ),
        translatable("The cover gives the author {theirs}. The round keeps {own}."): (
            booklet.author,
            round_.author,
        ),
        translatable("The cover gives the minutes {theirs}. The round keeps {own}."): (
            booklet.minutes,
            round_.minutes,
        ),
    }
    return [
        tr(message, theirs=quoted(theirs), own=quoted(own))
        for message, (theirs, own) in offered.items()
        if theirs and theirs != own
    ]


def _item(old: Puzzle | None, new: Puzzle, label: str, line: int) -> Item:
    outcome = Outcome.ADDED if old is None else Outcome.UNCHANGED if new == old else Outcome.CHANGED
    text = f"{label} {new.name}: {'?' if new.incomplete else local_points(new.maximum)}"
    if old and old.maximum not in (0, new.maximum):
        text = tr("{new}, in place of {old}", new=text, old=local_points(old.maximum))
    return Item(outcome, text, line)


def _guard_marks(
    plan: Plan, event: Event, round_: Round, unclear: list[Puzzle], *, may_lose_marks: bool
) -> None:
    """A mark is dropped, with consent, rather than put on a puzzle that it may not belong to."""
    lost = {part.key for part in round_.parts} - {part.key for part in plan.rounds[0].parts}
    count = event.papers_marked_for(round_.id, lost)
    names = listed([f"{round_.puzzle_labels[puzzle.id]} {puzzle.name}" for puzzle in unclear])
    doubt = tr("The new list does not show which of its puzzles or parts were {names}.", names=names)
    if count and not may_lose_marks:
        problem = tr("papers of {round} would lose marks ({count} of them).", round=round_.name, count=count)
        if unclear:
            problem = " ".join([problem, doubt, tr("To keep their marks, make this change in Setup.")])
        plan.refuse(advise(" ".join([problem, tr("To go ahead, say so.")]), Remedy.REPLACE))
    elif unclear and (
        count or any(puzzle.note or any(part.kind.terms for part in puzzle.parts) for puzzle in unclear)
    ):
        plan.warnings.append(" ".join([doubt, tr("They start afresh, without their marks or answer keys.")]))
