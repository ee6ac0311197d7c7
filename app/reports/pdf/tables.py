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
from ..drawing.heading import draw_heading, draw_small_heading
from ..table import Cell, ColumnKind, Row, Table, Tone, with_local_figures
from . import fonts
from .columns import DETAIL_PADDING, Placed
from .fonts import wrapped
from .layout import (
    FOOT_LINE,
    NOTE_LINE,
    NOTE_LINES,
    PAGE_NUMBER_WIDTH,
    WORTH_LINE,
    Layout,
    TablePage,
    lay_out,
)
from .scale import SMALLEST_FIGURE, Scale

_BOLD = (ColumnKind.RANK, ColumnKind.SCORE)
_WRAPPED_SIZE, _SMALLEST_TEXT = 8.0, 6.8
_WRAPPED_LINE = 9.6
_NOTE_SIZE = 8.5


def table_pages(table: Table, setup: PageSetup, logo: bytes) -> list[Page]:
    return [
        Page(page.layout.size, partial(_page, page=page, logo=logo), each.title if page.first else "")
        for each in table.as_printed()
        for page in lay_out(with_local_figures(each), setup)
    ]


def _page(pen: Canvas, page: TablePage, logo: bytes) -> None:
    layout, room = page.layout, pen.width - 2 * MARGIN
    (draw_heading if layout.scale.is_largest else draw_small_heading)(pen, layout.table, logo)
    _table(pen, page)
    for at, line in enumerate(reversed(layout.foot)):
        baseline, style = (
            pen.height - MARGIN - FOOT_LINE * at,
            Style(SMALLEST_FIGURE, colour=QUIET, shrink=0.55),
        )
        pen.text(line, MARGIN, baseline, room if at else room - PAGE_NUMBER_WIDTH, style)


def _table(pen: Canvas, page: TablePage) -> None:
    layout, room = page.layout, pen.width - 2 * MARGIN
    top, height = MARGIN + layout.scale.title_height, layout.row_height
    body = top + page.caption_height + layout.bar_height
    _header(pen, page, top + page.caption_height)
    _highlight(pen, page, top)
    rows = [(row, body + at * height) for at, row in enumerate(page.rows)]
    for at, (row, y) in enumerate(rows):
        if row.tone is Tone.WINNER or at % 2:
            pen.box(MARGIN, y, room, height, GOLD if row.tone is Tone.WINNER else BAND)
    columns = [_column(pen, placed, layout) for placed in page.columns]
    for row, y in rows:  # row by row, which is the order in which a PDF is searched, copied and read aloud
        for draw in columns:
            draw(row, y)
    bottom = body + len(rows) * height
    _dividers(pen, page, top, bottom)
    pen.line(MARGIN, bottom, MARGIN + room, bottom, ACCENT, 0.8)
    _notes(pen, page.notes, bottom + 1)


def _highlight(pen: Canvas, page: TablePage, top: float) -> None:
    """In the corner that the upright captions leave free."""
    captioned = [placed for placed in page.columns if placed.column.caption]
    if page.first and page.layout.table.highlight and captioned:
        title, names = page.layout.table.highlight
        room, middle = captioned[0].x - MARGIN - 12, top + page.caption_height / 2 - 1
        pen.box(MARGIN, middle - 23, room, 46, GOLD, radius=4)
        pen.text(title, MARGIN + 10, middle - 8, room - 20, Style(10))
        pen.whole(names, MARGIN + 10, middle + 14, room - 20, Style(19, True))


def _align(role: ColumnKind) -> Align:
    return Align.LEFT if role.is_text else Align.CENTRE if role is ColumnKind.DETAIL else Align.RIGHT


def _inner(placed: Placed, scale: Scale) -> tuple[float, float]:
    padding = DETAIL_PADDING if placed.column.role is ColumnKind.DETAIL else scale.padding
    return placed.x + padding, placed.width - 2 * padding


def _header(pen: Canvas, page: TablePage, bar: float) -> None:
    layout, scale = page.layout, page.layout.scale
    pen.box(MARGIN, bar, pen.width - 2 * MARGIN, layout.bar_height, ACCENT)
    for placed in page.columns:
        column, (x, room) = placed.column, _inner(placed, scale)
        is_detail = column.role is ColumnKind.DETAIL
        style = Style(
            SMALLEST_FIGURE if is_detail else scale.header_size, True, WHITE, _align(column.role), shrink=0
        )
        height = layout.label_height if is_detail else layout.bar_height
        if is_detail and layout.fit.has_upright_labels:
            pen.text(
                column.header,
                x + room / 2 + 3,
                bar + height - 2,
                height,
                replace(style, align=Align.LEFT),
                turn=1,
            )
        else:
            pen.text(column.header, x, bar + height / 2 + style.size * 0.37, room, style)
        pen.text(column.worth, x, bar + height + WORTH_LINE - 4, room, replace(style, bold=False))
        if page.caption_height:
            _caption(pen, placed, bar - 3, page.caption_height - 4)


