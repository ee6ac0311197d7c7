"""Whose row it is, as the row itself says."""

import re
from dataclasses import dataclass, replace

from ..domain.competitors import Competitor, parse_number
from ..domain.refusal import Refusal, listed, quoted
from ..domain.text import check_name
from .figures import DASHES, Figures
from .grid import Line
from .headers import is_category_list
from .options import Role
from .plan import Plan
from .table import Table

_NO = ("", "n", "no", "false", "0", "0.0", "nem", "nein", "non", *DASHES)
_NAMES = (Role.NAME, Role.FIRST_NAME, Role.LAST_NAME)
_WHOLE_NUMBERS = Figures((), ",", "")


@dataclass(frozen=True)
class Person:
    line: Line
    number: int | None
    name: str
    country: str


def has_names(table: Table) -> bool:
    return any(role in table.uses for role in _NAMES)


def missing_column(table: Table, what: str, role: Role) -> str:
    first = table.headers if table.header_row else table.rows[0].cells if table.rows else ()
    return (
        f"no column is headed {what}; the first row is {listed([quoted(cell, 24) for cell in first if cell])}. "
        f'Add that header, or say which column it is (--column "HEADER={role}", or a letter for HEADER).'
    )


def _name(table: Table, line: Line) -> str:
    whole, first, last = (line.cell(table.column(role)) for role in _NAMES)
    if Role.FIRST_NAME in table.uses and Role.LAST_NAME in table.uses:
        return whole or f"{first} {last}".strip()
    # Beside a first name alone, "Name" is the family name, and the other way round.
    pieces = [first, whole, last]
    return whole if f" {first or last} " in f" {whole} " else " ".join(filter(None, pieces))


def _number(cell: str) -> int:
    try:
        return parse_number(re.sub(r"^#|[.,]0*$", "", _WHOLE_NUMBERS.plain(cell)))
    except Refusal:
        return parse_number(cell)


def read_person(table: Table, line: Line, plan: Plan, *, needs_name: bool) -> Person:
    number = None
    if (column := table.column(Role.NUMBER)) is not None and line.cell(column):
        with plan.cell(table, line, column) as cell:
            number = _number(cell)
    name = _name(table, line)
    if name or needs_name:
        check_name(name, "competitor")
    elif number is None:
        raise Refusal("it has neither a number nor a name. Say whose row it is, or delete it.")
    return Person(line, number, name, line.cell(table.column(Role.COUNTRY)))


def _says_yes(cell: str) -> bool:
    return cell.casefold() not in _NO


def updated(competitor: Competitor, person: Person, table: Table) -> Competitor:
    """What the table does not speak of stays, and an empty cell erases no country or team."""
    line, official = person.line, table.column(Role.OFFICIAL)
    categories = list(competitor.categories)
    lists = [column for column in table.columns(Role.CATEGORY) if is_category_list(table.headers[column])]
    if lists:
        categories = [
            name.strip()
            for c in lists
            for name in re.split("[,;|]", line.cell(c))
            if name.strip() not in ("", *DASHES)
        ]
    for column in table.columns(Role.CATEGORY):
        if column not in lists:
            name = table.headers[column]
            categories = [each for each in categories if each != name] + [name] * _says_yes(line.cell(column))
    return replace(
        competitor,
        number=competitor.number if person.number is None else person.number,
        name=person.name or competitor.name,
        country=person.country or competitor.country,
        team=line.cell(table.column(Role.TEAM)) or competitor.team,
        official=competitor.official if official is None else _says_yes(line.cell(official)),
        categories=tuple(sorted(set(filter(None, categories)))),
    )
