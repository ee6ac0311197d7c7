"""Painting from remembered pictures. Opening a paper changes thirty rows, and must fit in one frame."""

import math
from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QPixmapCache
from PySide6.QtWidgets import QWidget

from .theme import colours

_KILOBYTES = 24_000

Paint = Callable[[QPainter], None]


def remembered(size: QSize, ratio: float, look: str, paint: Paint, ground: str = "") -> QPixmap:
    """`look` says all that the picture depends on, beside its size and the theme."""
    key, picture = f"{size.toTuple()} {ratio} {colours().window} {look}", QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = QPixmap(math.ceil(size.width() * ratio), math.ceil(size.height() * ratio))
        picture.setDevicePixelRatio(ratio)
        picture.fill(QColor(ground) if ground else Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            paint(painter)
        QPixmapCache.setCacheLimit(int(_KILOBYTES * ratio**2))
        QPixmapCache.insert(key, picture)
    return picture


def paint_remembered(widget: QWidget, look: str, paint: Paint, ground: str = "") -> None:
    picture = remembered(widget.size(), widget.devicePixelRatioF(), look, paint, ground)
    with QPainter(widget) as painter:
        painter.drawPixmap(0, 0, picture)
