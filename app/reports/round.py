"""One round's results, with the points for each puzzle or each of its parts."""

import math
from collections.abc import Callable, Container
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any

from ..domain.competitors import Competitor
from ..domain.event import Event
from ..domain.finish import duration_text
from ..domain.marks import Verdict
from ..domain.papers import Paper, Status
from ..domain.points import local_points, show_points
from ..domain.printouts import Request
from ..domain.refusal import listed
from ..domain.rounds import ListedPart, Round
from ..domain.rules import SUM
from ..domain.text import join_with_dots
from ..language import tr, tr_count, translatable
from ..review.explain_rank import dropped_in_words
from ..scoring.results import Results
from ..scoring.rounds import RoundResult
from ..scoring.standing import in_division
from .people import (
    NOT_ENTERED,
    PersonColumns,
    absent_cell,
    division_title,
    event_line,
    person_data,
    rank_cell,
    rank_column,
)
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
        tr("Puzzles by {author}", author=round_.author) if round_.author else "", round_.when, round_.for_whom
    )


def round_table(results: Results, round_id: str, *, by_part: bool = True, details: bool = True) -> Table:
    result = results.rounds[round_id]
    make = partial(_round_table, results, by_part=by_part, details=details)
    entrants, divisions = results.event.entrants(round_id), results.event.divisions
    people = {
        name: [who for who in entrants if divisions.get(who.id, "") == name] for name in result.by_division
    }
    sections = [
        replace(make(each, people[name]), title=in_division(result.round.name, division_title(name)))
        for name, each in result.by_division.items()
        if people[name] and each is not result
    ]
    if len(sections) == 1:
        return replace(sections[0], title=result.round.name)
    return replace(make(result, list(entrants)), sections=sections)


def _round_table(
    results: Results, result: RoundResult, entrants: list[Competitor], *, by_part: bool, details: bool
) -> Table:
    """Of a whole round, or of one division's part of it."""
    event, round_, is_divided = results.event, result.round, len(result.by_division) > 1
    people = PersonColumns(event, teams=round_.team, with_division=is_divided)
    groups, extras = (_column_parts(round_, by_part), _extras(event, result)) if details else ([], {})
    shares, order, rows = event.rules.scoring != SUM, list[Competitor](), []
    for division in result.by_division.values():
        known = _KnownCells(division, groups)
        for who in sorted(
            (c for c in entrants if c.id in division.scores), key=lambda c: result.ranks.get(c.id, math.inf)
        ):
            paper = result.pile[who.id]
            cells = [rank_cell(result.ranks.get(who.id), who), *people.cells(who)]
            score, share = _score_cells(results, division, paper)
            cells += [score, share] if shares else [score]
            cells += [column[who.id] for column in extras.values()]
            rows.append(
                Row(cells + known.cells(paper), who, Tone.WINNER if result.won(who.id) else Tone.PLAIN)
            )
            order.append(who)
    columns = [rank_column(), *people.columns, Column(tr("Score"), ColumnKind.SCORE)]
    columns += [
        Column(header, ColumnKind.FIGURE) for header in ([tr("Share"), *extras] if shares else extras)
    ]
    lacking = {who.id for who in results.progress(round_.id).missing}
    missing = [who for who in entrants if who.id in lacking]
    return Table(
        event_line(event),
        round_.name,
        join_with_dots(round_subtitle(round_), "" if is_divided else _best_line(result)),
        columns + [_column(round_, parts) for parts in groups],
        rows,
        lambda: _data(results, results.rounds[round_.id], order),
        state=papers_in_words(len(result.counted), len(result.counted) + len(missing)),
        seal=seal(results.is_final(round_.id)),
        highlight=_winners([who for who in order if result.won(who.id)], bool(missing or result.unfinished)),
        legend=join_legend(
            tr("Share: tournament score") if shares else "",
            _puzzles_legend(round_) if groups else absent_legend(),
        ),
        rules=f"{event.rules} {round_.terms}".strip(),
        request=Request("round", round_.id, details=details),
        warnings=_warnings(results, result),
        notes=_notes(results, result, missing),
        long_list=True,
    )


def narrowed_to(table: Table, results: Results, round_id: str, entrants: Container[str]) -> Table:
    """A round's table, with the rows of these alone."""
    rows = [row for row in table.rows if row.about.id in entrants]
    people = [results.event.competitor(row.about.id) for row in rows]
    return replace(
        table, rows=rows, data=lambda: _data(results, results.rounds[round_id], people), notes=[], sections=()
    )


def _puzzles_legend(round_: Round) -> str:
    absent = tr("{sign}  absent", sign=absent_cell().text)
    return join_legend(
        tr("0  wrong"),
        tr("·  blank"),
        tr("?  not marked yet"),
        absent,
        tr("[ ]  dropped") if round_.best_puzzles else "",
        tr("Empty: entered as a total"),
    )


