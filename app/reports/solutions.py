"""A round's solutions, for correctors who work on paper. No other document has them."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from ..domain.event import Event
from ..domain.points import local_points
from ..domain.refusal import listed
from ..domain.rounds import ListedPart, Round
from ..domain.text import join_with_dots
from ..language import tr, tr_count
from .drawing.canvas import MARGIN, QUIET, RULE, WHITE, Align, Canvas, Page, PageSetup, Style
from .drawing.heading import TITLE_HEIGHT, draw_heading
from .people import event_line
from .table import Cell, Column, ColumnKind, Row, Table, Tag

_COLUMNS, _ROWS = 2, 3
_GAP = 10.0
_CAPTION = 32.0
_FOOT = 14.0


def _row_data(round_: Round, part: ListedPart) -> dict[str, Any]:
    solution = round_.solutions[part.key] if part.picture else None
    page, box = (solution.page, solution.box) if solution else (None, None)
    return {"label": part.label, "name": part.title, "page": page, "box": box, "picture": bool(solution)}


def solutions_table(event: Event, round_: Round) -> Table:
    data = [_row_data(round_, part) for part in round_.parts]
    columns = [
        Column(tr("No."), ColumnKind.NUMBER),
        Column(tr("Puzzle"), ColumnKind.NAME),
        Column(tr("Page"), ColumnKind.NUMBER),
    ]
    rows = [
        Row([Cell(part.label), Cell(part.title), Cell(str(each["page"] or ""), each["page"])], Tag(part.key))
        for part, each in zip(round_.parts, data, strict=True)
    ]
    missing = [str(part) for part in round_.parts if not part.picture]
    return Table(
        event_line(event),
        tr("{round}: solutions", round=round_.name),
        tr("For correctors only. Keep it out of the competitors' sight."),
        columns,
        rows,
        lambda: {"name": round_.name, "rows": data},
        state=tr_count("{n} picture", "{n} pictures", len(rows) - len(missing)),
        warnings=[tr("These marks have no picture: {parts}.", parts=listed(missing, 30))] if missing else [],
    )


def solution_pages(
    table: Table, round_: Round, pictures: Mapping[str, bytes], logo: bytes, setup: PageSetup
) -> list[Page]:
    def draw(parts: Sequence[ListedPart], canvas: Canvas) -> None:
        draw_heading(canvas, table, logo)
        top = MARGIN + TITLE_HEIGHT
        width = (canvas.width - 2 * MARGIN + _GAP) / _COLUMNS
        height = (canvas.height - top - MARGIN - _FOOT + _GAP) / _ROWS
        for at, part in enumerate(parts):
            row, column = divmod(at, _COLUMNS)
            place = MARGIN + column * width, top + row * height, width - _GAP, height - _GAP
            _draw_solution(canvas, part, pictures.get(part.picture), *place)

    each = _COLUMNS * _ROWS
    starts = range(0, len(round_.parts), each)
    return [Page(setup.portrait, partial(draw, round_.parts[start : start + each])) for start in starts]


def _draw_solution(
    canvas: Canvas, part: ListedPart, png: bytes | None, x: float, y: float, width: float, height: float
) -> None:
    canvas.box(x, y, width, height, WHITE, RULE, 3)
    worth = tr("void") if part.puzzle.void else local_points(part.kind.maximum)
    canvas.whole(f"{part.label}   {part.title}", x + 7, y + 15, width - 54, Style(11, True))
    canvas.text(worth, x + width - 45, y + 15, 38, Style(11, True, align=Align.RIGHT))
    notes = join_with_dots(part.kind.terms, part.puzzle.note)
    canvas.whole(notes, x + 7, y + 27, width - 14, Style(9, colour=QUIET))
    top = _CAPTION if notes else _CAPTION - 10
    if png:
        canvas.image(png, x + 6, y + top, width - 12, height - top - 6)
    else:
        canvas.text(tr("No picture"), x, y + height / 2, width, Style(10, colour=QUIET, align=Align.CENTRE))
