"""Digits to click or touch, wherever a figure is asked for."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ...language import local_number, tr
from ...marking.keys import Key, Press
from ..widgets.paint_cache import paint_remembered
from ..widgets.theme import colours, font

_ROWS: tuple[tuple[Press, ...], ...] = ((*"12345", Key.BACK), (*"67890", "."))
_WIDE, _TALL = 38, 41


class DigitPad(QWidget):
    def __init__(self, press: Callable[[Press], None], parent: QWidget) -> None:
        super().__init__(parent)
        self._press = press
        self.keys = {
            key: QRect(across * _WIDE, down * _TALL, _WIDE, _TALL)
            for down, keys in enumerate(_ROWS)
            for across, key in enumerate(keys)
        }
        self.setFixedSize(len(_ROWS[0]) * _WIDE, len(_ROWS) * _TALL)
        self.setAccessibleName(tr("Digits"))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Also the second click of a double one, since 55 is two clicks on one key."""
        for key, place in self.keys.items():
            if event.button() is Qt.MouseButton.LeftButton and place.contains(event.position().toPoint()):
                self._press(key)

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_remembered(self, f"digits {local_number('.')}", self._paint)

    def _paint(self, painter: QPainter) -> None:
        theme = colours()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(font(16))
        for key, place in self.keys.items():
            painter.setPen(QColor(theme.line))
            painter.setBrush(QColor(theme.band))
            painter.drawRoundedRect(QRectF(place).adjusted(1.5, 1.5, -1.5, -1.5), 5, 5)
            painter.setPen(QColor(theme.ink))
            painter.drawText(
                place, Qt.AlignmentFlag.AlignCenter, local_number(key) if isinstance(key, str) else "←"
            )
