"""The head of a table, with upright captions over its narrow columns."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QHeaderView

from ...reports.table import ColumnKind
from .table_model import TableModel, alignment
from .theme import colours, font

_CAPTION_HEIGHT = 96
_LINE = 18


class TableHeader(QHeaderView):
    """Narrow columns carry their long name upright, and their worth underneath."""

    def __init__(self, model: TableModel) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._model = model
        self.setMinimumSectionSize(20)

    def _heights(self) -> tuple[int, int]:
        columns = self._model.columns
        return _CAPTION_HEIGHT * any(c.caption for c in columns), _LINE * any(c.worth for c in columns)

    def sizeHint(self) -> QSize:
        return QSize(0, sum(self._heights()) + _LINE + 10)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        column, theme = self._model.columns[section], colours()
        captions, worths = self._heights()
        painter.save()
        painter.fillRect(rect, QColor(theme.band))
        painter.setPen(QColor(theme.line))
        painter.drawLine(rect.bottomLeft(), rect.bottomRight())
        if column.role is ColumnKind.DETAIL:
            painter.drawLine(rect.topLeft(), rect.bottomLeft())
        sorted_here = self.isSortIndicatorShown() and self.sortIndicatorSection() == section
        arrow = "▲" if self.sortIndicatorOrder() is Qt.SortOrder.AscendingOrder else "▼"
        padding = 0 if column.role is ColumnKind.DETAIL else 10 if column.role.is_text else 3
        line = QRect(rect.x() + padding, rect.y() + captions + 5, rect.width() - 2 * padding, _LINE)
        painter.setPen(QColor(theme.accent if sorted_here else theme.ink))
        painter.setFont(font(11 if worths and column.worth else 12, bold=True))
        painter.drawText(line, alignment(column.role), column.header + arrow * (sorted_here and not worths))
        painter.setFont(font(12))
        painter.setPen(QColor(theme.accent if sorted_here else theme.quiet))
        painter.drawText(
            line.translated(0, _LINE), alignment(column.role), arrow if sorted_here else column.worth
        )
        self._paint_caption(painter, rect, column.caption)
        painter.restore()

    def _paint_caption(self, painter: QPainter, rect: QRect, caption: str) -> None:
        painter.translate(rect.x(), rect.y() + _CAPTION_HEIGHT)
        painter.rotate(-90)
        room, lines = _CAPTION_HEIGHT - 4, caption.split(" ")
        fits = painter.fontMetrics().horizontalAdvance
        first = max(n for n in range(1, len(lines) + 1) if n == 1 or fits(" ".join(lines[:n])) <= room)
        pieces = [piece for piece in (" ".join(lines[:first]), " ".join(lines[first:])) if piece]
        for at, piece in enumerate(pieces):
            text = painter.fontMetrics().elidedText(piece, Qt.TextElideMode.ElideRight, room)
            painter.drawText(0, (rect.width() - 12 * len(pieces)) // 2 + 12 * at + 11, text)
