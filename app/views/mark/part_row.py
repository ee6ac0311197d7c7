"""One line of the mark list: a part's label, name, note and points, and the buttons that mark it."""

import itertools
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from ...domain import marks
from ...domain.kinds import Input
from ...domain.marks import BLANK, RIGHT, WRONG, Mark, Verdict
from ...domain.points import Points, local_points
from ...domain.rounds import ListedPart
from ...domain.text import join_with_dots
from ...language import tr
from ..widgets.basic import SingleClicks, tooltip
from ..widgets.paint_cache import paint_remembered
from ..widgets.theme import colours, font

PARTIAL = "partial"  # the button that asks for partial points
VALUE = "value"  # the box that shows a typed figure

_SERIALS = itertools.count()
_ROOM_FOR_TWO_LINES = 30  # of text, in a row
_COUNTS_IN_A_LINE = 11
_MOST_COUNT_BUTTONS = 30
_CENTRE, _MIDDLE = Qt.AlignmentFlag.AlignCenter, Qt.AlignmentFlag.AlignVCenter


@dataclass(frozen=True, slots=True)
class RowState:
    mark: Mark | None = None
    points: Points = 0
    current: bool = False
    typed: str | None = None  # while a figure or an answer is being typed
    suspect: bool = False
    idle: bool = True


def paint_frame(painter: QPainter, rect: QRect, *, current: bool, suspect: bool = False) -> None:
    theme = colours()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    edge = theme.accent if current else theme.warning if suspect else theme.line
    painter.setPen(
        QPen(QColor(edge), 2 if current else 1, Qt.PenStyle.DashLine if suspect else Qt.PenStyle.SolidLine)
    )
    painter.setBrush(QColor(theme.chosen if current else theme.warning_soft if suspect else theme.surface))
    painter.drawRoundedRect(QRectF(rect).adjusted(1, 1.5, -1, -1.5), 6, 6)


def room_for_labels(parts: Iterable[ListedPart]) -> int:
    """One width for every row, so that the names line up."""
    metrics = QFontMetrics(font(12, bold=True))
    widest = max((metrics.horizontalAdvance(part.label) for part in parts), default=0)
    return min(max(30, widest + 8), 72)


