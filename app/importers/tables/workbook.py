"""The sheets of an XLSX, ODS or XLS file. A workbook's size is checked before the reader allocates for it."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from datetime import date, time, timedelta
from decimal import Decimal

from ...domain import limits
from ...domain.refusal import Refusal
from ...language import local_count, tr
from .grid import Exact, Grid, Merged, lines_of

_CELL = re.compile(rb'<(?:\w+:)?c [^<>]*?\br="([A-Z]{1,3})([0-9]{1,7})"[^<>]*(?<!/)>')
_ODS_TAG = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)([ />][^<>]*)")
_ODS_REPEAT = re.compile(rb'number-(?:rows|columns)-repeated="([0-9]{1,12})"')
_ODS_SPAN = re.compile(rb'number-rows-spanned="([0-9]{1,7})"')
# The reader gives an empty cell for an error and for a formula without a result, which would pass as a blank mark.
_MADE_VISIBLE = (
    (re.compile(rb'(<c [^<>]*?)\bt="e"'), rb'\1t="str"'),
    (
        re.compile(rb'<c (r="\w+")(?![^<>]*t="str")[^<>]*><f[^<>]*(?:/>|>[^<>]*</f>)(?:<v ?/>|<v></v>)?</c>'),
        rb'<c \1 t="str"><v>#FORMULA WITHOUT A RESULT</v></c>',
    ),
    (
        re.compile(rb'(?:office:string-value="[^"<>]*" )?calcext:value-type="error"'),
        rb'office:string-value="#ERROR"',
    ),
    (re.compile(rb'office:value-type="error"'), rb'office:value-type="string"'),
)


def workbook_grids(content: bytes) -> list[Grid]:
    """Each visible sheet that has something in it."""
    try:
        grids = list(_zipped_grids(content) if content.startswith(b"PK") else _xls_grids(content))
    except (Refusal, KeyboardInterrupt):
        raise
    except BaseException as error:  # a panic in the reader is no Exception
        raise Refusal(
            tr(
                "it is not a workbook that can be read; it may be damaged or have a password. Save it again as XLSX or CSV."
            )
        ) from error
    return [grid for grid in grids if grid.lines]


def _grid(name: str, rows: Iterable[Iterable[object]], merged: tuple[Merged, ...]) -> Grid:
    return Grid(lines_of([_text(value) for value in row] for row in rows), name, merged=merged)


def _xls_grids(content: bytes) -> Iterator[Grid]:
    from .old_workbook import xls_sheets

    return (_grid(name, rows, _merged_downwards(merged)) for name, rows, merged in xls_sheets(content))


def _zipped_grids(content: bytes) -> Iterator[Grid]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    checked, ods_merged = _checked(content)
    book = CalamineWorkbook.from_filelike(io.BytesIO(checked))
    for index, about in enumerate(book.sheets_metadata):
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_name(about.name)
            merged = _merged_downwards(sheet.merged_cell_ranges or ()) or tuple(ods_merged.get(index, ()))
            yield _grid(about.name, sheet.to_python(skip_empty_area=False), merged)


def _merged_downwards(
    ranges: Iterable[tuple[tuple[int, int], tuple[int, int]]],
) -> tuple[Merged, ...]:
    return tuple((left, range(top + 1, bottom + 2)) for (top, left), (bottom, _) in ranges if bottom > top)


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int | float):
        # Twelve digits drop the noise of binary fractions: 0.1 + 0.2 is 0.3.
        return Exact(f"{Decimal(f'{value:.12g}' if value % 1 else int(value)):f}")
    return str(value) if isinstance(value, str | date | time | timedelta) else ""


def _checked(content: bytes) -> tuple[bytes, dict[int, list[Merged]]]:
    """With the merged cells of an ODS file's sheets, which the reader does not tell."""
    mended = io.BytesIO()
    merged: dict[int, list[Merged]] = {}
    with zipfile.ZipFile(io.BytesIO(content)) as archive, zipfile.ZipFile(mended, "w") as copy:
        if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED_BYTES:
            most = limits.UNPACKED_BYTES // 1_000_000
            raise Refusal(
                tr(
                    "it unpacks to more than the limit of {limit} MB. Save the one table on its own.",
                    limit=most,
                )
            )
        if "xl/workbook.bin" in archive.namelist():  # neither its size nor its error cells can be checked
            raise Refusal(tr("it is a binary workbook (XLSB). Save it again as XLSX or CSV."))
        cells = 0
        for member in archive.infolist():
            with archive.open(member) as file:
                xml = file.read(member.file_size)
            if member.filename == "content.xml" or "worksheets/" in member.filename:
                _check_length(xml)
                cells += _ods_extent(xml) if member.filename == "content.xml" else _xlsx_extent(xml)
                _check_extent(cells)
                merged |= _ods_merged(xml)
                for pattern, visible in _MADE_VISIBLE:
                    xml = pattern.sub(visible, xml)
            copy.writestr(member.filename, xml)
    return mended.getvalue(), merged


def _check_length(xml: bytes) -> None:
    """A rough count, so that a sheet far past the limit is refused without the wait for reading it."""
    rows = xml.count(b"</v></c></row>") - xml.count(b"<v></v></c></row>")
    if rows > 10 * limits.TABLE_ROWS:
        raise Refusal(
            tr(
                "a sheet has more rows than the limit of {limit}. Save the one table on its own.",
                limit=local_count(limits.TABLE_ROWS),
            )
        )


def _check_extent(cells: int) -> None:
    if cells > limits.WORKBOOK_CELLS:
        raise Refusal(
            tr(
                "its sheets span more than the limit of {limit} cells. "
                "Delete any stray cells far from the table, or save the one table on its own.",
                limit=local_count(limits.WORKBOOK_CELLS),
            )
        )


def _xlsx_extent(xml: bytes) -> int:
    cells = _CELL.findall(xml)
    if not cells:
        return 0
    letters = max({letters for letters, _ in cells}, key=lambda letters: (len(letters), letters))
    columns = sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))
    return int(columns * max(int(row) for _, row in cells))


def _ods_cells(xml: bytes) -> Iterator[tuple[int, int, int, bytes]]:
    """The sheet, last row, last column and attributes of each run: equal rows and cells are stored once."""
    sheet, row, column = -1, 0, 0
    for tag, attributes in (found.groups() for found in _ODS_TAG.finditer(xml)):
        repeat = int(found[1]) if (found := _ODS_REPEAT.search(attributes)) else 1
        if tag == b"table":
            sheet, row = sheet + 1, 0
        elif tag == b"table-row":
            row, column = row + repeat, 0
        else:
            column += repeat
            if b"value-type" in attributes:
                yield sheet, row, column, attributes


def _ods_extent(xml: bytes) -> int:
    corners: dict[int, tuple[int, int]] = {}
    for sheet, row, column, _ in _ods_cells(xml):
        corners[sheet] = row, max(column, corners.get(sheet, (0, 0))[1])
    return sum(rows * columns for rows, columns in corners.values())


def _ods_merged(xml: bytes) -> dict[int, list[Merged]]:
    merged: dict[int, list[Merged]] = {}
    for sheet, row, column, attributes in _ods_cells(xml) if _ODS_SPAN.search(xml) else ():
        if span := _ODS_SPAN.search(attributes):
            merged.setdefault(sheet, []).append((column - 1, range(row, row + int(span[1]))))
    return merged
