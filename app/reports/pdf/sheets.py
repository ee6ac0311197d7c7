"""Results sheets: a title, the table under its repeated header, and a foot with the page's number."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import pairwise

from ..table import Cell, Role, Row, Table, Tone
from . import fonts
from .layout import (
    CAPTION_HEIGHT,
    HEADER_SIZE,
    MARGIN,
    NOTE_LINE,
    NOTE_LINES,
    PADDING,
    ROW_HEIGHT,
    TITLE_HEIGHT,
    Page,
    Placed,
    lay_out,
)
from .pen import ACCENT, BAND, GOLD, INK, PAPER_SIZES, QUIET, RULE, WHITE, Align, Pen, Style, wrapped

_BOLD = (Role.RANK, Role.SCORE)
_STATE_WIDTH = 150.0


@dataclass(frozen=True)
class Pdf:
    content: bytes
    warnings: list[str]


def tables_as_pdf(tables: Sequence[Table], paper: str, printed: datetime) -> Pdf:
    pages = [page for table in tables for page in lay_out(table, PAPER_SIZES[paper])]
    pen = Pen(f"{tables[0].title} – {tables[0].event}")
    for number, page in enumerate(pages, 1):
        pen.begin_page(*page.size)
        if page.first:
            pen.bookmark(page.table.title)
        _title(pen, page.table)
        _table(pen, page)
        _foot(pen, page.table, f"{printed.day} {printed:%b %Y, %H:%M}     Page {number} of {len(pages)}")
        pen.end_page()
    lacking = " ".join(sorted(pen.unprintable))
    warning = f"The bundled fonts lack these characters, which print as �: {lacking}. Spell those names another way."
    return Pdf(pen.finish(), [warning] if lacking else [])


def _title(pen: Pen, table: Table) -> None:
    room, right = pen.width - 2 * MARGIN - _STATE_WIDTH, pen.width - MARGIN
    pen.text(table.event, MARGIN, MARGIN + 9, room, Style(11, True, ACCENT))
    pen.text(table.title, MARGIN, MARGIN + 37, room, Style(26, True))
    pen.text(table.subtitle, MARGIN, MARGIN + 55, room + 30, Style(11, colour=QUIET))
    pen.text(table.state, right - 115, MARGIN + 55, 115, Style(11, colour=QUIET, align=Align.RIGHT))
    if table.provisional:
        pen.box(right - 108, MARGIN + 15, 108, 23, WHITE, INK, 3)
        pen.text("PROVISIONAL", right - 108, MARGIN + 31, 108, Style(12, True, align=Align.CENTRE))


def _foot(pen: Pen, table: Table, where: str) -> None:
    baseline, room = pen.height - MARGIN, pen.width - 2 * MARGIN
    pen.text(table.legend, MARGIN, baseline, room - 170, Style(8.5, colour=QUIET))
    pen.text(where, MARGIN, baseline, room, Style(8.5, colour=QUIET, align=Align.RIGHT))


def _table(pen: Pen, page: Page) -> None:
    top, room = MARGIN + TITLE_HEIGHT, pen.width - 2 * MARGIN
    y = top + page.header_height
    _header(pen, page, top)
    _highlight(pen, page, top)
    styles = [_styles(placed) for placed in page.columns]
    for at, row in enumerate(page.rows):
        if row.tone is Tone.WINNER or at % 2:
            pen.box(MARGIN, y, room, ROW_HEIGHT, GOLD if row.tone is Tone.WINNER else BAND)
        for placed, style in zip(page.columns, styles, strict=True):
            _cell(pen, placed, row, style, y)
        y += ROW_HEIGHT
    _dividers(pen, page, top, y)
    pen.line(MARGIN, y, MARGIN + room, y, ACCENT, 0.8)
    _notes(pen, page.notes, y + 4)


def _highlight(pen: Pen, page: Page, top: float) -> None:
    """In the corner that the upright captions leave free."""
    captioned = [placed for placed in page.columns if placed.column.caption]
    if page.first and page.table.highlight and captioned:
        title, names = page.table.highlight
        room = captioned[0].x - MARGIN - 12
        pen.box(MARGIN, top + 8, room, 52, GOLD, radius=4)
        pen.text(title, MARGIN + 10, top + 25, room - 20, Style(10))
        pen.text(names, MARGIN + 10, top + 49, room - 20, Style(20, True, shrink=0.5))


def _align(role: Role) -> Align:
    return Align.LEFT if role.is_text else Align.CENTRE if role is Role.DETAIL else Align.RIGHT


def _inner(placed: Placed) -> tuple[float, float]:
    padding = 0.75 if placed.column.role is Role.DETAIL else PADDING
    return placed.x + padding, placed.width - 2 * padding


def _header(pen: Pen, page: Page, top: float) -> None:
    worths = 11 * any(placed.column.worth for placed in page.columns)
    bar = top + page.header_height - 19 - worths
    pen.box(MARGIN, bar, pen.width - 2 * MARGIN, 19 + worths, ACCENT)
    for placed in page.columns:
        column, (x, room) = placed.column, _inner(placed)
        size = min(HEADER_SIZE, placed.size * 0.9) if column.role is Role.DETAIL else HEADER_SIZE
        style = Style(size, True, WHITE, _align(column.role), shrink=0)
        pen.text(column.header, x, bar + 13 + (0 if column.worth else worths / 2), room, style)
        pen.text(column.worth, x, bar + 24.5, room, replace(style, bold=False))
        _caption(pen, placed, bar - 4)


def _caption(pen: Pen, placed: Placed, bottom: float) -> None:
    """Upright above its narrow column, on as many lines as that is wide."""
    most = 1 + (placed.width >= 12) + (placed.width >= 25)
    room, size = CAPTION_HEIGHT - 4, 8.0
    lines = wrapped(placed.column.caption, size, room)
    if len(lines) > 1:
        size = min(size, (placed.width - 1.5) / min(most, len(lines)))
        lines = wrapped(placed.column.caption, size, room)
    lines = [*lines[: most - 1], " ".join(lines[most - 1 :])] if len(lines) > most else lines
    x = placed.x + (placed.width - len(lines) * size) / 2 + size * 0.82
    for at, line in enumerate(lines):
        pen.text(line, x + at * size, bottom, room, Style(size), upward=True)


def _styles(placed: Placed) -> dict[Tone, Style]:
    plain = Style(placed.size, placed.column.role in _BOLD, INK, _align(placed.column.role))
    if not placed.column.role.is_text:
        plain = replace(plain, shrink=0)  # a figure is never shortened
    quiet, winner = replace(plain, colour=QUIET, bold=False), replace(plain, bold=True)
    return {Tone.PLAIN: plain, Tone.WARNING: plain, Tone.QUIET: quiet, Tone.WINNER: winner}


def _cell(pen: Pen, placed: Placed, row: Row, styles: dict[Tone, Style], top: float) -> None:
    cell: Cell = row.cells[placed.index]
    if cell.tone is Tone.WINNER:
        wide = min(placed.width - 1, fonts.width(cell.text, True) * placed.size + 8)
        pen.box(placed.x + (placed.width - wide) / 2, top + 2, wide, ROW_HEIGHT - 4, GOLD, INK, 2.5)
    tone = row.tone if placed.column.role is Role.NAME else cell.tone
    x, room = _inner(placed)
    pen.text(cell.text, x, top + ROW_HEIGHT / 2 + min(placed.size, 12) * 0.37, room, styles[tone])


def _dividers(pen: Pen, page: Page, top: float, bottom: float) -> None:
    """A rule between puzzles, and none between the parts of one."""
    body = top + page.header_height
    for left, right in pairwise(page.columns):
        same_puzzle = right.column.group and left.column.group == right.column.group
        if right.column.role is Role.DETAIL and not same_puzzle:
            pen.line(right.x, body, right.x, bottom, RULE)
            pen.line(right.x, top + 2, right.x, top + CAPTION_HEIGHT, RULE)


def _notes(pen: Pen, notes: list[str], y: float) -> None:
    room = pen.width - 2 * MARGIN
    for note in notes:
        lines = wrapped(note, 9, room)
        for line in filter(None, [*lines[: NOTE_LINES - 1], " ".join(lines[NOTE_LINES - 1 :])]):
            y += NOTE_LINE
            pen.text(line, MARGIN, y, room, Style(9))
