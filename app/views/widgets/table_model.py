"""A report's table for Qt, searched and sorted."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt
from PySide6.QtGui import QColor

from ... import search
from ...domain.competitors import Competitor
from ...language.alphabet import alphabetical
from ...language.right_to_left import with_names_isolated
from ...reports.table import Cell, Column, ColumnKind, Row, Table, Tone
from .basic import ROOT, Index, tooltip
from .theme import colours, font

_Data = Qt.ItemDataRole


_INKS = {Tone.QUIET: "quiet", Tone.WARNING: "warning", Tone.GOOD: "right"}
_SIGNS = {Tone.WARNING: "⚠ ", Tone.GOOD: "✓ "}
_SURE_TO_FIT = 12


def shown_text(cell: Cell) -> str:
    return _SIGNS.get(cell.tone, "") + with_names_isolated(cell.text)


def alignment(role: ColumnKind) -> Qt.AlignmentFlag:
    flag = Qt.AlignmentFlag
    across = (
        flag.AlignLeft
        if role.is_text
        else flag.AlignHCenter
        if role is ColumnKind.DETAIL
        else flag.AlignRight
    )
    return across | flag.AlignVCenter


class TableModel(QAbstractTableModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.columns: list[Column] = []
        self.rows: list[Row] = []
        self._all: list[Row] = []
        self._query = ""
        self._sort: tuple[int, Qt.SortOrder] | None = None

    def show(self, table: Table, query: str = "") -> None:
        self.beginResetModel()
        self.columns, self._all, self._query = table.columns, table.rows, query
        self._arrange()
        self.endResetModel()

    def replace_row(self, at: int, row: Row) -> None:
        self.rows[at] = row
        self.dataChanged.emit(self.index(at, 0), self.index(at, len(self.columns) - 1))

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self.beginResetModel()
        self._sort = (column, order) if column >= 0 else None
        self._arrange()
        self.endResetModel()

    def _arrange(self) -> None:
        self.rows = [row for row in self._all if self._wanted(row)]
        if self._sort is None or self._sort[0] >= len(self.columns):
            return
        at, backwards = self._sort[0], self._sort[1] is Qt.SortOrder.DescendingOrder
        if self.columns[at].role.is_text:
            self.rows.sort(key=lambda row: alphabetical(row.cells[at].text), reverse=backwards)
        else:
            # No figure is not a 0: it stays at the bottom either way.
            sign = -1 if backwards else 1
            self.rows.sort(key=lambda row: (row.cells[at].order is None, sign * (row.cells[at].order or 0)))

    def _wanted(self, row: Row) -> bool:
        return not self._query.strip() or (
            isinstance(row.about, Competitor) and search.matches(row.about, self._query)
        )

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Data.DisplayRole) -> Any:
        if orientation is Qt.Orientation.Vertical or not 0 <= section < len(self.columns):
            return None
        column = self.columns[section]
        if role == _Data.ToolTipRole and column.caption:
            return tooltip(column.caption)
        return column.header if role == _Data.DisplayRole else None

    def data(self, index: Index, role: int = _Data.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row, column = self.rows[index.row()], self.columns[index.column()]
        cell = row.cells[index.column()]
        won = cell.tone is Tone.WINNER or (row.tone is Tone.WINNER and column.role is not ColumnKind.DETAIL)
        if role == _Data.DisplayRole:
            return shown_text(cell)
        if role == _Data.TextAlignmentRole:
            return alignment(column.role)
        if role == _Data.FontRole:
            return font(
                13 if column.role is ColumnKind.DETAIL else 14,
                bold=won or column.role in (ColumnKind.RANK, ColumnKind.SCORE),
            )
        if role == _Data.ForegroundRole and cell.tone in _INKS:
            return QColor(getattr(colours(), _INKS[cell.tone]))
        if role == _Data.ToolTipRole and column.role.is_text and len(cell.text) > _SURE_TO_FIT:
            return tooltip(cell.text)
        if role == _Data.BackgroundRole and Tone.WINNER in (cell.tone, row.tone):
            return QColor(colours().warning_soft)
        return None
