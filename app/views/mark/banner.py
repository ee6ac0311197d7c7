"""Which round is being marked, in that round's colour."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ...domain.event import Event
from ...reports.people import dotted
from ..theme import colours, font, round_colour
from ..widgets import STRETCH, row
from .key_button import KeyButton


class Banner(QWidget):
    def __init__(self, pick_round: Callable[[], None]) -> None:
        super().__init__()
        self.setFixedHeight(44)
        self.title = self.detail = ""
        self.colour = round_colour(1)
        self._button = KeyButton("F2", self.tr("Another round"), pick_round)
        self._button.ink = "#ffffff"
        self.setLayout(row(STRETCH, self._button, margin=8))

    def show_round(self, event: Event, round_id: str, then_id: str) -> None:
        """`then_id` is the round of the pile, where this is a single paper of another."""
        round_ = event.round(round_id)
        back = self.tr("this paper only, then back to {round}").format(round=event.round(then_id).name)
        self.title, self.colour = round_.name, round_colour(event.position(round_id))
        self.detail = dotted(round_.author, round_.when if round_id == then_id else back)
        self.setAccessibleName(f"{self.title}, {self.detail}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        place = self.rect().adjusted(14, 0, -self._button.width() - 16, 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours().line))
            painter.setBrush(self.colour)
            painter.drawRoundedRect(self.rect(), 8, 8)
            painter.setPen(QColor("#ffffff"))
            for text, size in (self.title, 22), (self.detail, 15):
                painter.setFont(font(size, bold=text is self.title))
                shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, place.width())
                painter.drawText(place, Qt.AlignmentFlag.AlignVCenter, shown)
                place.setLeft(place.left() + painter.fontMetrics().horizontalAdvance(shown) + 18)
