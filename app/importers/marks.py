"""A table of one round's papers: a row for each paper, and a column for each mark."""

from ..domain.competitors import Competitor, parse_number
from ..domain.event import Event
from ..domain.marks import BLANK, WRONG, Mark
from ..domain.papers import Paper, Status
from ..domain.points import parse_points, show_points
from ..domain.refusal import Refusal, at, listed, quoted
from ..domain.rounds import ListedPart, Round
from .plan import Plan
from .table import Table, TableRow


def plan_marks(table: Table, event: Event, round_: Round, *, replace: bool) -> Plan:
    labels = {part.label: part for part in round_.parts}
    columns = {
        at_: labels[h.split(" ")[0]] for at_, h in enumerate(table.headers) if h.split(" ")[0] in labels
    }
    used = {*columns, *map(table.column, ("number", "name", "country", "total", "status"))}
    plan = Plan()
    rows_seen: dict[str, int] = {}
    if unused := [quoted(header) for at_, header in enumerate(table.headers) if at_ not in used]:
        plan.warnings.append(f"These columns were not used: {listed(unused)}.")
    for row in table.rows:
        owner = _owner(table, row, event)
        if rows_seen.setdefault(owner.id, row.number) != row.number:
            raise Refusal(
                f"{table.place(row)}: {owner} is in row {rows_seen[owner.id]} too. Keep one of the two."
            )
        paper, saved = _paper(table, row, columns, round_, owner), event.paper(round_.id, owner.id)
        if paper is None:
            continue
        same = saved is not None and saved.digest == paper.digest
        if saved and not same and not replace:
            raise Refusal(
                f"{table.place(row)}: a different paper of {owner} is saved. Use --replace to replace it."
            )
        if paper.total_differs(round_):
            plan.warnings.append(
                f"{table.place(row)}: the marks do not add up to {show_points(paper.total or 0)}."
            )
        plan.count(known=saved is not None, same=same)
        plan.papers += [] if same else [paper]
    return plan


def _owner(table: Table, row: TableRow, event: Event) -> Competitor:
    number_at, name_at = table.column("number"), table.column("name")
    column = number_at if number_at is not None else name_at
    if column is None:
        raise Refusal(f"{table.source} has no column headed Number or Name. Add one.")
    with at(table.place(row, column)):
        cell = row.cells[column]
        number = parse_number(cell) if column == number_at else None
        found = [c for c in event.roster if (c.name == cell if number is None else c.number == number)]
        if len(found) != 1:
            problem = "Several competitors are" if found else "No competitor is"
            raise Refusal(
                f"{problem} known as {quoted(cell)}. Give the right number, or add the competitor first."
            )
    return found[0]


def _paper(
    table: Table, row: TableRow, columns: dict[int, ListedPart], round_: Round, owner: Competitor
) -> Paper | None:
    total_at, status_at, total, marks = table.column("total"), table.column("status"), None, {}
    if status_at is not None and (status := row.cells[status_at].casefold()):
        if status not in (Status.ABSENT, Status.SAT_OUT):
            raise Refusal(
                f"{table.place(row, status_at)}: {quoted(status)} is unknown. Write absent or sat out."
            )
        return Paper(round_.id, owner.id, Status(status))
    for column, part in columns.items():
        with at(table.place(row, column)):
            if row.cells[column] != "?":
                marks[part.key] = _mark(row.cells[column], part)
    if total_at is not None and row.cells[total_at]:
        with at(table.place(row, total_at)):
            total = parse_points(row.cells[total_at])
            round_.check_score(total)
    if any(mark != BLANK for mark in marks.values()):
        return Paper(round_.id, owner.id, Status.MARKED, marks, total)
    return None if total is None else Paper(round_.id, owner.id, Status.TOTAL, total=total)


def _mark(cell: str, part: ListedPart) -> Mark:
    if cell == "✓":
        return part.kind.full_mark
    return {"": BLANK, "✗": WRONG}.get(cell) or part.kind.read(cell)
