"""A key as it is shown on screen, which can be clicked as well."""

from collections.abc import Callable, Collection, Iterable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QLayout, QSizePolicy, QWidget

from ..widgets.paint_cache import paint_remembered
from ..widgets.theme import colours, font


def show_only(wanted: Collection[QWidget], among: Iterable[QWidget], layout: QLayout) -> None:
    """Qt would lay the row out again for each button that appears, which takes half a frame as a paper opens."""
    if changing := [button for button in among if button.isHidden() == (button in wanted)]:
        layout.setEnabled(False)
        for button in changing:
            button.setVisible(button in wanted)
        layout.setEnabled(True)
        layout.invalidate()


class KeyButton(QAbstractButton):
    def __init__(self, cap: str = "", text: str = "", action: Callable[[], object] | None = None) -> None:
        super().__init__()
        self.ink = ""  # the theme's, unless it stands on a colour
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.cap = self.label = ""
        self._cap_width = self._label_width = 0
        self.clicked.connect(self._act)
        self.stand_for(cap, text, action)

    def stand_for(self, cap: str, text: str, action: Callable[[], object] | None) -> None:
        self._action = action
        if (cap, text) == (self.cap, self.label):
            return
        self.cap, self.label = cap, text
        self._cap_width = max(22, QFontMetrics(font(13, bold=True)).horizontalAdvance(cap) + 12) if cap else 0
        self._label_width = QFontMetrics(font(13)).horizontalAdvance(text)
        self.setAccessibleName(f"{text} ({cap})" if cap else text)
        self.updateGeometry()
        self.update()

    def _act(self) -> None:
        if self._action:
            self._action()

    def sizeHint(self) -> QSize:
        return QSize(self._cap_width + self._label_width + 18, 28)

    def minimumSizeHint(self) -> QSize:
        return QSize(self._cap_width + 8, 28)

    def paintEvent(self, event: QPaintEvent) -> None:
        look = self.cap, self.label, self.ink, self.isEnabled(), self.isChecked(), self.underMouse()
        paint_remembered(self, repr(look), self._paint)

    def _paint(self, painter: QPainter) -> None:
        theme, cap = colours(), QRectF(3.5, 3.5, self._cap_width, 21)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(1 if self.isEnabled() else 0.45)
        painter.setPen(Qt.PenStyle.NoPen)
        if self.isChecked() or (self.underMouse() and self.isEnabled()):
            painter.setBrush(QColor(theme.accent) if self.isChecked() else QColor(128, 128, 128, 60))
            painter.drawRoundedRect(self.rect(), 6, 6)
        if self.cap:
            painter.setPen(QColor(theme.quiet))
            painter.setBrush(QColor(theme.surface))
            painter.drawRoundedRect(cap, 4, 4)
            painter.setPen(QColor(theme.ink))
            painter.setFont(font(13, bold=True))
            painter.drawText(cap, Qt.AlignmentFlag.AlignCenter, self.cap)
        painter.setPen(QColor(theme.on_strong if self.isChecked() else self.ink or theme.ink))
        painter.setFont(font(13))
        place = self.rect().adjusted(self._cap_width + 9, 0, 0, 0)
        text = painter.fontMetrics().elidedText(self.label, Qt.TextElideMode.ElideRight, place.width())
        painter.drawText(place, Qt.AlignmentFlag.AlignVCenter, text)
