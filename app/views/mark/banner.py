"""Which round is being marked, in that round's colour."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ...domain.event import Event
from ...domain.text import join_with_dots
from ...language import tr
from ..widgets.basic import STRETCH, row
from ..widgets.theme import colours, font, round_colour
from .key_button import KeyButton


class Banner(QWidget):
    def __init__(self, pick_round: Callable[[], None], pick_method: Callable[[], None]) -> None:
        super().__init__()
        self.setFixedHeight(44)
        self.title = self.detail = ""
        self.colour = round_colour(1)
        self._pick_method = pick_method
        self._method, another = KeyButton(), KeyButton("F2", tr("Another round"), pick_round)
        self._method.ink = another.ink = "#ffffff"
        self.setLayout(row(STRETCH, self._method, another, margin=8))

    def show_method(self, name: str) -> None:
        if name != self._method.label:
            self._method.stand_for("F10", name, self._pick_method)

    def show_round(self, event: Event, round_id: str, pile_id: str) -> None:
        """The two ids differ while a single paper of another round is entered."""
        round_ = event.round(round_id)
        back = tr("this paper only, then back to {round}", round=event.round(pile_id).name)
        states = tr("teams") if round_.team else "", tr("final") if event.is_locked(round_id) else ""
        detail = join_with_dots(
            *states, round_.for_whom, round_.author, round_.when if round_id == pile_id else back
        )
        if (shown := (round_.name, detail, round_colour(event.position(round_id)))) != (
            self.title,
            self.detail,
            self.colour,
        ):
            self.title, self.detail, self.colour = shown
            self.setAccessibleName(f"{self.title}, {self.detail}")
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        place = self.rect().adjusted(14, 0, self._method.x() - self.width() - 8, 0)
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
