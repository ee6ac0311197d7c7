"""Behind the parts of a split puzzle: its label, its name, its points as the booklet writes them, and its subtotal."""

import itertools
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from ...domain.rounds import Puzzle
from ...language import tr
from ..widgets.basic import tooltip
from ..widgets.paint_cache import paint_remembered
from ..widgets.theme import colours, font
from .card_layout import HEAD
from .part_row import paint_frame

_SERIALS = itertools.count()
_ROOM_FOR_THE_SUBTOTAL = 44
_MIDDLE = Qt.AlignmentFlag.AlignVCenter


class PuzzleCard(QWidget):
    def __init__(
        self, puzzle: Puzzle, label: str, label_room: int, brackets: Sequence[QRect], parent: QWidget
    ) -> None:
        """`brackets` are the places of the parts that are nested."""
        super().__init__(parent)
        self.puzzle, self.subtotal, self._idle = puzzle, "", True
        self._label, self._label_room, self._brackets, self._serial = (
            label,
            label_room,
            brackets,
            next(_SERIALS),
        )
        self.points = tr("void") if puzzle.void else puzzle.points_as_written
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName(f"{label} {puzzle.name}, {self.points}")
        self.setToolTip(tooltip(puzzle.name, self.points, puzzle.note))

    def show_subtotal(self, subtotal: str, *, idle: bool) -> None:
        if idle != self._idle:
            self.update()
        elif subtotal != self.subtotal:
            self.update(self._subtotal_place)
        self.subtotal, self._idle = subtotal, idle

    @property
    def _subtotal_place(self) -> QRect:
        return QRect(self.width() - _ROOM_FOR_THE_SUBTOTAL - 9, 2, _ROOM_FOR_THE_SUBTOTAL, HEAD - 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_remembered(self, f"card {self._serial} {self._idle}", self._paint, colours().window)
        if self.subtotal:
            with QPainter(self) as painter:
                painter.setFont(font(13, bold=True))
                painter.setPen(QColor(colours().quiet if self.subtotal == "0" else colours().right))
                painter.drawText(self._subtotal_place, Qt.AlignmentFlag.AlignRight | _MIDDLE, self.subtotal)

    def _paint(self, painter: QPainter) -> None:
        theme = colours()
        paint_frame(painter, self.rect(), current=False)
        painter.setOpacity(0.6 if self._idle else 1)
        painter.setPen(QPen(QColor(theme.quiet), 1.2))
        for place in self._brackets:
            x, top, bottom = place.left() - 4.5, place.top() + 4.5, place.bottom() - 3.5
            painter.drawPolyline(
                [QPointF(x + 3, top), QPointF(x, top), QPointF(x, bottom), QPointF(x + 3, bottom)]
            )
        painter.setFont(font(12, bold=True))
        label = painter.fontMetrics().elidedText(self._label, Qt.TextElideMode.ElideLeft, self._label_room)
        painter.drawText(QRect(3, 2, self._label_room, HEAD - 2), Qt.AlignmentFlag.AlignCenter, label)
        left = self._label_room + 5
        self._paint_name_and_points(
            painter, QRect(left, 2, self._subtotal_place.left() + 14 - left, HEAD - 2)
        )

    def _paint_name_and_points(self, painter: QPainter, room: QRect) -> None:
        """Where both do not fit, each gets at least half the room."""
        theme = colours()
        painter.setFont(font(12))
        for_points = min(painter.fontMetrics().horizontalAdvance(self.points) + 10, room.width() // 2)
        words = (self.puzzle.name, 14, theme.ink, for_points), (self.points, 12, theme.quiet, 0)
        for text, size, ink, spare in words:
            painter.setFont(font(size))
            if painter.fontMetrics().horizontalAdvance(text) > room.width() - spare:
                painter.setFont(font(size - 2))
            shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room.width() - spare)
            painter.setPen(QColor(ink))
            painter.drawText(room, _MIDDLE, shown)
            room.setLeft(room.left() + painter.fontMetrics().horizontalAdvance(shown) + 10)
