"""One competitor's booklet for one round, as the marker saw it. Points are derived, never stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

from . import limits
from .identity import paper_id
from .marks import Mark
from .points import Points, show_points
from .refusal import Refusal, counted
from .rounds import ListedPart, Round
from .stamps import Check, Stamp, digest
from .text import check_length


class Status(StrEnum):
    MARKED = "marked"
    TOTAL = "total"  # a total stands in for the marks
    ABSENT = "absent"  # counts 0
    SAT_OUT = "sat out"  # no paper is expected


@dataclass(frozen=True, slots=True)
class Adjustment:
    """Points that the jury adds to a paper, or takes from it."""

    points: Points
    reason: str

    def __post_init__(self) -> None:
        if not self.reason:
            raise Refusal("An adjustment needs a reason. Say why.")
        check_length(self.reason, "reason", limits.NOTE_LENGTH)

    def __str__(self) -> str:
        return f"{'+' * (self.points > 0)}{show_points(self.points)} ({self.reason})"


@dataclass(frozen=True, slots=True)
class Paper:
    round_id: str
    entrant_id: str
    status: Status = Status.MARKED
    marks: Mapping[str, Mark] = field(default_factory=dict)
    # The handwritten total of a marked paper, or the score of one entered as a total.
    total: Points | None = None
    entered: Stamp | None = None
    check: Check | None = None
    # The digest at which the handwritten total was last accounted for. Without it, revaluing one puzzle
    # would put every cover of the round in doubt.
    reconciled: str = ""
    adjustment: Adjustment | None = None
    minutes_left: int = 0
    minor_mistake: bool = False

    @property
    def id(self) -> str:
        return paper_id(self.round_id, self.entrant_id)

    @property
    def solved(self) -> bool:
        """There was a booklet to mark."""
        return self.status in (Status.MARKED, Status.TOTAL)

    @property
    def digest(self) -> str:
        """The same for two papers that say the same, whoever entered them."""
        return digest(
            [self.status, sorted(self.marks.items()), self.total, self.minutes_left, self.minor_mistake]
        )

    @property
    def checked(self) -> Stamp | None:
        return self.check.stamp if self.check and self.check.digest == self.digest else None

    @property
    def handed_in(self) -> str:
        """Such as "7 minutes left and a minor mistake", where a time bonus was claimed."""
        claim = f"{counted(self.minutes_left, 'minute')} left{' and a minor mistake' * self.minor_mistake}"
        return claim * bool(self.minutes_left)

    def unmarked(self, round_: Round) -> list[ListedPart]:
        if self.status is not Status.MARKED:
            return []
        return [part for part in round_.scoring_parts if part.key not in self.marks]

    def total_differs(self, round_: Round) -> bool:
        """The flag on a paper that was saved against its handwritten total."""
        if self.status is not Status.MARKED or self.total is None:
            return False
        return self.total != cover_sum(round_, self.marks) and self.reconciled != self.digest

    def as_entered(self, stamp: Stamp | None, round_: Round, saved: "Paper | None" = None) -> Self:
        """Ready to store in place of `saved`, whose adjustment stays and whose check does not."""
        agrees = self.status is Status.MARKED and self.total == cover_sum(round_, self.marks)
        return replace(
            self,
            entered=stamp,
            check=None,
            reconciled=self.digest if agrees else "",
            adjustment=(self.adjustment or (saved.adjustment if saved else None)) if self.solved else None,
        )

    def remarked(self, marks: Mapping[str, Mark | None], stamp: Stamp, round_: Round) -> Self:
        """With some parts marked anew. Overruling a mark on purpose explains why the cover now differs."""
        merged = {key: mark for key, mark in {**self.marks, **marks}.items() if mark is not None}
        if merged == self.marks:
            return self
        paper = replace(self, marks=merged).as_entered(stamp, round_)
        return (
            paper
            if self.total is None or self.total_differs(round_)
            else replace(paper, reconciled=paper.digest)
        )


def digest_of(paper: Paper | None) -> str:
    return paper.digest if paper else ""


def cover_sum(round_: Round, marks: Mapping[str, Mark]) -> Points:
    """The sum that a marker writes on the cover. It follows the booklet, so a void puzzle is in it, while
    ranked puzzles and the time bonus are not."""
    earned = sum(part.kind.points_for(marks[part.key]) for part in round_.parts if part.key in marks)
    return max(0, earned + round_.penalty(marks, round_.parts))


def describe(paper: Paper, round_: Round) -> str:
    if paper.status is Status.MARKED:
        return f"marks worth {show_points(cover_sum(round_, paper.marks))}"
    return f"a total of {show_points(paper.total or 0)}" if paper.solved else paper.status.value
