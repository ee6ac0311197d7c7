"""The finalists of the play-off, with their staggered starts."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..domain.event import Event
from ..domain.finish import duration_text
from ..domain.printouts import Request
from ..domain.refusal import listed
from ..language import tr, tr_context
from ..scoring.play_off import Finalist, PlayOff, play_offs
from ..scoring.results import Results
from ..scoring.standing import in_division
from .people import PersonColumns, event_line, person_data
from .standings import papers_in
from .table import Cell, Column, ColumnKind, Row, Table


def play_off_table(results: Results) -> Table:
    found = play_offs(results)
    if len(found) < 2:
        return _table(results, found)
    return replace(_table(results, found), sections=[_table(results, [each]) for each in found])


def _table(results: Results, found: list[PlayOff]) -> Table:
    event, people = results.event, PersonColumns(results.event, with_division=len(found) > 1)
    starts = [pair for play_off in found for pair in enumerate(play_off.finalists, 1)]

    def row(order: int, finalist: Finalist) -> Row:
        who, delay = finalist.standing.competitor, Cell(duration_text(finalist.delay), finalist.delay)
        return Row(
            [Cell(str(order), order), *people.cells(who), Cell(finalist.standing.shown_total, -order), delay],
            who,
        )

    return Table(
        event_line(event),
        in_division(tr("Play-off starts"), found[0].division if len(found) == 1 else ""),
        tr("The leader starts first, and the others by their gap to the leader."),
        [
            Column(tr_context("in a play-off", "Order"), ColumnKind.RANK),
            *people.columns,
            Column(tr("Total"), ColumnKind.FIGURE),
            Column(tr("Starts after"), ColumnKind.SCORE),
        ],
        [row(order, finalist) for order, finalist in starts],
        lambda: {"rows": [_row_data(finalist) for _, finalist in starts]},
        state=papers_in(results),
        rules=str(event.rules.play_off_starts or ""),
        request=Request("play-off"),
        warnings=play_off_warnings(results, found),
        notes=[] if starts else [_why_empty(event)],
    )


def _why_empty(event: Event) -> str:
    if event.rules.play_off_starts:
        return tr("Nobody has any points yet.")
    return tr(
        "This event has no play-off. Give it its finalists and their longest delay under Setup > Rules."
    )


def play_off_warnings(results: Results, found: list[PlayOff]) -> list[str]:
    warnings = [
        tr("Tied for the last place: {names}.", names=listed([who.name for who in each.tied]))
        for each in found
        if each.tied
    ]
    divisions = {each.division for each in found}
    lacking = [
        result.round.name
        for result in results.individual
        if any(
            results.event.division_of(who.id) in divisions
            for who in results.progress(result.round.id).missing
        )
    ]
    if lacking:
        warnings.append(
            tr("The finalists can still change: papers are missing in {rounds}.", rounds=listed(lacking, 3))
        )
    return warnings


def finishing_order_warnings(results: Results, order: Sequence[str]) -> list[str]:
    """Warnings, where a finishing order does not name exactly the finalists of its divisions."""
    event, found = results.event, play_offs(results)
    divisions = set(map(event.division_of, order))
    finalists = [
        f.standing.competitor for each in found if each.division in divisions for f in each.finalists
    ]
    lacking = [str(who) for who in finalists if who.id not in order]
    others = [str(who) for who in map(event.competitor, order) if finalists and who not in finalists]
    return [
        *(
            [
                tr(
                    "These finalists are not in the order, and keep their places: {names}.",
                    names=listed(lacking),
                )
            ]
            if lacking
            else []
        ),
        *(
            [tr("These are in the order, but are no finalists: {names}.", names=listed(others))]
            if others
            else []
        ),
    ]


def _row_data(finalist: Finalist) -> dict[str, Any]:
    standing = finalist.standing
    return person_data(standing.competitor) | {
        "division": standing.division or None,
        "total": standing.shown_total,
        "delay": finalist.delay,
    }
