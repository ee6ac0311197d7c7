"""Whose row it is, as the row itself says."""

import re
from dataclasses import dataclass, replace

from ...domain.refusal import Refusal, listed, quoted
from ...domain.remedies import Remedy, advise
from ...domain.start_numbers import is_code, parse_start_number
from ...domain.text import check_name
from ...language import tr, translatable
from ..options import ColumnRole
from ..plan import Plan
from ..tables.column_roles import NAMES
from ..tables.figures import with_decimal_point
from ..tables.grid import Line, is_error
from ..tables.reader import ImportedTable
from ..tables.yes_or_no import is_nothing

_TEXTS = (
    *NAMES,
    ColumnRole.COUNTRY,
    ColumnRole.CLUB,
    ColumnRole.TEAM,
    ColumnRole.OFFICIAL,
    ColumnRole.CATEGORY,
)
# UTF-8 that was once read as a code page, letters that a code page could not hold, or no letter at all.
_GARBLED = re.compile(r"[ÃÄÅ][\xa1-\xbf‘’‚„†‡™ŒœŸ]|\ufffd|[^\W\d]\?+[^\W\d]|\?\?|&#?\w+;|</\w+>|^[\W\d]+$")
_WHOLE_WITH_AN_EXPONENT = re.compile(
    r"[0-9]\.[0-9]+E[0-9]+", re.IGNORECASE
)  # 1.2E1 is 12, and 5E1 is in class 5E
_FOOTNOTED = re.compile(r"^[*†‡]|[*†‡]\)?$")


@dataclass(frozen=True)
class Person:
    line: Line
    start_number: str  # empty if the row has none
    name: str
    country: str
    club: str


def has_names(table: ImportedTable) -> bool:
    return any(role in table.uses for role in NAMES)


def missing_column(table: ImportedTable, what: str, role: ColumnRole) -> str:
    first = table.headers if table.header_row else table.rows[0].cells if table.rows else ()
    cells = listed([quoted(cell, 24) for cell in first if cell])
    problem = tr(
        "no column is headed {header}; the first row is {list}. Add that header, or say which column it is.",
        header=what,
        list=cells,
    )
    return advise(problem, Remedy.COLUMN, f'"HEADER={role}"', f'"LETTER={role}"')


def given(cell: str) -> str:
    """Or else everyone without a team would be in the team "-"."""
    return "" if is_nothing(cell) else cell


def _name(table: ImportedTable, line: Line) -> str:
    whole, first, last = (line.cell(table.column(role)) for role in NAMES)
    if ColumnRole.FIRST_NAME in table.uses and ColumnRole.LAST_NAME in table.uses:
        return whole or f"{first} {last}".strip()
    # Beside a first name alone, "Name" is the family name, and the other way round.
    pieces = [first, whole, last]
    return whole if f" {first or last} " in f" {whole} " else " ".join(filter(None, pieces))


def _start_number(cell: str) -> str:
    if is_code(cell) and not _WHOLE_WITH_AN_EXPONENT.fullmatch(cell):
        return cell
    try:
        return parse_start_number(re.sub(r"^#|[.,]0*$", "", with_decimal_point(cell)))
    except Refusal:
        return parse_start_number(cell)


def read_person(table: ImportedTable, line: Line, plan: Plan, *, needs_name: bool) -> Person:
    number = ""
    if (column := table.column(ColumnRole.NUMBER)) is not None and line.cell(column):
        with plan.cell(table, line, column) as cell:
            number = _start_number(cell)
    for column, use in enumerate(table.uses):
        if use in _TEXTS and is_error(line.cell(column)):
            plan.refuse_error(table, line, column)
    name = _name(table, line)
    if name or needs_name:
        check_name(name, translatable("competitor"))
    elif not number:
        raise Refusal(tr("it has neither a number nor a name. Say whose row it is, or delete it."))
    country, club = (given(line.cell(table.column(role))) for role in (ColumnRole.COUNTRY, ColumnRole.CLUB))
    return Person(line, number, name, country, club)


def one_row_each(table: ImportedTable) -> ImportedTable:
    """A table with a team on each row, as a table with a row for each member."""
    columns = table.columns(ColumnRole.MEMBER)
    if not columns:
        return table
    rows = []
    for row in table.rows:
        cells = [given(row.cell(column)) for column in columns]
        names = [
            name
            for cell in cells
            for name in (_names_in_one_cell(cell) if len(columns) == 1 else [cell])
            if name
        ]
        padded = [row.cell(column) for column in range(len(table.uses))]
        rows += [Line(row.number, (*padded, name), member) for member, name in enumerate(names or [""])]
    uses = [ColumnRole.IGNORE if use in (ColumnRole.MEMBER, *NAMES) else use for use in table.uses]
    return replace(
        table, headers=[*table.headers, table.headers[columns[0]]], uses=[*uses, ColumnRole.NAME], rows=rows
    )


def _names_in_one_cell(cell: str) -> list[str]:
    """Commas separate people only where nothing else does, since "Vell, Ann" is one."""
    separator = "[;/|]" if re.search("[;/|]", cell) else r",| & | and |\+"
    return [name.strip() for name in re.split(separator, cell)]


def odd_names(people: list[Person]) -> list[str]:
    """Warnings of names that were kept as written, and may not be what was meant."""
    warnings = []
    messages = {
        _GARBLED: translatable("These names look damaged in the file, and were kept as written: {list}."),
        _FOOTNOTED: translatable("These names have a footnote's sign, and were kept as written: {list}."),
    }
    for pattern, message in messages.items():
        if odd := [
            tr("row {row} {name}", row=person.line.number, name=quoted(person.name))
            for person in people
            if pattern.search(person.name)
        ]:
            warnings.append(tr(message, list=listed(odd)))
    return warnings


def odd_numbers(people: list[Person]) -> list[str]:
    """A warning, or none. Among plain numbers, 1O may be a slip for 10."""
    numbered = [person for person in people if person.start_number]
    coded = [person for person in numbered if is_code(person.start_number)]
    rows = [tr("row {row} {text}", row=each.line.number, text=quoted(each.start_number)) for each in coded]
    warning = tr(
        "Most numbers are plain, but these have letters, and were kept as written: {list}.", list=listed(rows)
    )
    return [warning] if 0 < 2 * len(coded) < len(numbered) else []
