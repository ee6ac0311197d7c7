"""The set-up as tables: a round's puzzles, and the competitors."""

from typing import Any

from ..domain.event import Event
from ..domain.points import show_points
from ..domain.refusal import counted
from ..domain.rounds import Puzzle, Round
from .people import PersonColumns, dotted, event_line, person_data
from .round import round_subtitle
from .table import Cell, Column, Role, Row, Table


def scoring_text(puzzle: Puzzle) -> str:
    """Such as "20 + 35", or "8 × 5, 45 for all"."""
    if len(puzzle.parts) == 1:
        return puzzle.parts[0].kind.terms
    return " + ".join(f"{part.name} {show_points(part.kind.maximum)}".strip() for part in puzzle.parts)


def puzzles_table(event: Event, round_: Round) -> Table:
    columns = [Column("No.", Role.NUMBER), Column("Puzzle", Role.NAME), Column("Points", Role.SCORE)]
    rows = [
        Row(
            [
                Cell(str(at), at),
                Cell(p.name),
                Cell(show_points(p.maximum), p.maximum),
                Cell(dotted(scoring_text(p), p.note)),
            ],
            p,
        )
        for at, p in enumerate(round_.puzzles, 1)
    ]
    return Table(
        event_line(event),
        f"{round_.name}: puzzles",
        round_subtitle(round_),
        [*columns, Column("Scoring and notes", Role.TEXT)],
        rows,
        lambda: _puzzles_data(round_),
        state=f"{counted(len(rows), 'puzzle')}, {show_points(round_.listed_total)} points",
        warnings=[round_.sum_warning] if round_.sum_warning else [],
        notes=[] if rows else ["This round has no puzzle list: it takes one total for each paper."],
    )


def _puzzles_data(round_: Round) -> dict[str, Any]:
    return {
        "name": round_.name,
        "total": show_points(round_.listed_total),
        "stated_total": show_points(round_.stated_total) if round_.stated_total else None,
        "rows": [
            {
                "name": puzzle.name,
                "max": show_points(puzzle.maximum),
                "parts": [show_points(part.kind.maximum) for part in puzzle.parts],
                "note": puzzle.note or None,
            }
            for puzzle in round_.puzzles
        ],
    }


def competitors_table(event: Event) -> Table:
    people, teams = PersonColumns(event), any(competitor.team for competitor in event.roster)
    return Table(
        event_line(event),
        "Competitors",
        "",
        people.columns + [Column("Team", Role.TEXT)] * teams,
        [Row(people.cells(who) + [Cell(who.team)] * teams, who) for who in event.roster],
        lambda: {"rows": [person_data(who) for who in event.roster]},
        state=counted(len(event.roster), "competitor"),
    )
