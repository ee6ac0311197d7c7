"""Reading a solution booklet for one round."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from ...domain.refusal import Refusal, at
from ...domain.rounds import Round
from ...domain.solutions import Box, fingerprint
from ...language import tr
from ..pdf.asking import page_numbers
from ..pdf.pictures import ShownPage, look_at_pages
from ..source import Source
from .figures import Figure, find_figures, text_lines
from .headings import EXAMPLE, HeadingReader
from .matching import PageContent, match


class PagePicture(NamedTuple):
    box: Box
    jpeg: bytes


@dataclass(frozen=True)
class SolutionBooklet:
    name: str
    content: bytes = field(repr=False)
    password: str = field(repr=False)
    pages: dict[int, PagePicture] = field(repr=False)
    figures: list[Figure]  # all that were found, in reading order
    matched: dict[str, Figure]  # by the key of a mark

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.content)


def read_solutions(
    source: Source,
    round_: Round,
    *,
    password: str = "",
    pages: str = "",
    on_page: Callable[[int, int], None] = lambda done, of: None,
) -> SolutionBooklet:
    if not round_.parts:
        raise Refusal(tr("{round} has no puzzle list. Import or type that first.", round=round_.name))
    if not (source.is_pdf and isinstance(source.content, bytes)):
        raise Refusal(tr("{file} is not a PDF. Save the solution booklet as one.", file=source.name))
    reader, pictures, contents = HeadingReader(round_), {}, []
    with at(source.name):
        for page in look_at_pages(source.content, password, page_numbers(pages)):
            pictures[page.number] = PagePicture(page.box, page.picture)
            contents.append(_content(page, reader))
            on_page(len(contents), page.of_pages)
    matched = match(round_, _without_logos(contents))
    whole_images = {(figure.page, figure.box): figure for figure in matched.values()}
    found = (figure for page in contents for figure in page.figures)
    figures = list(dict.fromkeys(whole_images.get((f.page, f.shares_image or f.box), f) for f in found))
    return SolutionBooklet(source.name, source.content, password, pictures, figures, matched)


def _content(page: ShownPage, reader: HeadingReader) -> PageContent:
    lines = text_lines(page)
    headings = [heading for line in lines if (heading := reader.heading(line))]
    examples = [line.box for line in lines if len(line.text) < 30 and EXAMPLE.match(line.text)]
    figures = find_figures(page, lines, [heading.box for heading in headings])
    # What looks like a label in the middle of a figure is one of its clues.
    middles = [figure.box.grown(-0.12 * figure.box.height) for figure in figures]
    return PageContent(figures, [h for h in headings if all(h.box.gap(box) > 0 for box in middles)], examples)


def _without_logos(pages: list[PageContent]) -> list[PageContent]:
    """What stands in the same place on several pages and looks the same there is no solution."""
    seen = Counter((figure.box, figure.look) for page in pages for figure in page.figures)
    return [page._replace(figures=[f for f in page.figures if seen[f.box, f.look] == 1]) for page in pages]
