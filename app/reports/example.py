"""A small invented event, to show what a set of rules does."""

from dataclasses import replace

from ..domain.competitors import Competitor
from ..domain.event import Event
from ..domain.papers import Paper, Status
from ..domain.points import ONE, show_points
from ..domain.rounds import Round
from ..domain.rules import SUM, Rules
from ..language import tr
from ..scoring.results import Results, Standing
from ..scoring.rounds import RoundResult
from .people import decided_by, rank_cell, rank_column
from .standings import paper_cell
from .table import Cell, Column, ColumnKind, Row, Table

# The last two are level on points, so that the tie-breaks have work to do.
_SCORES = [(800, 500, 800), (780, 400, 320), (320, 400, 780)]
_MOST_ROUNDS = 7


def _example(rules: Rules) -> Event:
    count = min(max(3, (rules.best_rounds or 0) + 1), _MOST_ROUNDS)
    rounds = tuple(Round(tr("R{number}", number=n)) for n in range(1, count + 1))
    people = [Competitor(at, tr("Solver {letter}", letter=letter)) for at, letter in enumerate("ABC", 1)]
    papers = [
        Paper(round_.id, who.id, Status.TOTAL, total=score * ONE)
        for who, (first, middle, last) in zip(people, _SCORES, strict=True)
        for round_, score in zip(rounds, [first, *[middle] * (count - 2), last], strict=True)
    ]
    return Event("Example", rules=rules, rounds=rounds).with_competitors(people).with_papers(papers)


def example_table(rules: Rules) -> Table:
    results = Results(_example(rules))
    few = len(results.individual) <= 3

    def cell(result: RoundResult, standing: Standing) -> Cell:
        counts = paper_cell(results, result, standing, False)
        if rules.scoring == SUM or not few:
            return counts
        return replace(counts, text=f"{show_points(result.scores[standing.competitor.id])} → {counts.text}")

    rows = [
        Row(
            [
                rank_cell(s.rank, s.competitor),
                Cell(s.competitor.name),
                Cell(s.shown_total, -(s.rank or 0)),
                *(cell(r, s) for r in results.individual),
            ],
            s.competitor,
        )
        for s in results.standings
    ]
    columns = [
        rank_column(),
        Column(tr("Name"), ColumnKind.NAME, width=0.5),
        Column(tr("Total"), ColumnKind.SCORE),
    ]
    decided = [
        tr("The tie is decided by: {rule}.", rule=decided_by(s)) for s in results.standings if s.deciding_rule
    ][:1]
    return Table(
        "",
        tr("Example"),
        "",
        columns + [Column(r.name, ColumnKind.DETAIL) for r in results.event.rounds],
        rows,
        notes=decided,
    )
