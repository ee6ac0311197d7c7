"""The table that the window shows and every format writes."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from ..domain.competitors import Competitor
from ..domain.rounds import Puzzle, Round
from ..domain.timetable import Break


class Role(Enum):
    """What a column holds, which decides its alignment, size and weight."""

    RANK = auto()
    NUMBER = auto()
    NAME = auto()
    TEXT = auto()
    SCORE = auto()  # the figure that a reader came for
    FIGURE = auto()
    DETAIL = auto()  # one of many narrow columns: a round, or a puzzle

    @property
    def is_text(self) -> bool:
        return self in (Role.NAME, Role.TEXT)


class Tone(Enum):
    PLAIN = auto()
    QUIET = auto()
    WINNER = auto()
    WARNING = auto()


@dataclass(frozen=True, slots=True)
class Column:
    header: str
    role: Role
    caption: str = ""  # the long name of a narrow column
    worth: str = ""  # its maximum, or its best score
    round_id: str = ""  # the round whose papers its cells stand for
    group: str = ""  # neighbours with the same group are parts of one puzzle


@dataclass(frozen=True, slots=True)
class Cell:
    text: str
    order: int | None = None  # exact, for sorting; None sorts last
    tone: Tone = Tone.PLAIN


EMPTY = Cell("")


@dataclass(frozen=True, slots=True)
class Row:
    cells: list[Cell]
    about: Competitor | Puzzle | Round | Break
    tone: Tone = Tone.PLAIN


@dataclass(frozen=True)
class Table:
    event: str
    title: str
    subtitle: str
    columns: list[Column]
    rows: list[Row]
    data: Callable[[], dict[str, Any]]  # the same report for programs, built only when asked for
    state: str = ""
    provisional: bool = False
    highlight: tuple[str, str] | None = None  # such as "Winner", and the name
    legend: str = ""
    warnings: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
