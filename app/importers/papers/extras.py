"""What a row of marks may hold beside them: the time bonus, and an adjustment."""

import re
from dataclasses import replace

from ...domain.papers import Adjustment, Paper, Status
from ...domain.refusal import Refusal, quoted
from ...domain.rounds import Round
from ...language import tr
from ...scoring.rounds import working_alone
from ..options import ColumnRole
from ..plan import Plan
from ..tables.figures import Figures, is_blank
from ..tables.grid import Line
from ..tables.reader import ImportedTable
from ..tables.yes_or_no import says_yes


def with_extras(
    paper: Paper | None, round_: Round, table: ImportedTable, line: Line, plan: Plan, figures: Figures
) -> Paper | None:
    def filled(role: ColumnRole) -> list[int]:
        return [column for column in table.columns(role) if not is_blank(line.cell(column))]

    minutes, minor, adjustment = 0, False, None
    if paper:  # it has the saved paper's, which stay where the table has no column for them
        minutes = 0 if ColumnRole.MINUTES_LEFT in table.uses else paper.minutes_left
        minor = paper.minor_mistake and ColumnRole.MINOR_MISTAKE not in table.uses
        paper = replace(paper, minutes_left=0, minor_mistake=False)
    for column in filled(ColumnRole.MINUTES_LEFT):
        with plan.cell(table, line, column) as cell:
            round_.check_minutes_left(minutes := _minutes(cell))
    for column in filled(ColumnRole.ADJUSTMENT):
        with plan.cell(table, line, column) as cell:
            points, reason = figures.points(cell), line.cell(table.column(ColumnRole.REASON))
            adjustment = Adjustment(points, reason) if points else None
    for column in filled(ColumnRole.MINOR_MISTAKE):
        with plan.cell(table, line, column) as cell:
            minor = says_yes(cell)
    if not (minutes or adjustment or minor):
        return paper
    if paper is None or not paper.solved:
        raise Refusal(
            tr("it has a bonus or an adjustment, but no marks or total. Add those, or empty the row.")
        )
    if minutes and paper.status is Status.TOTAL and round_.needs_bonus_for(paper.total or 0):
        raise Refusal(
            tr(
                "it has minutes left, and a total so high that the time bonus must be in it already. "
                "Take the bonus out of the total, or empty the minutes."
            )
        )
    paper = replace(paper, minutes_left=minutes, minor_mistake=minor, adjustment=adjustment)
    if minutes and not working_alone(round_, paper).bonus:
        plan.warnings.append(
            tr("Row {row} has minutes left, but earns no bonus: not every puzzle is right.", row=line.number)
        )
    return paper


def _minutes(cell: str) -> int:
    found = re.fullmatch(r"([0-9]{1,6})(?:[.,]0+)?", cell)
    if not found:
        raise Refusal(
            tr("{cell} is not a number of full minutes. Write a whole number, such as 7.", cell=quoted(cell))
        )
    return int(found[1])
