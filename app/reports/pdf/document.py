"""Pages to one PDF."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..drawing.canvas import MARGIN, QUIET, Align, Leaf, Style
from .fonts import lacking_warning
from .pen import Pen


@dataclass(frozen=True)
class Pdf:
    content: bytes
    warnings: list[str]


def as_pdf(title: str, leaves: Sequence[Leaf], made: str) -> Pdf:
    pen = Pen(title)
    for number, leaf in enumerate(leaves, 1):
        pen.begin_page(*leaf.size)
        if leaf.bookmark:
            pen.bookmark(leaf.bookmark)
        leaf.draw(pen)
        if leaf.numbered:
            where = f"{made}     Page {number} of {len(leaves)}"
            pen.text(
                where,
                MARGIN,
                pen.height - MARGIN,
                pen.width - 2 * MARGIN,
                Style(8.5, False, QUIET, Align.RIGHT),
            )
        pen.end_page()
    return Pdf(pen.finish(), lacking_warning(pen.unprintable))
