"""A booklet as it was understood."""

import re
from dataclasses import dataclass, field

from ...domain import limits
from ...domain.points import Points, show_points
from ...domain.refusal import Refusal, at, listed
from ...domain.rounds import Part, Puzzle
from ...domain.text import tidy
from ..source import Source
from .cover import in_reading_order, split_cover, with_repeats, with_unpriced_lines
from .lines import normalised
from .scan import Scan
from .terms import kinds_of
from .text import readings

_CREDIT = re.compile(r"(?i)\W*(?:puzzles\s+by|authors?)\b\s*:?\s*(.*)")


@dataclass
class Booklet:
    text: str
    puzzles: list[Puzzle] = field(default_factory=list)
    lines: dict[str, int] = field(default_factory=dict)  # each puzzle's line in the text, from 1
    stated_total: Points | None = None
    author: str = ""
    warnings: list[str] = field(default_factory=list)


def read_booklet(source: Source, encoding: str = "") -> Booklet:
    texts = readings(source, encoding)
    with at(source.name):
        booklet = max((understand(read.text) for read in texts), key=_merit)
    booklet.warnings += [read.guess for read in texts if read.guess]
    return booklet


def _merit(booklet: Booklet) -> tuple[bool, int]:
    total = sum(puzzle.maximum for puzzle in booklet.puzzles)
    return total == booklet.stated_total, sum(not puzzle.incomplete for puzzle in booklet.puzzles)


def understand(text: str) -> Booklet:
    if text.count("\n") > limits.BOOKLET_LINES:
        raise Refusal(
            f"it has more lines than the limit of {limits.BOOKLET_LINES:,}. Import its cover alone."
        )
    filled = {number: line for number, raw in enumerate(text.split("\n"), 1) if (line := normalised(raw))}
    scan, booklet, line_numbers = Scan(list(filled.values())), Booklet(text), list(filled)
    cover, rest = split_cover(scan)
    entries = in_reading_order(with_unpriced_lines(scan, cover), booklet.warnings)
    for entry in with_repeats(entries, rest, booklet.warnings):
        puzzle = Puzzle(tidy(entry.name) or "?", tuple(map(Part, kinds_of(entry))))
        booklet.puzzles.append(puzzle)
        booklet.lines[puzzle.id] = line_numbers[entry.line]
    limits.check_count(
        sum(len(puzzle.parts) for puzzle in booklet.puzzles), limits.MARKS_A_PAPER, "marks on a paper"
    )
    booklet.stated_total = _stated_total(scan, booklet)
    booklet.author = _author(scan.lines[: scan.entries[0].line] if scan.entries else [])
    return booklet


def _stated_total(scan: Scan, booklet: Booklet) -> Points | None:
    """Several totals are those of sections, or of several booklets."""
    totals, listed_sum = (
        [total for total in scan.totals.values() if total],
        sum(p.maximum for p in booklet.puzzles),
    )
    if listed_sum in (*totals, sum(totals)) and totals:
        return listed_sum
    if len(set(totals)) > 1:
        booklet.warnings.append(
            f"The text states several totals: {listed([show_points(t) for t in totals])}. The largest was taken."
        )
    return max(totals, default=None)


def _author(above_the_list: list[str]) -> str:
    for index, line in enumerate(above_the_list):
        if found := _CREDIT.fullmatch(line):
            below = above_the_list[index + 1 : index + 4]
            joined = (
                " ".join(below)
                if below[1:] and below[1].casefold() in ("and", "&", "+")
                else " ".join(below[:1])
            )
            name = tidy(found[1] or joined)[: limits.NAME_LENGTH]
            return name.title().replace(" And ", " and ") if name.isupper() else name
    return ""
