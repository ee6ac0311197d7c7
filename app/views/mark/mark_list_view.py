"""A round's parts in the booklet's order, down one column and then the next, ending at the end line."""

import math
from collections import Counter
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from ...domain.marks import Mark
from ...domain.points import Points
from ...domain.rounds import ListedPart
from ...language import tr
from ...marking.mark_list import Expecting
from ...marking.paper_entry import PaperEntry
from ..widgets.basic import SingleClicks, own_viewport
from ..widgets.theme import colours, font
from .part_row import PartRow, RowState, paint_frame, room_for_labels

_LEAST_LINE, _ROOMY_LINE = 30, 46
_LEAST_WIDTH, _WIDEST = 275, 520
_GAP = 8
_TYPED = (Expecting.COUNT, Expecting.NUMBER, Expecting.POINTS, Expecting.ANSWER)


_IDLE = RowState()


class EndLine(SingleClicks, QWidget):
    lines = 1

    def __init__(self, clicked: Callable[[], None], parent: QWidget) -> None:
        super().__init__(parent)
        self._clicked, self.current = clicked, False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._clicked()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.current:
                paint_frame(painter, self.rect(), current=True)
            painter.setFont(font(13, bold=self.current))
            painter.setPen(QColor(colours().ink if self.current else colours().quiet))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, tr("—  end of the paper  —"))


class MarkListView(QScrollArea):
    def __init__(self, clicked: Callable[[int, str | None], None]) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        own_viewport(self)
        self._clicked = clicked
        self._parts: tuple[ListedPart, ...] = ()
        self._canvas = QWidget()
        self.setWidget(self._canvas)
        self.rows: list[PartRow] = []
        self._end = EndLine(lambda: clicked(len(self.rows), None), self._canvas)

    def show_parts(self, parts: tuple[ListedPart, ...]) -> None:
        if parts is self._parts or parts == self._parts:
            return
        for row in self.rows:
            row.hide()
            row.deleteLater()
        self._parts = parts
        label_room = room_for_labels(parts)
        self.rows = [
            PartRow(part, label_room, partial(self._clicked, at), self._canvas)
            for at, part in enumerate(parts)
        ]
        self._end.setVisible(bool(self.rows))
        self._arrange()
        for row in self.rows:
            row.show()
        self.viewport().update()

    def show_entry(self, entry: PaperEntry | None) -> None:
        marking = entry is not None and not entry.mark_list.as_total
        on_screen = entry.mark_list.marks_on_screen() if entry else {}
        cursor = entry.mark_list.cursor if entry and marking and not entry.read_only else -1
        for at, row in enumerate(self.rows):
            if entry is None:
                row.show_state(_IDLE)
                continue
            mark, was = on_screen.get(row.part.key), row.state
            look = mark, at == cursor, at in entry.suspects, not marking
            if (
                at == cursor
                or row.part.kind.depends_on_field
                or look != (was.mark, was.current, was.suspect, was.idle)
            ):
                typed = (
                    entry.mark_list.typed if at == cursor and entry.mark_list.expecting in _TYPED else None
                )
                row.show_state(RowState(mark, _points(entry, row.part, mark), at == cursor, typed, *look[2:]))
        if self._end.current != (cursor == len(self.rows)):
            self._end.current = not self._end.current
            self._end.update()
        self.ensureWidgetVisible([*self.rows, self._end][max(0, min(cursor, len(self.rows)))], 0, 40)

    def _arrange(self) -> None:
        widgets: list[PartRow | EndLine] = [*self.rows, self._end]
        width, height = self.viewport().width(), self.viewport().height()
        lines, most = sum(widget.lines for widget in widgets), max(1, (width + _GAP) // (_LEAST_WIDTH + _GAP))
        count = min(most, math.ceil(lines / max(1, height // (_LEAST_LINE + 4))))
        each = math.ceil(lines / count)
        while len(columns := _in_columns(widgets, each)) > count:
            each += 1
        line = max(_LEAST_LINE, min(_ROOMY_LINE, height // each))
        wide = min(_WIDEST + 120 * (count == 1), (width + _GAP) // count - _GAP)
        for at, widgets_here in enumerate(columns):
            y = 0
            for widget in widgets_here:
                widget.setGeometry(at * (wide + _GAP), y, wide, widget.lines * line)
                y += widget.height()
        self._canvas.resize(width, max(each * line, height))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()


def _in_columns(widgets: list[PartRow | EndLine], lines: int) -> list[list[PartRow | EndLine]]:
    columns: list[list[PartRow | EndLine]] = [[]]
    for widget in widgets:
        if columns[-1] and sum(above.lines for above in columns[-1]) + widget.lines > lines:
            columns.append([])
        columns[-1].append(widget)
    return columns


def _points(entry: PaperEntry, part: ListedPart, mark: Mark | None) -> Points:
    if mark is None:
        return 0
    if not part.kind.depends_on_field or entry.competitor.disqualified:
        return part.kind.points_for(mark)
    field = entry.results.rounds[entry.mark_list.round.id].marks_seen(part, apart_from=entry.competitor.id)
    return part.kind.price(field + Counter([mark]))[mark]
