"""A table of one round's papers: a row for each paper, and a column for each mark."""

import re
from collections import Counter
from dataclasses import replace
from string import ascii_lowercase

from ...domain.answers import CONVERTED, is_literal
from ...domain.competitors import Competitor
from ...domain.consistency import not_their_round
from ...domain.kinds import Input, Kind
from ...domain.marks import BLANK, RIGHT, WRONG, Mark
from ...domain.papers import Paper, Status, cover_sum, describe
from ...domain.points import ONE, local_points, show_points
from ...domain.refusal import Refusal, listed, quoted
from ...domain.remedies import Remedy, advise
from ...domain.rounds import ListedPart, Round
from ...language import tr
from ..competitors.person import missing_column
from ..options import ColumnRole
from ..plan import Item, Outcome, Plan, begin_plan
from ..tables.column_roles import ImportPurpose, position_in
from ..tables.figures import Figures, is_blank, is_dash
from ..tables.grid import Exact, Line
from ..tables.reader import ImportedTable
from ..tables.score_cells import Remarks, needs_a_ruling, status_in, status_named, without_signs
from ..tables.yes_or_no import CROSSES, TICKS
from .extras import Extras
from .owners import Owners

_ZERO_OR_ONE = re.compile(r"([01])(?:[.,]0{1,2})?")
_EXACT_DIGITS = 15


def plan_paper(
    plan: Plan,
    paper: Paper,
    saved: Paper | None,
    round_: Round,
    line: Line,
    owner: Competitor,
    may_replace: bool,
) -> None:
    """For a paper that the event does not have in this form."""
    text = f"{owner}, {round_.name}: {describe(paper, round_)}"
    if saved and not may_replace:
        raise Refusal(
            advise(
                tr(
                    "{who} has a different paper in {round} already ({saved}). To replace it, say so.",
                    who=owner,
                    round=round_.name,
                    saved=describe(saved, round_),
                ),
                Remedy.REPLACE,
            )
        )
    plan.papers.append(paper)
    if saved:
        text = tr("{new}, in place of {old}", new=text, old=describe(saved, round_))
    plan.items.append(Item(Outcome.CHANGED if saved else Outcome.ADDED, text, line.number))


def plan_marks(table: ImportedTable, purpose: ImportPurpose) -> Plan:
    assert purpose.round
    plan = begin_plan(table)
    reader = _PaperReader(table, purpose, purpose.round, plan)
    if plan.problems:
        return plan
    owners, round_ = Owners(table, purpose, plan), purpose.round
    rows_of: dict[str, int] = {}
    for line in table.rows:
        with plan.row(line):
            owner = owners.of(line)
            if rows_of.setdefault(owner.id, line.number) != line.number:
                raise Refusal(
                    tr("{who} is in row {row} too. Keep one of the two.", who=owner, row=rows_of[owner.id])
                )
            saved = purpose.event.paper(round_.id, owner.id)
            paper = reader.paper(line, owner, saved)
            if paper and not purpose.event.takes_part(owner.id, round_):
                raise Refusal(not_their_round(round_, owner))
            if paper and saved and _same(paper, saved, round_):
                plan.items.append(Item(Outcome.UNCHANGED, str(owner), line.number))
            elif paper:
                may_replace = purpose.options.replace or _only_fills_gaps(paper, saved, round_)
                plan_paper(plan, paper, saved, round_, line, owner, may_replace)
    plan.warnings += reader.warnings
    return plan


def _same(paper: Paper, saved: Paper, round_: Round) -> bool:
    """A table that leaves out the handwritten total, or an adjustment, does not contradict it."""
    marks_agree = all(paper.marks.get(part.key) == saved.marks.get(part.key) for part in round_.parts)
    bonus_agrees = paper.finish == saved.finish
    rest_agrees = paper.total in (None, saved.total) and paper.adjustment in (None, saved.adjustment)
    return paper.status is saved.status and marks_agree and bonus_agrees and rest_agrees


def _only_fills_gaps(paper: Paper, saved: Paper | None, round_: Round) -> bool:
    """It marks parts that were not marked yet, and contradicts nothing."""
    return saved is not None and _same(paper, replace(saved, marks={**paper.marks, **saved.marks}), round_)


def _is_right_or_wrong(kind: Kind) -> bool:
    """And has no answer key, so that a 1 in its column can only be a point or a tick."""
    return kind.input is Input.TICK and kind.takes_given_points and not kind.accepted_answers


