"""Adding a puzzle to a round, or changing one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QLineEdit, QWidget

from ...domain.event import Event
from ...domain.papers import Status
from ...domain.refusal import listed
from ...domain.rounds import Puzzle
from ...domain.text import tidy
from ...services import rounds
from ...services.desk import Desk
from ...services.rehearsal import rehearse
from ..widgets.basic import Choices, column, field, holder
from ..widgets.dialogs import FormDialog
from ..widgets.rank_moves import Consequences
from .kind_editors import AnswerKeyEditor, Editor, ItemsEditor, JudgedEditor, RankedEditor, WholeEditor
from .parts_editor import PartsEditor

_EDITORS: tuple[Callable[[], Editor], ...] = (
    *(WholeEditor, PartsEditor, ItemsEditor),
    *(RankedEditor, AnswerKeyEditor, JudgedEditor),
)


class PuzzleForm(FormDialog):
    def __init__(self, parent: QWidget, puzzle: Puzzle | None) -> None:
        title, verb = (
            (parent.tr("Edit puzzle"), parent.tr("Change"))
            if puzzle
            else (parent.tr("Add a puzzle"), parent.tr("Add"))
        )
        super().__init__(parent, title, verb)
        self.widen(620)
        self.old = puzzle
        self.name = field(self.tr("Name"), puzzle.name if puzzle else "")
        self.label = field(
            self.tr("Label in the booklet"), puzzle.label if puzzle else "", self.tr("Optional, such as 2.1")
        )
        self.note = field(self.tr("Note for markers"), puzzle.note if puzzle else "", self.tr("Optional"))
        self.editors = [make() for make in _EDITORS]
        self.kind = Choices(
            self.tr("Scored as"), [(editor.title, at) for at, editor in enumerate(self.editors)]
        )
        stack = holder(column(*self.editors))
        self.kind.currentIndexChanged.connect(self._show_editor)
        if puzzle:
            self.kind.setCurrentIndex(next((at for at, e in enumerate(self.editors) if e.load(puzzle)), 0))
        self._show_editor()
        self.form.addRow(self.tr("Name"), self.name)
        self.form.addRow(self.tr("Scored as"), self.kind)
        self.form.addRow("", stack)
        self.form.addRow(self.tr("Note for markers"), self.note)
        self.form.addRow(self.tr("Label in the booklet"), self.label)
        if puzzle and puzzle.incomplete:
            self.problem.say(
                self.tr("To be completed: {why}.").format(why=puzzle.incomplete.incomplete), "warning"
            )
        self.name.setFocus()

    def _show_editor(self) -> None:
        for editor in self.editors:
            editor.setVisible(editor is self.editor)

    @property
    def editor(self) -> Editor:
        return self.editors[self.kind.currentIndex()]

    def puzzle(self) -> Puzzle:
        name, note, label = (tidy(box.text()) for box in (self.name, self.note, self.label))
        made = Puzzle(name, self.editor.parts(self.old), note, label=label)
        return replace(made, id=self.old.id, void=self.old.void) if self.old else made


class PuzzleDialog(PuzzleForm):
    def __init__(self, parent: QWidget, desk: Desk, round_id: str, puzzle: Puzzle | None = None) -> None:
        super().__init__(parent, puzzle)
        self._desk, self._round_id = desk, round_id
        self.consequences = Consequences(self, desk)
        if puzzle is None:
            self.offer_another(self.name, self._clear)

    def _clear(self) -> None:
        for box in self.findChildren(QLineEdit):
            box.clear()

    def apply(self) -> None:
        puzzle = self.puzzle()
        if self.old is None:
            # Every line of the form is used again for the next puzzle, so the parts need keys of their own.
            rounds.add_puzzle(self._desk, self._round_id, puzzle.with_new_keys())
        else:
            change = partial(rounds.change_puzzle, round_id=self._round_id, puzzle=puzzle, seen=self.old)
            self.consequences.carry_out(change, self._warnings(self.old, puzzle))

    def _marked_by_eye(self, new: Puzzle) -> str:
        after = rehearse(
            self._desk, partial(rounds.change_puzzle, round_id=self._round_id, puzzle=new, seen=self.old)
        )
        outdated = after.rounds[self._round_id].to_look_at_again.values()
        count = sum(any(part.puzzle.id == new.id for part in parts) for parts in outdated)
        text = self.tr("Papers marked by eye, which the to-do list will ask to be looked at again: {n}.")
        return text.format(n=count) if count else ""

    def _warnings(self, old: Puzzle, new: Puzzle) -> str:
        event, warnings = self._desk.event, []
        lost = {part.key for part in old.parts} - {part.key for part in new.parts}
        if count := event.papers_marked_for(self._round_id, lost):
            warnings.append(self.tr("Papers that lose a mark for this puzzle: {n}.").format(n=count))
        if [part.kind for part in old.parts] != [part.kind for part in new.parts]:
            warnings += [self._marked_by_eye(new), not_rescored(event, self._round_id)]
        return " ".join(filter(None, warnings))


def not_rescored(event: Event, round_id: str) -> str:
    pile = event.pile(round_id)
    totals = [
        str(who) for who in event.entrants(round_id) if who.id in pile and pile[who.id].status is Status.TOTAL
    ]
    text = QCoreApplication.translate(
        "PuzzleDialog", "These papers were entered as totals and cannot be rescored: {who}."
    )
    return text.format(who=listed(totals, 12)) * bool(totals)
