"""The panel under the mark list: what to do next, what just happened, and the keys that apply now."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from ...marking.keys import Press, key_name
from ...marking.message import Message, MessageKind
from ..widgets.basic import STRETCH, column, row
from ..widgets.theme import colours, font
from .digit_pad import DigitPad
from .key_button import KeyButton, show_only

_MOST_KEYS = 8
_FLASH_MILLISECONDS = 160


class Prompt(QWidget):
    def __init__(self, press: Callable[[Press], None]) -> None:
        super().__init__()
        self.setFixedHeight(96)
        self.message = Message("")
        self.alarms = 0
        self._press = press
        self._keys = [KeyButton() for _ in range(_MOST_KEYS)]
        self._flash = QTimer(self, singleShot=True, interval=_FLASH_MILLISECONDS)
        self._flash.timeout.connect(self.update)
        self._layout = column(STRETCH, row(*self._keys, STRETCH, spacing=6), margin=8)
        self.setLayout(self._layout)
        for button in self._keys:
            button.hide()
        self.digits = DigitPad(press, self)
        self.digits.hide()

    def show_message(self, message: Message) -> None:
        if message.keys != self.message.keys or not self.message.headline:
            for button, (key, text) in zip(self._keys, message.keys, strict=False):
                button.stand_for(key_name(key), text, partial(self._press, key))
            show_only(self._keys[: len(message.keys)], self._keys, self._layout)
        if message.takes_digits != self.message.takes_digits:
            self.digits.setVisible(message.takes_digits)
            self._make_room_for_digits()
        if message != self.message:
            self.update(
                self.rect() if message.kind is not self.message.kind else QRect(10, 3, self.width() - 20, 57)
            )
            self.message = message
            self.setAccessibleName(f"{message.headline} {message.detail}")

    @property
    def _room_for_digits(self) -> int:
        return 0 if self.digits.isHidden() else self.digits.width() + 6

    def _make_room_for_digits(self) -> None:
        self.digits.move(self.width() - self.digits.width() - 7, 7)
        self._layout.setContentsMargins(8, 8, 8 + self._room_for_digits, 8)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room_for_digits()

    def alarm(self) -> None:
        """A sound for eyes that are on the booklet, and a flash for a laptop that is muted."""
        self.alarms += 1
        QApplication.beep()
        self._flash.start()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, kind = colours(), self.message.kind
        ink, fill, symbol = {
            MessageKind.PLAIN: (theme.ink, theme.surface, ""),
            MessageKind.DONE: (theme.right, theme.right_soft, "✓  "),
            MessageKind.QUESTION: (theme.warning, theme.warning_soft, "⚠  "),
            MessageKind.STOP: (theme.wrong, theme.wrong_soft, "✗  "),
        }[kind]
        if self._flash.isActive():
            ink, fill = theme.on_strong, theme.wrong
        room = self.width() - 24 - self._room_for_digits
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.line), 1) if kind is MessageKind.PLAIN else QPen(QColor(ink), 2))
            painter.setBrush(QColor(fill))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 8, 8)
            painter.setPen(QColor(ink))
            self._paint_line(painter, QRect(12, 5, room, 30), symbol + self.message.headline, 20)
            painter.setPen(QColor(theme.ink))
            self._paint_line(painter, QRect(12, 32, room, 26), self.message.detail, 14)

    @staticmethod
    def _paint_line(painter: QPainter, place: QRect, text: str, size: int) -> None:
        """A message must be read whole: it shrinks, and then takes two lines."""
        for smaller in range(size, 10, -1):
            painter.setFont(font(smaller, bold=size > 14))
            if painter.fontMetrics().horizontalAdvance(text) <= place.width():
                break
        flags = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
        painter.drawText(place.adjusted(0, -2, 0, 2), flags, text)
