"""The table widget of every page: it keeps its place and its selection while the event changes."""

import math
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QItemSelectionModel, Qt
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableView

from ...reports.table import Column, ColumnKind, Row, Table, with_local_figures
from .basic import Index
from .table_header import TableHeader
from .table_model import TableModel, shown_text
from .theme import colours, font

About = TypeVar("About")

_INDENT = "  "
_GIVE = 12
_LONGEST_SHOWN = 120  # letters, beyond which a column is made no wider
_LEAST = {ColumnKind.NAME: 156, ColumnKind.TEXT: 84}


class _Cells(QStyledItemDelegate):
    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        # Text follows a figure that is aligned right, and needs room from it.
        if option.displayAlignment & Qt.AlignmentFlag.AlignLeft:
            option.text = _INDENT + option.text
        else:
            option.textElideMode = Qt.TextElideMode.ElideNone


class TableView(QTableView):
    """`opened` is called for a double click or Enter."""

    def __init__(self, name: str, opened: Callable[[Row, Column], object], *, sortable: bool = True) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.table_model = TableModel(self)
        self.empty_text = ""
        self._opened = opened
        self._needed: list[int] = []
        self._cut_off: dict[int, int] = {}  # by text column, what its longest text lacks at the needed width
        self.setModel(self.table_model)
        self.setHorizontalHeader(TableHeader(self.table_model))
        self.setItemDelegate(_Cells(self))
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(28)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().setSectionsClickable(sortable)
        self.forget_sorting()
        self.setSortingEnabled(sortable)
        self.doubleClicked.connect(self.open_current)

    def select_whole_rows(self) -> None:
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)

    def forget_sorting(self) -> None:
        self.horizontalHeader().setSortIndicator(-1, Qt.SortOrder.AscendingOrder)

    def show_table(self, table: Table, query: str = "") -> None:
        table = with_local_figures(table)
        chosen = [self.table_model.rows[index.row()].about.id for index in self.selectedIndexes()]
        at_column = max(0, self.currentIndex().column())
        down, across = self.verticalScrollBar().value(), self.horizontalScrollBar().value()
        self.table_model.show(table, query)
        self._needed = [_needed_width(table, at) for at in range(len(table.columns))]
        texts = [at for at, column in enumerate(table.columns) if column.role.is_text]
        self._cut_off = {at: max(0, _whole_width(table, at) - self._needed[at]) for at in texts}
        self._fit_columns()
        self.select(*chosen, at_column=min(at_column, len(table.columns) - 1))
        self.updateGeometries()
        self.verticalScrollBar().setValue(down)
        self.horizontalScrollBar().setValue(across)

    def select(self, *ids: str, at_column: int = 0) -> None:
        flags, wanted = QItemSelectionModel.SelectionFlag, set(ids)
        whole_rows = self.selectionBehavior() is QTableView.SelectionBehavior.SelectRows
        self.clearSelection()
        for at, row in enumerate(self.table_model.rows):
            if row.about.id in wanted:
                how = flags.Select | flags.Rows if whole_rows else flags.Select
                self.selectionModel().setCurrentIndex(self.table_model.index(at, at_column), how)

    def selected(self, kind: type[About]) -> list[About]:
        rows = (self.table_model.rows[at] for at in sorted({index.row() for index in self.selectedIndexes()}))
        return [row.about for row in rows if isinstance(row.about, kind)]

    def open_current(self) -> None:
        if (index := self.currentIndex()).isValid():
            self._opened(self.table_model.rows[index.row()], self.table_model.columns[index.column()])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.open_current()
        else:
            super().keyPressEvent(event)

    def _fit_columns(self) -> None:
        """Spare room goes to the text columns first, which also give a little where that saves a scroll bar."""
        columns, spare = self.table_model.columns, self.viewport().width() - sum(self._needed)
        texts = [at for at, column in enumerate(columns) if column.role.is_text]
        details = [at for at, column in enumerate(columns) if column.role is ColumnKind.DETAIL]
        spare = spare if spare >= -_GIVE * len(texts) else 0
        extra = _shared_out(max(0, spare), self._cut_off)
        left = spare - sum(extra.values())
        share = min(left / max(1, sum(columns[at].width for at in texts)), 30 if details else 200)
        extra = {at: extra.get(at, 0) + math.floor(share * columns[at].width) for at in texts}
        spare -= sum(extra.values())
        extra |= dict.fromkeys(details, min(spare // max(1, len(details)), 40))
        for at, needed in enumerate(self._needed):
            self.setColumnWidth(at, needed + extra.get(at, 0))
        self.horizontalHeader().setStretchLastSection(bool(columns) and columns[-1].role.is_text)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            painter.setPen(QColor(colours().quiet))
            if self.table_model.rows:
                self._paint_divider(painter)
            else:
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect().adjusted(40, 0, -40, 0), flags, self.empty_text)

    def _paint_divider(self, painter: QPainter) -> None:
        """Before the narrow columns, or a score would run on into the first puzzle's points."""
        roles, last = [column.role for column in self.table_model.columns], len(self.table_model.rows) - 1
        if ColumnKind.DETAIL in roles:
            x = self.columnViewportPosition(roles.index(ColumnKind.DETAIL))
            painter.drawLine(x, 0, x, self.rowViewportPosition(last) + self.rowHeight(last))


def _shared_out(room: int, wishes: dict[int, int]) -> dict[int, int]:
    """The small wishes are met, and the others get equal parts of the rest."""
    given: dict[int, int] = {}
    for at in sorted(wishes, key=wishes.__getitem__):
        given[at] = min(wishes[at], (room - sum(given.values())) // (len(wishes) - len(given)))
    return given


def _whole_width(table: Table, at: int) -> int:
    longest = max((row.cells[at].text for row in table.rows), key=len, default="")
    return QFontMetrics(font(14)).horizontalAdvance(_INDENT + longest[:_LONGEST_SHOWN]) + 16


def _needed_width(table: Table, at: int) -> int:
    column = table.columns[at]
    if column.role.is_text:
        return int(_LEAST[column.role] * column.width)
    detail = column.role is ColumnKind.DETAIL
    shown = (shown_text(row.cells[at]) for row in table.rows)
    longest = max([column.worth, *shown], key=len)
    figures = QFontMetrics(font(13 if detail else 14, bold=not column.worth)).horizontalAdvance(longest)
    header = QFontMetrics(font(11 if detail else 12, bold=True)).horizontalAdvance(column.header)
    return (
        max(figures + 7, header + 2, 23)
        if detail
        else max(figures + 10 + len(longest) // 8 * 14, header + 14)
    )
