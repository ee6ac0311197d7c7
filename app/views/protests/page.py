"""Every protest, with the open ones on top."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ...domain.phrases import reworded
from ...domain.protests import Protest, Ruling
from ...domain.text import join_with_dots
from ...language import tr
from ...reports.protests import protests_table
from ...services.desk import Desk
from ..widgets.basic import STRETCH, Label, button, column, row
from ..widgets.dialogs import FormDialog
from ..widgets.live_event import EventPage, LiveEvent
from ..widgets.table_view import TableView
from .dialogs import ProtestDialog, RejectDialog, UpholdDialog


class ProtestsPage(EventPage):
    paper_wanted = Signal(str, str)

    def __init__(self, live: LiveEvent, likely_round: Callable[[], str]) -> None:
        super().__init__(live)
        self.table = TableView(tr("Protests"), lambda *_: self._open_ruling(UpholdDialog), sortable=False)
        self.table.select_whole_rows()
        self.table.empty_text = tr(
            "No protests. When a competitor disputes a mark, log it here so that the next shift knows."
        )
        self.table.selectionModel().selectionChanged.connect(self._show_chosen)
        self._state, self._detail = Label(tone="quiet"), Label(wrap=True)
        self._log = button(
            tr("Log a protest…"), lambda: ProtestDialog(self, live, likely_round()).open(), primary=True
        )
        self._rulings = (
            button(tr("Uphold…"), partial(self._open_ruling, UpholdDialog)),
            button(tr("Reject…"), partial(self._open_ruling, RejectDialog)),
        )
        self._open = button(tr("Open the paper"), self._open_paper)
        heading = row(Label(tr("Protests"), 22, bold=True), STRETCH, self._state)
        self.setLayout(
            column(
                heading,
                self.table,
                self._detail,
                row(self._log, *self._rulings, self._open, STRETCH),
                margin=12,
                grow=self.table,
            )
        )

    def reload(self) -> None:
        table = protests_table(self.desk.event)
        self._state.setText(table.state)
        self.table.show_table(table)
        if table.rows and not self.table.selected(Protest):
            self.table.select(table.rows[0].about.id)
        self.setFocusProxy(self.table if table.rows else self._log)
        self._log.setEnabled(bool(self.desk.event.rounds))
        self._show_chosen()

    def _show_chosen(self) -> None:
        chosen = self.table.selected(Protest)
        for ruling in self._rulings:
            ruling.setEnabled(any(protest.ruling is Ruling.OPEN for protest in chosen))
        self._open.setEnabled(bool(chosen))
        self._detail.setText("".join(join_with_dots(p.claim, p.note, reworded(p.effect)) for p in chosen))

    def _open_ruling(self, dialog: Callable[[QWidget, Desk, Protest], FormDialog]) -> None:
        for protest in self.table.selected(Protest):
            if protest.ruling is Ruling.OPEN:
                dialog(self, self.desk, protest).open()

    def _open_paper(self) -> None:
        for protest in self.table.selected(Protest):
            self.paper_wanted.emit(protest.round_id, protest.entrant_id)
