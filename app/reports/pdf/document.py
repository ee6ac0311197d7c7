"""Pages to one PDF."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...language import tr
from ..drawing.canvas import MARGIN, QUIET, Align, Page, Style
from .fonts import lacking_warning
from .pen import Pen


@dataclass(frozen=True)
class Pdf:
    content: bytes
    warnings: list[str]


def pdf_of(title: str, pages: Sequence[Page], made: str) -> Pdf:
    pen = Pen(title)
    for number, page in enumerate(pages, 1):
        pen.begin_page(*page.size)
        if page.bookmark:
            pen.bookmark(page.bookmark)
        page.draw(pen)
        if page.numbered:
            where = made + "     " + tr("Page {number} of {pages}", number=number, pages=len(pages))
            pen.text(
                where,
                MARGIN,
                pen.height - MARGIN,
                pen.width - 2 * MARGIN,
                Style(8, False, QUIET, Align.RIGHT),
            )
        pen.end_page()
    return Pdf(pen.finish(), lacking_warning(pen.unprintable))
