"""One competitor's booklet for one round, as the marker saw it. Points are derived, never stored."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from .identity import paper_id
from .marks import Mark
from .points import Points
from .rounds import ListedPart, Round


class Status(StrEnum):
    MARKED = "marked"
    TOTAL = "total"  # a total stands in for the marks
    ABSENT = "absent"  # counts 0
    SAT_OUT = "sat out"  # no paper is expected


@dataclass(frozen=True, slots=True)
class Stamp:
    """Who did it. The time is for people to read; order comes from the revision, never from a clock."""

    by: str
    at: str
    revision: int

    def __str__(self) -> str:
        return f"{self.by or 'an unnamed marker'}, {datetime.fromisoformat(self.at):%a %H:%M}"


@dataclass(frozen=True, slots=True)
class Check:
    """A second marker's confirmation, which holds only for the content that it covered."""

    stamp: Stamp
    digest: str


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
        content = json.dumps([self.status, sorted(self.marks.items()), self.total])
        return hashlib.sha256(content.encode()).hexdigest()[:16]

    @property
    def checked(self) -> Stamp | None:
        return self.check.stamp if self.check and self.check.digest == self.digest else None

    def unmarked(self, round_: Round) -> list[ListedPart]:
        if self.status is not Status.MARKED:
            return []
        return [part for part in round_.parts if part.key not in self.marks]

    def total_differs(self, round_: Round) -> bool:
        """The flag on a paper that was saved against its handwritten total."""
        if self.status is not Status.MARKED or self.total is None:
            return False
        return self.total != cover_sum(round_, self.marks)


def digest_of(paper: Paper | None) -> str:
    return paper.digest if paper else ""


def cover_sum(round_: Round, marks: Mapping[str, Mark]) -> Points:
    """The sum that a marker writes on the cover, which leaves out ranked puzzles."""
    return sum(part.kind.points_for(marks[part.key]) for part in round_.parts if part.key in marks)
