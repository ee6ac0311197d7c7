"""One line of the to-do list. `tasks.py` finds them."""

from dataclasses import dataclass
from enum import Enum, auto

from .conflicts import Conflict
from .doubles import TwoSpellings


class Fix(Enum):
    """Where a task is dealt with. The list is in this order."""

    CONFLICT = auto()
    FINALISE = auto()
    PROTEST = auto()
    ANSWER_KEY = auto()
    PAPER = auto()
    SHIFT = auto()
    PUZZLES = auto()
    RULES = auto()
    ENTRY = auto()  # a competitor's own details
    SPELLING = auto()
    NAMESAKE = auto()
    COMPETITOR = auto()
    REOPEN = auto()
    PILE = auto()
    CHECK = auto()
    JURY_ORDER = auto()
    PLAY_OFF = auto()
    PRINT = auto()
    LOOK = auto()  # a paper that may well be right


@dataclass(frozen=True)
class Task:
    fix: Fix
    topic: str
    text: str  # a phrase, like the topic, if the task can be accepted: the history then stores it
    round_id: str = ""
    entrant_id: str = ""
    conflict: Conflict | None = None
    spellings: TwoSpellings | None = None
    puzzle_id: str = ""
    other_entrant_id: str = ""
    # A digest of the values that it is about, under which it can be accepted. Without one, it has to be put right.
    key: str = ""

    def __str__(self) -> str:
        return f"{self.topic}: {self.text}"
