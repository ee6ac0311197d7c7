"""A round's marks as the table that `import marks` reads back unchanged."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..domain import marks
from ..domain.competitors import Competitor
from ..domain.event import Event
from ..domain.finish import duration_text
from ..domain.kinds import Kind
from ..domain.marks import BLANK, Mark
from ..domain.papers import Paper, Status
from ..domain.points import ONE, Points, local_points, parse_points, show_points
from ..domain.rounds import ListedPart
from ..language import tr, tr_count
from ..scoring.results import Results
from ..scoring.rounds import RoundResult
from .people import event_line, number_cell
from .round import round_subtitle
from .table import EMPTY, Cell, Column, ColumnKind, Row, Table, Tone, join_legend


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
    return Cell(paper.status.in_words) if nothing_to_show or not paper.solved else EMPTY


def _time_cell(paper: Paper) -> Cell:
    """With its hours, since a spreadsheet takes 7:30 for seven and a half of those."""
    return Cell(duration_text(paper.time_left, with_hours=True)) if paper.time_left else EMPTY


def _extra_columns(event: Event, result: RoundResult) -> dict[Column, Callable[[Paper], Cell]]:
    """Those after the marks, each with what it shows of a paper."""

    def column(key: str, header: str, role: ColumnKind = ColumnKind.FIGURE) -> Column:
        return Column(header, role, key=key)

    extras: dict[Column, Callable[[Paper], Cell]] = {
        column("total", tr("Total")): lambda paper: _figure(paper.total)
    }
    round_, has_seconds = result.round, any(paper.extra_seconds for paper in result.pile.values())
    if event.counts_seconds(round_) or (round_.bonus and has_seconds):
        extras[column("time_left", tr("Time left"))] = _time_cell
    elif round_.bonus:
        extras[column("minutes_left", tr("Minutes left"))] = lambda paper: _figure(
            paper.minutes_left * ONE or None
        )
    if round_.counts_errors:
        extras[column("errors", tr("Errors"))] = lambda paper: _figure(paper.errors * ONE or None)
    elif round_.bonus and not round_.bonus.by_place:
        extras[column("minor_mistake", tr("Minor mistake"))] = lambda paper: (
            Cell(tr("yes")) if paper.minor_mistake else EMPTY
        )
    if any(paper.adjustment for paper in result.pile.values()):
        extras |= {
            column("adjustment", tr("Adjustment")): lambda paper: _figure(
                paper.adjustment.points if paper.adjustment else None
            ),
            column("reason", tr("Reason"), ColumnKind.TEXT): lambda paper: Cell(
                paper.adjustment.reason if paper.adjustment else ""
            ),
        }
    return extras | {column("status", tr("Status")): _status}


def _part_column(part: ListedPart) -> Column:
    worth = local_points(part.kind.maximum)
    return Column(
        part.label, ColumnKind.DETAIL, part.title, worth, group=part.puzzle.id, position=part.position
    )


def marks_table(results: Results, round_id: str) -> Table:
    event, result = results.event, results.rounds[round_id]
    round_, extras = result.round, _extra_columns(event, result)
    entered = [who for who in event.entrants(round_id) if who.id in result.pile]

    def row(who: Competitor) -> Row:
        paper = result.pile[who.id]
        cells = [Cell(who.name)] if round_.team else [number_cell(event, who, Tone.PLAIN), Cell(who.name)]
        for part in round_.parts:
            cells.append(
                _mark_cell(part.kind, paper.marks.get(part.key)) if paper.status is Status.MARKED else EMPTY
            )
        return Row(cells + [cell(paper) for cell in extras.values()], who)

    whose = (
        [Column(tr("Team"), ColumnKind.NAME, key="team")]
        if round_.team
        else [
            Column(tr("Number"), ColumnKind.NUMBER, key="number"),
            Column(tr("Name"), ColumnKind.NAME, key="name"),
        ]
    )
    table = Table(
        event_line(event),
        tr("{round}: marks", round=round_.name),
        round_subtitle(round_),
        [*whose, *map(_part_column, round_.parts), *extras],
        list(map(row, entered)),
        state=tr_count("{n} paper", "{n} papers", len(entered)),
        legend=join_legend(
            tr("0 or ✗  wrong"),
            tr("Empty: blank"),
            tr("?  not marked yet"),
            tr("Total: as written on the cover"),
        ),
        long_list=True,
    )
    return table if round_.team else replace(table, data=lambda: _with_codes(table.as_data(), entered))


def _with_codes(data: dict[str, Any], people: list[Competitor]) -> dict[str, Any]:
    """The table has a code in place of the number, and JSON has both."""
    pairs = zip(data["rows"], people, strict=True)
    return data | {"rows": [row | {"number": who.number, "code": who.code or None} for row, who in pairs]}
