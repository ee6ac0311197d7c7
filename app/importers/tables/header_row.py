"""Which row of a grid is its header, and what it says when it takes two rows."""

import re

from ...domain.refusal import Refusal
from ...language import tr
from ..options import ColumnRole
from .column_roles import WHO, ImportPurpose, plain
from .grid import Grid, Line

_TOP = 40


def best_header(grid: Grid, purpose: ImportPurpose) -> tuple[int, Line | None]:
    """With how like a header it is."""
    rated = [(purpose.likeness(line.cells), line) for line in grid.lines[:_TOP]]
    likeness, best = max(rated, key=lambda pair: (pair[0], not _may_be_title(pair[1])), default=(0, None))
    if not (likeness and best):
        return 0, None
    # A later header may have a column more, and the rows above it are entries all the same.
    earlier = (
        line
        for rating, line in rated
        if rating and line.number < best.number - 1 and line.filled > 1 and _repeats(best, line)
    )
    return likeness, next(earlier, best)


def _may_be_title(line: Line) -> bool:
    """Such as "Competitors", above the real header."""
    return line.filled == 1 and plain(line.first) != "name"


def _repeats(later: Line, line: Line) -> bool:
    return {cell.casefold() for cell in line.cells if cell} <= {cell.casefold() for cell in later.cells}


def split_at_header(grid: Grid, purpose: ImportPurpose) -> tuple[list[str], int, list[Line]]:
    """The headers, the number of their (last) row or 0, and the rows below."""
    wanted = purpose.options.header_row
    header = next((line for line in grid.lines if line.number == wanted), None)
    if wanted and not header:
        raise Refusal(tr("row {wanted} is empty, so it cannot be the header. Name another.", wanted=wanted))
    header = best_header(grid, purpose)[1] if wanted is None else header
    if header is None:
        return [""] * max(len(line.cells) for line in grid.lines), 0, grid.lines
    body = [line for line in grid.lines if line.number > header.number]
    if body and _continues(header, body[0], purpose):
        return _joined(header, body[0], purpose), body[0].number, body[1:]
    above = next((line for line in grid.lines if line.number == header.number - 1), None)
    if above and (above.filled > 1 or purpose.recognise(above.first) not in (None, ColumnRole.ROUND)):
        return _joined(above, header, purpose), header.number, body
    return list(header.cells), header.number, body


def _joined(upper: Line, lower: Line, purpose: ImportPurpose) -> list[str]:
    """A merged cell keeps its text in its top left corner, and stands over the columns that follow."""
    headers, group = [], ""
    for column in range(max(len(upper.cells), len(lower.cells))):
        top, cell = upper.cell(column), lower.cell(column)
        group = top or group
        if purpose.labels and group.isdecimal() and re.fullmatch("[a-zA-Z]", cell):
            headers.append(group + cell)
        elif (
            cell[:1].isalpha()
            and lower.cells.count(cell) > 1
            and purpose.recognise(group) is ColumnRole.ROUND
        ):
            headers.append(f"{group} {cell}")
        else:
            headers.append(cell or top)
    return headers


def _continues(header: Line, below: Line, purpose: ImportPurpose) -> bool:
    """Such as "Puzzles" above 1, 2a, 2b, with Name standing beside both."""
    alone = {at: use for at, use in enumerate(purpose.guesses(header.cells)) if use}
    if below.filled < 2 or any(below.cell(at) for at, use in alone.items() if use in WHO):
        return False
    both = {at: use for at, use in enumerate(purpose.guesses(_joined(header, below, purpose))) if use}
    # A row of each puzzle's points can look like labels.
    relabels = any(both.get(at) != use for at, use in alone.items() if use in purpose.labels)
    return len(both) >= len(alone) and both.keys() != alone.keys() and not relabels
