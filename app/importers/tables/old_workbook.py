"""The sheets of an XLS file. The reader of the newer formats would give its error cells as empty ones."""

import io
from typing import Any

import xlrd

from ...domain import limits
from ...domain.refusal import Refusal
from ...language import local_count, tr

# A sheet's name, its rows of values, and its merged cells by their top left and bottom right corners.
Sheet = tuple[str, list[list[Any]], list[tuple[tuple[int, int], tuple[int, int]]]]


def xls_sheets(content: bytes) -> list[Sheet]:
    """The visible ones."""
    book = xlrd.open_workbook(
        file_contents=content, logfile=io.StringIO(), formatting_info=True, ragged_rows=True, on_demand=True
    )
    sheets, cells = [], 0
    for index in range(book.nsheets):
        sheet = book.sheet_by_index(index)
        cells += sum(map(sheet.row_len, range(sheet.nrows)))
        if cells > limits.WORKBOOK_CELLS:
            raise Refusal(
                tr(
                    "its sheets span more than the limit of {limit} cells. Save the one table on its own.",
                    limit=local_count(limits.WORKBOOK_CELLS),
                )
            )
        if sheet.visibility == 0:
            rows = [[_value(cell, book.datemode) for cell in row] for row in sheet.get_rows()]
            merged = [((top, left), (below - 1, right - 1)) for top, below, left, right in sheet.merged_cells]
            sheets.append((sheet.name, rows, merged))
        book.unload_sheet(index)
    return sheets


def _value(cell: Any, date_mode: int) -> Any:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code.get(cell.value, "#ERROR")
    if cell.ctype == xlrd.XL_CELL_DATE:
        moment = xlrd.xldate_as_datetime(cell.value, date_mode)
        return moment.time() if cell.value < 1 else moment if cell.value % 1 else moment.date()
    return bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
