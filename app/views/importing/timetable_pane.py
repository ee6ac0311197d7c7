"""A timetable's text beside the rounds and breaks that it gives."""

from datetime import date

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from ...domain.event import Event
from ...domain.refusal import Refusal, quoted
from ...importers.booklet.text import text_of
from ...importers.plan import Plan
from ...importers.source import Source
from ...language import tr
from ...services import imports
from ..widgets.basic import STRETCH, Label, column, field, row
from ..widgets.theme import font
from .outcome_view import OutcomeView


class TimetablePane(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._problem, self._guess = "", ""
        self.text = QPlainTextEdit()
        self.text.setAccessibleName(tr("The timetable's text"))
        self.text.setFont(font(13))
        self.text.setTabChangesFocus(True)
        self.text.setAcceptDrops(False)
        self.text.textChanged.connect(self._edited)
        self.date = field(tr("Date of the first day"), hint=tr("Such as 2025-09-28"))
        self.date.setFixedWidth(170)
        self.date.textEdited.connect(self.changed)
        self.outcomes = OutcomeView(of_text=True)
        self.outcomes.setColumnWidth(0, 70)
        hint = Label(
            tr("To make an entry a round, write “Round” and its number before its name."),
            13,
            tone="quiet",
            wrap=True,
        )
        left = column(Label(tr("The text, which you can edit"), bold=True), self.text, hint)
        right = column(Label(tr("What was understood"), bold=True), self.outcomes)
        both = row(left, right, spacing=14)
        both.setStretch(0, 2)
        both.setStretch(1, 3)
        self.setLayout(column(row(Label(self.date.accessibleName()), self.date, STRETCH), both, grow=both))

    def begin(self, source: Source) -> None:
        try:
            read = text_of(source)
            text, self._guess, self._problem = read.text, read.guess, ""
        except Refusal as refusal:
            text, self._guess, self._problem = "", "", refusal.message
        with QSignalBlocker(self.text):
            self.text.setPlainText(text)

    def _edited(self) -> None:
        self._problem = ""
        self.changed.emit()

    def _first_date(self) -> date | None:
        typed = self.date.text().strip()
        try:
            return date.fromisoformat(typed) if typed else None
        except ValueError:
            raise Refusal(
                tr("{text} is not a date yet. Write it like 2025-09-28.", text=quoted(typed))
            ) from None

    def preview(self, event: Event, source: Source) -> imports.Preview:
        self.outcomes.show_plan(Plan(source.name), {})
        if self._problem:
            raise Refusal(self._problem)
        preview = imports.preview_timetable(event, source.name, self.text.toPlainText(), self._first_date())
        preview.plan.warnings += [self._guess] if self._guess else []
        self.outcomes.show_plan(preview.plan, {})
        return preview
