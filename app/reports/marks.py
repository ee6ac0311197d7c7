"""A round's marks as the table that `import marks` reads back unchanged."""

from collections.abc import Callable

from ..domain import marks
from ..domain.kinds import Kind
from ..domain.marks import BLANK, Mark
from ..domain.papers import Paper, Status
from ..domain.points import ONE, Points, parse_points, show_points
from ..domain.refusal import counted
from ..scoring.results import Results
from .people import event_line
from .round import round_subtitle
from .table import EMPTY, Cell, Column, ColumnKind, Row, Table


def _figure(points: Points | None) -> Cell:
    return EMPTY if points is None else Cell(show_points(points), points)


def _mark_cell(kind: Kind, mark: Mark | None) -> Cell:
    if mark is None or mark == BLANK:
        return EMPTY if mark else Cell("?")
    text = kind.as_cell(mark)
    is_figure = not mark.startswith(marks.ANSWER) and text[0].isdigit()
    return Cell(text, parse_points(text) if is_figure else None)


def _status(paper: Paper) -> Cell:
    """A row with nothing in it would be no paper."""
    nothing_to_show = paper.status is Status.MARKED and set(paper.marks.values()) <= {BLANK}
    return Cell(paper.status.value) if nothing_to_show or not paper.solved else EMPTY


def marks_table(results: Results, round_id: str) -> Table:
    event, result = results.event, results.rounds[round_id]
    round_, entered = result.round, [who for who in event.entrants(round_id) if who.id in result.pile]
    extras: dict[str, Callable[[Paper], Cell]] = {"Total": lambda paper: _figure(paper.total)}
    if round_.bonus:
        extras["Minutes left"] = lambda paper: _figure(paper.minutes_left * ONE or None)
        extras["Minor mistake"] = lambda paper: Cell("yes" * paper.minor_mistake)
    if any(paper.adjustment for paper in result.pile.values()):
        extras["Adjustment"] = lambda paper: _figure(paper.adjustment.points if paper.adjustment else None)
        extras["Reason"] = lambda paper: Cell(paper.adjustment.reason if paper.adjustment else "")
    extras["Status"] = _status

    def cells(paper: Paper) -> list[Cell]:
        marked = paper.status is Status.MARKED
        seen = [
            _mark_cell(part.kind, paper.marks.get(part.key)) if marked else EMPTY for part in round_.parts
        ]
        return seen + [cell(paper) for cell in extras.values()]

    whose = (
        [Column("Team", ColumnKind.NAME)]
        if round_.team
        else [Column("Number", ColumnKind.NUMBER), Column("Name", ColumnKind.NAME)]
    )
    parts = [
        Column(
            p.label,
            ColumnKind.DETAIL,
            p.title,
            show_points(p.kind.maximum),
            group=p.puzzle.id,
            position=p.position,
        )
        for p in round_.parts
    ]
    return Table(
        event_line(event),
        f"{round_.name}: marks",
        round_subtitle(round_),
        whose
        + parts
        + [Column(header, ColumnKind.TEXT if header == "Reason" else ColumnKind.FIGURE) for header in extras],
        [
            Row(
                [
                    *[Cell(str(who.number), who.number)] * (not round_.team),
                    Cell(who.name),
                    *cells(result.pile[who.id]),
                ],
                who,
            )
            for who in entered
        ],
        state=counted(len(entered), "paper"),
        legend="0 or ✗  wrong     Empty: blank     ?  not marked yet     Total: as written on the cover",
    )
