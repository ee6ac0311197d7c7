"""One round's results, with the points for each puzzle or each of its parts."""

import math
from itertools import groupby
from typing import Any

from ..domain.competitors import Competitor
from ..domain.marks import Verdict
from ..domain.papers import Paper, Status
from ..domain.points import Points, show_points
from ..domain.printouts import Request
from ..domain.refusal import counted, listed
from ..domain.rounds import ListedPart, Round
from ..domain.rules import SUM
from ..domain.text import join_with_dots
from ..scoring.results import Results
from ..scoring.rounds import RoundResult
from .people import ABSENT, NOT_ENTERED, PersonColumns, event_line, person_data, rank_cell
from .table import EMPTY, Cell, Column, ColumnKind, Row, Table, Tone, seal

Parts = list[ListedPart]  # what one column adds up

_BLANK = Cell("·", 0, Tone.QUIET)
_LEGEND = "0  wrong     ·  blank     ?  not marked yet     abs  absent     Empty: entered as a total"


def round_subtitle(round_: Round) -> str:
    return join_with_dots(f"Puzzles by {round_.author}" if round_.author else "", round_.when)


def round_table(results: Results, round_id: str, *, by_part: bool = True, details: bool = True) -> Table:
    event, result = results.event, results.rounds[round_id]
    people, progress = PersonColumns(event, teams=result.round.team), results.progress(round_id)
    groups, extras = _column_parts(result.round, by_part) * details, _extras(result) if details else {}
    shares = event.rules.scoring != SUM
    order = sorted(
        (c for c in event.entrants(round_id) if c.id in result.scores),
        key=lambda c: result.ranks.get(c.id, math.inf),
    )
    rows, known = [], _KnownCells(result, groups)
    for who in order:
        paper = result.pile[who.id]
        cells = [rank_cell(result.ranks.get(who.id), who), *people.cells(who)]
        cells += _score_cells(results, result, paper)[: 1 + shares]
        cells += [Cell(show_points(p[who.id]), p[who.id]) if p[who.id] else EMPTY for p in extras.values()]
        rows.append(Row(cells + known.cells(paper), who, Tone.WINNER if result.won(who.id) else Tone.PLAIN))
    columns = [Column("Rank", ColumnKind.RANK), *people.columns, Column("Score", ColumnKind.SCORE)]
    columns += [Column(header, ColumnKind.FIGURE) for header in (*["Share"] * shares, *extras)]
    return Table(
        event_line(event),
        result.round.name,
        join_with_dots(round_subtitle(result.round), _best_line(result)),
        columns + [_column(result.round, parts) for parts in groups],
        rows,
        lambda: _data(results, result, order),
        state=f"{progress.papers_in:,} of {counted(progress.expected, 'paper')} in",
        seal=seal(results.is_final(round_id)),
        highlight=_winners(
            [who for who in order if result.won(who.id)], bool(progress.missing or result.unfinished)
        ),
        legend="Share: tournament score     " * shares + (_LEGEND if groups else "abs  absent (counts 0)"),
        rules=f"{event.rules} {result.round.terms}".strip(),
        request=Request("round", round_id, details=details),
        warnings=_warnings(results, result),
        notes=_notes(results, result),
    )


class _KnownCells:
    """Most papers share their marks with others, and so their cells."""

    def __init__(self, result: RoundResult, groups: list[Parts]) -> None:
        self._result = result
        self._columns = [(parts, parts[0].key, dict[object, Cell]()) for parts in groups]

    def cells(self, paper: Paper) -> list[Cell]:
        if paper.status is not Status.MARKED or paper.entrant_id in self._result.disqualified:
            return [_points_cell(self._result, paper, parts) for parts, _, _ in self._columns]
        cells, mark = [], paper.marks.get
        for parts, key, known in self._columns:
            seen = tuple(mark(part.key) for part in parts) if len(parts) > 1 else mark(key)
            cells.append(known.get(seen) or known.setdefault(seen, _points_cell(self._result, paper, parts)))
        return cells


def _extras(result: RoundResult) -> dict[str, dict[str, Points]]:
    """What is in a score beside its puzzles, where any paper has it."""
    round_ = result.round
    if not (round_.bonus or round_.wrong_answer or any(paper.adjustment for paper in result.pile.values())):
        return {}
    workings = {who: result.working(paper) for who, paper in result.pile.items()}
    extras = {
        "Bonus": {who: each.bonus for who, each in workings.items()},
        "Penalty": {who: each.penalty + each.forfeit for who, each in workings.items()},
        "Adjusted": {who: each.adjustment for who, each in workings.items()},
    }
    return {header: points for header, points in extras.items() if any(points.values())}


