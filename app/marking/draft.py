"""A half-entered paper. It counts for nothing until it is finished."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ..domain.marks import Mark
from ..domain.points import Points


@dataclass(frozen=True)
class Draft:
    round_id: str
    entrant_id: str
    marks: dict[str, Mark]
    part_key: str  # where the cursor stood; empty past the last mark
    typed: str
    giving_points: bool
    typing_answers: bool
    as_total: bool
    total: Points | None  # a handwritten total that the marks have yet to meet
    seen: str  # the digest of the saved paper that the draft began from
    minutes_left: int = 0
    minor_mistake: bool = False
    # The sheet's evidence, in the shapes that JSON holds.
    judged: dict[str, tuple[Mark, Sequence[str]]] = field(default_factory=dict)
    attempts: Sequence[tuple[dict[str, Mark], Mark]] = ()
    keyed_after: dict[str, int] = field(default_factory=dict)
