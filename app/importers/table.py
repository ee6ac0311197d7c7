"""A table of text cells under a header row."""

import csv
import io
from dataclasses import dataclass
from pathlib import Path

from ..domain.refusal import Refusal
from ..domain.text import tidy
from .source import read_text


@dataclass(frozen=True)
class TableRow:
    number: int  # as a spreadsheet shows it
    cells: tuple[str, ...]


@dataclass(frozen=True)
class Table:
    source: str
    headers: tuple[str, ...]
    rows: tuple[TableRow, ...]

    def column(self, *titles: str) -> int | None:
        return next((at for at, header in enumerate(self.headers) if header.casefold() in titles), None)

    def place(self, row: TableRow, column: int | None = None) -> str:
        return f"{self.source}, row {row.number}" + (
            f", column “{self.headers[column]}”" if column is not None else ""
        )


def read_table(path: Path) -> Table:
    try:
        lines = list(csv.reader(io.StringIO(read_text(path), newline="")))
    except csv.Error as error:
        raise Refusal(f"{path.name} is not a CSV table ({error}). Save it again as CSV.") from None
    rows = [TableRow(number, tuple(map(tidy, cells))) for number, cells in enumerate(lines, 1) if any(cells)]
    if not rows:
        raise Refusal(f"{path.name} is empty. It needs a header row, and a row for each entry.")
    headers = rows[0].cells
    for row in rows:
        if any(row.cells[len(headers) :]):
            raise Refusal(
                f"{path.name}, row {row.number} has more cells than the header. Put names with commas in quotes."
            )
    padded = (TableRow(row.number, row.cells + ("",) * len(headers)) for row in rows[1:])
    return Table(path.name, headers, tuple(padded))