def extras_text(result: RoundResult, paper: Paper) -> str:
    """What is in one paper's score beside its puzzles."""
    if not (paper.minutes_left or paper.adjustment or result.round.wrong_answer):
        return ""
    working = result.working(paper)
    bonus = f"Time bonus for {counted(paper.minutes_left, 'minute')}"
    terms = {"Wrong answers": working.penalty, "Minor mistake": working.forfeit, bonus: working.bonus}
    return join_with_dots(
        *(f"{name} {'+' * (points > 0)}{show_points(points)}" for name, points in terms.items() if points),
        f"Adjustment {paper.adjustment}" if paper.adjustment else "",
    )


def _winners(winners: list[Competitor], unfinished: bool) -> tuple[str, str] | None:
    title = "Best so far" if unfinished else "Round winners" if winners[1:] else "Round winner"
    return (title, listed([who.name for who in winners], 3)) if winners else None


def _best_line(result: RoundResult) -> str:
    round_ = result.round
    most = (round_.stated_total or round_.listed_total) - sum(p.maximum for p in round_.puzzles if p.void)
    # A time bonus can take the best score past what the puzzles are worth.
    out_of = f" of {show_points(most)}" if most >= result.best else f" (the puzzles give {show_points(most)})"
    return f"Best score {show_points(result.best)}{out_of * bool(most)}" if result.ranks else ""


def _column_parts(round_: Round, by_part: bool) -> list[Parts]:
    return [list(parts) for _, parts in groupby(round_.parts, lambda p: p.key if by_part else p.puzzle.id)]


def _column(round_: Round, parts: Parts) -> Column:
    first, whole = parts[0], len(parts) > 1
    worth = "void" if first.puzzle.void else show_points(sum(part.kind.maximum for part in parts))
    if whole:
        label, caption = round_.puzzle_labels[first.puzzle.id], first.puzzle.name
        position = first.position.removesuffix("a")
    else:
        label, caption, position = first.label, first.title, first.position
    return Column(label, ColumnKind.DETAIL, caption, worth, group=first.puzzle.id, position=position)


def _score_cells(results: Results, result: RoundResult, paper: Paper) -> list[Cell]:
    score = result.scores[paper.entrant_id]
    share = Cell(results.shown_tournament_score(result, score), score)
    if paper.status is Status.ABSENT:
        return [ABSENT, share]
    doubtful = paper.entrant_id in result.doubtful
    return [Cell(show_points(score), score, Tone.WARNING if doubtful else Tone.PLAIN), share]


def _points_cell(result: RoundResult, paper: Paper, parts: Parts) -> Cell:
    if paper.status is not Status.MARKED or parts[0].puzzle.void:
        return EMPTY
    verdicts = {result.verdict(paper, part) for part in parts}
    points = sum(result.part_points(paper, part) for part in parts)
    if Verdict.UNMARKED in verdicts:
        return Cell(f"{show_points(points)}?", points) if points else NOT_ENTERED
    return _BLANK if verdicts == {Verdict.BLANK} else Cell(show_points(points), points)


def _warnings(results: Results, result: RoundResult) -> list[str]:
    roster = results.event.entrants(result.round.id)
    flagged = [c for c in roster if c.id in result.flagged]
    unfinished = [c for c in roster if c.id in result.unfinished]
    warnings = [
        *result.round.warnings,
        _naming("The marks differ from the handwritten total", flagged),
        _naming("Parts not marked yet", unfinished),
        _naming("Marks may be one place off", [c for c in roster if c.id in result.shifted - result.flagged]),
        _naming(
            "Marked against an earlier answer key", [c for c in roster if c.id in result.to_look_at_again]
        ),
    ]
    return list(filter(None, warnings))


def _sat_out(results: Results, result: RoundResult) -> list[Competitor]:
    return [
        c
        for c in results.event.entrants(result.round.id)
        if c.id in result.pile and c.id not in result.scores
    ]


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
        "total_differs": who.id in result.flagged,
        "bonus": show_points(result.working(paper).bonus),
        "adjustment": show_points(paper.adjustment.points) if paper.adjustment else None,
    }
