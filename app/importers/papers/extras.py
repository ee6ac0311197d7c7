"""What a row of marks may hold beside them: how the paper was handed in, and an adjustment."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from ...domain.event import Event
from ...domain.finish import Finish
from ...domain.papers import Adjustment, Paper, Status
from ...domain.refusal import Refusal, quoted
from ...domain.rounds import Round
from ...language import tr
from ...scoring.rounds import faulty_puzzles, working_alone
from ..options import ColumnRole
from ..plan import Plan
from ..tables.figures import Figures, is_blank
from ..tables.grid import Line
from ..tables.reader import ImportedTable
from ..tables.yes_or_no import says_yes
from .times import may_be_minutes_taken_for_hours, seconds_in

_Value = TypeVar("_Value")


class Extras:
    def __init__(
        self, event: Event, round_: Round, table: ImportedTable, plan: Plan, figures: Figures
    ) -> None:
        self._event, self._round, self._table, self._plan, self._figures = event, round_, table, plan, figures
        column = table.column(ColumnRole.TIME_LEFT)
        if column is not None and may_be_minutes_taken_for_hours(row.cell(column) for row in table.rows):
            self._doubt_hours(column)

    def _doubt_hours(self, column: int) -> None:
        doubt = tr(
            "The times in column {column} are all hours and minutes. "
            "If a spreadsheet made 7:30:00 of 7:30, write 0:07:30 instead.",
            column=self._table.title(column),
        )
        if self._round.minutes and self._round.minutes < 60:
            self._plan.refuse(doubt)
        else:
            self._plan.warnings.append(doubt)

    def _read(
        self, line: Line, role: ColumnRole, read: Callable[[str], _Value], saved: _Value, empty: _Value
    ) -> _Value:
        """What is saved stays where the table has no column for it."""
        if (column := self._table.column(role)) is None:
            return saved
        with self._plan.cell(self._table, line, column) as cell:
            return empty if is_blank(cell) else read(cell)

    def _checked_time(self, seconds: int) -> int:
        self._event.check_finish(self._round, Finish(seconds))
        return seconds

    def _errors(self, cell: str) -> int:
        complaint = tr(
            "{cell} is not a number of errors. Write a whole number, such as 2.", cell=quoted(cell)
        )
        self._round.check_errors(errors := _whole_number(cell, complaint))
        return errors

    def _time_left(self, line: Line, saved: int) -> int:
        def of_minutes(cell: str) -> int:
            complaint = tr(
                "{cell} is not a number of full minutes. Write a whole number, such as 7.", cell=quoted(cell)
            )
            return self._checked_time(60 * _whole_number(cell, complaint))

        if ColumnRole.TIME_LEFT not in self._table.uses:
            minutes = self._read(line, ColumnRole.MINUTES_LEFT, of_minutes, saved, 0)
            return (
                saved if minutes // 60 == saved // 60 else minutes
            )  # the same minutes leave the seconds alone
        minutes = self._read(line, ColumnRole.MINUTES_LEFT, of_minutes, 0, 0)
        time = self._read(line, ColumnRole.TIME_LEFT, lambda cell: self._checked_time(seconds_in(cell)), 0, 0)
        if time and minutes and time // 60 != minutes // 60:
            raise Refusal(tr("its time left and its minutes left disagree. Correct one of the two."))
        return time or minutes

    def _finish(self, line: Line, saved: Finish) -> Finish:
        return Finish(
            self._time_left(line, saved.time_left),
            self._read(line, ColumnRole.MINOR_MISTAKE, says_yes, saved.minor_mistake, False),
            self._read(line, ColumnRole.ERRORS, self._errors, saved.errors, 0),
        )

    def _adjustment(self, line: Line) -> Adjustment | None:
        def read(cell: str) -> Adjustment | None:
            points = self._figures.points(cell)
            return Adjustment(points, line.cell(self._table.column(ColumnRole.REASON))) if points else None

        return self._read(line, ColumnRole.ADJUSTMENT, read, None, None)

    def added_to(self, paper: Paper | None, line: Line) -> Paper | None:
        """`paper` has the saved paper's finish."""
        finish, adjustment = self._finish(line, paper.finish if paper else Finish()), self._adjustment(line)
        if not (any(finish) or adjustment):
            return paper and paper.with_finish(finish)
        if paper is None or not paper.solved:
            raise Refusal(
                tr("it has a bonus or an adjustment, but no marks or total. Add those, or empty the row.")
            )
        if (
            finish.time_left
            and paper.status is Status.TOTAL
            and self._round.needs_bonus_for(paper.total or 0)
        ):
            raise Refusal(
                tr(
                    "it has minutes left, and a total so high that the time bonus must be in it already. "
                    "Take the bonus out of the total, or empty the minutes."
                )
            )
        paper = replace(paper.with_finish(finish), adjustment=adjustment)
        self._warn_of_odd_finish(paper, line)
        return paper

    def _warn_of_odd_finish(self, paper: Paper, line: Line) -> None:
        round_ = self._round
        if not paper.minutes_left or faulty_puzzles(round_, paper) == []:
            return
        if round_.counts_errors and not paper.errors:
            self._plan.warnings.append(
                tr(
                    "Row {row} has no errors, and so the whole bonus, though not every puzzle is right.",
                    row=line.number,
                )
            )
        elif not (
            round_.counts_errors
            or self._event.rules.breaks_ties_by_time
            or working_alone(round_, paper).bonus
        ):
            self._plan.warnings.append(
                tr(
                    "Row {row} has minutes left, but earns no bonus: not every puzzle is right.",
                    row=line.number,
                )
            )


def _whole_number(cell: str, complaint: str) -> int:
    if not (found := re.fullmatch(r"([0-9]{1,6})(?:[.,]0+)?", cell)):
        raise Refusal(complaint)
    return int(found[1])
