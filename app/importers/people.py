"""Whose row it is, as the row itself says."""

import re
from dataclasses import dataclass, replace

from ..domain.competitors import Competitor, parse_number
from ..domain.refusal import Refusal, listed, quoted
from ..domain.text import check_name
from .figures import DASHES, with_decimal_point
from .grid import Line, is_error
from .headers import NAMES, is_category_list
from .options import Role
from .plan import Plan
from .table import Table

_TEXTS = (*NAMES, Role.COUNTRY, Role.TEAM, Role.OFFICIAL, Role.CATEGORY)
CROSSES = ("✗", "✘", "❌", "✕", "✖")
_UNOFFICIAL = "unofficial"
_NOTHING = {"", "n/a", "none", *DASHES}
_NO = {
    *_NOTHING,
    *CROSSES,
    *("n", "no", "false", "0", "0.0", "0,0", "☐", _UNOFFICIAL, "not official"),
    *("nem", "nein", "non", "nie", "ne", "nee", "hayır", "нет"),
    # A spreadsheet writes FALSE in its own language.
    *("hamis", "falsch", "faux", "falso", "fałsz", "nepravda"),
}
_YES = re.compile(r"y|yes|true|x|official|igen|igaz|ja|wahr|oui|vrai|s[ií]|tak|ano|evet|да|[\W\d]+")
# UTF-8 that was once read as a code page, letters that a code page could not hold, or no letter at all.
_GARBLED = re.compile(r"[ÃÄÅ][\xa1-\xbf‘’‚„†‡™ŒœŸ]|\ufffd|[^\W\d]\?+[^\W\d]|\?\?|&#?\w+;|</\w+>|^[\W\d]+$")


@dataclass(frozen=True)
class Person:
    line: Line
    number: int | None
    name: str
    country: str


def has_names(table: Table) -> bool:
    return any(role in table.uses for role in NAMES)


def missing_column(table: Table, what: str, role: Role) -> str:
    first = table.headers if table.header_row else table.rows[0].cells if table.rows else ()
    return (
        f"no column is headed {what}; the first row is {listed([quoted(cell, 24) for cell in first if cell])}. "
        f'Add that header, or say which column it is (--column "HEADER={role}", or a letter for HEADER).'
    )


def _given(cell: str) -> str:
    """Or else everyone without a team would be in the team "-"."""
    return "" if cell.casefold() in _NOTHING else cell


def _name(table: Table, line: Line) -> str:
    whole, first, last = (line.cell(table.column(role)) for role in NAMES)
    if Role.FIRST_NAME in table.uses and Role.LAST_NAME in table.uses:
        return whole or f"{first} {last}".strip()
    # Beside a first name alone, "Name" is the family name, and the other way round.
    pieces = [first, whole, last]
    return whole if f" {first or last} " in f" {whole} " else " ".join(filter(None, pieces))


def _number(cell: str) -> int:
    try:
        return parse_number(re.sub(r"^#|[.,]0*$", "", with_decimal_point(cell)))
    except Refusal:
        return parse_number(cell)


def read_person(table: Table, line: Line, plan: Plan, *, needs_name: bool) -> Person:
    number = None
    if (column := table.column(Role.NUMBER)) is not None and line.cell(column):
        with plan.cell(table, line, column) as cell:
            number = _number(cell)
    for column, use in enumerate(table.uses):
        if use in _TEXTS and is_error(line.cell(column)):
            plan.refuse_error(table, line, column)
    name = _name(table, line)
    if name or needs_name:
        check_name(name, "competitor")
    elif number is None:
        raise Refusal("it has neither a number nor a name. Say whose row it is, or delete it.")
    return Person(line, number, name, _given(line.cell(table.column(Role.COUNTRY))))


def says_yes(cell: str) -> bool:
    return cell.casefold() not in _NO


def doubts(table: Table, people: list[Person]) -> list[str]:
    """What was read by the rules, and may still not be what was meant."""
    warnings = []
    odd = [person for person in people if _GARBLED.search(person.name)]
    if odd:
        names = listed([f"row {person.line.number} {quoted(person.name)}" for person in odd])
        warnings.append(f"These names look damaged in the file, and were kept as written: {names}.")
    for column in table.columns(Role.OFFICIAL) + table.columns(Role.CATEGORY):
        header, cells = table.headers[column], dict.fromkeys(row.cell(column) for row in table.rows)
        unusual = [
            quoted(c) for c in cells if says_yes(c) and c != header and not _YES.fullmatch(c.casefold())
        ]
        if unusual and not is_category_list(header):
            warnings.append(f"In column {table.title(column)}, these were read as yes: {listed(unusual)}.")
    return warnings


def updated(competitor: Competitor, person: Person, table: Table) -> Competitor:
    """What the table does not speak of stays, and an empty cell erases no country or team."""
    line, official = person.line, table.column(Role.OFFICIAL)
    categories = list(competitor.categories)
    lists = [column for column in table.columns(Role.CATEGORY) if is_category_list(table.headers[column])]
    if lists:
        categories = [
            name.strip() for c in lists for name in re.split("[,;|]", line.cell(c)) if _given(name.strip())
        ]
    for column in table.columns(Role.CATEGORY):
        if column not in lists:
            name = table.headers[column]
            categories = [each for each in categories if each != name] + [name] * says_yes(line.cell(column))
    # The list of competitors that Tallyroom writes has this among the categories.
    is_official = competitor.official and _UNOFFICIAL not in categories
    return replace(
        competitor,
        number=competitor.number if person.number is None else person.number,
        name=person.name or competitor.name,
        country=person.country or competitor.country,
        team=_given(line.cell(table.column(Role.TEAM))) or competitor.team,
        official=is_official if official is None else says_yes(line.cell(official)),
        categories=tuple(sorted(set(categories) - {"", _UNOFFICIAL})),
    )
