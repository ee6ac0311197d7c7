"""A timetable that is a table with titles: its rows are reworded as the lines of any other."""

import re
from datetime import date, timedelta

from ..tables.column_roles import plain

_DAY = re.compile(r"days?|dates?")
_START = re.compile(r"(start )?times?( .*)?|starts?|from|begins?")
_END = re.compile(r"ends?( time)?|to|until|finish(es)?")
_LENGTH = re.compile(r"(minutes|mins?|duration|length)( min\w*)?")
_SPREADSHEET_DAY_ZERO = date(1899, 12, 30)


def by_column_titles(rows: list[str]) -> list[str]:
    """As many rows, without the titles and what a program wrote above them, such as the time of its export."""
    for at, row in enumerate(rows):
        titles = [plain(cell) for cell in row.split("\t")]
        if titles[1:] and any(map(_START.fullmatch, titles)) and not re.search("[0-9]", row):
            above = [
                "" if re.match(r"\W*\w+( \w+)?:", earlier) and not earlier[:1].isdigit() else earlier
                for earlier in rows[:at]
            ]
            return [*above, "", *(_reworded(later.split("\t"), titles) for later in rows[at + 1 :])]
    return rows


def _reworded(cells: list[str], titles: list[str]) -> str:
    """The day, the start and the end come first, in that order."""
    titled = list(zip([*titles, *[""] * len(cells)], cells, strict=False))
    titled.sort(
        key=lambda pair: next(
            (at for at, title in enumerate((_DAY, _START, _END)) if title.fullmatch(pair[0])), 3
        )
    )
    return "\t".join(_with_unit(title, cell.strip()) for title, cell in titled)


def _with_unit(title: str, cell: str) -> str:
    """A bare number means what its column's title says."""
    if not (cell.isascii() and cell.isdecimal() and len(cell) < 6):
        return cell
    if _DAY.fullmatch(title):
        return str(_SPREADSHEET_DAY_ZERO + timedelta(int(cell))) if len(cell) == 5 else f"Day {cell}"
    return f"{cell} min" if _LENGTH.fullmatch(title) else f"Round {cell}" if title == "round" else cell
