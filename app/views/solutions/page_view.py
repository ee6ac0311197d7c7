"""One page of a solution booklet, with boxes that the mouse can pick, move, resize and draw."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...domain.solutions import Box
from ...importers.solutions.figures import Figure
from ...importers.solutions.reading import PagePicture
from ...language import tr
from ..widgets.theme import font

_GRIP = 7  # pixels either side of an edge
_LEAST_SIDE = 10  # points
_CHOSEN, _GIVEN, _UNUSED = "#1d5fd0", "#1d7a3c", "#b06a00"  # on paper, so the same in both themes


class _Drag(NamedTuple):
    figure: Figure | None  # None while a new box is drawn
    box: Box  # as it was at the start
    edges: tuple[bool, ...]  # which of its four follow the mouse
    start: QPointF


class PageView(QWidget):
    picked = Signal(object)  # a figure
    adjusted = Signal(object, object)  # a figure, and its new box
    drawn = Signal(object)  # a box

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("The booklet's page"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(300, 760)  # a page that is smaller is hard to crop
        self.setMouseTracking(True)
        self._page: PagePicture | None = None
        self._image = QImage()
        self._labels: Mapping[Figure, str] = {}
        self._chosen: Figure | None = None
        self._drag: _Drag | None = None
        self._dragged: Box | None = None

    def show_page(self, page: PagePicture, labels: Mapping[Figure, str], chosen: Figure | None) -> None:
        """`labels` has each of its figures, with the marks that it is given to."""
        if page is not self._page:
            self._page, self._image = page, QImage.fromData(page.jpeg)
        self._labels, self._chosen = labels, chosen
        self.update()

    @property
    def _whole(self) -> Box:
        return self._page.box if self._page else Box(0, 0, 1, 1)

    @property
    def _scale(self) -> float:
        return min(self.width() / self._whole.width, self.height() / self._whole.height)

    def on_screen(self, box: Box) -> QRectF:
        scale = self._scale
        indent = (self.width() - self._whole.width * scale) / 2
        return QRectF(indent + box.left * scale, box.top * scale, box.width * scale, box.height * scale)

    def _drag_from(self, at: QPointF) -> _Drag:
        for figure in sorted(self._labels, key=lambda figure: (figure != self._chosen, figure.box.area)):
            place = self.on_screen(figure.box)
            if place.adjusted(-_GRIP, -_GRIP, _GRIP, _GRIP).contains(at):
                distances = (
                    at.x() - place.left(),
                    at.y() - place.top(),
                    place.right() - at.x(),
                    place.bottom() - at.y(),
                )
                edges = tuple(distance < _GRIP for distance in distances)
                return _Drag(figure, figure.box, edges if any(edges) else (True,) * 4, at)
        point = (at - self.on_screen(self._whole).topLeft()) / self._scale
        return _Drag(None, Box(point.x(), point.y(), point.x(), point.y()), (False, False, True, True), at)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._page and event.button() is Qt.MouseButton.LeftButton:
            self._drag = self._drag_from(event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag is None:
            self.setCursor(_cursor_for(self._drag_from(event.position())))
        elif self._dragged or (event.position() - self._drag.start).manhattanLength() > 4:
            by = (event.position() - self._drag.start) / self._scale
            moves = zip(self._drag.box, (by.x(), by.y()) * 2, self._drag.edges, strict=True)
            x, y, u, v = (
                round(edge + step, 1) if follows else round(edge, 1) for edge, step, follows in moves
            )
            self._dragged = Box(min(x, u), min(y, v), max(x, u), max(y, v)).within(self._whole)
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, box, self._drag, self._dragged = self._drag, self._dragged, None, None
        is_usable = box is not None and min(box.width, box.height) >= _LEAST_SIDE
        if drag and drag.figure and is_usable:
            self.adjusted.emit(drag.figure, box)
        elif drag and drag.figure:
            self.picked.emit(drag.figure)
        elif drag and is_usable:
            self.drawn.emit(box)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.SmoothPixmapTransform | QPainter.RenderHint.Antialiasing
            )
            place = self.on_screen(self._whole).toRect()
            if self._page:
                size = place.size() * self.devicePixelRatioF()
                painter.drawImage(
                    place, self._image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
                )
            for figure, label in self._labels.items():
                if not (self._dragged and self._drag and self._drag.figure == figure):
                    colour = _CHOSEN if figure == self._chosen else _GIVEN if label else _UNUSED
                    self._paint_box(painter, figure.box, label or tr("unused"), colour)
            if self._dragged:
                self._paint_box(painter, self._dragged, "", _CHOSEN)

    def _paint_box(self, painter: QPainter, box: Box, label: str, colour: str) -> None:
        place, style = (
            self.on_screen(box),
            Qt.PenStyle.DashLine if colour == _UNUSED else Qt.PenStyle.SolidLine,
        )
        painter.setPen(QPen(QColor(colour), 3.5 if colour == _CHOSEN else 1.5, style))
        painter.drawRect(place)
        if label:
            painter.setFont(font(12, bold=True))
            tag = QRectF(place.left(), place.top(), painter.fontMetrics().horizontalAdvance(label) + 10, 18)
            painter.fillRect(tag, QColor(colour))
            painter.setPen(QColor("#ffffff"))
            painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, label)


def _cursor_for(drag: _Drag) -> Qt.CursorShape:
    left, top, right, bottom = drag.edges
    if drag.figure is None or all(drag.edges):
        return Qt.CursorShape.PointingHandCursor if drag.figure else Qt.CursorShape.CrossCursor
    if (left or right) and (top or bottom):
        return Qt.CursorShape.SizeFDiagCursor if left == top else Qt.CursorShape.SizeBDiagCursor
    return Qt.CursorShape.SizeHorCursor if left or right else Qt.CursorShape.SizeVerCursor
