"""A table as pages: a title, the rows under their repeated header, and a foot with the rules and the legend."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from itertools import pairwise

from ..drawing.canvas import (
    ACCENT,
    BAND,
    GOLD,
    INK,
    MARGIN,
    QUIET,
    RULE,
    WHITE,
    Align,
    Canvas,
    Page,
    PageSetup,
    Style,
)
from ..drawing.heading import TITLE_HEIGHT, draw_heading
from ..table import Cell, Column, ColumnKind, Row, Table, Tone, with_local_figures
from . import fonts
from .fonts import wrapped
from .layout import (
    CAPTION_HEIGHT,
    HEADER_SIZE,
    NOTE_LINE,
    NOTE_LINES,
    PADDING,
    ROW_HEIGHT,
    Placed,
    TablePage,
    lay_out,
    row_height,
)

_PAGE_NUMBER_WIDTH = 165
_SMALLEST_LABEL = 6.5
_BOLD = (ColumnKind.RANK, ColumnKind.SCORE)
_WRAPPED_SIZE, _SMALLEST_SIZE = 8.0, 6.8


def table_pages(table: Table, setup: PageSetup, logo: bytes) -> list[Page]:
    return [
        Page(page.size, partial(_page, page=page, logo=logo), table.title if page.first else "")
        for page in lay_out(with_local_figures(table), setup)
    ]


def _page(pen: Canvas, page: TablePage, logo: bytes) -> None:
    draw_heading(pen, page.table, logo)
    _table(pen, page)
    baseline, room, small = pen.height - MARGIN, pen.width - 2 * MARGIN, Style(8.5, colour=QUIET)
    # The last line stands beside the page's number.
    rules = wrapped(page.table.rules, small.size, room - _PAGE_NUMBER_WIDTH, 2)
    for at, line in enumerate(reversed([page.table.legend, *rules])):
        pen.text(
            line,
            MARGIN,
            baseline - 10 * at,
            room if at else room - _PAGE_NUMBER_WIDTH,
            replace(small, shrink=0.55),
        )


def _table(pen: Canvas, page: TablePage) -> None:
    top, room = MARGIN + TITLE_HEIGHT, pen.width - 2 * MARGIN
    body, height = top + page.header_height, row_height(page.table)
    _header(pen, page, top)
    _highlight(pen, page, top)
    rows = [(row, body + at * height) for at, row in enumerate(page.rows)]
    for at, (row, y) in enumerate(rows):
        if row.tone is Tone.WINNER or at % 2:
            pen.box(MARGIN, y, room, height, GOLD if row.tone is Tone.WINNER else BAND)
    columns = [_column(pen, placed, height) for placed in page.columns]
    for row, y in rows:  # row by row, which is the order in which a PDF is searched, copied and read aloud
        for draw in columns:
            draw(row, y)
    bottom = body + len(rows) * height
    _dividers(pen, page, top, bottom)
    pen.line(MARGIN, bottom, MARGIN + room, bottom, ACCENT, 0.8)
    _notes(pen, page.notes, bottom + 4)


def _highlight(pen: Canvas, page: TablePage, top: float) -> None:
    """In the corner that the upright captions leave free."""
    captioned = [placed for placed in page.columns if placed.column.caption]
    if page.first and page.table.highlight and captioned:
        title, names = page.table.highlight
        room = captioned[0].x - MARGIN - 12
        pen.box(MARGIN, top + 8, room, 52, GOLD, radius=4)
        pen.text(title, MARGIN + 10, top + 25, room - 20, Style(10))
        pen.whole(names, MARGIN + 10, top + 49, room - 20, Style(20, True))


def _align(role: ColumnKind) -> Align:
    return Align.LEFT if role.is_text else Align.CENTRE if role is ColumnKind.DETAIL else Align.RIGHT


def _inner(placed: Placed) -> tuple[float, float]:
    padding = 0.75 if placed.column.role is ColumnKind.DETAIL else PADDING
    return placed.x + padding, placed.width - 2 * padding


def _with_labels_legible(columns: list[Placed]) -> list[Placed]:
    """Where a booklet's labels are too long for their columns, each goes up into its caption and leaves its last piece."""
    labelled = [placed for placed in columns if placed.column.position]
    if all(
        fonts.width(placed.column.header, True) * _SMALLEST_LABEL <= _inner(placed)[1] for placed in labelled
    ):
        return columns

    def shortened(column: Column) -> Column:
        last_piece = column.header.rpartition(".")[2]
        return (
            replace(column, header=last_piece, caption=f"{column.header} {column.caption}")
            if last_piece != column.header
            else column
        )

    return [
        replace(placed, column=shortened(placed.column)) if placed in labelled else placed
        for placed in columns
    ]


