"""The import window: what is coming in, as what, its preview, and one button that applies it."""

from pathlib import Path

from PySide6.QtCore import QMimeData, QSize, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QCheckBox, QDialog, QStackedWidget, QWidget

from ...domain.refusal import Refusal
from ...domain.remedies import Advice, Remedy, prefixed
from ...domain.rounds import Round, numbered_round_name
from ...importers.options import Subject
from ...importers.plan import Outcome
from ...importers.source import Source, from_file
from ...language import tr
from ...services import imports
from ..widgets.basic import STRETCH, Choices, Label, OneLine, button, column, holder, row
from ..widgets.choices import round_choices
from ..widgets.dialogs import attempt, busy, choose_file
from ..widgets.live_event import LiveEvent
from .booklet_pane import BookletPane
from .incoming import PUZZLES, TIMETABLE, can_take, likely_subject, sources_in
from .problem_panel import ProblemPanel
from .table_pane import TablePane
from .timetable_pane import TimetablePane

_NEW_ROUND = "new"


class ImportDialog(QDialog):
    """Several files dropped together are previewed one after another."""

    round_filled = Signal(str)

    def __init__(self, parent: QWidget, live: LiveEvent, what: str, round_id: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Import"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAcceptDrops(True)
        self.resize(QSize(1240, 760).boundedTo(parent.window().size() - QSize(30, 30)))
        self._live, self._desk = live, live.desk
        self._sources: list[Source] = []
        self._done = ""
        self._go_wants_focus = False  # once what has come in is ready, so that Enter imports it
        self.preview: imports.Preview | None = None
        subjects = [
            (tr("A round's puzzles, from its booklet"), PUZZLES),
            (tr("Competitors"), Subject.COMPETITORS.value),
            (tr("A round's marks or answers"), Subject.MARKS.value),
            (tr("A results table, with a column for each round"), Subject.SCORES.value),
            (tr("A timetable"), TIMETABLE),
        ]
        self.what, self.round = Choices(tr("What to import"), subjects, what), Choices(tr("Round"))
        self.what.fit_texts()
        self.round.setMinimumWidth(280)
        self._offer_rounds(round_id or (self._next_round("") if what == PUZZLES else ""))
        self.booklet, self.table, self.problems = BookletPane(), TablePane(), ProblemPanel()
        self.timetable = TimetablePane()
        self.timetable.changed.connect(self.refresh)
        self.replace = QCheckBox(tr("Replace saved papers or marks that differ"))
        self.summary = OneLine(bold=True)
        self.go = button(tr("Import"), self._import, primary=True)
        self.go_on = button(tr("Import, then the next round"), lambda: self._import(go_on=True))
        self._lay_out()
        self.go.setDefault(True)
        self.what.activated.connect(self._begin)
        self.round.activated.connect(self.table.forget_choices)
        for signal in self.round.activated, self.replace.toggled, self.booklet.changed, self.table.changed:
            signal.connect(self.refresh)
        QShortcut(QKeySequence.StandardKey.Paste, self, self.paste)
        self.finished.connect(self.booklet.stop_reading)
        self.refresh()

    def _lay_out(self) -> None:
        self._hint = Label("", 15, tone="quiet", wrap=True)
        invitation = Label(tr("Drop a file here, or paste with Ctrl+V"), 22, bold=True)
        for label in invitation, self._hint:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._empty = holder(column(STRETCH, invitation, self._hint, STRETCH, margin=40), "card")
        self._panes = QStackedWidget()
        for pane in self._empty, self.booklet, self.table, self.timetable:
            self._panes.addWidget(pane)
        choose = button(tr("Choose a file…"), self._choose_file)
        paste = button(tr("Paste"), self.paste)
        top = row(self.what, self.round, STRETCH, choose, paste)
        foot = row(
            self.summary,
            self.replace,
            button(tr("Close"), self.reject),
            self.go_on,
            self.go,
            grow=self.summary,
        )
        self.setLayout(column(top, self._panes, self.problems, foot, margin=14, spacing=10, grow=self._panes))

    def _offer_rounds(self, chosen: str) -> None:
        rounds = round_choices(self._desk.event)
        new = [(tr("Round {number} (new)", number=len(rounds) + 1), _NEW_ROUND)] if self._is_booklet else []
        self.round.offer(rounds + new, chosen or None)

    def _next_round(self, after: str) -> str:
        """The first that has no list yet."""
        event = self._desk.event
        later = event.rounds[event.position(after) if after else 0 :]
        return next((round_.id for round_ in later if not round_.puzzles), _NEW_ROUND)

    # What comes in

    def take(self, sources: list[Source]) -> None:
        self._sources = sources
        what = likely_subject(self._desk.event, sources[0], self.what.currentData())
        self.what.setCurrentIndex(self.what.findData(what))
        self._go_wants_focus = True
        self._begin()

    def take_data(self, data: QMimeData | None) -> None:
        attempt(self, lambda: self.take(sources_in(data)))

    def paste(self) -> None:
        self.take_data(QApplication.clipboard().mimeData())

    def take_file(self, path: Path) -> None:
        self.take([from_file(path)])

    def _choose_file(self) -> None:
        kinds = tr("Booklets and tables (*.pdf *.txt *.csv *.tsv *.xlsx *.xls *.ods);;All files (*)")
        choose_file(self, tr("Import"), kinds, self.take_file)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(can_take(event.mimeData()))

    def dropEvent(self, event: QDropEvent) -> None:
        self.take_data(event.mimeData())

    # The preview

    @property
    def _is_booklet(self) -> bool:
        return bool(self.what.currentData() == PUZZLES)

    @property
    def _is_timetable(self) -> bool:
        return bool(self.what.currentData() == TIMETABLE)

    def _begin(self) -> None:
        self._offer_rounds("")
        self.booklet.stop_reading()
        if self._sources and self._is_booklet:
            self.booklet.begin(
                self._sources[0], imports.number_of_round(self._desk.event, self._target_round())
            )
        elif self._sources:
            with busy():
                (self.timetable if self._is_timetable else self.table).begin(self._sources[0])
        self.refresh()

    def _target_round(self) -> Round:
        event, chosen = self._desk.event, self.round.currentData()
        return (
            Round(numbered_round_name(len(event.rounds) + 1, event.language))
            if chosen == _NEW_ROUND
            else event.round(chosen)
        )

    def _make_preview(self, source: Source) -> imports.Preview | None:
        event, replace = self._desk.event, self.replace.isChecked()
        if self._is_booklet:
            return self.booklet.preview(event, source, self._target_round(), replace_marks=replace)
        if self._is_timetable:
            return self.timetable.preview(event, source)
        if self.what.currentData() == Subject.MARKS and not event.rounds:
            raise Refusal(tr("The event has no rounds yet. Add the round first."))
        return self.table.preview(
            event, Subject(self.what.currentData()), source, self.round.currentData(), replace=replace
        )

    def refresh(self) -> None:
        what, self.preview = self.what.currentData(), None
        self.round.setVisible(what in (PUZZLES, Subject.MARKS))
        self.go_on.setVisible(self._is_booklet)
        self._hint.setText(self._advice(what))
        pane = {PUZZLES: self.booklet, TIMETABLE: self.timetable}.get(what, self.table)
        self._panes.setCurrentWidget(pane if self._sources else self._empty)
        refusals: list[str] = []
        try:
            with busy():
                self.preview = self._make_preview(self._sources[0]) if self._sources else None
        except Refusal as refusal:
            refusals = [refusal.message]
        self._show_outcome(refusals)

    def _show_outcome(self, refusals: list[str]) -> None:
        plan = self.preview.plan if self.preview else None
        problems = plan.problems if plan else []
        refusals += [
            prefixed(f"{item.place}, " if item.place else "", item.text) for item in problems if not item.row
        ]
        sums = [round_.sum_warning for round_ in plan.rounds] if plan else []
        warnings, notes = ([w for w in plan.warnings if w not in sums], plan.notes) if plan else ([], [])
        self.problems.show_messages(refusals, warnings, notes)
        self.replace.setVisible(
            self.replace.isChecked()
            or any(isinstance(item.text, Advice) and item.text.remedy is Remedy.REPLACE for item in problems)
        )
        refused = tr("{count} refused: nothing is imported until that is put right", count=len(problems))
        outcome = (
            tr("From {source}: {counts}", source=plan.source, counts=refused if problems else plan)
            if plan
            else ""
        )
        self.summary.setText(outcome or self._done)
        has_news = plan and (plan.rounds or any(item.outcome is not Outcome.UNCHANGED for item in plan.items))
        for each in self.go, self.go_on:
            each.setEnabled(bool(has_news and not problems))
        if self._go_wants_focus and not self.booklet.is_reading:
            self._go_wants_focus = False
            (self.timetable.date if self._is_timetable and not plan else self.go).setFocus()

    def _advice(self, what: str) -> str:
        if what == PUZZLES:
            return tr(
                "A booklet's PDF, its whole text, or just its cover.\nDrop several to do one round after another."
            )
        if what == TIMETABLE:
            return tr(
                "As it is published: text, a table or a PDF, with a line such as “09:00–10:40 Round 1” for each entry."
            )
        needs = {
            Subject.COMPETITORS: tr(
                "It needs a column of names. Number, Country, Team and Category are optional."
            ),
            Subject.MARKS: tr("It needs Number or Name, and a column for each mark (1, 2a, 2b) or a Total."),
            Subject.SCORES: tr("It needs names, and a column of puzzle scores for each round (R1, R2)."),
        }
        if self._desk.event.rules.divisions:
            needs[Subject.COMPETITORS] = tr(
                "It needs Name and Division. Number, School, Team and Born are optional."
            )
        return tr("CSV, TSV, XLSX or ODS, or cells copied from a spreadsheet.") + "\n" + needs[Subject(what)]

    def _import(self, *, go_on: bool = False) -> None:
        self.booklet.finish_typing()
        preview = self.preview
        if preview is None or not attempt(self, lambda: imports.apply(self._desk, preview)):
            self.refresh()
            return
        self._done = tr("Imported {source}: {counts}", source=preview.plan.source, counts=preview.plan)
        self._live.notice.emit(self._done)
        if self._is_booklet:
            self.round_filled.emit(preview.plan.rounds[0].id)
        if not (go_on or self._sources[1:]):
            self.accept()
            return
        self.replace.setChecked(False)
        if self._is_booklet:
            self._offer_rounds(self._next_round(preview.plan.rounds[0].id))
        self._go_wants_focus = True
        if go_on and self.booklet.go_to_next_portion():
            return
        self._sources = self._sources[1:]
        if self._sources:
            self.take(self._sources)
        else:
            self.refresh()
