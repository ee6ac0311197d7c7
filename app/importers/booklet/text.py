"""A booklet's text, from wherever it is."""

import io
import logging

from ...domain import limits
from ...domain.refusal import Refusal, at
from ..encoding import Text, read_text
from ..grid import Grid, text_grid, top_of_each_reading
from ..source import Source
from ..workbook import workbook_grids


def readings(source: Source, encoding: str = "") -> list[Text]:
    """A PDF has two: in the order that its text was drawn, and as it stands on the page."""
    if isinstance(source.content, bytes) and (source.is_pdf or source.is_workbook):
        with at(source.name):
            if source.is_pdf:
                return _pdf_readings(source.content)
            return [Text(_as_lines(grid)) for grid in workbook_grids(source.content)] or [Text("")]
    read = read_text(source, encoding)
    if not source.name.lower().endswith(".csv"):
        return [read]
    with at(source.name):
        widest = max(
            top_of_each_reading(read.text), key=lambda top: sum(len(line.cells) > 1 for line in top.lines)
        )
        return [Text(_as_lines(text_grid(read.text, widest.separator)), read.guess)]


def _as_lines(grid: Grid) -> str:
    return "\n".join("\t".join(line.cells) for line in grid.lines)


def _pdf_readings(content: bytes) -> list[Text]:
    from pypdf import PdfReader

    # It reports every oddity that it gets past, none of which is the user's to act on.
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        pages = PdfReader(io.BytesIO(content)).pages
        limits.check_count(len(pages), limits.PDF_PAGES, "pages")
        drawn = "\n".join(page.extract_text() for page in pages)
        placed = "\n".join(
            page.extract_text(extraction_mode="layout") for page in pages if "/Contents" in page
        )
    except Refusal:
        raise
    except Exception as error:  # a damaged PDF raises errors of every type
        raise Refusal(
            "it cannot be read; it may be damaged or have a password. Paste its text instead."
        ) from error
    if not drawn.strip():
        raise Refusal("it holds pictures of pages and no text. Type or paste its list of puzzles instead.")
    return [Text(drawn), Text(placed)]
