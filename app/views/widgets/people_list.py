"""A list of people or rounds to click: a number, a name, and a word or figure on the right."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractListModel, QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ...language.right_to_left import with_names_isolated
from .basic import ROOT, Index, SingleClicks, own_viewport
from .paint_cache import remembered
from .theme import colours, font


@dataclass(frozen=True, slots=True)
class PersonLine:
    id: str
    number: str  # or a code
    name: str
    aside: str = ""  # on the right
    round_id: str = ""


class LineModel(QAbstractListModel):
    lines: Sequence[PersonLine] = ()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid() or role != Qt.ItemDataRole.DisplayRole:
            return None
        line = self.lines[index.row()]
        return f"{line.number} {line.name} {line.aside}".strip()


_SELECTED, _HOVERED = QStyle.StateFlag.State_Selected, QStyle.StateFlag.State_MouseOver


class _LineDelegate(QStyledItemDelegate):
    def __init__(self, view: "PeopleList", size: int) -> None:
        super().__init__(view)
        self._model, self._size = view.line_model, size

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, self._size * 2 - 2)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, rect, state = self._model.lines[index.row()], option.rect, option.state
        unchosen = colours().band if state & _HOVERED else colours().surface
        ground = colours().chosen if state & _SELECTED else unchosen
        look = f"{self._size} {ground} {(line.number, line.name, line.aside)}"
        paint = partial(self._paint_line, line, QRect(0, 0, rect.width() - 6, rect.height()))
        painter.drawPixmap(
            rect.topLeft(), remembered(rect.size(), painter.device().devicePixelRatioF(), look, paint, ground)
        )

    def _paint_line(self, line: PersonLine, rect: QRect, painter: QPainter) -> None:
        theme, flag = colours(), Qt.AlignmentFlag
        painter.setFont(font(self._size))
        metrics = painter.fontMetrics()
        indent = max(map(metrics.horizontalAdvance, ["000", line.number])) + 4
        aside = metrics.elidedText(
            with_names_isolated(line.aside), Qt.TextElideMode.ElideRight, rect.width() // 2
        )
        painter.setPen(QColor(theme.quiet))
        painter.drawText(QRect(0, 0, indent, rect.height()), flag.AlignRight | flag.AlignVCenter, line.number)
        painter.drawText(rect, flag.AlignRight | flag.AlignVCenter, aside)
        rect = rect.adjusted(indent + 8, 0, -metrics.horizontalAdvance(aside) - 4, 0)
        painter.setPen(QColor(theme.ink))
        painter.drawText(
            rect,
            flag.AlignVCenter,
            metrics.elidedText(with_names_isolated(line.name), Qt.TextElideMode.ElideRight, rect.width()),
        )


class PeopleList(SingleClicks, QListView):
    """It never takes the keyboard, which belongs to the marking."""

    def __init__(self, name: str, picked: Callable[[PersonLine], object], size: int = 13) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.line_model = LineModel(self)
        self.setModel(self.line_model)
        self.setItemDelegate(_LineDelegate(self, size))
        self.setUniformItemSizes(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        own_viewport(self).setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.row_height = size * 2 - 2
        self.clicked.connect(lambda index: picked(self.lines[index.row()]))

    @property
    def lines(self) -> Sequence[PersonLine]:
        return self.line_model.lines

    def show_lines(self, lines: Sequence[PersonLine]) -> None:
        self.selectionModel().clear()
        if lines != self.lines:
            self.line_model.beginResetModel()
            self.line_model.lines = lines
            self.line_model.endResetModel()
