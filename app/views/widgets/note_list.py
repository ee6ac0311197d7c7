"""A list whose lines each have a heading and a wrapped text."""

from dataclasses import dataclass

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ...language.right_to_left import with_names_isolated
from .basic import Index, TextList
from .theme import colours, font

_PADDING = 7
_HEADING = 18
_WRAPPED = Qt.TextFlag.TextWordWrap


@dataclass(frozen=True)
class Note:
    heading: str
    text: str
    ink: str = "ink"  # the heading's colour: a field of `theme.Colours`


class _NoteDelegate(QStyledItemDelegate):
    def __init__(self, view: "NoteList") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        # Room is always left for the scroll bar, since these heights decide whether there is one.
        room = QRect(0, 0, self._view.width() - 2 * _PADDING - 26, 0)
        note = self._view.notes[index.row()]
        text = QFontMetrics(font(13)).boundingRect(room, _WRAPPED, with_names_isolated(note.text))
        return QSize(0, text.height() + _HEADING + _PADDING)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        note = self._view.notes[index.row()]
        theme = colours()
        place = option.rect.adjusted(_PADDING, 3, -_PADDING, 0)
        painter.save()
        if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_MouseOver):
            painter.fillRect(
                option.rect,
                QColor(theme.chosen if option.state & QStyle.StateFlag.State_Selected else theme.band),
            )
        painter.setFont(font(13, bold=True))
        painter.setPen(QColor(getattr(theme, note.ink)))
        painter.drawText(
            place,
            0,
            painter.fontMetrics().elidedText(
                with_names_isolated(note.heading), Qt.TextElideMode.ElideMiddle, place.width()
            ),
        )
        painter.setFont(font(13))
        painter.setPen(QColor(theme.ink))
        painter.drawText(place.adjusted(0, _HEADING, 0, 0), _WRAPPED, with_names_isolated(note.text))
        painter.restore()


class NoteList(TextList):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.notes: list[Note] = []
        self.setItemDelegate(_NoteDelegate(self))
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)

    def show_notes(self, notes: list[Note]) -> None:
        if notes != self.notes:
            down, at = self.verticalScrollBar().value(), self.currentRow()
            self.clear()
            self.notes = notes
            self.addItems([f"{note.heading}: {note.text}" for note in notes])
            self.setCurrentRow(min(at, len(notes) - 1))
            self.verticalScrollBar().setValue(down)
