"""Which round is being marked, in that round's colour."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ...domain.event import Event
from ...domain.text import join_with_dots
from ..widgets.basic import STRETCH, row
from ..widgets.theme import colours, font, round_colour
from .key_button import KeyButton


class Banner(QWidget):
    def __init__(self, pick_round: Callable[[], None], pick_way: Callable[[], None]) -> None:
        super().__init__()
        self.setFixedHeight(44)
        self.title = self.detail = ""
        self.colour = round_colour(1)
        self._pick_way = pick_way
        self._way, another = KeyButton(), KeyButton("F2", self.tr("Another round"), pick_round)
        self._way.ink = another.ink = "#ffffff"
        self.setLayout(row(STRETCH, self._way, another, margin=8))

    def show_way(self, name: str) -> None:
        if name != self._way.label:
            self._way.stand_for("F10", name, self._pick_way)

    def show_round(self, event: Event, round_id: str, then_id: str) -> None:
        """`then_id` is the round of the pile, where this is a single paper of another."""
        round_ = event.round(round_id)
        back = self.tr("this paper only, then back to {round}").format(round=event.round(then_id).name)
        states = self.tr("teams") * round_.team, self.tr("final") * event.is_locked(round_id)
        detail = join_with_dots(*states, round_.author, round_.when if round_id == then_id else back)
        if (shown := (round_.name, detail, round_colour(event.position(round_id)))) != (
            self.title,
            self.detail,
            self.colour,
        ):
            self.title, self.detail, self.colour = shown
            self.setAccessibleName(f"{self.title}, {self.detail}")
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        place = self.rect().adjusted(14, 0, self._way.x() - self.width() - 8, 0)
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
