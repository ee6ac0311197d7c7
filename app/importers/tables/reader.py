"""The one reader of tables: it finds the sheet, the separator, the header and the rows that are entries."""

import re
from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass, field

from ...domain.refusal import Refusal, at, listed, quoted
from ...domain.remedies import Remedy, advise
from ...language import tr
from ..encoding import read_text
from ..options import ColumnRole, Use
from ..source import Source
from .column_contents import ColumnContents
from .column_roles import ImportPurpose, plain
from .data_rows import Entries
from .grid import Grid, Line, column_letter, text_grid, top_of_each_reading
from .header_row import best_header, split_at_header
from .workbook import workbook_grids

_WEB_PAGE = re.compile(r"\s*<(\?xml|!doctype|html|table|meta|head)\b", re.IGNORECASE)
_SHARED = (
    ColumnRole.COUNTRY,
    ColumnRole.CLUB,
    ColumnRole.TEAM,
    ColumnRole.OFFICIAL,
    ColumnRole.UNOFFICIAL,
    ColumnRole.CATEGORY,
)


@dataclass
class ImportedTable:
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
    def __init__(self, source: str, sheets: list[str], wanted: str = "") -> None:
        """`wanted` is a sheet that was asked for, and is not there."""
        names = listed([quoted(name) for name in sheets], 20)
        if wanted:
            problem = tr(
                "{file} has no sheet {sheet}. It has: {list}. Choose one.",
                file=source,
                sheet=quoted(wanted),
                list=names,
            )
        else:
            problem = tr(
                "{file} has several sheets that could be meant: {list}. Choose one.", file=source, list=names
            )
        super().__init__(advise(problem, Remedy.SHEET))
        self.sheets = sheets


def read_table(source: Source, purpose: ImportPurpose) -> ImportedTable:
    if source.is_pdf:
        raise Refusal(
            tr(
                "{file} is a PDF, not a table. Import the spreadsheet that it was made from.",
                file=source.name,
            )
        )
    grid, sheets, notes = _workbook(source, purpose) if source.is_workbook else _text(source, purpose)
    with at(source.name):
        if not grid.lines:
            raise Refusal(tr("it is empty. It needs a header row, and a row for each entry."))
        headers, header_row, body = split_at_header(grid, purpose)
        uses = purpose.uses(headers, guess=header_row > 0)
        entries = Entries(headers, uses, purpose)
        rows = _with_merged_cells(entries.among(body), grid, uses)
    notes += entries.warnings
    contents = ColumnContents(headers, uses, rows, purpose)
    if not header_row and purpose.options.header_row is None and any(uses):
        first = grid.lines[0]
        notes.append(
            advise(
                tr(
                    "No header was found, so row {row} {text} was read as an entry. If it is the header, say so.",
                    row=first.number,
                    text=quoted(first.first, 30),
                ),
                Remedy.HEADER_ROW,
                str(first.number),
            )
        )
    table = ImportedTable(
        source.name, headers, contents.uses, rows, header_row, grid.separator, grid.sheet, sheets, notes
    )
    table.notes += contents.notes
    return table


def _with_merged_cells(rows: list[Line], grid: Grid, uses: list[Use | None]) -> list[Line]:
    """A country or a team that is merged over several rows is that of each."""
    numbers = [row.number for row in rows]
    for column, span in grid.merged:
        start, stop = bisect_left(numbers, span.start), bisect_left(numbers, span.stop)
        if column < len(uses) and uses[column] in _SHARED:
            for index in range(start + 1, stop):
                cells = rows[index].cells
                rows[index] = Line(
                    numbers[index], (*cells[:column], rows[start].cell(column), *cells[column + 1 :])
                )
    return rows


def _text(source: Source, purpose: ImportPurpose) -> tuple[Grid, list[str], list[str]]:
    read = read_text(source, purpose.options.encoding)
    if _WEB_PAGE.match(read.text):
        raise Refusal(
            tr(
                "{file} is a web page or XML. Open it in a spreadsheet and save it as XLSX, or paste its table.",
                file=source.name,
            )
        )

    def merit(top: Grid) -> tuple[int, int, int]:
        """The separator that reveals a header, or else the one that gives rows of one width."""
        likeness, header = best_header(top, purpose)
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


def _workbook(source: Source, purpose: ImportPurpose) -> tuple[Grid, list[str], list[str]]:
    with at(source.name):
        grids = workbook_grids(bytes(source.content)) if isinstance(source.content, bytes) else []
    names, wanted = [grid.sheet for grid in grids], purpose.options.sheet
    if wanted:
        found = [grid for grid in grids if grid.sheet.casefold() == wanted.casefold()]
        if not found:
            raise SeveralSheets(source.name, names, wanted)
        return found[0], names, []
    if len(grids) < 2:
        return (grids or [Grid([])])[0], names, []
    tables = [grid for grid in grids if best_header(grid, purpose)[0]] or grids
    tables = [grid for grid in tables if _is_named_for(grid.sheet, purpose)] or tables
    if tables[1:]:
        raise SeveralSheets(source.name, names)
    others = listed([quoted(name) for name in names if name != tables[0].sheet])
    return (
        tables[0],
        names,
        [tr("The sheet {sheet} was read, and not {others}.", sheet=quoted(tables[0].sheet), others=others)],
    )


def _is_named_for(sheet: str, purpose: ImportPurpose) -> bool:
    if not purpose.round:
        return plain(sheet) == purpose.subject
    position = purpose.event.position(purpose.round.id)
    return plain(sheet) in (
        plain(purpose.round.name),
        f"r{position}",
        f"round {position}",
        f"round{position}",
    )