def _header(pen: Canvas, page: TablePage, top: float) -> None:
    worths = 11 * any(placed.column.worth for placed in page.columns)
    bar = top + page.header_height - 19 - worths
    pen.box(MARGIN, bar, pen.width - 2 * MARGIN, 19 + worths, ACCENT)
    for placed in _with_labels_legible(page.columns):
        column, (x, room) = placed.column, _inner(placed)
        size = min(HEADER_SIZE, placed.size * 0.9) if column.role is ColumnKind.DETAIL else HEADER_SIZE
        style = Style(size, True, WHITE, _align(column.role), shrink=0)
        pen.text(column.header, x, bar + 13 + (0 if column.worth else worths / 2), room, style)
        pen.text(column.worth, x, bar + 24.5, room, replace(style, bold=False))
        _caption(pen, placed, bar - 4)


def _caption(pen: Canvas, placed: Placed, bottom: float) -> None:
    """Upright above its narrow column, on as many lines as that is wide."""
    most = 1 + (placed.width >= 12) + (placed.width >= 25)
    room, size = CAPTION_HEIGHT - 4, 8.0
    lines = wrapped(placed.column.caption, size, room)
    if len(lines) > 1:
        size = min(size, (placed.width - 1.5) / min(most, len(lines)))
        lines = wrapped(placed.column.caption, size, room, most)
    x = placed.x + (placed.width - len(lines) * size) / 2 + size * 0.82
    for at, line in enumerate(lines):
        pen.text(line, x + at * size, bottom, room, Style(size), turn=1)


@lru_cache(maxsize=256)
def _styles(size: float, role: ColumnKind) -> dict[Tone, Style]:
    plain = Style(size, role in _BOLD, INK, _align(role))
    if not role.is_text:
        plain = replace(plain, shrink=0)  # a figure is never shortened
    quiet, winner = replace(plain, colour=QUIET, bold=False), replace(plain, bold=True)
    return {Tone.PLAIN: plain, Tone.WARNING: plain, Tone.GOOD: plain, Tone.QUIET: quiet, Tone.WINNER: winner}


def _wrapped_cell(pen: Canvas, text: str, area: tuple[float, float, float, float], style: Style) -> None:
    """On as many small lines as its row has room for: the row never grows."""
    x, top, room, height = area
    plain_room = room / (1.07 if style.bold else 1)
    for size in _WRAPPED_SIZE + (height > ROW_HEIGHT), _SMALLEST_SIZE:
        lines = wrapped(text, size, plain_room, int(height / (_WRAPPED_SIZE + 1.6)))
        if fonts.width(lines[-1]) * size <= plain_room:
            break
    step = size + 1
    first = top + max(1, (ROW_HEIGHT - len(lines) * step) / 2) + size * 0.9
    for at, line in enumerate(lines):
        pen.text(line, x, first + at * step, room, replace(style, size=size, shrink=0.9))


def _column(pen: Canvas, placed: Placed, height: float) -> Callable[[Row, float], None]:
    styles = _styles(placed.size, placed.column.role)
    (x, room) = _inner(placed)
    names = placed.column.role is ColumnKind.NAME
    down = ROW_HEIGHT / 2 + min(placed.size, 12) * 0.37
    one_line = room / (placed.size * (0.75 if names else 0.8))  # at a size of 1, once it has shrunk
    wraps = placed.column.role.is_text

    def draw(row: Row, top: float) -> None:
        cell: Cell = row.cells[placed.index]
        if cell.tone is Tone.WINNER:
            wide = min(placed.width - 1, fonts.width(cell.text, True) * placed.size + 8)
            left = placed.x + (placed.width - wide) * (0.5 if placed.column.role is ColumnKind.DETAIL else 1)
            pen.box(left, top + 2, wide, ROW_HEIGHT - 4, GOLD, INK, 2.5)
        style = styles[row.tone if names else cell.tone]
        if wraps and len(cell.text) > one_line and fonts.width(cell.text, style.bold) > one_line:
            _wrapped_cell(pen, cell.text, (x, top, room, height), style)
        else:
            pen.text(cell.text, x, top + down, room, style)

    plain = pen.stamp(x, room, styles[Tone.PLAIN])
    quiet = pen.stamp(x, room, styles[Tone.QUIET])
    index = placed.index
    stamps = {Tone.PLAIN: plain, Tone.QUIET: quiet}

    def draw_figure(row: Row, top: float) -> None:
        cell = row.cells[index]
        if stamp := stamps.get(cell.tone):
            stamp(cell.text, top + down)
        else:
            draw(row, top)

    return draw if wraps else draw_figure


def _dividers(pen: Canvas, page: TablePage, top: float, bottom: float) -> None:
    """A rule between puzzles, and none between the parts of one."""
    body, captions = top + page.header_height, any(placed.column.caption for placed in page.columns)
    for left, right in pairwise(page.columns):
        same_puzzle = right.column.group and left.column.group == right.column.group
        if right.column.role is ColumnKind.DETAIL and not same_puzzle:
            pen.line(right.x, body, right.x, bottom, RULE)
            if captions:
                pen.line(right.x, top + 2, right.x, top + CAPTION_HEIGHT, RULE)


def _notes(pen: Canvas, notes: list[str], y: float) -> None:
    room = pen.width - 2 * MARGIN
    for note in notes:
        for line in wrapped(note, 9, room, NOTE_LINES):
            y += NOTE_LINE
            pen.text(line, MARGIN, y, room, Style(9))
