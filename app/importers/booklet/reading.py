"""A booklet as it was understood."""

import re
from dataclasses import dataclass, field

from ...domain import limits
from ...domain.points import Points, show_points
from ...domain.refusal import Refusal, at, listed
from ...domain.rounds import Part, Puzzle
from ...domain.text import tidy
from ..source import Source
from .columns import by_header, with_cells_summed, with_columns_apart
from .cover import in_reading_order, split_cover, with_repeats, with_unpriced_lines
from .lines import normalised
from .scan import Scan
from .strays import drop_strays
from .terms import kinds_of
from .text import readings

MOST_CHARACTERS = 2_000_000
MOST_FIGURES = 15_000  # each one beside a word has to be tried as points; those in example grids are free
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
        booklets = [understand(read.text) for read in texts]
    booklet = max(booklets, key=_merit)
    if source.is_workbook and sum(bool(each.puzzles) for each in booklets) > 1:
        sheet = booklets.index(booklet) + 1
        booklet.warnings.append(f"Several sheets list puzzles. Only sheet {sheet} was read.")
    booklet.warnings += [read.guess for read in texts if read.guess]
    return booklet


def _merit(booklet: Booklet) -> tuple[bool, int]:
    total = sum(puzzle.maximum for puzzle in booklet.puzzles)
    return total == booklet.stated_total, sum(not puzzle.incomplete for puzzle in booklet.puzzles)


def _check_size(text: str) -> None:
    remedy = "Import its cover alone."
    if text.count("\n") > limits.BOOKLET_LINES:
        raise Refusal(f"it has more lines than the limit of {limits.BOOKLET_LINES:,}. {remedy}")
    if len(text) > MOST_CHARACTERS:
        raise Refusal(f"it has more characters than the limit of {MOST_CHARACTERS:,}. {remedy}")
    worded = (line for line in text.split("\n") if re.search(r"[^\W\d]{2}", line))
    if sum(len(re.findall("[0-9]{1,5}", line)) for line in worded) > MOST_FIGURES:
        raise Refusal(f"its sentences hold more figures than the limit of {MOST_FIGURES:,}. {remedy}")


def understand(text: str) -> Booklet:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    _check_size(text)
    rows = by_header(text.split("\n"))
    filled = {number: line for number, row in enumerate(rows, 1) if (line := normalised(row))}
    booklet, line_numbers = Booklet(text), list(filled)
    scan = Scan(with_columns_apart(with_cells_summed(list(filled.values()), booklet.warnings)))
    drop_strays(scan, booklet.warnings)
    scan.attach_bodies()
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
    totals = [total for total in scan.totals.values() if total]
    listed_sum = sum(p.maximum for p in booklet.puzzles)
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
