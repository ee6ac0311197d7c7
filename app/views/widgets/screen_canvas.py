"""The window's canvas for the drawings that also go into PDFs."""

import math
from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from ...language import interface_language, speaking
from ...language.right_to_left import with_names_isolated
from ...reports.drawing.canvas import RULE, Canvas, Colour, Style
from .theme import font

_BASE = 100  # fonts have whole sizes, so text is set at this one and scaled


@lru_cache(maxsize=2)
def _picture(png: bytes) -> QImage:
    return QImage.fromData(png)


class ScreenCanvas(Canvas):
    def __init__(self, painter: QPainter, width: float, height: float) -> None:
        self._painter, self.width, self.height = painter, width, height
        self.lowest = height  # text below this is not being repainted

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        fill: Colour,
        edge: Colour = "",
        radius: float = 0,
    ) -> None:
        self._painter.setPen(QPen(QColor(edge), 0.7) if edge else Qt.PenStyle.NoPen)
        self._painter.setBrush(QColor(fill))
        self._painter.drawRoundedRect(QRectF(x, y, width, height), radius, radius)

    def line(
        self,
        x1: float,
        y1: float,
        x2: float,
        y2: float,
        colour: Colour = RULE,
        weight: float = 0.4,
        dashed: bool = False,
    ) -> None:
        self._painter.setPen(
            QPen(QColor(colour), weight, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine)
        )
        self._painter.drawLine(QPointF(x1, y1), QPointF(x2, y2))

    def text(self, text: str, x: float, baseline: float, room: float, style: Style, *, turn: int = 0) -> None:
        if not text or (not turn and baseline - style.size > self.lowest):
            return
        text = with_names_isolated(text)
        painter, face = self._painter, font(_BASE, bold=style.bold)
        metrics, usual = QFontMetricsF(face), style.size / _BASE
        scale = max(usual * style.shrink, min(usual, room / max(1, metrics.horizontalAdvance(text))), 0.001)
        shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room / scale + 4)
        painter.save()
        painter.translate(x, baseline)
        painter.rotate(-90 * turn)
        painter.scale(scale, scale)
        painter.setFont(face)
        painter.setPen(QColor(style.colour))
        painter.drawText(
            QPointF((room / scale - metrics.horizontalAdvance(shown)) * style.align.value, 0), shown
        )
        painter.restore()

    def image(self, png: bytes, x: float, y: float, width: float, height: float) -> None:
        picture = _picture(png)
        place = QRectF(
            QPointF(), QSizeF(picture.size()).scaled(width, height, Qt.AspectRatioMode.KeepAspectRatio)
        )
        place.moveCenter(QPointF(x + width / 2, y + height / 2))
        self._painter.drawImage(place, picture)


class Picture(QWidget):
    """A drawing that is `tall` units high, and as wide as the widget's shape gives. With none, it is black."""

    def __init__(self, name: str, tall: float, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._tall = tall
        self.language = interface_language()  # of the words in the drawing
        self.drawing: Callable[[Canvas], None] | None = None

    def show_drawing(self, drawing: Callable[[Canvas], None] | None, top_share: float = 1) -> None:
        """`top_share` is how much of the height differs from the last drawing."""
        self.drawing = drawing
        self.update(0, 0, self.width(), math.ceil(self.height() * top_share))

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, hint = self.height() / self._tall, QPainter.RenderHint
        with QPainter(self) as painter, speaking(self.language):
            painter.fillRect(self.rect(), Qt.GlobalColor.black)
            painter.setRenderHints(hint.Antialiasing | hint.SmoothPixmapTransform)
            painter.scale(scale, scale)
            if self.drawing:
                canvas = ScreenCanvas(painter, self.width() / scale, self._tall)
                canvas.lowest = (event.rect().bottom() + 1) / scale
                self.drawing(canvas)
