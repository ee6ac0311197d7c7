"""The ceremony's slides."""

import math
import random
from functools import partial

from ...scoring.results import Results, Standing
from ..ceremony import Slide, Stage, Tied, ordinal, slides
from ..people import dotted
from ..table import PROVISIONAL
from .canvas import WHITE, Align, Canvas, Leaf, Style
from .stage import EDGE, GILT, HEIGHT, NIGHT, PALE, PANEL, backdrop, logo, medal

_CONFETTI = (GILT, "#8fb4f0", "#e9798b", "#79d3ad", WHITE)
_EARLIER_SHOWN = 3


def draw_slide(canvas: Canvas, results: Results, slide: Slide) -> None:
    backdrop(canvas)
    if slide.stage in (Stage.OPENING, Stage.PODIUM) or (
        slide.stage is Stage.PLACE and slide.shown[0].rank == 1
    ):
        _confetti(canvas)
    if slide.stage in (Stage.OPENING, Stage.HEADING):
        _title(canvas, results, slide)
    else:
        canvas.centred(slide.prize, 78, 34, GILT, bold=True)
        {Stage.PLACE: _place, Stage.LIST: _list, Stage.PODIUM: _podium}[slide.stage](canvas, slide)
    foot = results.event.name * (slide.stage is not Stage.OPENING), PROVISIONAL * (not results.is_final())
    canvas.centred(dotted(*foot), HEIGHT - 20, 17, PALE)


def _confetti(canvas: Canvas) -> None:
    """Thickest at the top corners, and clear of the words."""
    chance = random.Random(24)
    for at in range(150):
        inward, size = chance.random() ** 2, chance.uniform(5, 13)
        x, y = (
            8 + inward * canvas.width * 0.3,
            chance.random() ** 1.6 * 520 * (1 - inward) ** 4 + chance.uniform(0, 34),
        )
        canvas.box(
            x if at % 2 else canvas.width - x - size,
            y,
            size,
            size,
            chance.choice(_CONFETTI),
            radius=size / chance.choice((2, 9)),
        )


def _title(canvas: Canvas, results: Results, slide: Slide) -> None:
    opening, event = slide.stage is Stage.OPENING, results.event
    logo(canvas, event, 110)
    canvas.centred(event.name if opening else slide.prize, 350, 68 if opening else 96, WHITE, bold=True)
    canvas.box(canvas.width / 2 - 90, 396, 180, 5, GILT, radius=2.5)
    if opening:
        canvas.centred(slide.prize, 470, 44, GILT, bold=True)
        canvas.centred(event.place, 525, 26, PALE)


def _about(standing: Standing) -> str:
    return dotted(standing.competitor.country, standing.shown_total)


def _place(canvas: Canvas, slide: Slide) -> None:
    rank, middle = slide.shown[0].rank or 0, canvas.width / 2
    canvas.box(middle - 84, 108, 168, 168, PANEL, radius=84)
    canvas.box(middle - 73, 119, 146, 146, medal(rank), radius=73)
    canvas.text(ordinal(rank), middle - 62, 212, 124, Style(56, True, NIGHT, Align.CENTRE, 0))
    if slide.shown[1:]:
        canvas.centred(f"shared, with {slide.shown[0].shown_total}", 312, 26, PALE)
        names = [dotted(standing.competitor.name, standing.competitor.country) for standing in slide.shown]
        _names(canvas, names, (EDGE, 326, canvas.width - 2 * EDGE, 205), 52)
    else:
        canvas.centred(slide.shown[0].competitor.name, 398, 88, WHITE, bold=True)
        canvas.centred(dotted(_about(slide.shown[0]), slide.shown[0].decided_by), 470, 38, PALE)
    for at, tied in enumerate(slide.earlier[:_EARLIER_SHOWN]):
        left, y = middle - 350, 548 + at * 42
        canvas.box(left, y, 700, 36, PANEL, radius=8)
        canvas.text(ordinal(tied[0].rank or 0), left + 14, y + 26, 70, Style(21, True, medal(tied[0].rank)))
        canvas.text(
            ", ".join(s.competitor.name for s in tied), left + 90, y + 26, 460, Style(21, colour=WHITE)
        )
        canvas.text(tied[0].shown_total, left + 556, y + 26, 130, Style(21, False, PALE, Align.RIGHT, 0))


def _names(canvas: Canvas, names: list[str], area: tuple[float, float, float, float], largest: float) -> None:
    """All of them, however many are tied."""
    x, y, width, height = area
    columns = math.ceil(math.sqrt(len(names) / 5)) if width > 500 else 1
    each = math.ceil(len(names) / columns)
    line = min(largest * 1.3, height / each)
    for at, name in enumerate(names):
        baseline = y + (height - each * line) / 2 + (at % each + 0.75) * line
        style = Style(line / 1.3, True, WHITE, Align.CENTRE, 0.5)
        canvas.text(name, x + at // each * width / columns + 6, baseline, width / columns - 12, style)


def _list(canvas: Canvas, slide: Slide) -> None:
    width = (canvas.width - 2 * EDGE - 16) / 2
    for at, standing in enumerate(slide.shown):
        x, y = EDGE + at % 2 * (width + 16), 116 + at // 2 * 92
        canvas.box(x, y, width, 82, PANEL, radius=10)
        canvas.text(standing.competitor.country, x + 18, y + 29, width - 36, Style(20, True, GILT))
        canvas.text(standing.competitor.name, x + 18, y + 66, width - 36, Style(30, True, WHITE, shrink=0.55))


def _podium(canvas: Canvas, slide: Slide) -> None:
    width = min(380, (canvas.width - 2 * EDGE) / 3)
    for tied, side in zip(slide.earlier, (0, -1, 1), strict=False):
        _step(canvas, tied, canvas.width / 2 + (side - 0.5) * width, width)


def _step(canvas: Canvas, tied: Tied, x: float, width: float) -> None:
    rank = tied[0].rank or 1
    top, room = 290 + 70 * rank, min(60 * len(tied), 160 + 70 * rank)
    canvas.box(x + 5, top, width - 10, 664 - top, PANEL, radius=10)
    canvas.box(x + 5, top, width - 10, 12, medal(rank), radius=6)
    canvas.text(str(rank), x, top + 100, width, Style(88, True, medal(rank), Align.CENTRE))
    canvas.text(
        tied[0].shown_total if tied[1:] else _about(tied[0]),
        x + 14,
        top + 142,
        width - 28,
        Style(24, False, PALE, Align.CENTRE),
    )
    _names(
        canvas,
        [standing.competitor.name for standing in tied],
        (x, top - room - 10, width, room),
        44 if rank == 1 else 38,
    )


def slide_leaves(results: Results, top: int) -> list[Leaf]:
    return [
        Leaf(
            (HEIGHT * 16 / 9, HEIGHT),
            partial(draw_slide, results=results, slide=s),
            s.prize * (s.stage is Stage.HEADING),
            False,
        )
        for s in slides(results, top)
    ]
