"""The rounds and breaks in the order of the clock."""

from datetime import datetime, timedelta
from itertools import combinations

from ..domain.event import Event
from ..domain.refusal import listed
from ..domain.rounds import Round
from ..domain.text import join_with_dots
from ..domain.timetable import Break, day_text, hours_text
from ..language import tr
from .people import event_line
from .table import Cell, Column, ColumnKind, Row, Table


def _is_timed(entry: Round | Break) -> bool:
    return entry.starts is not None and not (isinstance(entry, Round) and entry.continuous)


def _overlaps(entries: list[Round | Break]) -> list[str]:
    spans = [
        (e.name, e.starts, e.starts + timedelta(minutes=e.minutes or 0))
        for e in entries
        if e.starts and _is_timed(e)
    ]
    pairs = [
        tr("{one} and {other}", one=one[0], other=later[0])
        for one, later in combinations(spans, 2)
        if later[1] < one[2]
    ]
    return [tr("These overlap: {pairs}.", pairs=listed(pairs, 3))] if pairs else []


def _row(entry: Round | Break) -> Row:
    what = (
        join_with_dots(entry.name, entry.author, tr("for teams") if entry.team else "", entry.for_whom)
        if isinstance(entry, Round)
        else entry.name
    )
    if entry.starts and _is_timed(entry):
        when = [day_text(entry.starts), hours_text(entry.starts, entry.minutes)]
    else:
        when = ["", tr("continuous") if isinstance(entry, Round) and entry.continuous else tr("no time yet")]
    return Row([*map(Cell, when), Cell(what)], entry)


def timetable_table(event: Event) -> Table:
    entries: list[Round | Break] = [*event.rounds, *event.breaks]
    entries.sort(key=lambda entry: (not _is_timed(entry), entry.starts or datetime.max))
    data = [
        {
            "name": e.name,
            "starts": e.starts and e.starts.isoformat(),
            "minutes": e.minutes,
            "round": isinstance(e, Round),
        }
        for e in entries
    ]
    columns = [
        Column(tr("Day"), ColumnKind.TEXT),
        Column(tr("Time"), ColumnKind.TEXT),
        Column(tr("What"), ColumnKind.NAME, width=2),
    ]
    return Table(
        event_line(event),
        tr("Timetable"),
        "",
        columns,
        list(map(_row, entries)),
        lambda: {"rows": data},
        warnings=_overlaps(entries),
    )
