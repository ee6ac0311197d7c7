"""One round's results, with the points for each puzzle or each of its parts."""

import math
from collections.abc import Container
from dataclasses import replace
from itertools import groupby
from typing import Any

from ..domain.competitors import Competitor
from ..domain.marks import Verdict
from ..domain.papers import Paper, Status
from ..domain.points import Points, local_points, show_points
from ..domain.printouts import Request
from ..domain.refusal import listed
from ..domain.rounds import ListedPart, Round
from ..domain.rules import SUM
from ..domain.text import join_with_dots
from ..language import tr, tr_count, translatable
from ..scoring.results import Results
from ..scoring.rounds import RoundResult
from .people import NOT_ENTERED, PersonColumns, absent_cell, event_line, person_data, rank_cell, rank_column
from .standings import absent_legend, papers_in_words
from .table import EMPTY, Cell, Column, ColumnKind, Row, Table, Tone, join_legend, seal

Parts = list[ListedPart]  # what one column adds up

_BLANK = Cell("·", 0, Tone.QUIET)
VERDICT_SIGNS = {
    Verdict.RIGHT: "✓",
    Verdict.PARTIAL: "½",
    Verdict.WRONG: "✗",
    Verdict.BLANK: "·",
    Verdict.UNMARKED: "?",
}


def verdicts_legend() -> str:
    return tr("✓ right    ½ partly    ✗ wrong    · blank")


def round_subtitle(round_: Round) -> str:
    return join_with_dots(
        tr("Puzzles by {author}", author=round_.author) if round_.author else "", round_.when
    )


def round_table(results: Results, round_id: str, *, by_part: bool = True, details: bool = True) -> Table:
    event, result = results.event, results.rounds[round_id]
    people, progress = PersonColumns(event, teams=result.round.team), results.progress(round_id)
    groups, extras = (_column_parts(result.round, by_part), _extras(result)) if details else ([], {})
    shares = event.rules.scoring != SUM
    order = sorted(
        (c for c in event.entrants(round_id) if c.id in result.scores),
        key=lambda c: result.ranks.get(c.id, math.inf),
    )
    rows, known = [], _KnownCells(result, groups)
    for who in order:
        paper = result.pile[who.id]
        cells = [rank_cell(result.ranks.get(who.id), who), *people.cells(who)]
        score, share = _score_cells(results, result, paper)
        cells += [score, share] if shares else [score]
        cells += [Cell(show_points(p[who.id]), p[who.id]) if p[who.id] else EMPTY for p in extras.values()]
        rows.append(Row(cells + known.cells(paper), who, Tone.WINNER if result.won(who.id) else Tone.PLAIN))
    columns = [rank_column(), *people.columns, Column(tr("Score"), ColumnKind.SCORE)]
    columns += [
        Column(header, ColumnKind.FIGURE) for header in ([tr("Share"), *extras] if shares else extras)
    ]
    return Table(
        event_line(event),
        result.round.name,
        join_with_dots(round_subtitle(result.round), _best_line(result)),
        columns + [_column(result.round, parts) for parts in groups],
        rows,
        lambda: _data(results, result, order),
        state=papers_in_words(progress.papers_in, progress.expected),
        seal=seal(results.is_final(round_id)),
        highlight=_winners(
            [who for who in order if result.won(who.id)], bool(progress.missing or result.unfinished)
        ),
        legend=join_legend(
            tr("Share: tournament score") if shares else "", _puzzles_legend() if groups else absent_legend()
        ),
        rules=f"{event.rules} {result.round.terms}".strip(),
        request=Request("round", round_id, details=details),
        warnings=_warnings(results, result),
        notes=_notes(results, result),
        long_list=True,
    )


def narrowed_to(table: Table, results: Results, round_id: str, entrants: Container[str]) -> Table:
    """A round's table, with the rows of these alone."""
    rows = [row for row in table.rows if row.about.id in entrants]
    people = [results.event.competitor(row.about.id) for row in rows]
    return replace(table, rows=rows, data=lambda: _data(results, results.rounds[round_id], people), notes=[])


def _puzzles_legend() -> str:
    absent = tr("{sign}  absent", sign=absent_cell().text)
    return join_legend(
        tr("0  wrong"), tr("·  blank"), tr("?  not marked yet"), absent, tr("Empty: entered as a total")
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
        tr("Bonus"): {who: each.bonus for who, each in workings.items()},
        tr("Penalty"): {who: each.penalty + each.forfeit for who, each in workings.items()},
        tr("Adjusted"): {who: each.adjustment for who, each in workings.items()},
    }
    return {header: points for header, points in extras.items() if any(points.values())}


def extras_text(result: RoundResult, paper: Paper, *, with_reason: bool = True) -> str:
    """What is in one paper's score beside its puzzles."""
    if not (paper.minutes_left or paper.adjustment or result.round.wrong_answer):
        return ""
    working = result.working(paper)
    bonus = tr_count("Time bonus for {n} minute", "Time bonus for {n} minutes", paper.minutes_left)
    terms = {tr("Wrong answers"): working.penalty, tr("Minor mistake"): working.forfeit, bonus: working.bonus}
    if not with_reason:
        terms[tr("Adjusted")] = working.adjustment
    return join_with_dots(
        *(
            f"{name} {'+' if points > 0 else ''}{local_points(points)}"
            for name, points in terms.items()
            if points
        ),
        tr("Adjustment {adjustment}", adjustment=paper.adjustment)
        if paper.adjustment and with_reason
        else "",
    )


def _winners(winners: list[Competitor], unfinished: bool) -> tuple[str, str] | None:
    title = tr("Best so far") if unfinished else tr("Round winners") if winners[1:] else tr("Round winner")
    return (title, listed([who.name for who in winners], 3)) if winners else None


def _best_line(result: RoundResult) -> str:
    round_ = result.round
    most = (round_.stated_total or round_.listed_total) - sum(p.maximum for p in round_.puzzles if p.void)
    if not result.ranks:
        return ""
    best = local_points(result.best)
    if not most:
        return tr("Best score {best}", best=best)
    if result.best > most:  # through a time bonus
        return tr("Best score {best} (the puzzles give {most})", best=best, most=local_points(most))
    return tr("Best score {best} of {most}", best=best, most=local_points(most))


def _column_parts(round_: Round, by_part: bool) -> list[Parts]:
    return [list(parts) for _, parts in groupby(round_.parts, lambda p: p.key if by_part else p.puzzle.id)]


def _column(round_: Round, parts: Parts) -> Column:
    first, whole = parts[0], len(parts) > 1
    worth = tr("void") if first.puzzle.void else local_points(sum(part.kind.maximum for part in parts))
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
        return [absent_cell(), share]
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
        _naming(translatable("The marks differ from the handwritten total: {names}."), flagged),
        _naming(translatable("Parts not marked yet: {names}."), unfinished),
        _naming(
            translatable("Marks may be one place off: {names}."),
            [c for c in roster if c.id in result.shifted - result.flagged],
        ),
        _naming(
            translatable("Marked against an earlier answer key: {names}."),
            [c for c in roster if c.id in result.to_look_at_again],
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
        filter(
            None,
            [
                _naming(translatable("Not entered yet: {names}."), missing),
                _naming(translatable("Sat out: {names}."), _sat_out(results, result)),
            ],
        )
    )


def _naming(message: str, people: list[Competitor]) -> str:
    return tr(message, names=listed([f"{c.name} ({c.number})" for c in people], 15)) if people else ""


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