class PartRow(SingleClicks, QWidget):
    def __init__(
        self, part: ListedPart, label_room: int, clicked: Callable[[str | None], None], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._label_room = label_room
        self.part, self._clicked, self.state = part, clicked, RowState()
        self._serial, kind = next(_SERIALS), part.kind
        self._in_a_card = len(part.puzzle.parts) > 1  # which has the puzzle's name
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        with_buttons = 0 < kind.countable_items <= _MOST_COUNT_BUTTONS
        self._counts = [marks.found(n) for n in range(kind.countable_items + 1)] if with_buttons else []
        self.lines = 1 + -(-len(self._counts) // _COUNTS_IN_A_LINE)
        self.setAccessibleName(str(part))
        self.setToolTip(tooltip(str(part), kind.terms, part.puzzle.note))

    def show_state(self, state: RowState) -> None:
        if state != self.state:
            self.state = state
            self.setAccessibleDescription(self.part.kind.in_words(state.mark))
            self.update()

    @property
    def _verdict(self) -> Verdict:
        return marks.verdict(self.state.mark, self.state.points, self.part.kind.maximum)

    @property
    def _line(self) -> int:
        return self.height() // self.lines

    @property
    def _button(self) -> int:
        """Wider where there is room, for a finger, and narrower where two parts share a line."""
        return 34 if self.width() > 380 else 25 if self.width() > 175 else 20

    def buttons(self) -> dict[str, QRect]:
        """Each button's mark, and where it is."""
        ticks = self.part.kind.input is Input.TICK and self.state.typed is None
        widths = dict.fromkeys([RIGHT, WRONG, BLANK, PARTIAL], 1) if ticks else {VALUE: 2, WRONG: 1, BLANK: 1}
        if self._counts:
            widths = {VALUE: 3, BLANK: 1}
        tall = min(self._line - (9 if self._line >= _ROOM_FOR_TWO_LINES else 6), 28)
        x, top, placed = self.width() - 4 * self._button - 4, (self._line - tall) // 2, {}
        for name, wide in widths.items():
            placed[name] = QRect(x, top, wide * self._button - 2, tall)
            x += wide * self._button
        step = min(36, (self.width() - 12) // _COUNTS_IN_A_LINE)
        for at, mark in enumerate(self._counts):
            line, place = divmod(at, _COUNTS_IN_A_LINE)
            placed[mark] = QRect(7 + place * step, (line + 1) * self._line + top - 2, step - 3, tall)
        return placed

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            place = event.position().toPoint()
            hit = next(
                (
                    name
                    for name, rect in self.buttons().items()
                    if rect.adjusted(-1, -4, 1, 4).contains(place)
                ),
                None,
            )
            self._clicked(None if hit == VALUE else hit)

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_remembered(
            self,
            f"{self._serial} {self.state}",
            self._paint,
            colours().surface if self._in_a_card else colours().window,
        )

    def _paint(self, painter: QPainter) -> None:
        painter.setOpacity(0.6 if self.state.idle else 1)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.state.current or self.state.suspect or not self._in_a_card:
            paint_frame(painter, self.rect(), current=self.state.current, suspect=self.state.suspect)
        else:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours().window))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5), 5, 5)
        self._paint_words(painter)
        for name, rect in self.buttons().items():
            self._paint_button(painter, name, QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5))

    def _paint_words(self, painter: QPainter) -> None:
        theme, state, kind = colours(), self.state, self.part.kind
        is_narrow = self.width() <= 175
        label_room = 25 if is_narrow else self._label_room
        worth = tr("void") if self.part.puzzle.void else local_points(kind.maximum)
        if self._verdict is Verdict.PARTIAL and not self.part.puzzle.void:
            worth = local_points(state.points) + ("" if is_narrow else f"/{worth}")
        painter.setFont(font(12, bold=True))
        painter.setPen(QColor(theme.quiet))
        label = painter.fontMetrics().elidedText(self.part.label, Qt.TextElideMode.ElideLeft, label_room)
        painter.drawText(QRect(3, 0, label_room, self._line), _CENTRE, label)
        painter.setFont(font(14, bold=state.points > 0))
        painter.setPen(QColor(theme.right if state.points else theme.quiet))
        left = label_room + 5
        room = QRect(left, 0, self.width() - left - 4 * self._button - 8, self._line)
        painter.drawText(room, Qt.AlignmentFlag.AlignRight | _MIDDLE | Qt.TextFlag.TextDontClip, worth)
        room.setRight(room.right() - painter.fontMetrics().horizontalAdvance(worth) - 6)
        answer = kind.describe(state.mark) if state.mark and kind.input is Input.TICK else ""
        is_first = self.part.key == self.part.puzzle.parts[0].key
        note = join_with_dots(answer, kind.terms, self.part.puzzle.note if is_first else "")
        if not is_narrow:
            self._paint_title(
                painter, room, self.part.part_name if self._in_a_card else self.part.title, note
            )

    def _paint_title(self, painter: QPainter, room: QRect, title: str, note: str) -> None:
        """A note, or the rest of a long name, goes on a second line."""
        theme = colours()
        if not title:
            painter.setPen(QColor(theme.quiet))
            painter.setFont(font(12))
            painter.drawText(
                room,
                _MIDDLE,
                painter.fontMetrics().elidedText(note, Qt.TextElideMode.ElideRight, room.width()),
            )
            return
        painter.setPen(QColor(theme.ink))
        painter.setFont(font(14))
        if not note and painter.fontMetrics().horizontalAdvance(title) <= room.width():
            painter.drawText(room, _MIDDLE, title)
            return
        if self._line < _ROOM_FOR_TWO_LINES:
            painter.setFont(font(12))
            whole = join_with_dots(title, note)
            painter.drawText(
                room,
                _MIDDLE,
                painter.fontMetrics().elidedText(whole, Qt.TextElideMode.ElideRight, room.width()),
            )
            return
        painter.setFont(font(13 if note else 12))
        second = note
        if not note:
            words, fits = title.split(" "), painter.fontMetrics().horizontalAdvance
            first = max(
                n for n in range(1, len(words) + 1) if n == 1 or fits(" ".join(words[:n])) <= room.width()
            )
            title, second = " ".join(words[:first]), " ".join(words[first:])
        for text, offset in ((title, -6), (second, 7)) if second else ((title, 0),):
            shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room.width())
            painter.drawText(room.translated(0, offset), _MIDDLE, shown)
            if note:
                painter.setFont(font(11))
                painter.setPen(QColor(theme.quiet))

    def _is_lit(self, name: str) -> bool:
        if self.part.kind.input is Input.TICK:
            lit = {Verdict.RIGHT: RIGHT, Verdict.WRONG: WRONG, Verdict.BLANK: BLANK, Verdict.PARTIAL: PARTIAL}
            return lit.get(self._verdict) == name
        return self.state.mark == name

    def _paint_button(self, painter: QPainter, name: str, rect: QRectF) -> None:
        theme, lit = colours(), self._is_lit(name)
        fills = {WRONG: theme.wrong, BLANK: theme.line, PARTIAL: theme.warning, marks.found(0): theme.wrong}
        painter.setPen(Qt.PenStyle.NoPen if lit else QColor(theme.line))
        painter.setBrush(QColor(fills.get(name, theme.right) if lit else theme.surface))
        painter.drawRoundedRect(rect, 5, 5)
        ink = QColor(
            theme.ink if name == VALUE or (lit and name == BLANK) else theme.on_strong if lit else theme.quiet
        )
        ink.setAlpha(255 if lit or name == VALUE or name in self._counts else 150)
        painter.setPen(QPen(ink, 2.2 if lit else 1.3, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        if name in _SYMBOLS:
            for stroke in _SYMBOLS[name]:
                painter.drawPolyline([rect.center() + QPointF(x, y) for x, y in stroke])
        elif name == BLANK:
            painter.setBrush(ink)
            painter.drawEllipse(rect.center(), 1.4, 1.4)
        else:
            painter.setFont(font(13, bold=lit or name == VALUE))
            text = self._value_text() if name == VALUE else "½" if name == PARTIAL else name[1:]
            shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideLeft, int(rect.width()))
            painter.drawText(rect, _CENTRE, shown)

    def _value_text(self) -> str:
        if self.state.typed is not None and (self.state.typed or not self.state.mark):
            return self.state.typed + "_"
        mark = self.state.mark or ""
        return self.part.kind.describe(mark) if self._counts else mark[1:]


# Drawn rather than typeset, so that they look the same on every machine.
_SYMBOLS: dict[str, list[list[tuple[float, float]]]] = {
    RIGHT: [[(-5, 0.5), (-1.5, 4), (5, -4)]],
    WRONG: [[(-4, -4), (4, 4)], [(-4, 4), (4, -4)]],
}
