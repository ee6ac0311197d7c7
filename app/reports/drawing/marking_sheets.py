"""Blank marking sheets in the screen's order, which are also the fallback when the laptop dies."""

import math

from ...domain.competitors import Competitor
from ...domain.kinds import Input
from ...domain.papers import Status
from ...domain.points import local_points
from ...domain.rounds import ListedPart
from ...domain.text import join_with_dots
from ...language import tr
from ...scoring.results import Results
from ..people import country_of
from ..table import join_legend
from .canvas import BAND, INK, MARGIN, QUIET, RULE, WHITE, Align, Canvas, Page, PageSetup, Style
from .strips import HEAD, draw_head, draw_label, in_strips, label_indent, part_places

_SHEET_LINE = 21.0


def marking_sheet_pages(results: Results, round_id: str, setup: PageSetup) -> list[Page]:
    event, round_ = results.event, results.event.round(round_id)
    columns = 2 if len(round_.parts) <= 24 else 3
    lines, indent = math.ceil(len(round_.parts) / columns), label_indent(round_.parts)

    def sheet(canvas: Canvas, who: Competitor, top: float, line: float) -> None:
        right = canvas.width - MARGIN
        draw_head(canvas, who, top, join_with_dots(round_.name, round_.author, country_of(who), event.name))
        canvas.text(tr("Total"), right - 150, top + 27, 60, Style(11, True, align=Align.RIGHT))
        canvas.box(right - 84, top + 4, 84, 36, WHITE, INK, 3)
        for part, x, y, width in part_places(canvas, round_, columns, top, line):
            _sheet_line(canvas, part, (x, y, width), indent, line)
        bonus = [tr("Minutes left ________"), tr("Minor mistake ________")] if round_.bonus else []
        foot = join_legend(
            tr("1 right   0 wrong   · blank"), *bonus, tr("Marked by ______________"), tr("Entered ______")
        )
        canvas.text(foot, MARGIN, top + HEAD + lines * line + 16, right - MARGIN, Style(8.5, colour=QUIET))

    resting = {who for who, paper in event.pile(round_id).items() if paper.status is Status.SAT_OUT}
    return in_strips(
        setup, [who for who in event.entrants(round_id) if who.id not in resting], lines, _SHEET_LINE, sheet
    )


def _sheet_line(
    canvas: Canvas, part: ListedPart, place: tuple[float, float, float], indent: float, line: float
) -> None:
    (x, y, width), size, box = place, min(9.5, line * 0.7), 24 if part.kind.input is Input.TICK else 38
    terms = part.kind.terms if line >= _SHEET_LINE else ""
    draw_label(canvas, part, (x, y + line * (0.45 if terms else 0.66), width - box - 24), indent, size)
    canvas.text(terms, x + indent, y + line * 0.86, width - box - 24 - indent, Style(7, colour=QUIET))
    worth = Style(size - 1, colour=QUIET, align=Align.RIGHT, shrink=0)
    canvas.text(local_points(part.kind.maximum), x + width - box - 24, y + line * 0.66, 20, worth)
    canvas.box(x + width - box, y + 1.5, box, line - 3, BAND if part.puzzle.void else WHITE, QUIET, 2)
    canvas.line(x, y + line, x + width - box - 3, y + line, RULE, 0.3)
