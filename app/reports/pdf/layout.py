"""Fitting a table to pages. The number of pages depends on the rows and columns, never on a text's length."""

import math
from dataclasses import dataclass

from ...language import tr_count
from ..drawing.canvas import MARGIN, PageSetup
from ..drawing.heading import TITLE_HEIGHT
from ..table import Column, ColumnKind, Row, Table
from . import fonts

FOOT_HEIGHT = 30.0
ROW_HEIGHT = 19.5
_PROSE_ROW_HEIGHT = 58.0
NOTE_LINE = 12.0
NOTE_LINES = 2  # for each note
PADDING = 4.0
CAPTION_HEIGHT = 70.0

SIZES = {
    ColumnKind.RANK: 13.0,
    ColumnKind.NUMBER: 9.5,
    ColumnKind.NAME: 13.0,
    ColumnKind.TEXT: 10.0,
    ColumnKind.SCORE: 13.0,
    ColumnKind.FIGURE: 11.0,
    ColumnKind.DETAIL: 10.5,
}
HEADER_SIZE = 9.0
_LEAST = {ColumnKind.NAME: 128.0, ColumnKind.TEXT: 52.0}
_ROOMY = {ColumnKind.NAME: 175.0, ColumnKind.TEXT: 82.0}
_MOST_WARNINGS = 5
_NARROWEST_DETAIL = 12.5
_WIDEST_DETAIL = 8.0  # at a size of 1


@dataclass(frozen=True)
class Placed:
    index: int
    column: Column
    x: float
    width: float
    size: float


@dataclass(frozen=True)
class TablePage:
    table: Table
    size: tuple[float, float]
    columns: list[Placed]
    header_height: float
    rows: list[Row]
    notes: list[str]
    first: bool


def _least(column: Column) -> float:
    return _LEAST.get(column.role, 0) * column.width


def _text_width(table: Table, index: int) -> float:
    """At a size of 1. Bold, since any figure may be a winner's."""
    texts = {row.cells[index].text for row in table.rows} | {table.columns[index].worth}
    return max(fonts.width(text, True) for text in texts)


def _detail_width(table: Table, index: int) -> float:
    """Even columns are easier to read across, so an odd 22.5 shrinks rather than widen its own."""
    usual = table.columns[index].worth.zfill(2) if table.columns[index].worth else "0.000"
    widest = _text_width(table, index) * (0.75 if table.columns[index].worth else 1)
    # One answer of 200 letters must not push the other puzzles off the page.
    return max(fonts.width(usual, True), min(widest, _WIDEST_DETAIL))


def _natural_width(table: Table, index: int) -> float:
    column = table.columns[index]
    if column.role.is_text:
        return _ROOMY[column.role] * column.width
    if column.role is ColumnKind.DETAIL:
        return _detail_width(table, index) * SIZES[column.role] + 2 * PADDING
    header = fonts.width(column.header, True) * HEADER_SIZE
    return max(_text_width(table, index) * SIZES[column.role], header, 10) + 2 * PADDING


def _bands(table: Table, natural: list[float], room: float) -> list[list[int]]:
    """The columns of each page across. Only a list far longer than a booklet's needs more than one."""
    details = [at for at, column in enumerate(table.columns) if column.role is ColumnKind.DETAIL]
    fixed = [at for at, column in enumerate(table.columns) if column.role is not ColumnKind.DETAIL]
    spare = room - sum(_least(table.columns[at]) or natural[at] for at in fixed)
    needed = sum(max(_NARROWEST_DETAIL, natural[at] * 0.55) for at in details)
    each = math.ceil(len(details) / math.ceil(needed / max(spare, 100))) if details else 1
    return [fixed + details[start : start + each] for start in range(0, max(len(details), 1), each)]


def _widths(table: Table, band: list[int], natural: list[float], room: float) -> dict[int, float]:
    widths = {at: natural[at] for at in band}
    texts = [at for at in band if table.columns[at].role.is_text]
    details = [at for at in band if table.columns[at].role is ColumnKind.DETAIL]

    def share_out(among: list[int], amount: float) -> None:
        whole = sum(widths[at] for at in among)
        widths.update({at: widths[at] * (1 + amount / whole) for at in among})

    spare = room - sum(widths.values())
    if spare >= 0:
        share_out(texts + details, spare)
        return widths
    can_give = sum(widths[at] - _least(table.columns[at]) for at in texts)
    given = min(can_give, -spare * (0.45 if details else 1))
    for at in texts:
        widths[at] -= given * (widths[at] - _least(table.columns[at])) / can_give
    share_out(details or band, room - sum(widths.values()))
    return widths


def _place(table: Table, band: list[int], natural: list[float], room: float) -> list[Placed]:
    widths = _widths(table, band, natural, room)
    details = [at for at in band if table.columns[at].role is ColumnKind.DETAIL]
    # Long figures need more air between them than two digits do.
    fitting = [
        (widths[at] - (3 if table.columns[at].worth else 5)) / _detail_width(table, at) for at in details
    ]
    sizes = SIZES | {ColumnKind.DETAIL: min([SIZES[ColumnKind.DETAIL], *fitting])}
    placed, x = [], MARGIN
    for at in band:
        placed.append(Placed(at, table.columns[at], x, widths[at], sizes[table.columns[at].role]))
        x += widths[at]
    return placed


def _header_height(table: Table) -> float:
    captions, worths = any(c.caption for c in table.columns), any(c.worth for c in table.columns)
    return 19 + CAPTION_HEIGHT * captions + 11 * worths


def _notes(table: Table) -> list[str]:
    left_out = len(table.warnings) - _MOST_WARNINGS
    more = [tr_count("And {n} more warning.", "And {n} more warnings.", left_out)] if left_out > 0 else []
    return table.warnings[:_MOST_WARNINGS] + more + table.notes


def row_height(table: Table) -> float:
    return _PROSE_ROW_HEIGHT if table.prose else ROW_HEIGHT


def _split_rows(table: Table, room: float) -> list[list[Row]]:
    """The notes stand under the last row, which takes a few rows with it rather than leave them alone."""
    each = int(room // row_height(table))
    pages = [table.rows[start : start + each] for start in range(0, len(table.rows), each)] or [[]]
    notes = NOTE_LINE * NOTE_LINES * len(_notes(table))
    if notes and len(pages[-1]) * row_height(table) + notes + 6 > room:
        pages[-1:] = [pages[-1][:-3], pages[-1][-3:]]
    return pages


def lay_out(table: Table, setup: PageSetup) -> list[TablePage]:
    natural = [_natural_width(table, at) for at in range(len(table.columns))]
    fits = sum(natural) <= setup.portrait[0] - 2 * MARGIN
    size = (
        setup.portrait
        if setup.orientation == "portrait" or (fits and not setup.orientation)
        else setup.landscape
    )
    room, header = size[0] - 2 * MARGIN, _header_height(table)
    chunks = _split_rows(table, size[1] - 2 * MARGIN - TITLE_HEIGHT - header - FOOT_HEIGHT)
    pages: list[TablePage] = []
    for band in _bands(table, natural, room):
        columns = _place(table, band, natural, room)
        for at, rows in enumerate(chunks, 1):
            notes = _notes(table) if at == len(chunks) else []
            pages.append(TablePage(table, size, columns, header, rows, notes, first=not pages))
    return pages
