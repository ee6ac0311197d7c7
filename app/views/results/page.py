"""The standings and each round's results, live."""

import re
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox

from ...reports.people import dotted
from ...reports.round import round_table
from ...reports.standings import standings_table
from ...reports.table import Column, Row, Table
from ...services.reports import Report
from ..dialogs import choose_file, tell
from ..live import LiveEvent, Page
from ..table_view import TableView
from ..widgets import STRETCH, Choices, Label, OneLine, button, column, field, row, tooltip, warning_lines


class ResultsPage(Page):
    paper_wanted = Signal(str, str)

    def __init__(self, live: LiveEvent) -> None:
        super().__init__(live)
        self.which = Choices(self.tr("Which results"))
        self.which.setMinimumWidth(300)
        self.search = field(self.tr("Search"), hint=self.tr("Search: name, number or country"))
        self.search.setClearButtonEnabled(True)
        self.search.setMinimumWidth(250)
        self.each_part = QCheckBox(self.tr("Each part"))
        self.each_part.setChecked(True)
        papers = [(self.tr("A4"), "a4"), (self.tr("Letter"), "letter")]
        self.paper = Choices(self.tr("Paper size"), papers, self.desk.station.setting("paper"))
        self.table = TableView(self.tr("Results"), self._open)
        self._title, self._about = OneLine("", 22, bold=True), OneLine(tone="quiet")
        self.state, self.warnings = Label(), Label(wrap=True)
        self._notes, self._legend = (
            [OneLine(size=12, tone="quiet") for _ in range(2)],
            OneLine(size=12, tone="quiet"),
        )
        save = button(self.tr("Save as PDF…"), self._choose_pdf, primary=True)
        titles = column(self._title, self._about, spacing=0)
        self.setLayout(
            column(
                row(self.which, self.search, self.each_part, STRETCH, self.paper, save),
                row(titles, column(STRETCH, self.state, STRETCH), grow=titles),
                *(self.warnings, self.table, column(*self._notes, self._legend, spacing=0)),
                margin=12,
                grow=self.table,
            )
        )
        self.setFocusProxy(self.search)
        self.which.currentIndexChanged.connect(self._another_table)
        self.each_part.toggled.connect(self._another_table)
        self.search.textChanged.connect(self.reload)
        self.paper.currentIndexChanged.connect(
            lambda: self.desk.station.remember("paper", self.paper.currentData())
        )
        QShortcut(
            QKeySequence.StandardKey.Find,
            self,
            self.search.setFocus,
            context=Qt.ShortcutContext.WindowShortcut,
        )

    def _table(self) -> Table:
        round_id, results = self.which.currentData(), self.desk.results
        return (
            round_table(results, round_id, by_part=self.each_part.isChecked())
            if round_id
            else standings_table(results)
        )

    def _another_table(self) -> None:
        self.table.forget_sorting()
        self.table.scrollToTop()
        self.reload()

    def reload(self) -> None:
        event = self.desk.event
        self.which.offer(
            [(self.tr("Standings"), ""), *((dotted(r.name, r.author), r.id) for r in event.rounds)]
        )
        round_id, table = self.which.currentData(), self._table()
        self.each_part.setVisible(bool(round_id) and any(p.parts[1:] for p in event.round(round_id).puzzles))
        self._title.setText(table.title)
        self._about.setText(table.subtitle)
        state = dotted(table.state, self.tr("provisional") * table.provisional)
        self.state.say(state, "warning" if table.provisional else "good")
        self.warnings.say(warning_lines(table.warnings), "warning")
        for label, note in zip(self._notes, [*table.notes, "", ""], strict=False):
            label.say(note, "quiet")
            label.setToolTip(tooltip(note))
        self._legend.setText(table.legend + "          " + self.tr("Double-click a score to open its paper."))
        nothing = self.tr("No papers yet. Enter them on the Mark page.")
        if not event.competitors:
            nothing = self.tr("No competitors yet. Add them in Setup.")
        self.table.empty_text = self.tr("Nobody matches that search.") if table.rows else nothing
        self.table.show_table(table, self.search.text())

    def _open(self, row_: Row, column_: Column) -> None:
        if round_id := column_.round_id or self.which.currentData():
            self.paper_wanted.emit(round_id, row_.about.id)

    def _choose_pdf(self) -> None:
        name = re.sub(r"\W+", "-", f"{self.desk.path.stem} {self._title.text()}".lower()).strip("-")[:80]
        folder = Path(self.desk.station.setting("reports") or self.desk.path.absolute().parent)
        choose_file(
            self, self.tr("Save as PDF"), self.tr("PDF (*.pdf)"), self.save_pdf, folder / f"{name}.pdf"
        )

    def save_pdf(self, path: Path) -> None:
        """The whole table in its own order, whatever is searched for or sorted by."""
        warnings = Report([self._table()]).save(path, self.paper.currentData())
        self.desk.station.remember("reports", str(path.parent))
        self.live.notice.emit(self.tr("Saved {file}").format(file=path))
        if warnings:
            tell(self, "\n".join(warnings))
