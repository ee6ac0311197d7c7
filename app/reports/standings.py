"""The standings, with each round's tournament score."""

from typing import Any

from ..domain.competitors import Competitor
from ..domain.papers import Status
from ..domain.points import show_points
from ..domain.refusal import counted, listed
from ..scoring.results import Results, Standing
from ..scoring.rounds import RoundResult
from .people import ABSENT, NOT_ENTERED, SAT_OUT, PersonColumns, event_line, person_data, rank_cell
from .table import Cell, Column, Role, Row, Table, Tone


def standings_table(results: Results) -> Table:
    event, people = results.event, PersonColumns(results.event)
    rounds = list(results.rounds.values())
    progress = [results.progress(round_.id) for round_ in event.rounds]
    missing = [{competitor.id for competitor in each.missing} for each in progress]
    rows = []
    for place, standing in enumerate(results.standings):
        who = standing.competitor
        papers = (_paper_cell(results, r, who, who.id in due) for r, due in zip(rounds, missing, strict=True))
        total = Cell(standing.shown_total, -place)
        rows.append(Row([rank_cell(standing.rank, who), *people.cells(who), total, *papers], who))
    papers_in, expected = sum(each.papers_in for each in progress), results.papers_expected()
    unfinished = [
        f"{c} in {r.round.name}" for r in rounds if r.unfinished for c in event.roster if c.id in r.unfinished
    ]
    return Table(
        event_line(event),
        "Standings",
        str(event.rules),
        [Column("Rank", Role.RANK), *people.columns, Column("Total", Role.SCORE), *_round_columns(rounds)],
        rows,
        lambda: {"event": event.name, "rows": [_row_data(results, s) for s in results.standings]},
        state=f"{papers_in:,} of {counted(expected, 'paper')} in",
        provisional=papers_in < expected
        or bool(unfinished)
        or any(round_.incomplete for round_ in event.rounds),
        legend="Shaded: round winner     ?  not entered yet     –  sat out     abs  absent (counts 0)",
        warnings=_warnings(results, unfinished),
    )


def _round_columns(rounds: list[RoundResult]) -> list[Column]:
    return [
        Column(
            f"R{position}", Role.DETAIL, result.round.author or result.round.name, round_id=result.round.id
        )
        for position, result in enumerate(rounds, 1)
    ]


def _paper_cell(results: Results, result: RoundResult, who: Competitor, due: bool) -> Cell:
    paper = result.pile.get(who.id)
    if paper is None or paper.status is Status.SAT_OUT:
        return NOT_ENTERED if due else SAT_OUT
    if paper.status is Status.ABSENT:
        return ABSENT
    score = result.scores[who.id]
    return Cell(
        results.shown_tournament_score(result, score),
        score,
        Tone.WINNER if result.won(who.id) else Tone.PLAIN,
    )


def _warnings(results: Results, unfinished: list[str]) -> list[str]:
    warnings = []
    if extra := results.with_too_many_papers():
        each = results.event.rules.rounds_each
        warnings.append(f"More than {each} rounds count for {listed([str(c) for c in extra])}.")
    if unclear := [round_.name for round_ in results.event.rounds if round_.incomplete]:
        warnings.append(f"Puzzles that cannot score until they are completed: in {listed(unclear)}.")
    if unfinished:
        warnings.append(f"Parts not marked yet: {listed(unfinished)}.")
    return warnings


def _row_data(results: Results, standing: Standing) -> dict[str, Any]:
    who = standing.competitor
    papers = [result.pile.get(who.id) for result in results.rounds.values()]
    return {
        "rank": standing.rank,
        "official_rank": standing.official_rank,
        **person_data(who),
        "total": standing.shown_total,
        "rounds": [_paper_data(results, result, who) for result in results.rounds.values()],
        "statuses": [paper.status.value if paper else None for paper in papers],
        "participation": who.participation.value,
    }


def _paper_data(results: Results, result: RoundResult, who: Competitor) -> dict[str, str] | None:
    score = result.scores.get(who.id)
    if score is None:
        return None
    return {"score": show_points(score), "points": results.shown_tournament_score(result, score)}
