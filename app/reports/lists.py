"""The set-up as tables: a round's puzzles, and the competitors."""

from collections.abc import Callable
from typing import Any

from ..domain.competitors import Competitor
from ..domain.event import Event
from ..domain.papers import Status
from ..domain.points import local_points, show_points
from ..domain.rounds import Puzzle, Round
from ..domain.text import join_with_dots
from ..language import tr, tr_count
from .people import PersonColumns, event_line, person_data, unofficial
from .round import round_subtitle
from .table import Cell, Column, ColumnKind, Row, Table, Tone


def scoring_text(puzzle: Puzzle) -> str:
    """Such as "20 + 35", or "8 × 5, 45 for all"."""
    if len(puzzle.parts) == 1:
        return puzzle.parts[0].kind.terms
    return " + ".join(f"{part.name} {local_points(part.kind.maximum)}".strip() for part in puzzle.parts)


def with_void(title: str, puzzle: Puzzle) -> str:
    return tr("{puzzle} (void)", puzzle=title) if puzzle.void else title


def _maximum(puzzle: Puzzle) -> str | None:
    return None if puzzle.incomplete and not puzzle.maximum else show_points(puzzle.maximum)


def puzzles_table(event: Event, round_: Round) -> Table:
    columns = [
        Column(tr("No."), ColumnKind.NUMBER),
        Column(tr("Puzzle"), ColumnKind.NAME),
        Column(tr("Points"), ColumnKind.SCORE),
    ]
    rows = [
        Row(
            [
                Cell(round_.puzzle_labels[p.id], at if round_.puzzle_labels[p.id] == str(at) else None),
                Cell(with_void(p.name, p)),
                Cell(_maximum(p) or "?", p.maximum, Tone.WARNING if p.incomplete else Tone.PLAIN),
                Cell(join_with_dots(scoring_text(p), p.note)),
            ],
            p,
        )
        for at, p in enumerate(round_.puzzles, 1)
    ]
    return Table(
        event_line(event),
        tr("{round}: puzzles", round=round_.name),
        round_subtitle(round_),
        [*columns, Column(tr("Scoring and notes"), ColumnKind.TEXT, width=2)],
        rows,
        lambda: _puzzles_data(round_),
        state=tr_count(
            "{n} puzzle, {points} points",
            "{n} puzzles, {points} points",
            len(rows),
            points=local_points(round_.listed_total),
        ),
        warnings=round_.warnings,
        notes=[] if rows else [tr("This round has no puzzle list: it takes one total for each paper.")],
    )


def _puzzles_data(round_: Round) -> dict[str, Any]:
    return {
        "name": round_.name,
        "total": show_points(round_.listed_total),
        "stated_total": show_points(round_.stated_total) if round_.stated_total else None,
        "rows": [
            {
                "label": puzzle.label or None,
                "name": puzzle.name,
                "max": _maximum(puzzle),
                "parts": [
                    show_points(part.kind.maximum) if _maximum(puzzle) else None for part in puzzle.parts
                ],
                "incomplete": puzzle.incomplete and puzzle.incomplete.incomplete,
                "note": puzzle.note or None,
                "void": puzzle.void,
            }
            for puzzle in round_.puzzles
        ],
    }


def _sits_out(event: Event, who: Competitor) -> list[int]:
    papers = (event.paper(round_.id, who.id) for round_ in event.rounds)
    return [position for position, paper in enumerate(papers, 1) if paper and paper.status is Status.SAT_OUT]


def competitors_table(event: Event, *, with_births: bool = False) -> Table:
    """Births are for the organiser's screen, and never for a sheet."""
    people = PersonColumns(event, with_division=bool(event.divisions))

    def categories(who: Competitor) -> list[str]:
        return [
            name
            for name in event.rules.categories_of(who)
            if name.casefold() != event.division_of(who.id).casefold()
        ]

    details: dict[str, Callable[[Competitor], str]] = {
        tr("Latin name"): lambda who: who.latin_name,
        tr("Team"): lambda who: who.team,
        tr("Born"): lambda who: who.born if with_births else "",
        tr("Categories"): lambda who: ", ".join(filter(None, [*categories(who), unofficial(who)])),
        tr("Sits out"): lambda who: ", ".join(
            event.rounds[position - 1].name for position in _sits_out(event, who)
        ),
        tr("Status"): lambda who: who.participation.in_words if who.disqualified else "",
    }
    used = {header: text for header, text in details.items() if any(map(text, event.roster))}
    return Table(
        event_line(event),
        tr("Competitors"),
        "",
        people.columns + [Column(header, ColumnKind.TEXT) for header in used],
        [Row(people.cells(who) + [Cell(text(who)) for text in used.values()], who) for who in event.roster],
        lambda: {"rows": [_competitor_data(event, who) for who in event.roster]},
        state=tr_count("{n} competitor", "{n} competitors", len(event.roster)),
    )


def _competitor_data(event: Event, who: Competitor) -> dict[str, Any]:
    return person_data(who) | {
        "latin_name": who.latin_name or None,
        "official": who.official,
        "categories": event.rules.categories_of(who),
        "division": event.division_of(who.id) or None,
        "sits_out": _sits_out(event, who),
    }
