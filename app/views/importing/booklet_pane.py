"""A booklet's text beside the puzzles that were understood from it, any of which can be corrected."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from ...domain.event import Event
from ...domain.refusal import Refusal
from ...domain.rounds import Puzzle, Round
from ...importers.booklet.reading import Booklet, read_booklet, understand
from ...importers.source import Source
from ...reports.lists import puzzles_table
from ...services import imports
from ..setup.fields import optional_points_in, points_text
from ..setup.list_buttons import ListButtons
from ..setup.puzzle_dialog import PuzzleForm
from ..setup.sum_line import SumLine
from ..table_view import TableView
from ..theme import font
from ..widgets import Label, column, field, row

_TYPING_PAUSE = 400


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
        self._problem = ""
        # By the puzzle as it was read, so that a correction outlives an edit elsewhere in the text.
        self._corrections: dict[object, Puzzle | None] = {}
        self._as_read: dict[str, object] = {}
        self.text = QPlainTextEdit()
        self.text.setAccessibleName(self.tr("The booklet's text"))
        self.text.setFont(font(13))
        self.text.setTabChangesFocus(True)
        self.text.setAcceptDrops(False)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE)
        self._pause.timeout.connect(self._read_again)
        self.text.textChanged.connect(self._pause.start)
        self.puzzles = TableView(self.tr("Puzzles"), lambda *_: self._edit(), sortable=False)
        self.puzzles.select_whole_rows()
        self.puzzles.selectionModel().selectionChanged.connect(self._show_selection)
        add = self.tr("Add puzzle…")
        self.buttons = ListButtons(
            add, add=self._add, edit=self._edit, move=self._move, remove=self._remove, primary=False
        )
        self.total, self.sum = field(self.tr("Stated total")), SumLine()
        self.total.setFixedWidth(80)
        self.total.textEdited.connect(self.changed)
        for piece in Label(self.tr("Stated total")), self.total:
            self.buttons.line.addWidget(piece)
        left = column(Label(self.tr("The text, which you can edit"), bold=True), self.text)
        right = column(Label(self.tr("What was understood"), bold=True), self.puzzles, self.sum, self.buttons)
        both = row(left, right, spacing=14)
        both.setStretch(0, 2)
        both.setStretch(1, 3)
        self.setLayout(both)

    def begin(self, source: Source) -> None:
        self._corrections, self._as_read = {}, {}
        self.booklet = Booklet("")
        self.total.setText("")  # clear() would count as the user's own edit
        self._take(lambda: read_booklet(source))
        self.text.setPlainText(self.booklet.text)
        self._pause.stop()

    def finish_typing(self) -> None:
        if self._pause.isActive():
            self._pause.stop()
            self._read_again()

    def _read_again(self) -> None:
        self._take(lambda: understand(self.text.toPlainText()))
        self.changed.emit()

    def _take(self, read: Callable[[], Booklet]) -> None:
        added = [puzzle for puzzle in self.booklet.puzzles if puzzle.id not in self._as_read]
        try:
            self.booklet, self._problem = read(), ""
        except Refusal as refusal:
            self.booklet, self._problem = Booklet(""), str(refusal)
        puzzles, self._as_read = [], {}
        for puzzle in self.booklet.puzzles:
            self._as_read[puzzle.id] = key = puzzle.name, tuple(part.kind for part in puzzle.parts)
            if corrected := self._corrections.get(key, puzzle):
                puzzles.append(replace(corrected.with_new_keys(), id=puzzle.id))
        self.booklet.puzzles = puzzles + added
        if not self.total.isModified():
            self.total.setText(points_text(self.booklet.stated_total))

    def preview(self, event: Event, source: Source, round_: Round, *, replace_marks: bool) -> imports.Preview:
        self.puzzles.show_table(puzzles_table(event, Round(round_.name, tuple(self.booklet.puzzles))))
        self._show_selection()
        self.sum.hide()
        if self._problem:
            raise Refusal(self._problem)
        booklet = replace(self.booklet, stated_total=optional_points_in(self.total))
        preview = imports.preview_puzzles(event, source.name, booklet, round_, replace=replace_marks)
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
