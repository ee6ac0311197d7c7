"""What a row says of a competitor besides who they are: their team, birth and categories, and whether they are official."""

import re
from dataclasses import replace

from ...domain.births import Birth
from ...domain.competitors import Competitor
from ...domain.refusal import Refusal, listed, quoted
from ...domain.rules import Rules
from ...domain.start_numbers import start_key
from ...domain.text import folded
from ...language import in_every_language, tr
from ...spellings import Group, spelling_key
from ..options import ColumnRole
from ..plan import Plan
from ..tables.column_roles import is_category_list
from ..tables.grid import Line
from ..tables.reader import ImportedTable
from ..tables.score_cells import says_disqualified
from ..tables.yes_or_no import answer_in, is_nothing, says_yes
from .births import Births
from .person import Person, given


def _names_in(cell: str) -> list[str]:
    return [name for piece in re.split("[,;|]", cell) if (name := given(piece.strip()))]


class Details:
    """A category's column says yes or no to its own header, unless its cells are mostly other words: then they are names."""

    def __init__(self, table: ImportedTable, plan: Plan, rules: Rules) -> None:
        self._table, self._plan, self._rules = table, plan, rules
        self._births = Births(row.cell(table.column(ColumnRole.BORN)) for row in table.rows)
        self._unread_births: list[str] = []
        # Where a team's best count, a list that has schools and no teams means the schools to be the teams.
        self._clubs_are_teams = (
            bool(rules.team_best) and ColumnRole.CLUB in table.uses and ColumnRole.TEAM not in table.uses
        )
        if self._clubs_are_teams:
            plan.notes.append(tr("There is no column of teams, so each club or school is a team."))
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

    @property
    def warnings(self) -> list[str]:
        """Those that concern the rows read so far, taken together."""
        unread = tr(
            "These births were left out, as they are unclear: {list}. Write them like 2008-05-17 if they are needed.",
            list=listed(self._unread_births),
        )
        return [unread] if self._unread_births else []

    def _birth(self, line: Line) -> Birth:
        """An unclear one is refused where a category depends on it."""
        if (column := self._table.column(ColumnRole.BORN)) is None:
            return ""
        if self._rules.birth_categories:
            with self._plan.cell(self._table, line, column) as cell:
                return self._births.read(cell)
        try:
            return self._births.read(line.cell(column))
        except Refusal:
            self._unread_births.append(
                tr("row {row} {text}", row=line.number, text=quoted(line.cell(column)))
            )
            return ""

    def _team(self, person: Person, known: Competitor) -> str:
        follows_the_club = self._clubs_are_teams and known.team in ("", known.club)
        in_table = (
            person.club if follows_the_club else given(person.line.cell(self._table.column(ColumnRole.TEAM)))
        )
        return in_table or known.team

    def _says_yes(self, line: Line, column: int) -> bool:
        with self._plan.cell(self._table, line, column) as cell:
            return says_yes(cell, self._table.headers[column])

    def _as_in_the_rules(self, name: str) -> str:
        """Junior means the division Juniors."""
        key = spelling_key(Group.CATEGORY, name)
        alike = [each for each in self._rules.category_names if spelling_key(Group.CATEGORY, each) == key]
        return alike[0] if len(alike) == 1 else name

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
        now = set(map(self._as_in_the_rules, now))
        # A division takes the place of another, and a list that names none leaves everyone in theirs.
        divisions = set(filter(self._rules.division_named, known))
        names_a_division = any(self._rules.division_named(name) for name in now)
        return (set(known) - spoken_of - divisions) | now | (set() if names_a_division else divisions)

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
        born = self._birth(line) or competitor.born
        # Tallyroom's own list names these too. Kept as their own, they would outlast a corrected birth.
        categories -= set(self._rules.categories_by_birth(born)) - set(competitor.categories)
        is_renumbered = person.start_number and start_key(person.start_number) != start_key(
            competitor.start_number
        )
        return replace(
            competitor.with_start_number(person.start_number) if is_renumbered else competitor,
            born=born,
            club=person.club or competitor.club,
            name=competitor.name if only_signs_differ else person.name or competitor.name,
            latin_name=given(line.cell(self._table.column(ColumnRole.LATIN_NAME))) or competitor.latin_name,
            country=person.country or competitor.country,
            team=self._team(person, competitor),
            official=self._is_official(line, competitor.official and self._unofficial.isdisjoint(categories)),
            categories=tuple(sorted(categories - {"", *self._unofficial})),
        )
