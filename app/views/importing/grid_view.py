"""The table as it was read, with each column's role above it."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem

from ...importers.options import ColumnRole
from ...importers.plan import Plan
from ...importers.tables.column_roles import ImportPurpose
from ...importers.tables.grid import column_letter
from ...importers.tables.reader import ImportedTable
from ...language import tr
from ..widgets.basic import Choices
from ..widgets.theme import colours

_ROWS_SHOWN = 200
_ROOM_FOR_THE_ARROW = 44


class GridView(QTableWidget):
    role_chosen = Signal(int, str)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("The table as read"))
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        longest = max(self.fontMetrics().horizontalAdvance(role.in_words) for role in ColumnRole)
        self.horizontalHeader().setDefaultSectionSize(max(132, longest + _ROOM_FOR_THE_ARROW))
        self.verticalHeader().setDefaultSectionSize(24)
        self.roles: list[Choices] = []

    def _choices(self, purpose: ImportPurpose) -> list[tuple[str, str]]:
        parts = [(str(part), part.position) for part in purpose.round.parts] if purpose.round else []
        roles = [(role.in_words, role.value) for role in purpose.roles]
        return [(ColumnRole.IGNORE.in_words, ColumnRole.IGNORE.value), *roles, *parts]

    def show_table(self, table: ImportedTable, purpose: ImportPurpose, plan: Plan) -> None:
        refused = {(item.row, item.column) for item in plan.problems}
        bad_rows = {row for row, _ in refused}
        rows = [row for at, row in enumerate(table.rows) if at < _ROWS_SHOWN or row.number in bad_rows]
        self.setColumnCount(len(table.headers))
        self.setRowCount(len(rows) + 1)
        self.setHorizontalHeaderLabels(
            [header or column_letter(at) for at, header in enumerate(table.headers)]
        )
        self.setVerticalHeaderLabels([tr("Holds"), *(str(row.number) for row in rows)])
        self.setRowHeight(0, 32)
        self._show_roles(table, purpose)
        for at, row in enumerate(rows, 1):
            for column, use in enumerate(table.uses):
                item = QTableWidgetItem(row.cell(column)[:200])
                if (row.number, table.title(column)) in refused or (row.number, "") in refused:
                    item.setBackground(QColor(colours().wrong_soft))
                if use in (None, ColumnRole.IGNORE):
                    item.setForeground(QColor(colours().quiet))
                self.setItem(at, column, item)

    def _show_roles(self, table: ImportedTable, purpose: ImportPurpose) -> None:
        del self.roles[len(table.uses) :]
        for column in range(len(self.roles), len(table.uses)):
            box = Choices(tr("What column {letter} holds", letter=column_letter(column)))
            box.activated.connect(
                lambda _, column=column, box=box: self.role_chosen.emit(column, box.currentData())
            )
            self.setCellWidget(0, column, box)
            self.roles.append(box)
        choices = self._choices(purpose)
        for box, use in zip(self.roles, table.uses, strict=True):
            box.offer(choices, str(use or ColumnRole.IGNORE))

    def show_nothing(self) -> None:
        self.roles = []
        self.setColumnCount(0)
        self.setRowCount(0)

    def go_to_row(self, number: int) -> None:
        for at in range(1, self.rowCount()):
            if (label := self.verticalHeaderItem(at)) and label.text() == str(number):
                self.selectRow(at)