def _caption(pen: Canvas, placed: Placed, bottom: float, room: float) -> None:
    """Upright above its narrow column, on as many lines as that is wide."""
    most, size = 1 + (placed.width >= 13) + (placed.width >= 25), 8.0
    lines = wrapped(placed.column.caption, size, room)
    if len(lines) > 1:
        size = min(size, (placed.width - 1) / min(most, len(lines)))
        lines = wrapped(placed.column.caption, size, room, most)
    x = placed.x + (placed.width - len(lines) * size) / 2 + size * 0.82
    for at, line in enumerate(lines):
        pen.text(line, x + at * size, bottom, room, Style(size), turn=1)


@lru_cache(maxsize=256)
def _styles(size: float, role: ColumnKind) -> dict[Tone, Style]:
    shrink = _SMALLEST_TEXT / size if role.is_text else 0  # a figure is never shortened
    plain = Style(size, role in _BOLD, INK, _align(role), shrink)
    quiet, winner = replace(plain, colour=QUIET, bold=False), replace(plain, bold=True)
    return {Tone.PLAIN: plain, Tone.WARNING: plain, Tone.GOOD: plain, Tone.QUIET: quiet, Tone.WINNER: winner}


def _wrapped_cell(
    pen: Canvas, text: str, area: tuple[float, float, float], style: Style, layout: Layout
) -> None:
    """On as many small lines as its row has room for: the row never grows."""
    x, top, room = area
    plain_room = room / (1.07 if style.bold else 1)
    for size in _WRAPPED_SIZE + layout.table.prose, _SMALLEST_TEXT:
        lines = wrapped(text, size, plain_room, int(layout.row_height / _WRAPPED_LINE))
        if fonts.width(lines[-1]) * size <= plain_room:
            break
    step = size + 1
    first = top + max(1, (layout.scale.row_height - len(lines) * step) / 2) + size * 0.9
    for at, line in enumerate(lines):
        pen.text(line, x, first + at * step, room, replace(style, size=size, shrink=0.9))


def _column(pen: Canvas, placed: Placed, layout: Layout) -> Callable[[Row, float], None]:
    styles = _styles(placed.size, placed.column.role)
    (x, room), height = _inner(placed, layout.scale), layout.scale.row_height
    names = placed.column.role is ColumnKind.NAME
    down = height / 2 + min(placed.size, 12) * 0.37
    one_line = room / (placed.size * (0.75 if names else 0.8))  # at a size of 1, once it has shrunk
    is_text = placed.column.role.is_text
    wraps = is_text and layout.row_height >= 2 * _WRAPPED_LINE

    def draw(row: Row, top: float) -> None:
        cell: Cell = row.cells[placed.index]
        if cell.tone is Tone.WINNER:
            wide = min(placed.width - 1, fonts.width(cell.text, True) * placed.size + 8)
            left = placed.x + (placed.width - wide) * (0.5 if placed.column.role is ColumnKind.DETAIL else 1)
            pen.box(left, top + height * 0.06, wide, height * 0.88, GOLD, INK, 2)
        style = styles[row.tone if names else cell.tone]
        if wraps and len(cell.text) > one_line and fonts.width(cell.text, style.bold) > one_line:
            _wrapped_cell(pen, cell.text, (x, top, room), style, layout)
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

    return draw if is_text else draw_figure


def _dividers(pen: Canvas, page: TablePage, top: float, bottom: float) -> None:
    """A rule between puzzles, and none between the parts of one."""
    body = top + page.caption_height + page.layout.bar_height
    for left, right in pairwise(page.columns):
        same_puzzle = right.column.group and left.column.group == right.column.group
        if right.column.role is ColumnKind.DETAIL and not same_puzzle:
            pen.line(right.x, body, right.x, bottom, RULE)
            if page.caption_height:
                pen.line(right.x, top + 2, right.x, top + page.caption_height, RULE)


def _notes(pen: Canvas, notes: list[str], y: float) -> None:
    room = pen.width - 2 * MARGIN
    for note in notes:
        for line in wrapped(note, _NOTE_SIZE, room, NOTE_LINES):
            y += NOTE_LINE
            pen.text(line, MARGIN, y, room, Style(_NOTE_SIZE, shrink=1))
