"""The top of a page: the event, the title, and what state the figures are in."""

from dataclasses import replace

from ...domain.text import join_with_dots
from ..table import FINAL, Table
from .canvas import ACCENT, INK, MARGIN, QUIET, WHITE, Align, Canvas, Style, rough_width

TITLE_HEIGHT = 66.0
SMALL_TITLE_HEIGHT = 33.0
_STATE_WIDTH = 150.0
_SEAL_WIDTH = 108.0
_VERSION_WIDTH = 88.0
_LOGO = 56.0


def draw_heading(canvas: Canvas, table: Table, logo: bytes) -> None:
    left, right = MARGIN + (_LOGO + 10 if logo else 0), canvas.width - MARGIN
    room, aside = right - left - (_STATE_WIDTH if table.state else 0), right - _STATE_WIDTH
    if logo:
        canvas.image(logo, MARGIN, MARGIN, _LOGO, _LOGO)
    beside_version = right - left - (_VERSION_WIDTH if table.version else 0)
    canvas.text(table.event, left, MARGIN + 9, beside_version, Style(11, True, ACCENT, shrink=0.65))
    canvas.whole(
        table.title,
        left,
        MARGIN + 37,
        right - left - (_SEAL_WIDTH + 10 if table.seal else 0),
        Style(26, True),
    )
    canvas.text(table.subtitle, left, MARGIN + 55, room, Style(11, colour=QUIET, shrink=0.65))
    canvas.text(table.version, aside, MARGIN + 9, _STATE_WIDTH, Style(10, colour=QUIET, align=Align.RIGHT))
    canvas.text(table.state, aside, MARGIN + 55, _STATE_WIDTH, Style(11, colour=QUIET, align=Align.RIGHT))
    _seal(canvas, table, MARGIN + 16, 23)


def draw_small_heading(canvas: Canvas, table: Table, logo: bytes) -> None:
    """The same on two lines."""
    side = SMALL_TITLE_HEIGHT - 3
    left, right = MARGIN + (side + 8 if logo else 0), canvas.width - MARGIN
    if logo:
        canvas.image(logo, MARGIN, MARGIN, side, side)
    room = right - left - (_SEAL_WIDTH + 8 if table.seal else 0)
    title = min(room * 0.55, rough_width(table.title) * 17 * 1.15)
    canvas.whole(table.title, left, MARGIN + 14, title, Style(17, True))
    canvas.text(
        table.event, left + title + 8, MARGIN + 12, room - title - 8, Style(9, True, ACCENT, Align.RIGHT, 0.9)
    )
    aside, quiet = _STATE_WIDTH + _VERSION_WIDTH / 2, Style(8.5, colour=QUIET, shrink=0.95)
    canvas.text(table.subtitle, left, MARGIN + 28, right - left - aside - 8, quiet)
    state = join_with_dots(table.state, table.version)
    canvas.text(state, right - aside, MARGIN + 28, aside, replace(quiet, align=Align.RIGHT, shrink=0))
    _seal(canvas, table, MARGIN, 17)


def _seal(canvas: Canvas, table: Table, top: float, height: float) -> None:
    if table.seal:
        fill, ink = (ACCENT, WHITE) if table.seal == FINAL else (WHITE, INK)
        left, style = (
            canvas.width - MARGIN - _SEAL_WIDTH,
            Style(min(12, height * 0.6), True, ink, Align.CENTRE),
        )
        canvas.box(left, top, _SEAL_WIDTH, height, fill, INK, 3)
        canvas.text(
            table.seal_in_words, left + 4, top + height / 2 + style.size * 0.37, _SEAL_WIDTH - 8, style
        )
