"""Strips to cut apart, one for each competitor, with a round's parts in columns."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from ...domain.competitors import Competitor
from ...domain.rounds import ListedPart, Round
from ..lists import with_void
from .canvas import ACCENT, MARGIN, QUIET, WHITE, Align, Canvas, Page, PageSetup, Style

HEAD, _FOOT, _PAGE_FOOT = 50.0, 33.0, 12.0
_GUTTER = 16.0
Strip = Callable[[Canvas, Competitor, float, float], None]  # given its top, and the height of a line


def in_strips(
    setup: PageSetup, people: Sequence[Competitor], lines: int, line: float, draw: Strip
) -> list[Page]:
    room = setup.portrait[1] - 2 * MARGIN - _PAGE_FOOT
    line = min(line, (room - HEAD - _FOOT) / max(1, lines))
    each = max(1, int(room / (HEAD + lines * line + _FOOT)))
    line = min(line * 1.25, (room / each - HEAD - _FOOT) / max(1, lines))  # what is left over is air

    def page(canvas: Canvas, start: int) -> None:
        for at, who in enumerate(people[start : start + each]):
            top = MARGIN + at * room / each
            if at:
                canvas.line(0, top - 5, canvas.width, top - 5, QUIET, 0.5, dashed=True)
            draw(canvas, who, top, line)

    return [Page(setup.portrait, partial(page, start=start)) for start in range(0, len(people), each)]


def part_places(
    canvas: Canvas, round_: Round, columns: int, top: float, line: float
) -> Iterator[tuple[ListedPart, float, float, float]]:
    """Down one column and then the next, as on the Mark page. Each with its left, top and width."""
    each, width = math.ceil(len(round_.parts) / columns), (canvas.width - 2 * MARGIN + _GUTTER) / columns
    for at, part in enumerate(round_.parts):
        yield part, MARGIN + at // each * width, top + HEAD + at % each * line, width - _GUTTER


def draw_head(canvas: Canvas, who: Competitor, top: float, about: str) -> None:
    room = canvas.width - 2 * MARGIN
    canvas.box(MARGIN, top + 4, 46, 24, ACCENT, radius=3)
    canvas.text(str(who.number), MARGIN + 2, top + 21.5, 42, Style(15, True, WHITE, Align.CENTRE, 0))
    canvas.whole(who.name, MARGIN + 55, top + 22, room - 195, Style(17, True))
    canvas.text(about, MARGIN, top + 41, room - 160, Style(9, colour=QUIET))
    canvas.line(MARGIN, top + HEAD - 4, MARGIN + room, top + HEAD - 4, ACCENT, 0.8)


def label_indent(parts: Iterable[ListedPart]) -> float:
    """The room before each title, which a booklet's long labels widen."""
    longest = max((len(part.label) for part in parts), default=0)
    return min(max(23, 4.4 * longest + 4), 50)


def draw_label(
    canvas: Canvas,
    part: ListedPart,
    place: tuple[float, float, float],
    indent: float,
    size: float,
    seen: str = "",
) -> None:
    """`place` is the left edge, the baseline and the room for both label and title."""
    x, baseline, room = place
    canvas.text(
        part.label, x, baseline, indent - 4, Style(size - 1, colour=QUIET, align=Align.RIGHT, shrink=0)
    )
    title = with_void(part.title, part.puzzle) + (f" ({seen})" if seen else "")
    canvas.text(title, x + indent, baseline, room - indent, Style(size, shrink=0.55))
