"""One round's puzzles, with their sum."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ...domain.rounds import Puzzle, Round
from ...domain.text import join_with_dots
from ...language import tr, tr_context
from ...reports.lists import puzzles_table
from ...services import rounds
from ...services.desk import Desk
from ..widgets.basic import OneLine, button, column, row
from ..widgets.dialogs import attempt
from ..widgets.rank_moves import ChangeDialog
from ..widgets.table_view import TableView
from .list_buttons import ListButtons
from .puzzle_dialog import PuzzleDialog, not_rescored
from .sum_line import SumLine


class PuzzlesPanel(QWidget):
    solutions_wanted = Signal(str)  # with the round's id

    def __init__(self, desk: Desk, import_booklet: Callable[[str], None]) -> None:
        super().__init__()
        self._desk, self.round_id = desk, ""
        self.table = TableView(tr("Puzzles"), lambda *_: self._edit(), sortable=False)
        self.table.select_whole_rows()
        self.table.empty_text = tr("No puzzle list: this round takes one total for each paper.")
        self.table.selectionModel().selectionChanged.connect(self._show_buttons)
        self.buttons = ListButtons(
            tr("Add puzzle…"), add=self._add, edit=self._edit, move=self._move, remove=self._remove
        )
        self._title, self._about, self.sum = OneLine("", 20, bold=True), OneLine(tone="quiet"), SumLine()
        self._void = button(tr("Void…"), self._toggle_void)
        self.buttons.line.insertWidget(self.buttons.line.count() - 1, self._void)
        self.buttons.line.addWidget(
            button(tr("Import from its booklet…"), lambda: import_booklet(self.round_id))
        )
        self._solutions = button(tr("Solutions…"), lambda: self.solutions_wanted.emit(self.round_id))
        words = column(self._title, self._about, spacing=0)
        heading = row(words, self._solutions, grow=words)
        self.setLayout(column(heading, self.table, self.sum, self.buttons, grow=self.table))

    def show_round(self, round_: Round) -> None:
        self.round_id, table = round_.id, puzzles_table(self._desk.event, round_)
        self._title.setText(round_.name)
        team = tr("team round") if round_.team else ""
        self._about.setText(join_with_dots(table.subtitle, team, round_.terms))
        self._solutions.setVisible(bool(round_.parts))
        self.table.show_table(table)
        self.sum.show_round(round_)
        self._show_buttons()

    def _show_buttons(self) -> None:
        positions = [index.row() for index in self.table.selectionModel().selectedRows()]
        self.buttons.show_selection(positions, self.table.table_model.rowCount())
        is_void = any(puzzle.void for puzzle in self.table.selected(Puzzle))
        self._void.setEnabled(bool(positions))
        self._void.setText(tr("Count it again…") if is_void else tr("Void…"))

    def _add(self) -> None:
        PuzzleDialog(self, self._desk, self.round_id).open()

    def _edit(self) -> None:
        for puzzle in self.table.selected(Puzzle):
            PuzzleDialog(self, self._desk, self.round_id, puzzle).open()

    def _move(self, by: int) -> None:
        for puzzle in self.table.selected(Puzzle):
            attempt(self, partial(rounds.move_puzzle, self._desk, self.round_id, puzzle, by))

    def _toggle_void(self) -> None:
        for puzzle in self.table.selected(Puzzle):
            if puzzle.void:
                question, verb = tr("Count {puzzle} again?", puzzle=puzzle.name), tr("Count it")
                detail = tr("Its marks earn their points again.")
            else:
                question, verb = tr("Void {puzzle}?", puzzle=puzzle.name), tr_context("verb", "Void")
                detail = tr("It earns nothing for anyone, and keeps its marks.")
            detail += f" {not_rescored(self._desk.event, self.round_id)}"
            change = partial(rounds.set_void, round_id=self.round_id, puzzle=puzzle, void=not puzzle.void)
            ChangeDialog(self, self._desk, (question, detail, verb), change).open()

    def _remove(self) -> None:
        for puzzle in self.table.selected(Puzzle):
            marked = self._desk.event.papers_marked_for(self.round_id, {part.key for part in puzzle.parts})
            question = tr("Remove {puzzle}?", puzzle=puzzle.name)
            detail = tr("Papers that have a mark for it: {n}. Undo brings everything back.", n=marked)
            change = partial(rounds.remove_puzzle, round_id=self.round_id, puzzle=puzzle)
            words = question, detail, tr("Remove")
            ChangeDialog(self, self._desk, words, change).open()
