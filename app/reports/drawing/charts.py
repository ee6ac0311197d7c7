"""A round's statistics as charts, in shades that stay apart in black and white."""

import math
from collections import Counter
from functools import partial

from ...domain.marks import Verdict
from ...domain.points import local_points
from ...language import tr
from ...scoring.results import Results
from ..statistics import VERDICT_NAMES, Statistics, statistics, statistics_table
from .canvas import ACCENT, BAND, INK, MARGIN, QUIET, WHITE, Align, Canvas, Page, PageSetup, Style
from .heading import TITLE_HEIGHT, draw_heading
from .strips import label_indent

_SHADES = {
    Verdict.RIGHT: (ACCENT, WHITE),
    Verdict.PARTIAL: ("#5b84bd", WHITE),
    Verdict.WRONG: ("#f2b35e", INK),
    Verdict.BLANK: (BAND, QUIET),
}
_PARTS_A_PAGE = 40
_SPREAD_HEIGHT = 150.0
_LABEL_WIDTH = 190.0

Area = tuple[float, float, float, float]


def draw_spread(canvas: Canvas, figures: Statistics, area: Area) -> None:
    x, y, width, height = area
    canvas.text(tr("Spread of scores"), x, y + 12, width, Style(12, True))
    step, floor, most = width / len(figures.spread), y + height - 16, max(*figures.spread, 1)
    for at, count in enumerate(figures.spread):
        tall = (height - 50) * count / most
        if count:
            canvas.box(x + at * step + 1, floor - tall, step - 2, tall, ACCENT)
            canvas.text(
                str(count), x + at * step, floor - tall - 3, step, Style(8.5, align=Align.CENTRE, shrink=0)
            )
    canvas.line(x, floor, x + width, floor, INK, 0.7)
    for at in range(0, len(figures.spread) + 1, 2 if step < 30 else 1):
        canvas.text(
            local_points(at * figures.band),
            x + at * step - 20,
            floor + 12,
            40,
            Style(8.5, False, QUIET, Align.CENTRE),
        )


def draw_parts(
    canvas: Canvas, figures: Statistics, area: Area, start: int = 0, most: int = _PARTS_A_PAGE
) -> None:
    x, y, width, height = area
    parts = figures.parts[start : start + most]
    line = min(20, (height - 22) / max(1, len(parts)))
    indent = label_indent((part for part, _ in parts), 9) + 4
    canvas.text(
        tr("Puzzle by puzzle") if parts else tr("This round has no puzzle list."),
        x,
        y + 12,
        _LABEL_WIDTH if parts else width,
        Style(12, True),
    )
    for at, (verdict, word) in enumerate(VERDICT_NAMES.items() if parts else ()):
        canvas.box(x + _LABEL_WIDTH + at * 80, y + 3, 10, 10, _SHADES[verdict][0], QUIET)
        canvas.text(tr(word), x + _LABEL_WIDTH + at * 80 + 14, y + 11.5, 64, Style(9))
    for at, (part, counts) in enumerate(parts):
        top, size = y + 22 + at * line, min(9.5, line * 0.7)
        baseline, quiet = top + line / 2 + size * 0.3, Style(size - 1, False, QUIET, Align.RIGHT, 0)
        canvas.text(part.label, x, baseline, indent - 5, quiet)
        canvas.text(part.title, x + indent, baseline, _LABEL_WIDTH - 35 - indent, Style(size))
        canvas.text(local_points(part.kind.maximum), x + _LABEL_WIDTH - 33, baseline, 27, quiet)
        _bar(
            canvas,
            counts,
            (x + _LABEL_WIDTH, top, (width - _LABEL_WIDTH) / max(1, figures.marked), line - 2),
            size,
        )


def _bar(canvas: Canvas, counts: Counter[Verdict], place: Area, size: float) -> None:
    x, y, per_paper, height = place
    for verdict, (fill, ink) in _SHADES.items():
        if wide := counts[verdict] * per_paper:
            canvas.box(x, y, wide, height, fill)
            if wide >= size * 0.55 * len(str(counts[verdict])):
                canvas.text(
                    str(counts[verdict]),
                    x,
                    y + height / 2 + size * 0.32,
                    wide,
                    Style(size - 1, False, ink, Align.CENTRE, 0),
                )
            x += wide


def draw_side_by_side(canvas: Canvas, figures: Statistics) -> None:
    canvas.box(0, 0, canvas.width, canvas.height, WHITE)
    left = canvas.width * 0.6
    draw_parts(canvas, figures, (14, 10, left - 28, canvas.height - 20), most=len(figures.parts))
    draw_spread(canvas, figures, (left + 20, 10, canvas.width - left - 44, canvas.height / 2))


def chart_pages(results: Results, round_id: str, setup: PageSetup) -> list[Page]:
    figures, table = statistics(results.rounds[round_id]), statistics_table(results, round_id)

    def page(canvas: Canvas, number: int) -> None:
        top, width = MARGIN + TITLE_HEIGHT + 4, canvas.width - 2 * MARGIN
        draw_heading(canvas, table, results.event.logo)
        if not number:
            draw_spread(canvas, figures, (MARGIN + 8, top, width - 20, _SPREAD_HEIGHT))
            top += _SPREAD_HEIGHT + 14
        draw_parts(
            canvas,
            figures,
            (MARGIN + 8, top, width - 8, canvas.height - top - MARGIN - 14),
            number * _PARTS_A_PAGE,
        )

    pages = max(1, math.ceil(len(figures.parts) / _PARTS_A_PAGE))
    return [Page(setup.portrait, partial(page, number=n), "" if n else table.title) for n in range(pages)]
