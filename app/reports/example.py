"""A small invented event, to show what a set of rules does."""

from dataclasses import replace

from ..domain.competitors import Competitor
from ..domain.event import Event
from ..domain.papers import Paper, Status
from ..domain.points import ONE, show_points
from ..domain.rounds import Round
from ..domain.rules import SUM, Rules
from ..scoring.results import Results, Standing
from ..scoring.rounds import RoundResult
from .people import rank_cell
from .standings import paper_cell
from .table import Cell, Column, ColumnKind, Row, Table

# The last two are level on points, so that the tie-breaks have work to do.
_SCORES = {"Solver A": (800, 500, 800), "Solver B": (780, 400, 320), "Solver C": (320, 400, 780)}
_MOST_ROUNDS = 7


def _example(rules: Rules) -> Event:
    count = min(max(3, (rules.best_rounds or 0) + 1), _MOST_ROUNDS)
    rounds = tuple(Round(f"R{n}") for n in range(1, count + 1))
    people = [Competitor(number, name) for number, name in enumerate(_SCORES, 1)]
    papers = [
        Paper(round_.id, who.id, Status.TOTAL, total=score * ONE)
        for who, (first, middle, last) in zip(people, _SCORES.values(), strict=True)
        for round_, score in zip(rounds, [first, *[middle] * (count - 2), last], strict=True)
    ]
    return Event("Example", rules=rules, rounds=rounds).with_competitors(people).with_papers(papers)


def example_table(rules: Rules) -> Table:
    results = Results(_example(rules))
    few = len(results.individual) <= 3

    def cell(result: RoundResult, standing: Standing) -> Cell:
        counts = paper_cell(results, result, standing, False)
        score = f"{show_points(result.scores[standing.competitor.id])} → " * (rules.scoring != SUM and few)
        return replace(counts, text=score + counts.text)

    rows = [
        Row(
            [
                rank_cell(s.rank, s.competitor),
                Cell(s.competitor.name),
                Cell(s.shown_total),
                *(cell(r, s) for r in results.individual),
            ],
            s.competitor,
        )
        for s in results.standings
    ]
    columns = [
        Column("Rank", ColumnKind.RANK),
        Column("Name", ColumnKind.NAME, width=0.5),
        Column("Total", ColumnKind.SCORE),
    ]
    decided = [f"The tie is decided by: {s.decided_by}." for s in results.standings if s.decided_by][:1]
    return Table(
        "",
        "Example",
        "",
        columns + [Column(r.name, ColumnKind.DETAIL) for r in results.event.rounds],
        rows,
        notes=decided,
    )
