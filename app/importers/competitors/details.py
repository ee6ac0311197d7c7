"""What a row says of a competitor besides who they are: their team, whether they are official, and their categories."""

import re
from dataclasses import replace

from ...domain.competitors import Competitor
from ...domain.refusal import listed, quoted
from ...domain.text import folded
from ...language import in_every_language, tr
from ..options import ColumnRole
from ..plan import Plan
from ..tables.column_roles import is_category_list
from ..tables.grid import Line
from ..tables.reader import ImportedTable
from ..tables.score_cells import says_disqualified
from ..tables.yes_or_no import answer_in, is_nothing, says_yes
from .person import Person, given


def _names_in(cell: str) -> list[str]:
    return [name for piece in re.split("[,;|]", cell) if (name := given(piece.strip()))]


class Details:
    """A category's column says yes or no to its own header, unless its cells are mostly other words: then they are names."""

    def __init__(self, table: ImportedTable, plan: Plan) -> None:
        self._table, self._plan = table, plan
        # The list of competitors that Tallyroom writes has this word among the categories.
        self._unofficial = in_every_language("unofficial")
        # For each column of names, all that it holds.
        self._named = {
            column: {name for row in table.rows for name in _names_in(row.cell(column))}
            for column in table.columns(ColumnRole.CATEGORY)
            if self._holds_names(column)
        }
        plan.warnings += self._doubts()

    def _holds_names(self, column: int) -> bool:
        header = self._table.headers[column]
        answers = [
            answer_in(cell, header) for row in self._table.rows if not is_nothing(cell := row.cell(column))
        ]
        return is_category_list(header) or 2 * answers.count(None) > len(answers)

    def _doubts(self) -> list[str]:
        table, found = self._table, []
        for column in table.columns(ColumnRole.OFFICIAL):
            if table.rows[1:] and all(is_nothing(row.cell(column)) for row in table.rows):
                found.append(
                    tr(
                        "Column {column} is empty, so nobody is official. If that is wrong, ignore it.",
                        column=table.title(column),
                    )
                )
        for column, names in self._named.items():
            if packed := sorted(name for name in names if name[1:] and set(name) <= names):
                found.append(
                    tr(
                        "In column {column}, each of these was read as one category: {list}. "
                        "If it means several, put commas between them.",
                        column=table.title(column),
                        list=listed(packed),
                    )
                )
        unused = [
            column
            for column, use in enumerate(table.uses)
            if use in (None, ColumnRole.IGNORE, ColumnRole.TOTAL)
        ]
        cells = [
            tr("row {row} {text}", row=row.number, text=quoted(row.cell(at)))
            for row in table.rows
            for at in unused
            if says_disqualified(row.cell(at))
        ]
        if cells:
            found.append(
                tr(
                    "Nobody was disqualified for these: {list}. If they should be, do that in Setup.",
                    list=listed(cells, 20),
                )
            )
        return found

    def _says_yes(self, line: Line, column: int) -> bool:
        with self._plan.cell(self._table, line, column) as cell:
            return says_yes(cell, self._table.headers[column])

    def _categories(self, line: Line, known: tuple[str, ...]) -> set[str]:
        """A column speaks only of the categories that it names, except the one headed "Category", which lists them all."""
        table = self._table
        spoken_of: set[str] = set()
        now: set[str] = set()
        for column in table.columns(ColumnRole.CATEGORY):
            header = table.headers[column]
            if column in self._named:
                spoken_of |= set(known) if is_category_list(header) else self._named[column]
                now.update(_names_in(line.cell(column)))
            else:
                spoken_of.add(header)
                now |= {header} if self._says_yes(line, column) else set()
        return (set(known) - spoken_of) | now

    def _is_official(self, line: Line, otherwise: bool) -> bool:
        if (column := self._table.column(ColumnRole.OFFICIAL)) is not None:
            return self._says_yes(line, column)
        if (column := self._table.column(ColumnRole.UNOFFICIAL)) is not None:
            cell = line.cell(column).casefold()
            return cell == "official" or not (cell in self._unofficial or self._says_yes(line, column))
        return otherwise

    def updated(self, competitor: Competitor, person: Person) -> Competitor:
        """What the table does not speak of stays, and an empty cell erases no country or team."""
        line = person.line
        categories = self._categories(line, competitor.categories)
        only_signs_differ = (
            folded(person.name) == folded(competitor.name)
            and person.name.casefold() != competitor.name.casefold()
        )
        return replace(
            competitor,
            number=competitor.number if person.number is None else person.number,
            name=competitor.name if only_signs_differ else person.name or competitor.name,
            latin_name=given(line.cell(self._table.column(ColumnRole.LATIN_NAME))) or competitor.latin_name,
            country=person.country or competitor.country,
            team=given(line.cell(self._table.column(ColumnRole.TEAM))) or competitor.team,
            official=self._is_official(line, competitor.official and self._unofficial.isdisjoint(categories)),
            categories=tuple(sorted(categories - {"", *self._unofficial})),
        )
