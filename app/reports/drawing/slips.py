"""Slips to hand out: each competitor's marks and score in one round."""

import math

from ...domain.competitors import Competitor
from ...domain.marks import Verdict
from ...domain.papers import Paper, Status
from ...domain.points import local_points
from ...domain.rounds import ListedPart
from ...domain.rules import SUM
from ...domain.text import join_with_dots
from ...language import local_number, tr
from ...language.dates import weekday_and_time
from ...scoring.results import Results
from ...scoring.rounds import RoundResult
from ..people import country_of
from ..round import extras_text
from ..table import Table
from .canvas import INK, MARGIN, QUIET, Align, Canvas, Page, PageSetup, Style
from .strips import HEAD, draw_head, draw_label, in_strips, label_indent, part_places

_SLIP_LINE = 12.0
_SYMBOLS = {
    Verdict.RIGHT: "✓",
    Verdict.PARTIAL: "½",
    Verdict.WRONG: "✗",
    Verdict.BLANK: "·",
    Verdict.UNMARKED: "?",
}


def _slip_foot(canvas: Canvas, result: RoundResult, paper: Paper, table: Table, baseline: float) -> None:
    room, deadline = canvas.width - 2 * MARGIN, result.round.protests_until
    as_total = tr("Entered as one total") if paper.status is Status.TOTAL and result.round.parts else ""
    canvas.text(join_with_dots(as_total, extras_text(result, paper)), MARGIN, baseline, room, Style(8.5))
    protests = tr("Protests until {time}", time=weekday_and_time(deadline)) if deadline else ""
    canvas.text(protests, MARGIN, baseline + 11, room / 3, Style(8.5, True))
    signs = tr("✓ right    ½ partly    ✗ wrong    · blank") if paper.status is Status.MARKED else ""
    state = "        ".join([signs, join_with_dots(table.seal_in_words, table.version)])
    canvas.text(state, MARGIN + room / 3, baseline + 11, room * 2 / 3, Style(7.5, False, QUIET, Align.RIGHT))


def slip_pages(results: Results, round_id: str, table: Table, setup: PageSetup) -> list[Page]:
    result, event = results.rounds[round_id], results.event
    round_, lines = result.round, math.ceil(len(result.round.parts) / 3)
    indent = label_indent(round_.parts)

    def slip(canvas: Canvas, who: Competitor, top: float, line: float) -> None:
        paper, score, right = result.pile[who.id], result.scores[who.id], canvas.width - MARGIN
        draw_head(canvas, who, top, join_with_dots(round_.name, round_.author, country_of(who), event.name))
        canvas.text(
            tr("{points} points", points=local_points(score)),
            right - 135,
            top + 22,
            135,
            Style(18, True, INK, Align.RIGHT, 0),
        )
        share = (
            ""
            if event.rules.scoring == SUM
            else tr("share {share}", share=local_number(results.shown_tournament_score(result, score)))
        )
        rank = (
            tr("rank {rank} of {ranked}", rank=result.ranks[who.id], ranked=len(result.ranks))
            if who.id in result.ranks
            else tr("disqualified")
        )
        canvas.text(
            join_with_dots(rank, share), right - 155, top + 41, 155, Style(9, colour=QUIET, align=Align.RIGHT)
        )
        for part, x, y, width in (
            part_places(canvas, round_, 3, top, line) if paper.status is Status.MARKED else ()
        ):
            _slip_line(canvas, result, paper, part, (x, y + line * 0.75, width), indent, min(9, line * 0.8))
        _slip_foot(canvas, result, paper, table, top + HEAD + lines * line + 10)

    people = [who for who in event.entrants(round_id) if who.id in result.pile and result.pile[who.id].solved]
    return in_strips(setup, people, lines, _SLIP_LINE, slip)


def _slip_line(
    canvas: Canvas,
    result: RoundResult,
    paper: Paper,
    part: ListedPart,
    place: tuple[float, float, float],
    indent: float,
    size: float,
) -> None:
    (x, baseline, width), points = place, result.part_points(paper, part)
    # The count, value or answer that was entered is what a competitor can protest against.
    seen = part.kind.describe(paper.marks.get(part.key, ""))
    draw_label(canvas, part, (x, baseline, width - 55), indent, size, seen)
    canvas.text(
        _SYMBOLS[result.verdict(paper, part)], x + width - 52, baseline, 11, Style(size, align=Align.CENTRE)
    )
    earned = Style(size, bool(points), INK if points else QUIET, Align.RIGHT, 0)
    canvas.text(local_points(points), x + width - 41, baseline, 21, earned)
    canvas.text(
        f"/{local_points(part.kind.maximum)}",
        x + width - 19,
        baseline,
        20,
        Style(size - 1.5, colour=QUIET, shrink=0),
    )
