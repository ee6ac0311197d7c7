"""What a marker saw for one part, as the short string that is stored.

A part with no mark at all is "not marked yet". These strings are part of the file format.
"""

from enum import Enum, auto

from .points import Points, parse_points, show_points

Mark = str

RIGHT: Mark = "r"
WRONG: Mark = "w"
BLANK: Mark = "b"

# Prefixes of the marks that carry something.
GIVEN = "p"
FOUND = "n"
VALUE = "v"
ANSWER = "a"


class Verdict(Enum):
    """How a mark reads at a glance."""

    RIGHT = auto()
    PARTIAL = auto()
    WRONG = auto()
    BLANK = auto()
    UNMARKED = auto()


def given(points: Points) -> Mark:
    return GIVEN + show_points(points)


def found(count: int) -> Mark:
    return f"{FOUND}{count}"


def value(thousandths: int) -> Mark:
    return VALUE + show_points(thousandths)


def answer(text: str) -> Mark:
    return ANSWER + text


def figure(mark: Mark) -> int:
    """The points or value that a mark carries, in thousandths."""
    return parse_points(mark[1:])


def verdict(mark: Mark | None, points: Points, maximum: Points) -> Verdict:
    if mark is None:
        return Verdict.UNMARKED
    if mark == BLANK:
        return Verdict.BLANK
    if mark == RIGHT or 0 < points == maximum:
        return Verdict.RIGHT
    return Verdict.PARTIAL if points or mark.startswith(VALUE) else Verdict.WRONG
