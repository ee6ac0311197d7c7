"""One round's results, with the points for each puzzle or each of its parts."""

import math
from itertools import groupby
from typing import Any

from ..domain.competitors import Competitor
from ..domain.marks import Verdict
from ..domain.papers import Paper, Status
from ..domain.points import show_points
from ..domain.refusal import counted, listed
from ..domain.rounds import ListedPart, Round
from ..domain.rules import SUM
from ..scoring.results import Results
from ..scoring.rounds import RoundResult
from .people import ABSENT, NOT_ENTERED, PersonColumns, dotted, event_line, person_data, rank_cell
from .table import EMPTY, Cell, Column, Role, Row, Table, Tone

Parts = list[ListedPart]  # what one column adds up

_BLANK = Cell("·", 0, Tone.QUIET)
_LEGEND = "0  wrong     ·  blank     ?  not marked yet     abs  absent     Empty: entered as a total"


def round_subtitle(round_: Round) -> str:
    return dotted(f"Puzzles by {round_.author}" if round_.author else "", round_.when)


def round_table(results: Results, round_id: str, *, by_part: bool = True) -> Table:
    event, result = results.event, results.rounds[round_id]
    people, progress = PersonColumns(event), results.progress(round_id)
    groups = _column_parts(result.round, by_part)
    shares = event.rules.scoring != SUM
    order = sorted(
        (c for c in event.roster if c.id in result.scores), key=lambda c: result.ranks.get(c.id, math.inf)
    )
    provisional = bool(progress.missing or result.unfinished or result.round.incomplete)
    rows = []
    for who in order:
        paper = result.pile[who.id]
        cells = [rank_cell(result.ranks.get(who.id), who), *people.cells(who)]
        cells += _score_cells(results, result, paper)[: 1 + shares]
        cells += [_points_cell(result, paper, parts) for parts in groups]
        rows.append(Row(cells, who, Tone.WINNER if result.won(who.id) else Tone.PLAIN))
    columns = [Column("Rank", Role.RANK), *people.columns, Column("Score", Role.SCORE)]
    columns += [Column("Share", Role.FIGURE)] * shares + [_column(parts) for parts in groups]
    return Table(
        event_line(event),
        result.round.name,
        dotted(round_subtitle(result.round), _best_line(result)),
        columns,
        rows,
        lambda: _data(results, result, order),
        state=f"{progress.papers_in:,} of {counted(progress.expected, 'paper')} in",
        provisional=provisional,
        highlight=_winners([who for who in order if result.won(who.id)], provisional),
        legend="Share: tournament score     " * shares + (_LEGEND if groups else "abs  absent (counts 0)"),
        warnings=_warnings(results, result),
        notes=_notes(results, result),
    )


def _winners(winners: list[Competitor], provisional: bool) -> tuple[str, str] | None:
    title = "Best so far" if provisional else "Round winners" if winners[1:] else "Round winner"
    return (title, listed([who.name for who in winners], 3)) if winners else None


def _best_line(result: RoundResult) -> str:
    most = result.round.stated_total or result.round.listed_total
    return (
        f"Best score {show_points(result.best)}" + (f" of {show_points(most)}" if most else "")
        if result.ranks
        else ""
    )


def _column_parts(round_: Round, by_part: bool) -> list[Parts]:
    return [list(parts) for _, parts in groupby(round_.parts, lambda p: p.key if by_part else p.puzzle.id)]


def _column(parts: Parts) -> Column:
    first, whole = parts[0], len(parts) > 1
    worth = show_points(sum(part.kind.maximum for part in parts))
    label, caption = (first.label.rstrip("a"), first.puzzle.name) if whole else (first.label, first.title)
    return Column(label, Role.DETAIL, caption, worth, group=first.puzzle.id)


def _score_cells(results: Results, result: RoundResult, paper: Paper) -> list[Cell]:
    score = result.scores[paper.entrant_id]
    share = Cell(results.shown_tournament_score(result, score), score)
    if paper.status is Status.ABSENT:
        return [ABSENT, share]
    doubtful = paper.total_differs(result.round) or paper.unmarked(result.round)
    return [Cell(show_points(score), score, Tone.WARNING if doubtful else Tone.PLAIN), share]


def _points_cell(result: RoundResult, paper: Paper, parts: Parts) -> Cell:
    if paper.status is not Status.MARKED:
        return EMPTY
    verdicts = {result.verdict(paper, part) for part in parts}
    points = sum(result.part_points(paper, part) for part in parts)
    if Verdict.UNMARKED in verdicts:
        return Cell(f"{show_points(points)}?", points) if points else NOT_ENTERED
    return _BLANK if verdicts == {Verdict.BLANK} else Cell(show_points(points), points)


def _warnings(results: Results, result: RoundResult) -> list[str]:
    roster = results.event.roster
    flagged = [c for c in roster if c.id in result.pile and result.pile[c.id].total_differs(result.round)]
    unfinished = [c for c in roster if c.id in result.unfinished]
    warnings = [
        *result.round.warnings,
        _naming("The marks differ from the handwritten total", flagged),
        _naming("Parts not marked yet", unfinished),
    ]
    return list(filter(None, warnings))


def _sat_out(results: Results, result: RoundResult) -> list[Competitor]:
    return [c for c in results.event.roster if c.id in result.pile and c.id not in result.scores]


def _notes(results: Results, result: RoundResult) -> list[str]:
    missing = list(results.progress(result.round.id).missing)
    return list(
        filter(None, [_naming("Not entered yet", missing), _naming("Sat out", _sat_out(results, result))])
    )


def _naming(what: str, people: list[Competitor]) -> str:
    return f"{what}: {listed([f'{c.name} ({c.number})' for c in people], 15)}." if people else ""


def _data(results: Results, result: RoundResult, order: list[Competitor]) -> dict[str, Any]:
    return {
        "name": result.round.name,
        "best": show_points(result.best) if result.ranks else None,
        "rows": [_row_data(results, result, who) for who in order],
        "missing": [c.number for c in results.progress(result.round.id).missing],
        "sat_out": [c.number for c in _sat_out(results, result)],
    }


def _row_data(results: Results, result: RoundResult, who: Competitor) -> dict[str, Any]:
    paper, score = result.pile[who.id], result.scores[who.id]
    return {
        "rank": result.ranks.get(who.id),
        **person_data(who),
        "score": show_points(score),
        "points": results.shown_tournament_score(result, score),
        "puzzles": [
            None if points is None else show_points(points) for points in result.puzzle_points(paper)
        ],
        "status": paper.status.value,
        "total_differs": paper.total_differs(result.round),
    }
