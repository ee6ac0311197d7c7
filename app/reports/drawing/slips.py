"""Strips to cut apart, one for each competitor: slips with their marks, and blank marking sheets."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ...domain.competitors import Competitor
from ...domain.kinds import Input
from ...domain.marks import Verdict
from ...domain.papers import Paper, Status
from ...domain.points import show_points
from ...domain.rounds import ListedPart, Round
from ...domain.rules import SUM
from ...domain.text import dotted
from ...scoring.results import Results
from ...scoring.rounds import RoundResult
from ..round import extras_text
from ..table import Table
from .canvas import ACCENT, BAND, INK, MARGIN, QUIET, RULE, WHITE, Align, Canvas, Leaf, PageSetup, Style

_HEAD, _FOOT, _PAGE_FOOT = 50.0, 33.0, 12.0
_SLIP_LINE, _SHEET_LINE = 12.0, 21.0
_GUTTER = 16.0
_SYMBOLS = {
    Verdict.RIGHT: "✓",
    Verdict.PARTIAL: "½",
    Verdict.WRONG: "✗",
    Verdict.BLANK: "·",
    Verdict.UNMARKED: "?",
}

Strip = Callable[[Canvas, Competitor, float, float], None]  # given its top, and the height of a line


def _in_strips(
    setup: PageSetup, people: Sequence[Competitor], lines: int, line: float, draw: Strip
) -> list[Leaf]:
    room = setup.portrait[1] - 2 * MARGIN - _PAGE_FOOT
    line = min(line, (room - _HEAD - _FOOT) / max(1, lines))
    each = max(1, int(room / (_HEAD + lines * line + _FOOT)))
    line = min(line * 1.25, (room / each - _HEAD - _FOOT) / max(1, lines))  # what is left over is air

    def page(canvas: Canvas, start: int) -> None:
        for at, who in enumerate(people[start : start + each]):
            top = MARGIN + at * room / each
            if at:
                canvas.line(0, top - 5, canvas.width, top - 5, QUIET, 0.5, dashed=True)
            draw(canvas, who, top, line)

    return [Leaf(setup.portrait, partial(page, start=start)) for start in range(0, len(people), each)]


def _places(
    canvas: Canvas, round_: Round, columns: int, top: float, line: float
) -> Iterator[tuple[ListedPart, float, float, float]]:
    """Down one column and then the next, as on the Mark page. Each with its left, top and width."""
    each, width = math.ceil(len(round_.parts) / columns), (canvas.width - 2 * MARGIN + _GUTTER) / columns
    for at, part in enumerate(round_.parts):
        yield part, MARGIN + at // each * width, top + _HEAD + at % each * line, width - _GUTTER


def _head(canvas: Canvas, who: Competitor, top: float, about: str) -> None:
    room = canvas.width - 2 * MARGIN
    canvas.box(MARGIN, top + 4, 46, 24, ACCENT, radius=3)
    canvas.text(str(who.number), MARGIN + 2, top + 21.5, 42, Style(15, True, WHITE, Align.CENTRE, 0))
    canvas.whole(who.name, MARGIN + 55, top + 22, room - 195, Style(17, True))
    canvas.text(about, MARGIN, top + 41, room - 160, Style(9, colour=QUIET))
    canvas.line(MARGIN, top + _HEAD - 4, MARGIN + room, top + _HEAD - 4, ACCENT, 0.8)


def _label(
    canvas: Canvas, part: ListedPart, x: float, baseline: float, room: float, size: float, seen: str = ""
) -> None:
    canvas.text(part.label, x, baseline, 19, Style(size - 1, colour=QUIET, align=Align.RIGHT, shrink=0))
    title = part.title + " (void)" * part.puzzle.void + f" ({seen})" * bool(seen)
    canvas.text(title, x + 23, baseline, room - 23, Style(size, shrink=0.55))


def _slip_foot(canvas: Canvas, result: RoundResult, paper: Paper, table: Table, baseline: float) -> None:
    room, deadline = canvas.width - 2 * MARGIN, result.round.protests_until
    as_total = "Entered as one total" * (paper.status is Status.TOTAL and bool(result.round.parts))
    canvas.text(dotted(as_total, extras_text(result, paper)), MARGIN, baseline, room, Style(8.5))
    protests = f"Protests until {deadline:%a %H:%M}" if deadline else ""
    canvas.text(protests, MARGIN, baseline + 11, room / 3, Style(8.5, True))
    signs = "✓ right    ½ partly    ✗ wrong    · blank" * (paper.status is Status.MARKED)
    state = "        ".join([signs, dotted(table.seal, table.version)])
    canvas.text(state, MARGIN + room / 3, baseline + 11, room * 2 / 3, Style(7.5, False, QUIET, Align.RIGHT))


def slip_leaves(results: Results, round_id: str, table: Table, setup: PageSetup) -> list[Leaf]:
    result, event = results.rounds[round_id], results.event
    round_, lines = result.round, math.ceil(len(result.round.parts) / 3)

    def slip(canvas: Canvas, who: Competitor, top: float, line: float) -> None:
        paper, score, right = result.pile[who.id], result.scores[who.id], canvas.width - MARGIN
        _head(canvas, who, top, dotted(round_.name, round_.author, who.country, event.name))
        canvas.text(
            f"{show_points(score)} points", right - 135, top + 22, 135, Style(18, True, INK, Align.RIGHT, 0)
        )
        share = f"share {results.shown_tournament_score(result, score)}" * (event.rules.scoring != SUM)
        rank = (
            f"rank {result.ranks[who.id]} of {len(result.ranks)}"
            if who.id in result.ranks
            else "disqualified"
        )
        canvas.text(
            dotted(rank, share), right - 155, top + 41, 155, Style(9, colour=QUIET, align=Align.RIGHT)
        )
        for part, x, y, width in (
            _places(canvas, round_, 3, top, line) if paper.status is Status.MARKED else ()
        ):
            _slip_line(canvas, result, paper, part, (x, y + line * 0.75, width), min(9, line * 0.8))
        _slip_foot(canvas, result, paper, table, top + _HEAD + lines * line + 10)

    people = [who for who in event.entrants(round_id) if who.id in result.pile and result.pile[who.id].solved]
    return _in_strips(setup, people, lines, _SLIP_LINE, slip)


def _slip_line(
    canvas: Canvas,
    result: RoundResult,
    paper: Paper,
    part: ListedPart,
    place: tuple[float, float, float],
    size: float,
) -> None:
    (x, baseline, width), points = place, result.part_points(paper, part)
    # The count, value or answer that was entered is what a competitor can protest against.
    _label(canvas, part, x, baseline, width - 55, size, part.kind.describe(paper.marks.get(part.key, "")))
    canvas.text(
        _SYMBOLS[result.verdict(paper, part)], x + width - 52, baseline, 11, Style(size, align=Align.CENTRE)
    )
    earned = Style(size, bool(points), INK if points else QUIET, Align.RIGHT, 0)
    canvas.text(show_points(points), x + width - 41, baseline, 21, earned)
    canvas.text(
        f"/{show_points(part.kind.maximum)}",
        x + width - 19,
        baseline,
        20,
        Style(size - 1.5, colour=QUIET, shrink=0),
    )


def sheet_leaves(results: Results, round_id: str, setup: PageSetup) -> list[Leaf]:
    event, round_ = results.event, results.event.round(round_id)
    columns = 2 if len(round_.parts) <= 24 else 3
    lines = math.ceil(len(round_.parts) / columns)

    def sheet(canvas: Canvas, who: Competitor, top: float, line: float) -> None:
        right = canvas.width - MARGIN
        _head(canvas, who, top, dotted(round_.name, round_.author, who.country, event.name))
        canvas.text("Total", right - 130, top + 27, 40, Style(11, True, align=Align.RIGHT))
        canvas.box(right - 84, top + 4, 84, 36, WHITE, INK, 3)
        for part, x, y, width in _places(canvas, round_, columns, top, line):
            _sheet_line(canvas, part, (x, y, width), line)
        bonus = "     Minutes left ________     Minor mistake ________" * bool(round_.bonus)
        foot = f"1 right   0 wrong   · blank{bonus}     Marked by ______________     Entered ______"
        canvas.text(foot, MARGIN, top + _HEAD + lines * line + 16, right - MARGIN, Style(8.5, colour=QUIET))

    resting = {who for who, paper in event.pile(round_id).items() if paper.status is Status.SAT_OUT}
    return _in_strips(
        setup, [who for who in event.entrants(round_id) if who.id not in resting], lines, _SHEET_LINE, sheet
    )


def _sheet_line(canvas: Canvas, part: ListedPart, place: tuple[float, float, float], line: float) -> None:
    (x, y, width), size, box = place, min(9.5, line * 0.7), 24 if part.kind.input is Input.TICK else 38
    terms = part.kind.terms * (line >= _SHEET_LINE)
    _label(canvas, part, x, y + line * (0.45 if terms else 0.66), width - box - 24, size)
    canvas.text(terms, x + 23, y + line * 0.86, width - box - 47, Style(7, colour=QUIET))
    worth = Style(size - 1, colour=QUIET, align=Align.RIGHT, shrink=0)
    canvas.text(show_points(part.kind.maximum), x + width - box - 24, y + line * 0.66, 20, worth)
    canvas.box(x + width - box, y + 1.5, box, line - 3, BAND if part.puzzle.void else WHITE, QUIET, 2)
    canvas.line(x, y + line, x + width - box - 3, y + line, RULE, 0.3)
