"""Tables as an XLSX workbook: real numbers, frozen headers, and names that stay text."""

import io
import re
from collections.abc import Sequence
from functools import cache
from textwrap import shorten, wrap
from typing import Any

from xlsxwriter import Workbook

from ..domain.text import join_with_dots
from ..language import tr, tr_context
from .exports import figure_in
from .table import Cell, Column, ColumnKind, Table, Tone
from .terminal import display_width

_LONGEST_SHEET_NAME = 31
_WIDEST_COLUMN = 36


def _about_name() -> str:
    return tr_context("the name of a workbook's last sheet", "About")


def _sheet_names(tables: Sequence[Table]) -> list[str]:
    taken, names = {"history", _about_name().lower()}, []  # Excel keeps the first for itself
    for at, table in enumerate(tables, 1):
        plain = " ".join(re.sub(r"[][:*?/\\']", " ", table.title).split())
        name = plain[:_LONGEST_SHEET_NAME].strip() or tr("Sheet")
        if at == 1 and name.lower() == "history":
            name = tr("Changes")
        while name.lower() in taken:
            name = f"{at} {name}"[:_LONGEST_SHEET_NAME]
        taken.add(name.lower())
        names.append(name)
    return names


def xlsx_bytes(tables: Sequence[Table], made: str = "") -> bytes:
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        style = cache(lambda **properties: book.add_format(properties))
        for table, name in zip(tables, _sheet_names(tables), strict=True):
            sheet = book.add_worksheet(name)
            _head(sheet, table, style)
            for at, row in enumerate(table.rows, 1):
                for across, (cell, column) in enumerate(zip(row.cells, table.columns, strict=True)):
                    _write(sheet, (at, across), cell, column, style)
        if any(table.seal for table in tables):
            _about(book.add_worksheet(_about_name()), tables, made, style)
    return file.getvalue()


def _about(sheet: Any, tables: Sequence[Table], made: str, style: Any) -> None:
    """What a printed sheet has above and below its table. Beside the rows, it would be sorted with them."""
    sheet.set_column(0, 0, 140)
    sheet.fit_to_pages(1, 0)
    lines = [(tables[0].event, True), (made, False)]
    for table in tables:
        lines += [("", False), (join_with_dots(table.title, table.seal_in_words, table.version), True)]
        said = (
            join_with_dots(table.subtitle, table.state),
            table.rules,
            table.legend,
            *table.warnings,
            *table.notes,
        )
        lines += [(text, False) for text in said if text]
    for at, (text, bold) in enumerate(lines):
        sheet.write_string(at, 0, text, style(bold=bold, text_wrap=True))


def _width(table: Table, at: int) -> float:
    """In characters. A header wraps, so only its longest word has to fit."""
    column = table.columns[at]
    longest = max((display_width(row.cells[at].text) for row in table.rows), default=0)
    word = max(map(display_width, column.full_header.split()), default=0)
    return (
        min(max(longest, word, 9 if column.caption else 0, 4), _WIDEST_COLUMN * min(2, max(1, column.width)))
        * 1.1
        + 3
    )


def _head(sheet: Any, table: Table, style: Any) -> None:
    widths = [_width(table, at) for at in range(len(table.columns))]
    for at, column in enumerate(table.columns):
        look = style(
            bold=True, font_color="#ffffff", bg_color="#1b3a66", text_wrap=True, valign="top", **_side(column)
        )
        sheet.write_string(0, at, column.full_header, look)
        sheet.set_column(at, at, widths[at])
    lines = max(len(wrap(c.full_header, int(w) - 2)) for c, w in zip(table.columns, widths, strict=True))
    sheet.set_row(0, 3 + 15 * min(lines, 5))
    sheet.fit_to_pages(1, 0)
    if sum(widths) > 100:
        sheet.set_landscape()
    names = [at for at, column in enumerate(table.columns) if column.role is ColumnKind.NAME]
    sheet.freeze_panes(1, names[0] + 1 if names else 0)
    sheet.repeat_rows(0)
    title, state = (
        shorten(table.title, 50, placeholder="…"),
        join_with_dots(table.seal_in_words, table.version),
    )
    sheet.set_header(f"&L{title.replace('&', '&&')}&R{state}")


def _side(column: Column) -> dict[str, object]:
    """The indent keeps a name clear of the number before it."""
    return {"align": "left", "indent": 1} if column.role.is_text else {"align": "right"}


def _write(sheet: Any, place: tuple[int, int], cell: Cell, column: Column, style: Any) -> None:
    look = {"bold": column.role in (ColumnKind.RANK, ColumnKind.SCORE), **_side(column)}
    look |= {"bg_color": "#ffe7a0"} if cell.tone is Tone.WINNER else {}
    if figure := figure_in(cell, column):
        digits = "0." + "0" * len(figure[3]) if figure[3] else "0"
        sheet.write_number(
            *place, float(figure[2]), style(num_format=f'"["{digits}"]"' if figure[1] else digits, **look)
        )
    elif cell.text:
        sheet.write_string(*place, cell.text, style(num_format="@", **look))
