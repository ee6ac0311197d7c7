"""The window for a round's solutions: reading their booklet, the preview, and storing the result."""

from collections.abc import Callable, Mapping
from copy import copy
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QSize, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from ...domain.refusal import PdfPasswordNeeded, Refusal
from ...domain.rounds import Round
from ...importers.solutions.reading import SolutionBooklet, read_solutions
from ...importers.solutions.selection import Selection
from ...importers.source import Source, from_file
from ...language import tr
from ...services import solutions
from ..importing.booklet_bar import BookletBar
from ..importing.booklet_job import BookletJob
from ..importing.problem_panel import ProblemPanel
from ..widgets.background import in_background
from ..widgets.basic import STRETCH, Choices, Label, OneLine, button, column, row, tick_box
from ..widgets.choices import round_choices
from ..widgets.dialogs import FormDialog, attempt, choose_file, tell
from ..widgets.live_event import LiveEvent
from .editor import SelectionEditor
from .thumbnails import as_stored


class SolutionsDialog(QDialog):
    def __init__(self, parent: QWidget, live: LiveEvent, round_id: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Solutions"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAcceptDrops(True)
        self.resize(QSize(1300, 1000).boundedTo(parent.window().size() - QSize(30, 20)))
        self._live, self._desk = live, live.desk
        self._source: Source | None = None
        event = live.desk.event
        with_lists = [choice for choice in round_choices(event) if event.round(choice[1]).parts]
        self.round = Choices(tr("Round"), with_lists, round_id)
        self.round.setMinimumWidth(240)
        self.bar, self.problems, self._job = BookletBar(), ProblemPanel(), BookletJob(self)
        self.summary, self.go = (
            OneLine(bold=True),
            button(tr("Use these pictures"), self._cut_out, primary=True),
        )
        self._refusal = ""
        self._lay_out()
        self.round.activated.connect(self._read)
        self.bar.read_again.connect(self._read)
        self._job.progressed.connect(self.bar.show_progress)
        self._job.finished.connect(self._booklet_read)
        self.finished.connect(self._job.abandon)
        QShortcut(QKeySequence.StandardKey.Paste, self, self.paste)

    def _lay_out(self) -> None:
        choose = partial(
            choose_file,
            self,
            tr("Solutions"),
            tr("Booklets and pictures (*.pdf *.png *.jpg *.jpeg)"),
            self.take_file,
        )
        top = row(
            self.round,
            self.bar,
            STRETCH,
            button(tr("Choose a file…"), choose),
            button(tr("Paste a picture"), self.paste),
        )
        foot = row(self.summary, button(tr("Cancel"), self.reject), self.go, grow=self.summary)
        self._middle = column()
        self.setLayout(column(top, self._middle, self.problems, foot, margin=12, grow=self._middle))
        self._edit(Selection(self._round))

    @property
    def _round(self) -> Round:
        return self._desk.event.round(self.round.currentData())

    # What comes in

    def take_file(self, path: Path) -> None:
        self.take(from_file(path))

    def take(self, source: Source) -> None:
        if source.is_pdf:
            self._source = source
            self.bar.begin(is_pdf=True)
            self._read()
        else:
            content = source.content
            self.editor.give(as_stored(QImage.fromData(content) if isinstance(content, bytes) else QImage()))

    def _take_data(self, data: QMimeData | None) -> None:
        files = sorted(url.toLocalFile() for url in data.urls() if url.isLocalFile()) if data else []
        for file in files:
            self.take_file(Path(file))
        if not files:
            self.editor.give(as_stored(QImage(data.imageData()) if data and data.hasImage() else QImage()))

    def paste(self) -> None:
        attempt(self, partial(self._take_data, QApplication.clipboard().mimeData()))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasUrls() or event.mimeData().hasImage())

    def dropEvent(self, event: QDropEvent) -> None:
        attempt(self, partial(self._take_data, event.mimeData()))

    def _read(self) -> None:
        round_, source, self._refusal = self._round, self._source, ""
        if source:
            options = {"password": self.bar.password.text(), "pages": self.bar.pages.text()}
            self._job.start(lambda on_page: read_solutions(source, round_, on_page=on_page, **options))
        self._edit(Selection(round_))

    def _booklet_read(self, outcome: SolutionBooklet | Refusal) -> None:
        self.bar.end_reading()
        if isinstance(outcome, PdfPasswordNeeded):
            self.bar.ask_for_password()
        if isinstance(outcome, Refusal):
            self._refusal = outcome.message
            self._show_outcome()
        else:
            self._edit(Selection(self.editor.selection.round, outcome))
            self.go.setFocus()

    # The preview

    def _edit(self, selection: Selection) -> None:
        if (old := self._middle.takeAt(0)) and (widget := old.widget()):
            widget.hide()
            widget.deleteLater()
        self.editor = SelectionEditor(selection, solutions.pictures_of(self._desk, selection.round))
        self.editor.changed.connect(self._show_outcome)
        self._middle.addWidget(self.editor)
        self._show_outcome()

    def _show_outcome(self) -> None:
        selection = self.editor.selection
        has_news = selection.picks != Selection(selection.round).picks
        warnings = (
            selection.warnings if has_news or selection.booklet or selection.round.has_solutions else []
        )
        self.problems.show_messages([self._refusal] if self._refusal else [], warnings, [])
        given, marks = len(selection.picks) - len(selection.without_a_picture), len(selection.picks)
        self.summary.setText(tr("Marks with a picture: {given} of {marks}", given=given, marks=marks))
        self.go.setEnabled(has_news and not self._job.is_running)

    # Storing

    def _cut_out(self) -> None:
        selection = copy(self.editor.selection)
        selection.picks = list(selection.picks)  # the editor stays alive meanwhile
        in_background(
            self,
            tr("Cutting out the pictures…"),
            selection.cut_out,
            lambda cut: self._confirm(selection.round, *cut),
        )

    def _confirm(self, round_: Round, chosen: solutions.Solutions, pictures: Mapping[str, bytes]) -> None:
        def store(*, same_solutions: bool) -> None:
            solutions.set_solutions(self._desk, round_, chosen, pictures, same_solutions=same_solutions)
            self._live.notice.emit(tr("The solutions of {round} are saved.", round=round_.name))

        if doubts := solutions.doubts_raised(self._desk.event, round_.id, chosen):
            asking = ReplacingDialog(self, doubts, store)
            asking.accepted.connect(self.accept)
            asking.open()
        else:
            store(same_solutions=False)
            self.accept()


class ReplacingDialog(FormDialog):
    def __init__(self, parent: QWidget, doubts: str, store: Callable[..., None]) -> None:
        super().__init__(parent, tr("Replace solutions after marking?"), tr("Replace"))
        self._store = store
        self.same = tick_box(tr("These are only better pictures of the same solutions"))
        self.form.addRow(Label(doubts, wrap=True))
        self.form.addRow(self.same)

    def apply(self) -> None:
        self._store(same_solutions=self.same.isChecked())


def open_solutions(parent: QWidget, live: LiveEvent, round_id: str, source: Source | None = None) -> None:
    if not any(round_.parts for round_ in live.desk.event.rounds):
        tell(parent, tr("Solutions belong to a round's puzzles. Import or type its list first."))
        return
    dialog = SolutionsDialog(parent, live, round_id)
    dialog.open()
    if source:
        dialog.take(source)
