"""For a round's author: how each puzzle went, and how the scores are spread."""

from collections import Counter
from dataclasses import dataclass
from statistics import median_high, median_low
from typing import Any

from ..domain.marks import Verdict
from ..domain.papers import Paper, Status
from ..domain.points import ONE, Points, half_up, local_points, show_points
from ..domain.rounds import ListedPart
from ..domain.text import join_with_dots
from ..language import tr, tr_count, translatable
from ..scoring.results import Results
from ..scoring.rounds import RoundResult
from .people import event_line
from .round import round_subtitle
from .table import Cell, Column, ColumnKind, Row, Table, Tag, count_cell, seal

VERDICT_NAMES = {
    Verdict.RIGHT: translatable("Solved"),
    Verdict.PARTIAL: translatable("Partly"),
    Verdict.WRONG: translatable("Wrong"),
    Verdict.BLANK: translatable("Blank"),
}
_VERDICT_KEYS = {
    Verdict.RIGHT: "solved",
    Verdict.PARTIAL: "partly",
    Verdict.WRONG: "wrong",
    Verdict.BLANK: "blank",
}
_MOST_BANDS = 20


@dataclass(frozen=True)
class Statistics:
    marked: int  # papers that have marks, but for those of the disqualified
    parts: list[tuple[ListedPart, Counter[Verdict]]]
    band: Points
    spread: list[int]  # papers in each band of scores, from 0
    summary: str


def _verdicts(result: RoundResult, papers: list[Paper], part: ListedPart) -> Counter[Verdict]:
    """Each distinct mark is judged once, unless what it earns depends on the division."""
    if part.kind.depends_on_field:
        return Counter(result.verdict(paper, part) for paper in papers)
    marks = [paper.marks.get(part.key) for paper in papers]
    example, verdicts = dict(zip(marks, papers, strict=True)), Counter[Verdict]()
    for mark, count in Counter(marks).items():
        verdicts[result.verdict(example[mark], part)] += count
    return verdicts


def _median(scores: list[Points]) -> Points:
    return half_up(median_low(scores) + median_high(scores), 2, 0)


def statistics(result: RoundResult) -> Statistics:
    papers = [result.pile[who] for who in result.ranks if result.pile[who].status is Status.MARKED]
    parts = [(part, _verdicts(result, papers, part)) for part in result.round.parts]
    scores = [result.scores[who] for who in result.ranks]
    top = max(result.best, result.round.highest_possible or 0, ONE)
    band = next(
        step for power in range(12) for n in (1, 2, 5) if (step := n * 10**power * ONE) * _MOST_BANDS >= top
    )
    bands = -(-top // band)
    counts = Counter(min(score // band, bands - 1) for score in scores)
    summary = tr_count("{n} paper", "{n} papers", len(scores))
    if scores:
        summary = tr(
            "{papers}, median {median}, best {best}",
            papers=summary,
            median=local_points(_median(scores)),
            best=local_points(result.best),
        )
    return Statistics(len(papers), parts, band, [counts[at] for at in range(bands)], summary)


def _data(result: RoundResult, figures: Statistics) -> dict[str, Any]:
    rows = [
        {
            "label": part.label,
            "position": part.position,
            "name": part.title,
            "max": show_points(part.kind.maximum),
        }
        | {key: counts[verdict] for verdict, key in _VERDICT_KEYS.items()}
        for part, counts in figures.parts
    ]
    spread = [{"from": show_points(at * figures.band), "papers": n} for at, n in enumerate(figures.spread)]
    return {"name": result.round.name, "rows": rows, "spread": spread}


def statistics_table(results: Results, round_id: str) -> Table:
    result = results.rounds[round_id]
    figures = statistics(result)
    columns = [
        Column(tr("No."), ColumnKind.NUMBER),
        Column(tr("Puzzle"), ColumnKind.NAME),
        Column(tr("Points"), ColumnKind.FIGURE),
    ]
    rows = [
        Row(
            [
                Cell(part.label),
                Cell(part.title),
                Cell(show_points(part.kind.maximum), part.kind.maximum),
                *(count_cell(counts[verdict]) for verdict in VERDICT_NAMES),
            ],
            Tag(part.key),
        )
        for part, counts in figures.parts
    ]
    return Table(
        event_line(results.event),
        tr("{round}: statistics", round=result.round.name),
        join_with_dots(round_subtitle(result.round), figures.summary),
        columns + [Column(tr(name), ColumnKind.FIGURE) for name in VERDICT_NAMES.values()],
        rows,
        lambda: _data(result, figures),
        seal=seal(results.is_final(round_id)),
    )
