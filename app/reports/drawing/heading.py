"""The top of a page: the event, the title, and what state the figures are in."""

from ..table import FINAL, Table
from .canvas import ACCENT, INK, MARGIN, QUIET, WHITE, Align, Canvas, Style

TITLE_HEIGHT = 66.0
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
    if table.seal:
        fill, ink = (ACCENT, WHITE) if table.seal == FINAL else (WHITE, INK)
        canvas.box(right - _SEAL_WIDTH, MARGIN + 16, _SEAL_WIDTH, 23, fill, INK, 3)
        canvas.text(
            table.seal_in_words,
            right - _SEAL_WIDTH + 4,
            MARGIN + 32,
            _SEAL_WIDTH - 8,
            Style(12, True, ink, Align.CENTRE),
        )
