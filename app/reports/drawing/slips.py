"""Slips to hand out: each competitor's marks and score in one round."""

from collections.abc import Collection

from ...domain.competitors import Competitor
from ...domain.papers import Paper, Status
from ...domain.points import local_points
from ...domain.rounds import ListedPart
from ...domain.rules import SUM
from ...domain.text import join_with_dots
from ...language import local_number, tr
from ...language.dates import weekday_and_time
from ...scoring.results import Results
from ...scoring.rounds import RoundResult
from ..lists import with_void
from ..people import why_no_rank
from ..round import VERDICT_SIGNS, extras_text, shown_part_points, verdicts_legend
from ..table import Table
from .canvas import INK, MARGIN, QUIET, Align, Canvas, Page, PageSetup, Style, rough_width
from .strips import LARGE_TYPE, SMALL_TYPE, Place, Strip, draw_head, draw_label, in_strips


def slip_pages(
    results: Results, round_id: str, table: Table, setup: PageSetup, only: Collection[str] | None = None
) -> list[Page]:
    """For everyone who solved the round, or `only` for these."""
    result, event = results.rounds[round_id], results.event
    people = [
        who
        for who in event.entrants(round_id)
        if who.id in result.pile and result.pile[who.id].solved and (only is None or who.id in only)
    ]
    extras = {who.id: extras_text(result, result.pile[who.id]) for who in people}
    size, columns = (LARGE_TYPE, 3) if setup.large_print else (SMALL_TYPE, 4)
    foot_lines = 1 + any(extras.values())
    shape = Strip(
        result.round.parts, columns, size, 2.5 * size, 1.2 * size, (1.25 * foot_lines + 0.45) * size
    )

    def slip(canvas: Canvas, strip: Strip, who: Competitor, top: float) -> None:
        paper, room = result.pile[who.id], canvas.width - 2 * MARGIN
        baseline = draw_head(
            canvas, strip, who, top, join_with_dots(result.round.name, *_standing(results, result, who))
        )
        score = tr("{points} points", points=local_points(result.scores[who.id]))
        canvas.text(
            score,
            MARGIN + room - size * 10,
            baseline,
            size * 10,
            Style(size * 1.5, True, INK, Align.RIGHT, 0),
        )
        if paper.status is Status.MARKED:
            for part, place in strip.places(canvas, top):
                _slip_line(canvas, strip, result, paper, part, place)
        elif strip.parts:
            canvas.text(tr("Entered as one total"), MARGIN, top + strip.head + size, room, Style(size))
        foot = top + strip.head + strip.body
        canvas.text(extras[who.id], MARGIN, foot + 1.1 * size, room, Style(size))
        _slip_foot(canvas, results, paper, table, foot + (1.25 * foot_lines - 0.15) * size)

    return in_strips(setup, people, shape, slip)


def _standing(results: Results, result: RoundResult, who: Competitor) -> list[str]:
    if who.id not in result.ranks:
        return [tr("disqualified") if who.disqualified else why_no_rank(who)]
    division, result = results.event.division_of(who.id), result.for_division_of(who.id)
    rank = tr("rank {rank} of {ranked}", rank=result.ranks[who.id], ranked=len(result.ranks))
    share = local_number(results.shown_tournament_score(result, result.scores[who.id]))
    return [division, rank, "" if results.event.rules.scoring == SUM else tr("share {share}", share=share)]


def _slip_foot(canvas: Canvas, results: Results, paper: Paper, table: Table, baseline: float) -> None:
    quarter, deadline = (canvas.width - 2 * MARGIN) / 4, results.event.round(paper.round_id).protests_until
    protests = tr("Protests until {time}", time=weekday_and_time(deadline)) if deadline else ""
    quiet = Style(SMALL_TYPE, colour=QUIET)
    pieces = [
        (verdicts_legend() if paper.status is Status.MARKED else "", quiet),
        (protests, Style(SMALL_TYPE, True, align=Align.CENTRE)),
        (results.event.name, Style(SMALL_TYPE, False, QUIET, Align.RIGHT, 0.85)),
        (join_with_dots(table.seal_in_words, table.version), Style(SMALL_TYPE, False, QUIET, Align.RIGHT, 0)),
    ]
    for at, (text, style) in enumerate(pieces):
        canvas.text(text, MARGIN + at * quarter, baseline, quarter - 5 * (at == 2), style)


def _slip_line(
    canvas: Canvas, strip: Strip, result: RoundResult, paper: Paper, part: ListedPart, place: Place
) -> None:
    size, points = min(strip.size, strip.line * 0.85), result.part_points(paper, part)
    baseline, right = place.top + strip.line * 0.75, place.left + place.width
    earned, most = shown_part_points(result, paper, part), f"/{local_points(part.kind.maximum)}"
    most_width, earned_width = (
        max(rough_width(text) * 1.05, least) * size for text, least in ((most, 1.6), (earned, 1.4))
    )
    sign = right - most_width - earned_width - size
    # The count, value or answer that was entered is what a competitor can protest against, so the title gives way.
    entered = part.kind.describe(paper.marks.get(part.key, ""))
    seen = f"({entered})" if entered else ""
    left = place.left + strip.indent
    seen_width = min(rough_width(seen) * size * 0.9, (sign - left) * 0.7)
    if place.left > MARGIN:
        canvas.line(place.left - 3, place.top, place.left - 3, place.top + strip.line)
    draw_label(canvas, strip, part, place.left, baseline)
    canvas.text(
        with_void(part.title, part.puzzle),
        left,
        baseline,
        sign - left - seen_width - (2.5 if seen else 1),
        Style(size, shrink=0.7),
    )
    canvas.text(
        seen, sign - seen_width - 2.5, baseline, seen_width, Style(size, align=Align.RIGHT, shrink=0.55)
    )
    canvas.text(
        VERDICT_SIGNS[result.verdict(paper, part)], sign, baseline, size, Style(size, align=Align.CENTRE)
    )
    canvas.text(
        earned,
        sign + size,
        baseline,
        earned_width,
        Style(size, bool(points), INK if points else QUIET, Align.RIGHT, 0),
    )
    canvas.text(most, right - most_width, baseline, most_width + 2, Style(size, colour=QUIET, shrink=0))
