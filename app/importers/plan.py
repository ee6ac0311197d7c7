"""What an import would add, change and refuse."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NoReturn

from ..domain.competitors import Competitor
from ..domain.event import Event
from ..domain.papers import Paper
from ..domain.refusal import Refusal, listed, quoted
from ..domain.rounds import Round
from ..domain.stamps import Stamp
from ..domain.timetable import Break
from ..language import local_count, tr
from .tables.column_roles import doubled_use
from .tables.grid import Line, is_error
from .tables.reader import ImportedTable

_PROBLEMS_SHOWN = 10
_PROBLEMS_KEPT = 200


class Outcome(StrEnum):
    REFUSED = "refused"
    CHANGED = "changed"
    ADDED = "added"
    UNCHANGED = "unchanged"


@dataclass(frozen=True, slots=True)
class Item:
    outcome: Outcome
    text: str
    row: int = 0
    column: str = ""

    @property
    def place(self) -> str:
        row = tr("row {row}", row=self.row) if self.row else ""
        return ", ".join(
            filter(None, [row, tr("column {column}", column=self.column) if self.column else ""])
        )


@dataclass(frozen=True, slots=True)
class Offer:
    """Someone in the event whom a row may mean, though it spells them differently."""

    row: int
    name: str
    candidates: tuple[Competitor, ...]


class _Skip(Exception):
    """A row's problem has been noted, and the next row is due."""


@dataclass
class Plan:
    source: str
    items: list[Item] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # how it was read, where that is no cause for doubt
    offers: list[Offer] = field(default_factory=list)
    competitors: list[Competitor] = field(default_factory=list)
    rounds: list[Round] = field(default_factory=list)
    papers: list[Paper] = field(default_factory=list)
    problems: list[Item] = field(default_factory=list)
    breaks: list[Break] = field(default_factory=list)

    def refuse(self, text: str, row: int = 0, column: str = "") -> None:
        if len(self.problems) < _PROBLEMS_KEPT:
            self.problems.append(Item(Outcome.REFUSED, text, row, column))

    def refuse_error(self, table: ImportedTable, line: Line, column: int) -> NoReturn:
        problem = tr(
            "{cell} is a formula that failed. Mend it, or type the value.", cell=quoted(line.cell(column))
        )
        self.refuse(problem, line.number, table.title(column))
        raise _Skip

    @contextmanager
    def row(self, line: Line) -> Iterator[None]:
        """A refusal inside is noted against this row, so that one run shows every bad row."""
        try:
            yield
        except _Skip:
            pass
        except Refusal as refusal:
            self.refuse(refusal.message, line.number)

    @contextmanager
    def cell(self, table: ImportedTable, line: Line, column: int) -> Iterator[str]:
        if is_error(cell := line.cell(column)):
            self.refuse_error(table, line, column)
        try:
            yield cell
        except Refusal as refusal:
            self.refuse(refusal.message, line.number, table.title(column))
            raise _Skip from None

    def applied_to(self, event: Event, stamp: Stamp | None = None) -> Event:
        for round_ in self.rounds:
            event = event.with_round(round_)
        if self.breaks:
            event = replace(
                event, breaks=tuple({each.id: each for each in (*event.breaks, *self.breaks)}.values())
            )
        return event.with_competitors(self.competitors).with_papers(
            p.as_entered(stamp, event.round(p.round_id), event.paper(p.round_id, p.entrant_id))
            for p in self.papers
        )

    def check(self) -> None:
        if not self.problems:
            return
        problems = sorted(self.problems, key=lambda item: item.row)
        lines = [
            f"{', '.join(filter(None, [self.source, p.place]))}: {p.text}" for p in problems[:_PROBLEMS_SHOWN]
        ]
        more = [tr("There are more problems after these.")] if len(problems) > _PROBLEMS_SHOWN else []
        raise Refusal("\n".join([*lines, *more, tr("Nothing was imported.")]))

    def __str__(self) -> str:
        counts = Counter(item.outcome for item in self.items)
        return tr(
            "{added} added, {changed} changed, {unchanged} unchanged",
            added=local_count(counts[Outcome.ADDED]),
            changed=local_count(counts[Outcome.CHANGED]),
            unchanged=local_count(counts[Outcome.UNCHANGED]),
        )


def begin_plan(table: ImportedTable) -> Plan:
    """With what is wrong with the table as a whole."""
    plan = Plan(table.source, warnings=list(table.notes))
    if doubled := doubled_use(table.headers, table.uses):
        plan.refuse(doubled)
    if not table.rows:
        plan.refuse(tr("there are no rows under the header. Check that it is the right file."))
    for row in table.rows:
        if table.separator and any(row.cells[len(table.headers) :]):
            separator = tr("a tab") if table.separator == "\t" else quoted(table.separator)
            plan.refuse(
                tr(
                    "there are more cells than headers. Put a cell that contains {separator} in quotation marks.",
                    separator=separator,
                ),
                row.number,
            )
    width = max(len(row.cells) for row in table.rows) if table.rows else 0
    unused = [
        c
        for c, use in enumerate(table.uses)
        if use is None and (table.headers[c] or any(r.cell(c) for r in table.rows))
    ]
    if unused:
        plan.warnings.append(
            tr(
                "These columns were not used: {list}.",
                list=listed(list(dict.fromkeys(map(table.title, unused))), 30),
            )
        )
    needed = max((column + 1 for column, use in enumerate(table.uses) if use), default=0)
    if short := [str(row.number) for row in table.rows if len(row.cells) < min(needed, width)]:
        plan.warnings.append(
            tr("These rows end early, and their last cells were read as empty: {list}.", list=listed(short))
        )
    if table.separator and (long := _rows_with_a_separator_more(table)):
        plan.warnings.append(
            tr(
                "These rows have a cell more than the others, so a name or a number may be split in two: {list}.",
                list=listed(long),
            )
        )
    return plan


def _rows_with_a_separator_more(table: ImportedTable) -> list[str]:
    """Where the last cell is empty, a separator inside a cell shifts the row without spilling over."""
    width = len(table.headers)
    long = [row for row in table.rows if len(row.cells) > width]
    return (
        [str(row.number) for row in long if not any(row.cells[width:])] if len(long) < len(table.rows) else []
    )
