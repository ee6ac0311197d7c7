"""The rounds, meals and ceremony in the order of the clock."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from ...domain.refusal import Refusal
from ...domain.rounds import Round
from ...domain.text import tidy
from ...domain.timetable import Break
from ...language import tr, tr_context
from ...reports.timetable import timetable_table
from ...services import timetable
from ...services.desk import Desk
from ..widgets.basic import STRETCH, Label, button, column, field, row, warning_lines
from ..widgets.dialogs import FormDialog, attempt
from ..widgets.live_event import EventPage, LiveEvent
from ..widgets.table_view import TableView
from .fields import moment_in, moment_text, optional_count_in
from .round_dialog import RoundDialog


def _required_moment(box: QLineEdit) -> datetime:
    if moment := moment_in(box):
        return moment
    raise Refusal(tr("Give the date and time, such as 2025-09-29 09:00."))


class BreakDialog(FormDialog):
    def __init__(self, parent: QWidget, desk: Desk, old: Break | None, near: datetime | None = None) -> None:
        super().__init__(
            parent,
            tr("A meal, the ceremony or another break"),
            tr_context("verb", "Change") if old else tr("Add"),
        )
        self._desk, self._old = desk, old
        self.name = field(tr_context("timetable entry", "What"), old.name if old else "")
        self.starts = field(tr("Starts"), moment_text(old.starts if old else near), "2025-09-29 09:00")
        self.minutes = field(tr("Minutes"), str(old.minutes or "") if old else "", tr("Optional"))
        for box in self.name, self.starts, self.minutes:
            self.form.addRow(box.accessibleName(), box)
        self.name.setFocus()

    def apply(self) -> None:
        entry = Break(tidy(self.name.text()), _required_moment(self.starts), optional_count_in(self.minutes))
        timetable.save_break(self._desk, replace(entry, id=self._old.id) if self._old else entry)


class ShiftDialog(FormDialog):
    def __init__(self, parent: QWidget, desk: Desk, name: str, starts: datetime) -> None:
        super().__init__(
            parent, tr("Move {name} and all that follows", name=name), tr_context("verb", "Move")
        )
        self._desk, self._old = desk, starts
        self.starts = field(tr("Now starts"), moment_text(starts))
        self.form.addRow(tr("Now starts"), self.starts)
        self.starts.setFocus()

    def apply(self) -> None:
        timetable.shift_from(self._desk, self._old, _required_moment(self.starts))


class TimetableTab(EventPage):
    def __init__(self, live: LiveEvent, import_timetable: Callable[[], object]) -> None:
        super().__init__(live)
        self.table = TableView(tr("Timetable"), lambda *_: self._edit(), sortable=False)
        self.table.select_whole_rows()
        self.table.empty_text = tr(
            "Paste the published timetable with Ctrl+V, or add meals and the ceremony below."
        )
        self.table.selectionModel().selectionChanged.connect(self._show_buttons)
        self.warnings = Label(wrap=True)
        add = button(tr("Add a break…"), self._add, primary=True)
        self._edit_button = button(tr("Edit…"), self._edit)
        self._remove_button = button(tr("Remove"), self._remove)
        self._shift_button = button(tr("Move this and all that follows…"), self._shift)
        bring_in = button(tr("Import a timetable…"), import_timetable)
        buttons = row(
            add, self._edit_button, self._shift_button, self._remove_button, STRETCH, bring_in, spacing=6
        )
        self.setLayout(column(self.table, self.warnings, buttons, margin=12, grow=self.table))

    @property
    def _chosen(self) -> Round | Break | None:
        chosen: list[Round | Break] = [*self.table.selected(Round), *self.table.selected(Break)]
        return chosen[0] if chosen else None

    def reload(self) -> None:
        table = timetable_table(self.desk.event)
        self.table.show_table(table)
        self.warnings.say(warning_lines(table.warnings), "warning")
        self._show_buttons()

    def _show_buttons(self) -> None:
        chosen = self._chosen
        self._edit_button.setEnabled(chosen is not None)
        self._shift_button.setEnabled(bool(chosen and chosen.starts))
        self._remove_button.setEnabled(isinstance(chosen, Break))

    def _add(self) -> None:
        last = max((round_.starts for round_ in self.desk.event.rounds if round_.starts), default=None)
        BreakDialog(self, self.desk, None, self._chosen.starts if self._chosen else last).open()

    def _edit(self) -> None:
        for round_ in self.table.selected(Round):
            RoundDialog(self, self.desk, round_).open()
        for entry in self.table.selected(Break):
            BreakDialog(self, self.desk, entry).open()

    def _shift(self) -> None:
        if (chosen := self._chosen) and chosen.starts:
            ShiftDialog(self, self.desk, chosen.name, chosen.starts).open()

    def _remove(self) -> None:
        for entry in self.table.selected(Break):
            attempt(self, partial(timetable.remove_break, self.desk, entry))
