"""A booklet's text beside the puzzles that were understood from it, any of which can be corrected."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, QTimer, Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from ...domain.event import Event
from ...domain.refusal import PdfPasswordNeeded, Refusal
from ...domain.rounds import Puzzle, Round
from ...importers.booklet.reading import Booklet, read_booklet, understand
from ...importers.source import Source
from ...language import tr
from ...reports.lists import puzzles_table
from ...services import imports
from ..setup.list_buttons import ListButtons
from ..setup.puzzle_dialog import PuzzleForm
from ..setup.sum_line import SumLine
from ..widgets.basic import Label, column, row
from ..widgets.table_view import TableView
from ..widgets.theme import font
from .booklet_bar import BookletBar
from .booklet_job import BookletJob, Read, outcome_of
from .round_details import RoundDetailsForm

_TYPING_PAUSE = 400
_LONG_TEXT = 30_000  # characters, which take a tenth of a second
_LINES_ABOVE = 12  # of the cover, that show above its list


class _RowDialog(PuzzleForm):
    def __init__(self, parent: QWidget, puzzle: Puzzle | None, done: Callable[[Puzzle], None]) -> None:
        super().__init__(parent, puzzle)
        self._done = done

    def apply(self) -> None:
        self._done(self.puzzle())


class BookletPane(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.booklet = Booklet("")
        self._source, self._round_number = Source("", ""), 1
        self._problem = ""
        # By the puzzle as it was read, so that a correction outlives an edit elsewhere in the text.
        self._corrections: dict[object, Puzzle | None] = {}
        self._as_read: dict[str, object] = {}
        self.text = QPlainTextEdit()
        self.text.setAccessibleName(tr("The booklet's text"))
        self.text.setFont(font(13))
        self.text.setTabChangesFocus(True)
        self.text.setAcceptDrops(False)
        self.text.setTabStopDistance(36)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE)
        self._pause.timeout.connect(self._read_text)
        self.text.textChanged.connect(self._pause.start)
        self.puzzles = TableView(tr("Puzzles"), lambda *_: self._edit(), sortable=False)
        self.puzzles.select_whole_rows()
        self.puzzles.selectionModel().selectionChanged.connect(self._show_selection)
        add = tr("Add puzzle…")
        self.buttons = ListButtons(
            add, add=self._add, edit=self._edit, move=self._move, remove=self._remove, primary=False
        )
        self.bar, self.details, self.sum = BookletBar(), RoundDetailsForm(), SumLine()
        self.bar.read_again.connect(self._read_source)
        self.bar.portion.activated.connect(self._read_portion)
        self.details.changed.connect(self.changed)
        self._job = BookletJob(self)
        self._job.progressed.connect(self.bar.show_progress)
        self._job.finished.connect(self._take)
        self._lay_out()

    def _lay_out(self) -> None:
        left = column(Label(tr("The text, which you can edit"), bold=True), self.text)
        understood = Label(tr("What was understood"), bold=True)
        right = column(understood, self.details, self.puzzles, self.sum, self.buttons, grow=self.puzzles)
        both = row(left, right, spacing=14)
        both.setStretch(0, 2)
        both.setStretch(1, 3)
        self.setLayout(column(self.bar, both, grow=both))

    # Reading

    @property
    def is_reading(self) -> bool:
        return self._job.is_running

    def begin(self, source: Source, round_number: int) -> None:
        """Of several rounds in the file, the one with this number is read first."""
        self._source, self._round_number = source, round_number
        self.bar.begin(is_pdf=source.is_pdf)
        self._show_text("")
        self._read_source()

    def stop_reading(self) -> None:
        self._job.abandon()

    def _start_afresh(self) -> None:
        self._corrections, self._as_read = {}, {}
        self.booklet = Booklet("")
        self.details.forget_edits()

    def _read_source(self) -> None:
        self._start_afresh()
        source, number = self._source, self._round_number
        password, pages = self.bar.password.text(), self.bar.pages.text()
        self._read(
            lambda on_page: read_booklet(
                source, password=password, pages=pages, round_number=number, on_page=on_page
            ),
            is_long=source.is_pdf or len(source.content) > _LONG_TEXT,
        )

    def _read_text(self) -> None:
        text, portion = self.text.toPlainText(), self.bar.portion.currentData()
        self._read(lambda _: understand(text, portion=portion), is_long=len(text) > _LONG_TEXT)

    def _read_portion(self) -> None:
        self._start_afresh()
        self._read_text()

    def go_to_next_portion(self) -> bool:
        """False after the file's last round."""
        following = self.booklet.portion + 1
        if following >= len(self.booklet.portions):
            return False
        self.bar.portion.setCurrentIndex(following)
        self._read_portion()
        return True

    def finish_typing(self) -> None:
        if self._pause.isActive():
            self._read_text()

    def _read(self, read: Read[Booklet], *, is_long: bool) -> None:
        self._pause.stop()
        self._job.abandon()
        if is_long:
            self._job.start(read)
            self.changed.emit()
        else:
            self._take(outcome_of(read))

    def _take(self, outcome: Booklet | Refusal) -> None:
        is_first_reading = not self.booklet.text
        added = [puzzle for puzzle in self.booklet.puzzles if puzzle.id not in self._as_read]
        self.booklet, self._problem = (
            (Booklet(""), outcome.message) if isinstance(outcome, Refusal) else (outcome, "")
        )
        self.booklet.puzzles = self._with_corrections(self.booklet.puzzles) + added
        self.bar.show_booklet(self.booklet)
        if is_first_reading and self.booklet.text and not self._pause.isActive():
            self._show_text(self.booklet.text)
            self._scroll_to(min(self.booklet.lines.values(), default=1))
        self.changed.emit()
        if isinstance(outcome, PdfPasswordNeeded):
            self.bar.ask_for_password()

    def _with_corrections(self, read: list[Puzzle]) -> list[Puzzle]:
        puzzles, self._as_read = [], {}
        for puzzle in read:
            self._as_read[puzzle.id] = key = (
                puzzle.label,
                puzzle.name,
                tuple(part.kind for part in puzzle.parts),
            )
            if corrected := self._corrections.get(key, puzzle):
                puzzles.append(replace(corrected.with_new_keys(), id=puzzle.id))
        return puzzles

    def _show_text(self, text: str) -> None:
        if text != self.text.toPlainText():
            with QSignalBlocker(self.text):
                self.text.setPlainText(text)

    def _scroll_to(self, line: int) -> None:
        self.text.verticalScrollBar().setValue(
            self.text.document().findBlockByNumber(max(0, line - _LINES_ABOVE)).firstLineNumber()
        )

    # The preview

    def preview(
        self, event: Event, source: Source, round_: Round, *, replace_marks: bool
    ) -> imports.Preview | None:
        """None while the booklet is being read."""
        self.puzzles.show_table(puzzles_table(event, Round(round_.name, tuple(self.booklet.puzzles))))
        self.details.show_cover(round_, self.booklet)
        self._show_selection()
        self.sum.hide()
        if self.is_reading:
            return None
        if self._problem:
            raise Refusal(self._problem)
        preview = imports.preview_puzzles(
            event, source.name, self.booklet, round_, replace=replace_marks, details=self.details.details()
        )
        for planned in preview.plan.rounds:
            self.sum.show_round(planned)
        return preview

    def _chosen(self) -> int | None:
        rows = self.puzzles.selectionModel().selectedRows()
        return rows[0].row() if rows else None

    def _show_selection(self) -> None:
        at = self._chosen()
        self.buttons.show_selection([] if at is None else [at], len(self.booklet.puzzles))
        line = self.booklet.lines.get(self.booklet.puzzles[at].id) if at is not None else None
        if line and not self.text.hasFocus():
            cursor = QTextCursor(self.text.document().findBlockByNumber(line - 1))
            cursor.select(QTextCursor.SelectionType.LineUnderCursor)
            self.text.setTextCursor(cursor)

    def _put(self, start: int, end: int, new: Puzzle | None) -> None:
        for old in self.booklet.puzzles[start:end]:
            if old.id in self._as_read:
                self._corrections[self._as_read[old.id]] = new
        self.booklet.puzzles[start:end] = [new] if new else []
        self.changed.emit()

    def _add(self) -> None:
        at = self._chosen()
        after = len(self.booklet.puzzles) if at is None else at + 1
        _RowDialog(self, None, lambda puzzle: self._put(after, after, puzzle)).open()

    def _edit(self) -> None:
        self.finish_typing()
        if (at := self._chosen()) is not None:
            _RowDialog(self, self.booklet.puzzles[at], lambda puzzle: self._put(at, at + 1, puzzle)).open()

    def _remove(self) -> None:
        if (at := self._chosen()) is not None:
            self._put(at, at + 1, None)

    def _move(self, by: int) -> None:
        if (at := self._chosen()) is not None:
            self.booklet.puzzles.insert(at + by, self.booklet.puzzles.pop(at))
            self.changed.emit()
