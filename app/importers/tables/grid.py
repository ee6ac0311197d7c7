"""Rows of cells, before anything is known about what they mean."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from ...domain import limits
from ...domain.refusal import Refusal
from ...domain.text import tidy
from ...language import local_count, tr, translatable

SEPARATORS = ("\t", ";", ",", "|")
_NO_SEPARATOR = "\x1f"
_TOP_ROWS = 40
_MOST_LINES = 1_100_000  # a spreadsheet can save all of its million empty rows
_WIDEST_SHEET = 16_384  # and all of its empty columns
_DECORATION = re.compile(r"```\w*|[-=_+|: ]{3,}")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')  # how exports stop a spreadsheet from dropping zeros
_GUARDED = re.compile(r"'+[=+\-@]")  # how they stop it from running a name as a formula
_ERROR = re.compile(r"#[^\W\d][\w/. ]*[!?]|#N/?[ADV]|#HIÁNYZIK|#ERROR|#FORMULA WITHOUT A RESULT|Err:[0-9]{3}")


class Exact(str):
    """A workbook's number, whose point is a decimal point whatever the rest of the table does."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Line:
    number: int  # as a spreadsheet shows it
    cells: tuple[str, ...]
    member: int = 0  # tells apart the people of a row that lists a whole team

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")

    @property
    def first(self) -> str:
        return next(filter(None, self.cells), "")


Merged = tuple[int, range]  # the column and the row numbers of a cell that is merged downwards


@dataclass(frozen=True)
class Grid:
    lines: list[Line]
    sheet: str = ""
    separator: str = ""
    merged: tuple[Merged, ...] = ()


def column_letter(column: int) -> str:
    high, low = divmod(column, 26)
    return (column_letter(high - 1) if high else "") + chr(ord("A") + low)


def is_error(cell: str) -> bool:
    """What a spreadsheet shows for a formula that failed."""
    return cell.startswith(("#", "Err:")) and bool(_ERROR.fullmatch(cell))


def _tidied(cell: str) -> str:
    if isinstance(cell, Exact):
        return cell
    kept = cell.startswith("=") and _KEPT_AS_TEXT.fullmatch(cell)
    return tidy(kept[1] if kept else cell[1:] if _GUARDED.match(cell) else cell)


def _too_long() -> Refusal:
    return Refusal(
        tr(
            "it has more rows than the limit of {limit}. Check that it is the right file.",
            limit=local_count(limits.TABLE_ROWS),
        )
    )


def lines_of(rows: Iterable[Sequence[str]], first: int = 1) -> list[Line]:
    """Without the empty ones."""
    lines = []
    for number, cells in enumerate(rows, first):
        if not any(cells):
            continue
        limits.check_count(
            len(cells) if any(cells[limits.TABLE_COLUMNS :]) else 0,
            limits.TABLE_COLUMNS,
            translatable("columns"),
        )
        tidied = tuple(map(_tidied, cells[: limits.TABLE_COLUMNS]))
        if any(tidied) and not _DECORATION.fullmatch("".join(tidied)):
            lines.append(Line(number, tidied))
        if len(lines) > limits.TABLE_ROWS:
            raise _too_long()
    return lines


def _without_hint(text: str) -> tuple[str, str]:
    """Excel reads the separator from a first line such as sep=;"""
    hint = re.match(r'"?sep=(.)"?[,;\t]*\n', text, re.IGNORECASE)
    return ("\n" + text[hint.end() :], hint[1]) if hint else (text, "")


def _rows(text: str, separator: str) -> Iterable[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)


def _with_own_quotes_kept(text: str, separator: str) -> str:
    """The clipboard does not escape "Ace" Tarrow, and the CSV reader would drop those quotation marks."""
    if '"' not in text:
        return text
    ends = re.escape(separator) + r"\n"
    cell = rf'(?<![^{ends}])"[^"{ends}]+" *[^"\s{ends}][^{ends}]*'
    return re.sub(cell, lambda found: '"' + found[0].replace('"', '""') + '"', text)


def top_of_each_reading(text: str) -> list[Grid]:
    """The first rows under each separator, for finding the one that reveals a header."""
    text, hint = _without_hint(text[:100_000])
    separators = [hint] if hint else [_NO_SEPARATOR, *(each for each in SEPARATORS if each in text)]
    tops = []
    for separator in separators:
        rows = islice(_rows(text, separator), 10 * _TOP_ROWS)
        tops.append(Grid(lines_of(rows)[:_TOP_ROWS], separator=separator))
    return tops


def text_grid(text: str, separator: str) -> Grid:
    text = _COLOUR_CODE.sub("", _without_hint(text)[0]).replace("\0", "")
    if text.count("\n") > _MOST_LINES:
        raise _too_long()
    if any(line.count(separator) > _WIDEST_SHEET for line in text.split("\n")):
        raise Refusal(
            tr(
                "it has more columns than the limit of {limit}. Check that it is the right file.",
                limit=limits.TABLE_COLUMNS,
            )
        )
    text = _with_own_quotes_kept(text, separator)
    try:
        lines = lines_of(_rows(text, separator))
    except csv.Error:
        raise Refusal(tr("a cell is far too long. Look for a quotation mark that is never closed.")) from None
    _check_quotes(text, separator)
    return Grid(lines, separator=separator)


def _check_quotes(text: str, separator: str) -> None:
    """A quotation mark that is not closed in its own row would swallow the rows after it."""
    if '"' not in text:
        return
    width = 0
    for number, cells in enumerate(_rows(text + "\n\0", separator), 1):
        width = max(width, len(cells))
        for cell in (cell for cell in cells if "\n" in cell):
            whole_rows = sum(piece.count(separator) >= max(1, width - 1) for piece in cell.split("\n")[1:])
            if "\0" in cell or whole_rows or (width <= 2 and separator in cell.partition("\n")[0]):
                raise Refusal(
                    tr(
                        'row {number} opens a quotation mark (") and does not close it. Close or remove it.',
                        number=number,
                    )
                )
