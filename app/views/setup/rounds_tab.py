"""The rounds, and beside them the chosen round's puzzles with their sum."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from ...domain.rounds import Puzzle, Round
from ...domain.text import dotted
from ...reports.lists import puzzles_table
from ...services import rounds
from ..dialogs import attempt
from ..live import LiveEvent, Page
from ..rank_moves import ChangeDialog
from ..table_view import TableView
from ..theme import round_colour
from ..widgets import Label, OneLine, button, column, holder, row
from .list_buttons import ListButtons
from .puzzle_dialog import PuzzleDialog, not_rescored
from .round_dialog import RoundDialog
from .sum_line import SumLine

_ID = Qt.ItemDataRole.UserRole


class RoundsTab(Page):
    def __init__(self, live: LiveEvent, import_booklet: Callable[[str], None]) -> None:
        super().__init__(live)
        self._round_id = ""
        self.list = QListWidget()
        self.list.setAccessibleName(self.tr("Rounds"))
        self.list.setSpacing(3)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.currentItemChanged.connect(self._round_chosen)
        self.list.itemActivated.connect(self._edit_round)
        self.round_buttons = ListButtons(
            self.tr("Add round…"),
            add=self._add_round,
            edit=self._edit_round,
            move=self._move_round,
            remove=self._remove_round,
        )
        self.puzzles = TableView(self.tr("Puzzles"), lambda *_: self._edit_puzzle(), sortable=False)
        self.puzzles.select_whole_rows()
        self.puzzles.empty_text = self.tr("No puzzle list: this round takes one total for each paper.")
        self.puzzles.selectionModel().selectionChanged.connect(self._show_puzzle_buttons)
        self.puzzle_buttons = ListButtons(
            self.tr("Add puzzle…"),
            add=lambda: PuzzleDialog(self, self.desk, self._round_id).open(),
            edit=self._edit_puzzle,
            move=self._move_puzzle,
            remove=self._remove_puzzle,
        )
        self._title = OneLine("", 20, bold=True)
        self._about = OneLine(tone="quiet")
        self.sum = SumLine()
        self._void = button(self.tr("Void…"), self._void_puzzle)
        self.puzzle_buttons.line.insertWidget(self.puzzle_buttons.line.count() - 1, self._void)
        self.puzzle_buttons.line.addWidget(
            button(self.tr("Import from its booklet…"), lambda: import_booklet(self._round_id))
        )
        heading = column(self._title, self._about, spacing=0)
        self._right = holder(column(heading, self.puzzles, self.sum, self.puzzle_buttons, grow=self.puzzles))
        self._no_rounds = Label(
            self.tr("No rounds yet. Drop a booklet here, or add a round on the left."), 16, tone="quiet"
        )
        self._no_rounds.setAlignment(Qt.AlignmentFlag.AlignCenter)
        left = holder(column(self.list, self.round_buttons))
        left.setFixedWidth(390)
        either = column(self._right, self._no_rounds)
        self.setLayout(row(left, either, spacing=16, margin=12, grow=either))

    @property
    def _round(self) -> Round:
        return self.desk.event.round(self._round_id)

    def show_round(self, round_id: str) -> None:
        self._round_id = round_id
        self.reload()

    def reload(self) -> None:
        event = self.desk.event
        if not event.has_round(self._round_id):
            self._round_id = event.rounds[0].id if event.rounds else ""
        self.list.blockSignals(True)
        self.list.clear()
        for position, round_ in enumerate(event.rounds, 1):
            swatch = QPixmap(14, 14)
            swatch.fill(round_colour(position))
            icon = QIcon(swatch)
            icon.addPixmap(swatch, QIcon.Mode.Selected)
            item = QListWidgetItem(
                icon, "⚠ " * bool(round_.warnings) + dotted(round_.name, round_.author), self.list
            )
            item.setData(_ID, round_.id)
            if round_.id == self._round_id:
                self.list.setCurrentItem(item)
        self.list.blockSignals(False)
        self._show_puzzles()

    def _round_chosen(self, item: QListWidgetItem | None) -> None:
        if item:
            self._round_id = item.data(_ID)
            self._show_puzzles()

    def _show_puzzles(self) -> None:
        self._right.setVisible(bool(self._round_id))
        self._no_rounds.setVisible(not self._round_id)
        self.round_buttons.show_selection([self.list.currentRow()] * bool(self._round_id), self.list.count())
        if self._round_id:
            table = puzzles_table(self.desk.event, self._round)
            self._title.setText(self._round.name)
            self._about.setText(
                dotted(table.subtitle, self.tr("team round") * self._round.team, self._round.terms)
            )
            self.puzzles.show_table(table)
            self.sum.show_round(self._round)
            self._show_puzzle_buttons()

    def _show_puzzle_buttons(self) -> None:
        positions = [index.row() for index in self.puzzles.selectionModel().selectedRows()]
        self.puzzle_buttons.show_selection(positions, self.puzzles.table_model.rowCount())
        self._void.setEnabled(bool(positions))
        self._void.setText(
            self.tr("Count it again…")
            if any(p.void for p in self.puzzles.selected(Puzzle))
            else self.tr("Void…")
        )

    def _add_round(self) -> None:
        dialog = RoundDialog(self, self.desk)
        dialog.accepted.connect(partial(self.show_round, dialog.round.id))
        dialog.open()

    def _edit_round(self) -> None:
        RoundDialog(self, self.desk, self._round).open()

    def _move_round(self, by: int) -> None:
        attempt(self, partial(rounds.move_round, self.desk, self._round, by))

    def _remove_round(self) -> None:
        round_ = self._round
        detail = self.tr("Papers that go with it: {n}. Undo brings everything back.").format(
            n=len(self.desk.event.pile(round_.id))
        )
        words = self.tr("Remove {round}?").format(round=round_.name), detail, self.tr("Remove")
        ChangeDialog(self, self.desk, words, partial(rounds.remove_round, round_=round_)).open()

    def _edit_puzzle(self) -> None:
        for puzzle in self.puzzles.selected(Puzzle):
            PuzzleDialog(self, self.desk, self._round_id, puzzle).open()

    def _void_puzzle(self) -> None:
        for puzzle in self.puzzles.selected(Puzzle):
            question, detail, verb = (
                (
                    self.tr("Count {puzzle} again?"),
                    self.tr("Its marks earn their points again."),
                    self.tr("Count it"),
                )
                if puzzle.void
                else (
                    self.tr("Void {puzzle}?"),
                    self.tr("It earns nothing for anyone, and keeps its marks."),
                    self.tr("Void"),
                )
            )
            words = (
                question.format(puzzle=puzzle.name),
                f"{detail} {not_rescored(self.desk.event, self._round_id)}",
                verb,
            )
            ChangeDialog(
                self,
                self.desk,
                words,
                partial(rounds.set_void, round_id=self._round_id, puzzle=puzzle, void=not puzzle.void),
            ).open()

    def _move_puzzle(self, by: int) -> None:
        for puzzle in self.puzzles.selected(Puzzle):
            attempt(self, partial(rounds.move_puzzle, self.desk, self._round_id, puzzle, by))

    def _remove_puzzle(self) -> None:
        for puzzle in self.puzzles.selected(Puzzle):
            marked = self.desk.event.papers_marked_for(self._round_id, {part.key for part in puzzle.parts})
            detail = self.tr("Papers that have a mark for it: {n}. Undo brings everything back.").format(
                n=marked
            )
            words = self.tr("Remove {puzzle}?").format(puzzle=puzzle.name), detail, self.tr("Remove")
            ChangeDialog(
                self, self.desk, words, partial(rounds.remove_puzzle, round_id=self._round_id, puzzle=puzzle)
            ).open()
