"""Previewing a table of competitors, marks or scores, with every choice that the command line has."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from ...domain.event import Event
from ...domain.refusal import Refusal
from ...importers.encoding import CODE_PAGES
from ...importers.options import Options, Subject
from ...importers.source import Source
from ...importers.tables.column_roles import ImportPurpose
from ...importers.tables.reader import SeveralSheets
from ...language import tr
from ...services import imports
from ..widgets.basic import STRETCH, Choices, column, row
from .grid_view import GridView
from .outcome_view import SOMEONE_NEW, UNDECIDED, OutcomeView

_FIND = -1


class TablePane(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._columns: dict[str | int, str] = {}
        self._matches: dict[int, str | None] = {}
        self.sheet = Choices(tr("Sheet"))
        rows = [(tr("Header: row {row}", row=n), n) for n in range(1, 21)]
        self.header = Choices(tr("Header"), [(tr("Header: find it"), _FIND), (tr("No header"), 0), *rows])
        pages = [(page, page) for page in ("utf-8", "utf-16", *CODE_PAGES, "cp1255", "cp1256", "iso8859-2")]
        self.encoding = Choices(tr("Encoding"), [(tr("Encoding: find it"), ""), *pages])
        signs = [(tr("Decimal comma: 1.234,5"), "comma"), (tr("Decimal point: 1,234.5"), "point")]
        self.decimal = Choices(tr("Decimals"), [(tr("Decimals: find out"), ""), *signs])
        self._boxes = self.sheet, self.header, self.encoding, self.decimal
        self.grid, self.outcomes = GridView(), OutcomeView()
        for box in self._boxes:
            box.setMinimumWidth(200)
            box.setSizeAdjustPolicy(Choices.SizeAdjustPolicy.AdjustToContents)
            box.activated.connect(self.changed)
        self.sheet.activated.connect(self.forget_choices)
        self.grid.role_chosen.connect(self._choose_role)
        # Queued, since the box that was used is replaced by the new preview.
        self.outcomes.matched.connect(self._choose_match, Qt.ConnectionType.QueuedConnection)
        self.outcomes.row_chosen.connect(self.grid.go_to_row)
        self.setLayout(column(row(*self._boxes, STRETCH), self.grid, self.outcomes))

    def forget_choices(self) -> None:
        had_any = bool(self._columns or self._matches)
        self._columns, self._matches = {}, {}
        if had_any:
            self.changed.emit()

    def begin(self, source: Source) -> None:
        self._columns, self._matches = {}, {}
        self.sheet.offer([])
        for box in self._boxes:
            box.setCurrentIndex(0)
        self.encoding.setVisible(isinstance(source.content, bytes) and not source.is_workbook)

    def _choose_role(self, column_: int, use: str) -> None:
        self._columns[column_] = use
        self.changed.emit()

    def _choose_match(self, row_: int, number: str) -> None:
        self._matches[row_] = None if number == SOMEONE_NEW else number
        if number == UNDECIDED:
            del self._matches[row_]
        self.changed.emit()

    def _offer_sheets(self, names: list[str], chosen: str) -> None:
        sheets = [(tr("Sheet: {name}", name=name), name) for name in names]
        self.sheet.offer([(tr("Choose a sheet…"), ""), *sheets], chosen)
        self.sheet.setVisible(len(names) > 1)

    def preview(
        self, event: Event, subject: Subject, source: Source, round_id: str, *, replace: bool
    ) -> imports.Preview:
        options = Options(
            encoding=self.encoding.currentData(),
            decimal=self.decimal.currentData(),
            sheet=self.sheet.currentData() or "",
            header_row=None if self.header.currentData() == _FIND else self.header.currentData(),
            columns=dict(self._columns),
            replace=replace,
            matches=dict(self._matches),
        )
        self.decimal.setVisible(subject is not Subject.COMPETITORS)
        try:
            table, preview = imports.preview_table(event, subject, source, options, round_id)
        except Refusal as refusal:
            self.grid.show_nothing()
            self.outcomes.setRowCount(0)
            if isinstance(refusal, SeveralSheets):
                self._offer_sheets(refusal.sheets, "")
            raise
        self._offer_sheets(table.sheets, table.sheet)
        round_ = event.round(round_id) if subject is Subject.MARKS else None
        self.grid.show_table(table, ImportPurpose(subject, event, round_, options), preview.plan)
        self.outcomes.show_plan(preview.plan, self._matches)
        return preview