class _KnownCells:
    """Most papers share their marks with others, and so their cells."""

    def __init__(self, result: RoundResult, groups: list[Parts]) -> None:
        self._result = result
        self._columns = [(parts, parts[0].key, dict[object, Cell]()) for parts in groups]

    def cells(self, paper: Paper) -> list[Cell]:
        is_special = paper.entrant_id in self._result.disqualified or self._result.round.best_puzzles
        if paper.status is not Status.MARKED or is_special:
            return [_points_cell(self._result, paper, parts) for parts, _, _ in self._columns]
        cells, mark = [], paper.marks.get
        for parts, key, known in self._columns:
            seen = tuple(mark(part.key) for part in parts) if len(parts) > 1 else mark(key)
            cells.append(known.get(seen) or known.setdefault(seen, _points_cell(self._result, paper, parts)))
        return cells


def _extras(event: Event, result: RoundResult) -> dict[str, dict[str, Cell]]:
    """What is in a score beside its puzzles, and what a bonus follows from, where any paper has it."""
    round_, pile, counts_seconds = result.round, result.pile, event.counts_seconds(result.round)
    if not (round_.terms or counts_seconds or any(paper.adjustment for paper in pile.values())):
        return {}
    workings = {who: result.working(paper) for who, paper in pile.items()}

    def column(figure: Callable[[str], int], shown: Callable[[int], str] = show_points) -> dict[str, Cell]:
        return {who: Cell(shown(figure(who)), figure(who)) if figure(who) else EMPTY for who in pile}

    extras = {
        tr("Time left"): column(
            lambda who: pile[who].time_left if counts_seconds or round_.counts_errors else 0, duration_text
        ),
        tr("Errors"): column(lambda who: pile[who].errors if round_.counts_errors else 0, str),
        tr("Bonus"): column(lambda who: workings[who].bonus),
        tr("Penalty"): column(lambda who: workings[who].penalty + workings[who].forfeit),
        tr("Adjusted"): column(lambda who: workings[who].adjustment),
    }
    return {header: cells for header, cells in extras.items() if any(cell.text for cell in cells.values())}


def _bonus_title(round_: Round, paper: Paper) -> str:
    if round_.bonus and (round_.bonus.counts_seconds or round_.counts_errors):
        return tr("Bonus for {time_left}", time_left=paper.handed_in)
    return tr_count("Time bonus for {n} minute", "Time bonus for {n} minutes", paper.minutes_left)


def extras_text(result: RoundResult, paper: Paper, *, with_reason: bool = True) -> str:
    """What is in one paper's score beside its puzzles."""
    if result.is_plain_sum(paper):
        return ""
    working = result.working(paper)
    terms = {
        tr("Wrong answers"): working.penalty,
        tr("Minor mistake"): working.forfeit,
        _bonus_title(result.round, paper): working.bonus,
    }
    if not with_reason:
        terms[tr("Adjusted")] = working.adjustment
    return join_with_dots(
        dropped_in_words(result, paper) if working.dropped else "",
        "" if working.bonus else paper.handed_in,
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
    if round_.best_puzzles and round_.puzzles:
        most = round_.counting_sum({p.id: p.maximum for p in round_.puzzles if not p.void})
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
    if verdicts == {Verdict.BLANK}:
        return _BLANK
    if parts[0].puzzle.id in result.dropped_puzzles(paper):
        return Cell(f"[{show_points(points)}]", points, Tone.QUIET)
    return Cell(show_points(points), points)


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


def _notes(results: Results, result: RoundResult, missing: list[Competitor]) -> list[str]:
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
    return tr(message, names=listed([f"{c.name} ({c.start_number})" for c in people], 15)) if people else ""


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
        "points": results.counts_for(result, who.id),
        "division": results.event.division_of(who.id) or None,
        "time_left": paper.time_left,
        "errors": paper.errors,
        "dropped": [
            at
            for at, puzzle in enumerate(result.round.puzzles, 1)
            if puzzle.id in result.dropped_puzzles(paper)
        ],
        "puzzles": [
            None if points is None else show_points(points) for points in result.puzzle_points(paper)
        ],
        "status": paper.status.value,
        "total_differs": who.id in result.flagged,
        "bonus": show_points(result.working(paper).bonus),
        "adjustment": show_points(paper.adjustment.points) if paper.adjustment else None,
    }


def shown_part_points(result: RoundResult, paper: Paper, part: ListedPart) -> str:
    """For people to read, and in brackets where its puzzle is dropped."""
    points = local_points(result.part_points(paper, part))
    return f"[{points}]" if part.puzzle.id in result.dropped_puzzles(paper) else points
