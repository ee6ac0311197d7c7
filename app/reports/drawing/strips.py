"""Strips to cut apart, one for each competitor, with a round's parts in columns."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from ...domain.competitors import Competitor
from ...domain.rounds import ListedPart
from .canvas import ACCENT, MARGIN, QUIET, WHITE, Align, Canvas, Page, PageSetup, Style

SMALL_TYPE, LARGE_TYPE = 8.0, 11.0
_PAGE_FOOT = 8.0
_GUTTER = 9.0
_MOST_A_PAGE = 18  # any more would be too thin to cut and hand out


def label_indent(parts: Iterable[ListedPart], size: float) -> float:
    """The room before each title, which a booklet's long labels widen."""
    longest = max((len(part.label) for part in parts), default=0)
    return min(0.56 * longest + 0.6, 5.5) * size


class Place(NamedTuple):
    """Of one part's line."""

    left: float
    top: float
    width: float


@dataclass(frozen=True)
class Strip:
    """The shape that all the strips of a document share. Heights are in points."""

    parts: Sequence[ListedPart]
    columns: int
    size: float  # of its type
    head: float
    line: float
    foot: float

    @property
    def lines(self) -> int:
        return math.ceil(len(self.parts) / self.columns)

    @property
    def body(self) -> float:
        return self.lines * self.line

    @property
    def indent(self) -> float:
        return label_indent(self.parts, self.size)

    def places(self, canvas: Canvas, top: float) -> Iterator[tuple[ListedPart, Place]]:
        """Down one column and then the next, as on the Mark page."""
        width = (canvas.width - 2 * MARGIN + _GUTTER) / self.columns
        for at, part in enumerate(self.parts):
            column, line = divmod(at, self.lines)
            yield part, Place(MARGIN + column * width, top + self.head + line * self.line, width - _GUTTER)


def in_strips(
    setup: PageSetup,
    people: Sequence[Competitor],
    strip: Strip,
    draw: Callable[[Canvas, Strip, Competitor, float], None],
) -> list[Page]:
    """`draw` is given each strip's top."""
    room, ends = setup.portrait[1] - 2 * MARGIN - _PAGE_FOOT, strip.head + strip.foot
    each = max(1, min(_MOST_A_PAGE, int(room / (ends + strip.body))))
    # The lines take up what is left over, and give way where one strip would overflow the page.
    strip = replace(strip, line=min(strip.line * 1.25, (room / each - ends) / max(1, strip.lines)))
    air = (room / each - ends - strip.body) / 2

    def page(canvas: Canvas, start: int) -> None:
        for at, who in enumerate(people[start : start + each]):
            top = MARGIN + at * room / each
            if at:
                canvas.line(0, top, canvas.width, top, QUIET, 0.5, dashed=True)
            draw(canvas, strip, who, top + air)

    return [Page(setup.portrait, partial(page, start=start)) for start in range(0, len(people), each)]


def draw_head(canvas: Canvas, strip: Strip, who: Competitor, top: float, about: str) -> float:
    """Leaves the right-hand end free for a score, and returns the baseline for that."""
    size, baseline = strip.size * 1.5, top + strip.head / 2 + strip.size * 0.5
    number, room = size * 2.6, canvas.width - 2 * MARGIN - strip.size * 10.5
    canvas.box(MARGIN, baseline - size * 0.94, number, size * 1.16, ACCENT, radius=2.5)
    canvas.text(who.start_number, MARGIN + 1, baseline, number - 2, Style(size, True, WHITE, Align.CENTRE, 0))
    name = (room - number) / 2
    canvas.whole(who.name, MARGIN + number + 6, baseline, name - 10, Style(size, True))
    canvas.text(
        about,
        MARGIN + number + name,
        baseline,
        name - 8,
        Style(strip.size + 0.5, align=Align.RIGHT, shrink=0.6),
    )
    return baseline


def draw_label(canvas: Canvas, strip: Strip, part: ListedPart, left: float, baseline: float) -> None:
    canvas.text(part.label, left, baseline, strip.indent - 3, Style(strip.size, False, QUIET, Align.RIGHT, 0))
