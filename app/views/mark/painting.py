"""Painting a widget from a remembered picture. Opening a paper changes thirty rows, and must fit in one frame."""

import math
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QPixmapCache
from PySide6.QtWidgets import QWidget

from ..theme import colours

_KILOBYTES = 16_000


def paint_remembered(widget: QWidget, look: str, paint: Callable[[QPainter], None], ground: str = "") -> None:
    """`look` says all that the picture depends on, beside the widget's size and the theme."""
    ratio = widget.devicePixelRatioF()
    key, picture = f"{widget.width()} {widget.height()} {ratio} {colours().window} {look}", QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = QPixmap(math.ceil(widget.width() * ratio), math.ceil(widget.height() * ratio))
        picture.setDevicePixelRatio(ratio)
        picture.fill(QColor(ground) if ground else Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            paint(painter)
        QPixmapCache.setCacheLimit(int(_KILOBYTES * ratio**2))
        QPixmapCache.insert(key, picture)
    with QPainter(widget) as painter:
        painter.drawPixmap(0, 0, picture)
