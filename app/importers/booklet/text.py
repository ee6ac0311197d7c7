"""A booklet's text, from wherever it is."""

from collections.abc import Callable

from ...domain.refusal import Refusal, at
from ...domain.remedies import Remedy, advise
from ...language import local_count, tr
from ..encoding import Text, read_text
from ..pdf.asking import page_numbers
from ..pdf.rows import rows_of
from ..pdf.words import read_pages
from ..source import Source
from ..tables.grid import Grid, text_grid, top_of_each_reading
from ..tables.reader import SeveralSheets
from ..tables.workbook import workbook_grids
from .cleaning import page_mark
from .layout import page_text

MOST_CHARACTERS = 2_000_000


def texts_of(
    source: Source, encoding: str, password: str, pages: str, on_page: Callable[[int, int], object] | None
) -> list[Text]:
    """One text, or one for each sheet of a workbook."""
    wanted = page_numbers(pages)
    if isinstance(source.content, bytes) and (source.is_pdf or source.is_workbook):
        with at(source.name):
            if source.is_pdf:
                return [Text(_pdf_text(source.content, password, wanted, on_page))]
            return [Text(_as_lines(grid)) for grid in workbook_grids(source.content)] or [Text("")]
    read = read_text(source, encoding)
    with at(source.name):
        if source.name.lower().endswith(".csv"):
            widest = max(
                top_of_each_reading(read.text), key=lambda top: sum(len(line.cells) > 1 for line in top.lines)
            )
            return [Text(_as_lines(text_grid(read.text, widest.separator)), read.guess)]
        return [Text(_pages_of_text(read.text, wanted), read.guess) if wanted else read]


def text_of(source: Source, encoding: str = "", sheet: str = "") -> Text:
    """Of any one file, with a tab between a table's cells."""
    if not (source.is_workbook and isinstance(source.content, bytes)):
        return texts_of(source, encoding, "", "", None)[0]
    with at(source.name):
        grids = workbook_grids(source.content)
    names = [grid.sheet for grid in grids]
    grids = [grid for grid in grids if sheet.casefold() in ("", grid.sheet.casefold())]
    if len(grids) != 1 and names:
        raise SeveralSheets(source.name, names, "" if grids else sheet)
    return Text(_as_lines(grids[0]) if grids else "")


def _as_lines(grid: Grid) -> str:
    """Each on the line of its own row's number."""
    rows = {line.number: "\t".join(line.cells) for line in grid.lines}
    return "\n".join(rows.get(number, "") for number in range(1, max(rows, default=0) + 1))


def _pages_of_text(text: str, wanted: list[int]) -> str:
    """Text that was saved from a PDF has a form feed after each page."""
    pages = text.split("\f")
    if wanted[-1] > len(pages):
        raise Refusal(
            tr("it has no page {page}. Pick pages from 1 to {pages}.", page=wanted[-1], pages=len(pages))
        )
    return "\n".join(f"{page_mark(number)}\n{pages[number - 1]}" for number in wanted)


def _pdf_text(
    content: bytes, password: str, wanted: list[int], on_page: Callable[[int, int], object] | None
) -> str:
    texts, characters = [], 0
    for page in read_pages(content, password, wanted):
        characters += sum(len(word.text) for word in page.words)
        if characters > MOST_CHARACTERS:
            raise Refusal(
                advise(
                    tr(
                        "it has more characters than the limit of {limit}. Pick one round's pages.",
                        limit=local_count(MOST_CHARACTERS),
                    ),
                    Remedy.PAGES,
                )
            )
        texts.append(f"{page_mark(page.number)}\n{page_text(rows_of(page.words))}")
        if on_page:
            on_page(len(texts), page.of_pages)
    if not characters:
        raise Refusal(
            tr("it holds pictures of pages and no text. Type or paste its list of puzzles instead.")
        )
    return "\n".join(texts)
