"""The one reader of tables: it finds the sheet, the separator, the header and the rows that are entries."""

import re
from collections import Counter
from dataclasses import dataclass, field

from ..domain.refusal import Refusal, at, listed, quoted
from .encoding import read_text
from .grid import Grid, Line, column_letter, text_grid, top_of_each_reading
from .headers import Purpose, plain
from .options import Role, Use
from .source import Source
from .workbook import workbook_grids

_TOP = 40
_WHO = (Role.NUMBER, Role.NAME, Role.FIRST_NAME, Role.LAST_NAME)
_SUMMARY = re.compile(
    r"(grand |sub ?)?totals?( .*)?|sums?|average( .*)?|avg|mean|median|max(imum)?( points| score| possible)?|min(imum)?"
    r"|best( score)?|highest|lowest|count|std ?dev|osszesen|atlag|summe|gesamt|durchschnitt|solved( by)?"
    r"|[0-9]+ (competitors|participants|entries|entrants|rows|records|players)( .*)?"
    r"|number of .*|(generated|exported|printed|updated|last updated|source|notes?) .*|end of .*|page [0-9]+( of [0-9]+)?"
)


@dataclass
class Table:
    source: str
    headers: list[str]
    uses: list[Use | None]
    rows: list[Line]
    header_row: int = 0
    separator: str = ""
    sheet: str = ""
    sheets: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def columns(self, use: Use) -> list[int]:
        return [column for column, each in enumerate(self.uses) if each == use]

    def column(self, use: Use) -> int | None:
        return self.uses.index(use) if use in self.uses else None

    def title(self, column: int) -> str:
        return quoted(self.headers[column]) if self.headers[column] else column_letter(column)


class SeveralSheets(Refusal):
    def __init__(self, source: str, sheets: list[str], problem: str) -> None:
        super().__init__(
            f"{source} {problem}: {listed([quoted(name) for name in sheets], 20)}. Choose one (--sheet)."
        )
        self.sheets = sheets


def read_table(source: Source, purpose: Purpose) -> Table:
    if source.is_pdf:
        raise Refusal(f"{source.name} is a PDF, not a table. Import the spreadsheet that it was made from.")
    grid, sheets, notes = _workbook(source, purpose) if source.is_workbook else _text(source, purpose)
    with at(source.name):
        if not grid.lines:
            raise Refusal("it is empty. It needs a header row, and a row for each entry.")
        headers, header_row, body = _split(grid, purpose)
        uses = purpose.uses(headers, guess=header_row > 0)
    table = Table(source.name, headers, uses, body, header_row, grid.separator, grid.sheet, sheets, notes)
    _drop_what_is_no_entry(table)
    return table


def _best_header(grid: Grid, purpose: Purpose) -> tuple[int, Line | None]:
    likeness = [(purpose.likeness(line.cells), line) for line in grid.lines[:_TOP]]
    best, line = max(likeness, key=lambda pair: pair[0], default=(0, None))
    return best, line if best else None


def _text(source: Source, purpose: Purpose) -> tuple[Grid, list[str], list[str]]:
    read = read_text(source, purpose.options.encoding)

    def merit(top: Grid) -> tuple[int, int, int]:
        """The separator that reveals a header, or else the one that gives rows of one width."""
        likeness, header = _best_header(top, purpose)
        width, rows = (
            Counter(len(line.cells) for line in top.lines).most_common(1)[0] if top.lines else (0, 0)
        )
        return (
            likeness,
            len(header.cells) if header else 0,
            0 if header or width < 2 else rows * 5 // len(top.lines) // 4,
        )

    with at(source.name):
        grid = text_grid(read.text, max(top_of_each_reading(read.text), key=merit).separator)
    return grid, [], [read.guess] if read.guess else []


def _workbook(source: Source, purpose: Purpose) -> tuple[Grid, list[str], list[str]]:
    with at(source.name):
        grids = workbook_grids(bytes(source.content)) if isinstance(source.content, bytes) else []
    names, wanted = [grid.sheet for grid in grids], purpose.options.sheet
    if wanted:
        found = [grid for grid in grids if grid.sheet.casefold() == wanted.casefold()]
        if not found:
            raise SeveralSheets(source.name, names, f"has no sheet {quoted(wanted)}. It has")
        return found[0], names, []
    if len(grids) < 2:
        return (grids or [Grid([])])[0], names, []
    tables = [grid for grid in grids if _best_header(grid, purpose)[0]] or grids
    tables = [grid for grid in tables if _is_named_for(grid.sheet, purpose)] or tables
    if tables[1:]:
        raise SeveralSheets(source.name, names, "has several sheets that could be meant")
    others = listed([quoted(name) for name in names if name != tables[0].sheet])
    return tables[0], names, [f"The sheet {quoted(tables[0].sheet)} was read, and not {others}."]


