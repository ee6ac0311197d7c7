"""A results sheet that was printed, and may be on the wall."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from .basis import Basis
from .identity import new_id
from .stamps import Stamp

TOP = 10  # places that a ceremony reveals


@dataclass(frozen=True, slots=True)
class Request:
    """Which document, with all that changes its content."""

    kind: str
    round_id: str = ""  # for the standings: as they stood after this round
    category: str = ""
    details: bool = True  # the points for each puzzle
    competitor_id: str = ""
    marker: str = ""
    top: int = TOP  # of the usual list of awards; an organiser's own list has its own places
    changed_only: bool = False  # of slips: those of papers that have changed since the last print


class Recipe(StrEnum):
    """How a printout's digest was made. A stored digest is only ever compared with one of the same recipe."""

    ENGLISH_TEXT = "english-text"  # formats tallyroom_1 and tallyroom_2
    VALUES = "values-1"


class PrintedResult(NamedTuple):
    """One entrant's line on a sheet."""

    score: str
    rank: int | None


@dataclass(frozen=True, slots=True)
class Printout:
    request: Request
    version: int
    digest: str  # empty once it has been taken down
    lines: Mapping[str, PrintedResult]  # by entrant, to say later what has changed
    final: bool
    printed: Stamp
    id: str = field(default_factory=new_id)
    basis: Basis | None = None  # to say later why it has changed
    recipe: Recipe = Recipe.VALUES
    slips: Mapping[str, str] = field(
        default_factory=dict
    )  # by entrant, a digest of their own marks and score