class _PaperReader:
    def __init__(self, table: ImportedTable, purpose: ImportPurpose, round_: Round, plan: Plan) -> None:
        self._table, self._round, self._plan, self._who = table, round_, plan, purpose.who
        self._parts = {column: part for part in round_.parts for column in table.columns(part.position)}
        numeric = (
            [c for c, part in self._parts.items() if not part.kind.accepted_answers]
            + table.columns(ColumnRole.TOTAL)
            + table.columns(ColumnRole.ADJUSTMENT)
        )
        self._figures = Figures(
            (without_signs(row.cell(c)) for row in table.rows for c in numeric),
            table.separator,
            purpose.options.decimal,
        )
        self._remarks = Remarks()
        self._extras = Extras(purpose.event, round_, table, plan, self._figures)
        self._check_columns()
        self._warn_of_labels_like_positions(purpose)
        self._ones_are_right = self._settle_ones()
        self._bare_zeros: list[str] = []

    @property
    def warnings(self) -> list[str]:
        """Those that concern the rows read so far, taken together."""
        zeros = tr(
            "These rows have no marks and a total of 0, and are papers that scored 0: {list}. "
            "If they are no papers, empty their totals.",
            list=listed(self._bare_zeros),
        )
        return self._figures.warnings + self._remarks.warnings + ([zeros] if self._bare_zeros else [])

    def _check_columns(self) -> None:
        table, plan, round_ = self._table, self._plan, self._round
        if not any(role in table.uses for role in self._who):
            wanted = (
                (tr("Team"), ColumnRole.TEAM) if round_.team else (tr("Number or Name"), ColumnRole.NUMBER)
            )
            plan.refuse(missing_column(table, *wanted))
        elif not (self._parts or ColumnRole.TOTAL in table.uses or ColumnRole.STATUS in table.uses):
            labels = listed([part.label for part in round_.parts], 4)
            plan.refuse(
                tr(
                    "no column holds marks for {round}. Head them {labels}, or Total.",
                    round=round_.name,
                    labels=labels,
                )
                if labels
                else tr("no column holds marks for {round}. Head them Total.", round=round_.name)
            )
        for column, header in enumerate(table.headers):
            if round_.parts and table.uses[column] is None and (label := position_in(header)):
                parts = [
                    part.label for part in round_.parts if part.position.rstrip(ascii_lowercase) == label
                ]
                remedy = (
                    tr("Give {list} a column each, or ignore this column.", list=listed(parts))
                    if parts
                    else tr("Check the round, or ignore this column.")
                )
                plan.refuse(
                    tr(
                        "{round} has no mark {label}. {remedy}", round=round_.name, label=label, remedy=remedy
                    ),
                    0,
                    table.title(column),
                )
        lacking = [part.label for part in round_.parts if part not in self._parts.values()]
        if lacking and self._parts:
            plan.warnings.append(
                tr(
                    "The table has no column for {list}. Those marks stay as they are, or not marked yet.",
                    list=listed(lacking, 10),
                )
            )

    def _warn_of_labels_like_positions(self, purpose: ImportPurpose) -> None:
        for column, part in self._parts.items():
            header = self._table.headers[column]
            labelled = purpose.labelled_part(header)
            is_settled = header.endswith(f"[{part.label}]") or column in purpose.chosen_uses(
                self._table.headers
            )
            if labelled and labelled != part and not is_settled:
                self._plan.warnings.append(
                    advise(
                        tr(
                            "Column {header} was read as the mark at that position, {part}, and not as the "
                            "booklet's {labelled}. If it is the booklet's, say so.",
                            header=quoted(header),
                            part=part,
                            labelled=labelled,
                        ),
                        Remedy.COLUMN,
                        f'"{header}={labelled.position}"',
                    )
                )

    def _settle_ones(self) -> bool:
        """Whether 1 means right."""
        whole = {column: part for column, part in self._parts.items() if _is_right_or_wrong(part.kind)}
        cells = (row.cell(column) for row in self._table.rows for column in whole)
        seen = Counter(
            found[1] if (found := _ZERO_OR_ONE.fullmatch(cell)) else "other"
            for cell in cells
            if cell != "?" and not is_blank(cell)
        )
        if seen["1"] <= seen["other"] or all(part.kind.maximum <= ONE for part in whole.values()):
            return False
        if not seen["other"]:
            self._plan.warnings.append(
                tr("The marks are all 1 or 0, so they were read as right and wrong, not as points.")
            )
        elif all(part.kind.maximum > ONE for part in whole.values()):
            self._plan.warnings.append(
                tr(
                    "Most marks are 1 or 0, but not all, so 1 was read as one point. If it means right, write only 1 and 0."
                )
            )
        return not seen["other"]

    def paper(self, line: Line, owner: Competitor, saved: Paper | None) -> Paper | None:
        paper = self._bare_paper(line, owner)
        if paper and saved and paper.status is Status.MARKED:
            paper = self._with_what_the_table_lacks(paper, saved)
        if paper and paper.total_differs(self._round):
            marked, total = local_points(cover_sum(self._round, paper.marks)), local_points(paper.total or 0)
            self._plan.warnings.append(
                tr(
                    "Row {row}, {who}: the marks add up to {marked}, not {total}.",
                    row=line.number,
                    who=owner,
                    marked=marked,
                    total=total,
                )
            )
        return self._extras.added_to(paper, line)

    def _with_what_the_table_lacks(self, paper: Paper, saved: Paper) -> Paper:
        """A table of some puzzles leaves the other marks alone, and the handwritten total with them."""
        in_table = {part.key for part in self._parts.values()}
        kept = {key: mark for key, mark in saved.marks.items() if key not in in_table}
        paper = replace(paper, marks={**kept, **paper.marks}).with_finish(saved.finish)
        if ColumnRole.TOTAL in self._table.uses or len(in_table) == len(self._round.parts):
            return paper
        return replace(paper, total=saved.total)

    def _bare_paper(self, line: Line, owner: Competitor) -> Paper | None:
        marks, total, status = self._marks(line), self._total(line), self._status(line)
        marked = any(mark != BLANK for mark in marks.values()) or self._says_marked(line)
        if status and (marked or total):
            raise Refusal(
                tr(
                    "it says {status}, but has marks or a total too. Keep one of the two.",
                    status=status.in_words,
                )
            )
        if status:
            return Paper(self._round.id, owner.id, status)
        if not marked:
            if total == 0 and self._parts:
                self._bare_zeros.append(str(line.number))
            return None if total is None else Paper(self._round.id, owner.id, Status.TOTAL, total=total)
        return Paper(self._round.id, owner.id, Status.MARKED, marks, total)

    def _says_marked(self, line: Line) -> bool:
        """That is how a paper with nothing but blanks differs from no paper."""
        return (
            bool(self._round.parts)
            and status_named(line.cell(self._table.column(ColumnRole.STATUS))) is Status.MARKED
        )

    def _status(self, line: Line) -> Status | None:
        for column in self._table.columns(ColumnRole.STATUS):
            with self._plan.cell(self._table, line, column) as cell:
                if needs_a_ruling(cell):
                    self._remarks.note_ruling(cell, line, self._table.title(column))
                elif not (is_blank(cell) or status_in(cell) or self._says_marked(line)):
                    raise Refusal(
                        tr(
                            "{cell} is no status. Write absent or sat out, or leave it empty.",
                            cell=quoted(cell),
                        )
                    )
        cells = (line.cell(self._table.column(role)) for role in (ColumnRole.STATUS, ColumnRole.TOTAL))
        return next(filter(None, map(status_in, cells)), None)

    def _total(self, line: Line) -> int | None:
        for column in self._table.columns(ColumnRole.TOTAL):
            with self._plan.cell(self._table, line, column) as cell:
                if not status_in(cell) and (
                    figure := self._remarks.figure_in(cell, line, self._table.title(column))
                ):
                    self._round.check_score(total := self._figures.points(figure))
                    return total
        return None

    def _marks(self, line: Line) -> dict[str, Mark]:
        marks = {}
        for column, part in self._parts.items():
            with self._plan.cell(self._table, line, column) as cell:
                if cell != "?":
                    marks[part.key] = self._mark(cell, part, line)
        return marks

    def _mark(self, cell: str, part: ListedPart, line: Line) -> Mark:
        kind = part.kind
        if cell in TICKS:
            return kind.full_mark
        if cell.startswith(TICKS[0]) and kind.takes_given_points:
            return kind.read_figure(cell[1:])
        if is_literal(cell) and kind.accepted_answers:
            return kind.read(cell[1:])
        if cell in CROSSES:
            return WRONG
        if kind.accepted_answers and (not is_dash(cell) or kind.accepts(cell)):
            self._doubt_answer(cell, kind, part, line)
            return kind.read(cell)
        if is_blank(cell):
            return BLANK
        figure = self._figures.plain(self._remarks.unsigned(cell, line, quoted(part.label)))
        ticked = self._ones_are_right and _is_right_or_wrong(kind)
        return RIGHT if ticked and self._figures.points(figure) == ONE else kind.read(figure)

    def _doubt_answer(self, cell: str, kind: Kind, part: ListedPart, line: Line) -> None:
        if not cell or kind.accepts(cell):
            return
        if CONVERTED.fullmatch(cell) or (isinstance(cell, Exact) and len(cell) > _EXACT_DIGITS):
            raise Refusal(
                tr(
                    "{cell} looks like an answer that a spreadsheet turned into a date or a rounded number. "
                    "Format the column as text and type it again, or write ✓ or ✗.",
                    cell=quoted(cell),
                )
            )
        where = {"row": line.number, "part": part, "cell": quoted(cell)}
        if any(kind.accepts("0" * zeros + cell) for zeros in range(1, 9)):
            self._plan.warnings.append(
                tr(
                    "Row {row}, {part}: "
                    "{cell} counts as a wrong answer, but lacks only a leading zero, which a spreadsheet may "
                    "have dropped.",
                    **where,
                )
            )
        elif kind.accepts(cell.replace(".", ",")) or kind.accepts(cell.removesuffix(".0")):
            self._plan.warnings.append(
                tr(
                    "Row {row}, {part}: "
                    "{cell} counts as a wrong answer, but may be the right one, which a spreadsheet took for "
                    "a number.",
                    **where,
                )
            )
        elif cell == show_points(kind.maximum):
            self._plan.warnings.append(
                tr(
                    "Row {row}, {part}: {cell} counts as a wrong answer. If it means the puzzle's points, write ✓ instead.",
                    **where,
                )
            )