def _is_named_for(sheet: str, purpose: Purpose) -> bool:
    if not purpose.round:
        return plain(sheet) == purpose.subject
    position = purpose.event.position(purpose.round.id)
    return plain(sheet) in (
        plain(purpose.round.name),
        f"r{position}",
        f"round {position}",
        f"round{position}",
    )


def _split(grid: Grid, purpose: Purpose) -> tuple[list[str], int, list[Line]]:
    wanted = purpose.options.header_row
    header = next((line for line in grid.lines if line.number == wanted), None)
    if wanted and not header:
        raise Refusal(f"row {wanted} is empty, so it cannot be the header. Name another.")
    header = _best_header(grid, purpose)[1] if wanted is None else header
    if header is None:
        return [""] * max(len(line.cells) for line in grid.lines), 0, grid.lines
    body = [line for line in grid.lines if line.number > header.number]
    if body and _continues_header(header, body[0], purpose):
        lower, width = body.pop(0), len(header.cells)
        return (
            [lower.cell(c) or header.cell(c) for c in range(max(width, len(lower.cells)))],
            lower.number,
            body,
        )
    above = [line for line in grid.lines if line.number == header.number - 1]
    # A cell merged over two rows keeps its text in the upper one.
    headers = [
        cell or (above[0].cell(c) if above and purpose.recognise(above[0].cell(c)) else "")
        for c, cell in enumerate(header.cells)
    ]
    return headers, header.number, body


def _continues_header(header: Line, below: Line, purpose: Purpose) -> bool:
    """Such as "Puzzles" above 1, 2a, 2b, with Name standing beside both."""
    who = [column for column, cell in enumerate(header.cells) if purpose.recognise(cell) in _WHO]
    adds = [
        cell
        for c, cell in enumerate(below.cells)
        if cell and purpose.recognise(cell) and not purpose.recognise(header.cell(c))
    ]
    return len(adds) > 1 and not any(below.cell(column) for column in who)


def _drop_what_is_no_entry(table: Table) -> None:
    who = [column for column, use in enumerate(table.uses) if use in _WHO]
    heading = [plain(table.headers[column]) for column in who]
    if table.header_row and who:
        table.rows = [
            row for row in table.rows if [plain(row.cell(c)) for c in who] != heading or not any(heading)
        ]
    dropped = []
    while table.rows and table.header_row and _describes_columns(table, table.rows[0], who):
        dropped.append(table.rows.pop(0))
    while table.rows and _is_summary(table, table.rows[-1], who):
        dropped.append(table.rows.pop())
    if dropped:
        rows = [
            f"row {row.number} {quoted(next(filter(None, row.cells)), 30)}"
            for row in sorted(dropped, key=lambda r: r.number)
        ]
        table.notes.append(f"Skipped as a summary or a heading, not an entry: {listed(rows)}.")


def _describes_columns(table: Table, row: Line, who: list[int]) -> bool:
    """A row of units, or of each puzzle's points, under the header."""
    bracketed = all(re.fullmatch(r"[(\[].*[)\]]", cell) for cell in row.cells if cell)
    worth = any(
        plain(row.cell(column)) in ("max points", "maximum", "points", "worth", "out of") for column in who
    )
    return bracketed or worth


def _is_summary(table: Table, row: Line, who: list[int]) -> bool:
    """Someone called Max has a number or a country, and anyone skipped is named in a warning."""
    names = [row.cell(column) for column in who if row.cell(column)]
    number, country = row.cell(table.column(Role.NUMBER)), row.cell(table.column(Role.COUNTRY))
    if re.search(r"[^\W\d]", country) or (number.isdecimal() and any(name != number for name in names)):
        return False
    labels = [name for name in names if not name.isdecimal()] or (
        [] if names else [next(filter(None, row.cells))]
    )
    return bool(labels and _SUMMARY.fullmatch(plain(" ".join(labels))))
