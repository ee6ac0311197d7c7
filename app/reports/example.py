"""A small invented event, to show what a set of rules does."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta

from ..domain.births import first_day, last_day
from ..domain.competitors import Competitor
from ..domain.event import Event
from ..domain.finish import Finish, duration_text
from ..domain.kinds import Whole
from ..domain.marks import RIGHT, WRONG
from ..domain.papers import Paper, Status
from ..domain.points import ONE, show_points
from ..domain.refusal import listed
from ..domain.rounds import Part, Puzzle, Round
from ..domain.rules import SUM, Rules
from ..language import tr
from ..review.explain_rank import score_working
from ..scoring.play_off import play_offs
from ..scoring.results import Results, Standing
from ..scoring.rounds import RoundResult
from .people import decided_by, rank_cell, rank_column
from .standings import paper_cell
from .table import Cell, Column, ColumnKind, Row, Table

# The last two are level on points, so that the tie-breaks have work to do.
_SCORES = [(800, 500, 800), (780, 400, 320), (320, 400, 780)]
_MOST_ROUNDS = 7


def _example(rules: Rules) -> Event:
    """With a second division, its one solver shows that it has best scores of its own."""
    count = min(max(3, (rules.best_rounds or 0) + 1), _MOST_ROUNDS)
    scores = [*_SCORES, (400, 250, 100)] if rules.divisions[1:] else _SCORES
    rounds = tuple(Round(tr("R{number}", number=n)) for n in range(1, count + 1))
    people = [
        Competitor(
            at,
            tr("Solver {letter}", letter=letter),
            categories=rules.divisions[1:2] if letter == "D" else rules.divisions[:1],
        )
        for at, letter in enumerate("ABCD"[: len(scores)], 1)
    ]
    papers = [
        Paper(round_.id, who.id, Status.TOTAL, total=score * ONE, minutes_left=who.number)
        for who, (first, middle, last) in zip(people, scores, strict=True)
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
                *([Cell(s.division)] if rules.divisions else []),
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
        *([Column(tr("Division"), ColumnKind.TEXT, width=0.7)] if rules.divisions else []),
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
        notes=[*decided, *_births_example(rules), *_team_example(rules), *_play_off_example(rules)],
    )


def _births_example(rules: Rules) -> Iterator[str]:
    for category in rules.birth_categories[:3]:
        limit, step = (category.born_from, -1) if category.born_from else (category.born_until, 1)
        inside = date.fromisoformat(first_day(limit) if category.born_from else last_day(limit))
        yield tr(
            "Someone born on {inside} is in {category}, and someone born on {outside} is not.",
            inside=inside,
            category=category.name,
            outside=inside + timedelta(days=step),
        )


def _one_round(rules: Rules, scores: Sequence[int]) -> Results:
    """Of one team, whose totals are these scores."""
    round_, people = (
        Round("Example"),
        [Competitor(at, "Example", team="Example") for at in range(len(scores))],
    )
    papers = [
        Paper(round_.id, who.id, Status.TOTAL, total=score * ONE)
        for who, score in zip(people, scores, strict=True)
    ]
    event = Event("Example", rules=replace(rules, scoring=SUM, divisions=()), rounds=(round_,))
    return Results(event.with_competitors(people).with_papers(papers))


def _team_example(rules: Rules) -> Iterator[str]:
    if rules.team_best:
        scores = [90, 80, 70, 60, 50, 40, 30][: rules.team_best + 1]
        total = _one_round(rules, scores).team_standings[0].shown_total
        yield tr(
            "A team whose members have {totals} has {total}.",
            totals=listed(list(map(str, scores)), 7),
            total=total,
        )


def _play_off_example(rules: Rules) -> Iterator[str]:
    if rules.play_off_starts:
        scores = [1000, 955, 900, *range(700, 0, -25)][: rules.play_off_starts.finalists]
        finalists = play_offs(_one_round(rules, scores))[0].finalists
        yield tr(
            "Finalists with {totals} start after {delays}.",
            totals=listed([each.standing.shown_total for each in finalists], 6),
            delays=listed([duration_text(each.delay) for each in finalists], 6),
        )


def round_example(round_: Round) -> list[str]:
    """What its bonus, its penalty and its best puzzles make of a few invented papers."""
    points = (40, 30, 20, 10, 5, 5)[: max(3, (round_.best_puzzles or 0) + 1)]
    puzzles = tuple(Puzzle("Example", (Part(Whole(each * ONE)),)) for each in points)
    invented, rule = replace(round_, puzzles=puzzles), round_.bonus
    all_right = Paper(invented.id, "first", marks={part.key: RIGHT for part in invented.parts})
    one_wrong = replace(
        all_right, entrant_id="second", marks={**all_right.marks, invented.parts[1].key: WRONG}
    )
    papers = [all_right.with_finish(Finish(450 if rule else 0))]
    if rule and rule.by_place:
        papers.append(replace(all_right, entrant_id="second").with_finish(Finish(130)))
    elif rule and (rule.per_error or rule.minor_mistake):
        papers.append(
            one_wrong.with_finish(Finish(450, bool(rule.minor_mistake), 2 if rule.per_error else 0))
        )
    elif round_.wrong_answer:
        papers.append(one_wrong)
    result = RoundResult(invented, {paper.entrant_id: paper for paper in papers}, frozenset())
    return [score_working(result, paper) for paper in papers] if round_.terms else []
