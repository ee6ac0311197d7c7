"""Tables for other programs. A name stays text in each, and a figure is a number wherever there are numbers."""

import csv
import io
import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from ..bundled import TEMPLATES
from .people import dotted
from .table import Cell, Column, Role, Table, Tone

_FIGURE = re.compile(r"(\[?)(-?\d+(?:\.(\d+))?)\]?")
_FORMULA = re.compile(r"'*[=+\-@]")
_LONGEST_SHEET_NAME = 31


def _figure(cell: Cell, column: Column) -> re.Match[str] | None:
    return None if column.role.is_text or cell.order is None else _FIGURE.fullmatch(cell.text)


def _guarded(text: str) -> str:
    """A spreadsheet would run it as a formula. Importing takes the apostrophe off again."""
    return f"'{text}" if _FORMULA.match(text) else text


def _lines(tables: Sequence[Table]) -> Iterator[list[str]]:
    for at, table in enumerate(tables):
        yield from [[], [_guarded(table.title)]] * bool(at)
        yield [_guarded(column.full_header) for column in table.columns]
        for row in table.rows:
            yield [
                c.text if _figure(c, column) else _guarded(c.text)
                for c, column in zip(row.cells, table.columns, strict=True)
            ]


def csv_text(tables: Sequence[Table], separator: str = ",") -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(_lines(tables))
    return text.getvalue()


def _sheet_names(tables: Sequence[Table]) -> list[str]:
    names: dict[str, str] = {"history": ""}  # Excel keeps that name for itself
    for at, table in enumerate(tables, 1):
        name = (
            " ".join(re.sub(r"[][:*?/\\']", " ", table.title).split())[:_LONGEST_SHEET_NAME].strip()
            or "Sheet"
        )
        while name.lower() in names:
            name = f"{at} {name}"[:_LONGEST_SHEET_NAME] if table.title != "History" or at > 1 else "Changes"
        names[name.lower()] = name
    return list(filter(None, names.values()))


def xlsx_bytes(tables: Sequence[Table]) -> bytes:
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        style = cache(lambda **properties: book.add_format(properties))
        for table, name in zip(tables, _sheet_names(tables), strict=True):
            sheet = book.add_worksheet(name)
            _head(sheet, table, style)
            for at, row in enumerate(table.rows, 1):
                for across, (cell, column) in enumerate(zip(row.cells, table.columns, strict=True)):
                    _write(sheet, (at, across), cell, column, style)
    return file.getvalue()


def _head(sheet: Any, table: Table, style: Any) -> None:
    for at, column in enumerate(table.columns):
        align = "left" if column.role.is_text else "right"
        look = style(bold=True, font_color="#ffffff", bg_color="#1b3a66", align=align, text_wrap=True)
        sheet.write_string(0, at, column.full_header, look)
        sheet.set_column(at, at, {Role.NAME: 28, Role.TEXT: 14}.get(column.role, 11) * column.width)
    names = [at for at, column in enumerate(table.columns) if column.role is Role.NAME]
    sheet.freeze_panes(1, names[0] + 1 if names else 0)
    sheet.repeat_rows(0)
    sheet.set_header(
        "&L" + dotted(table.event[:50], table.title[:40], table.seal, table.state).replace("&", "&&")
    )


def _write(sheet: Any, place: tuple[int, int], cell: Cell, column: Column, style: Any) -> None:
    look = {
        "bold": column.role in (Role.RANK, Role.SCORE),
        "align": "left" if column.role.is_text else "right",
    }
    look |= {"bg_color": "#ffe7a0"} if cell.tone is Tone.WINNER else {}
    if figure := _figure(cell, column):
        digits = "0." + "0" * len(figure[3]) if figure[3] else "0"
        sheet.write_number(
            *place, float(figure[2]), style(num_format=f'"["{digits}"]"' if figure[1] else digits, **look)
        )
    elif cell.text:
        sheet.write_string(*place, cell.text, style(num_format="@", **look))


def html_text(tables: Sequence[Table], logo: bytes, made: str) -> str:
    """One file that needs no network and runs no script."""
    from jinja2 import Environment

    template = Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True).from_string(
        (TEMPLATES / "report.html").read_text(encoding="utf-8")
    )
    return template.render(tables=tables, logo=b64encode(logo).decode(), made=made, dotted=dotted)
