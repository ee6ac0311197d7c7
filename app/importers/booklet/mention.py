"""A booklet's lines, and the mentions of puzzles on them."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from ...domain.points import Points
from .labels import Label
from .worth import Worth


@dataclass(frozen=True)
class Line:
    text: str
    number: int  # in the whole text, from 1
    page: int
    set_apart: bool  # an empty line or a page break stands before it


@dataclass(eq=False)
class Mention:
    """A puzzle as one place has it. Most have two: a line on the cover, and a heading inside."""

    name: str
    label: Label | None = None
    worth: Worth | None = None
    line: int = 0  # among the lines that have something in them
    more_lines: int = 0  # that its name or points run on for
    column: int = 0  # among those on its line
    doubtful: bool = False  # it takes other evidence than its own line to be a puzzle
    nameless: bool = False  # "Puzzle 3" is all that it is called
    is_guess: bool = False  # its name may be the title of a section
    part_labels: tuple[str, ...] = ()
    instructions: list[str] = field(default_factory=list)

    @property
    def points(self) -> Points:
        if self.worth is None:
            return 0
        return self.worth.total or (self.worth.awards[0] if self.worth.awards else 0)

    @property
    def is_bare(self) -> bool:
        """Nothing says that its figure is points, so it could be a year, a page or a clue."""
        return self.worth is not None and not self.worth.sure

    @property
    def is_sure(self) -> bool:
        return self.worth is not None and self.worth.sure

    @property
    def next_line(self) -> int:
        return self.line + self.more_lines + 1

    def __str__(self) -> str:
        return f"{self.label.text} {self.name}" if self.label and not self.nameless else self.name


def sum_of(mentions: Iterable[Mention]) -> Points:
    return sum(mention.points for mention in mentions)
