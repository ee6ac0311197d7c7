"""Adding a puzzle to a round, or changing one."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from ...domain.event import Event
from ...domain.papers import Status
from ...domain.refusal import listed
from ...domain.rounds import Puzzle
from ...domain.text import tidy
from ...language import tr, tr_context
from ...services import rounds
from ...services.desk import Desk
from ...services.rehearsal import rehearse
from ..widgets.basic import Choices, column, field, holder
from ..widgets.dialogs import FormDialog
from ..widgets.rank_moves import Consequences
from .kind_editors import EDITORS, PuzzleEditor
from .parts_editor import PartsEditor


class PuzzleForm(FormDialog):
    """The boxes alone. A subclass says what becomes of the puzzle."""

    def __init__(self, parent: QWidget, puzzle: Puzzle | None) -> None:
        title, verb = (
            (tr("Edit puzzle"), tr_context("verb", "Change")) if puzzle else (tr("Add a puzzle"), tr("Add"))
        )
        super().__init__(parent, title, verb)
        self.widen(620)
        self.old = puzzle
        self.name = field(tr("Name"), puzzle.name if puzzle else "")
        self.label = field(
            tr("Label in the booklet"), puzzle.label if puzzle else "", tr("Optional, such as 2.1")
        )
        self.note = field(tr("Note for markers"), puzzle.note if puzzle else "", tr("Optional"))
        commonest, *others = (make() for make in EDITORS.values())
        self.editors: list[PuzzleEditor] = [commonest, PartsEditor(), *others]
        self.kind = Choices(
            tr("Scored as"), [(tr(editor.title), at) for at, editor in enumerate(self.editors)]
        )
        stack = holder(column(*self.editors))
        self.kind.currentIndexChanged.connect(self._show_editor)
        if puzzle:
            self.kind.setCurrentIndex(next((at for at, e in enumerate(self.editors) if e.load(puzzle)), 0))
        self._show_editor()
        self.form.addRow(tr("Name"), self.name)
        self.form.addRow(tr("Scored as"), self.kind)
        self.form.addRow("", stack)
        self.form.addRow(tr("Note for markers"), self.note)
        self.form.addRow(tr("Label in the booklet"), self.label)
        if puzzle and puzzle.incomplete:
            self.problem.say(tr("To be completed: {why}.", why=puzzle.incomplete.incomplete), "warning")
        self.name.setFocus()

    def _show_editor(self) -> None:
        for editor in self.editors:
            editor.setVisible(editor is self.editor)

    @property
    def editor(self) -> PuzzleEditor:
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
        if not count:
            return ""
        return tr("Papers marked by eye, which the to-do list will ask to be looked at again: {n}.", n=count)

    def _warnings(self, old: Puzzle, new: Puzzle) -> str:
        event, warnings = self._desk.event, []
        lost = {part.key for part in old.parts} - {part.key for part in new.parts}
        if count := event.papers_marked_for(self._round_id, lost):
            warnings.append(tr("Papers that lose a mark for this puzzle: {n}.", n=count))
        if [part.kind for part in old.parts] != [part.kind for part in new.parts]:
            warnings += [self._marked_by_eye(new), not_rescored(event, self._round_id)]
        return " ".join(filter(None, warnings))


def not_rescored(event: Event, round_id: str) -> str:
    """A warning about the papers that a change to a puzzle cannot reach. Empty if there are none."""
    pile = event.pile(round_id)
    totals = [
        str(who) for who in event.entrants(round_id) if who.id in pile and pile[who.id].status is Status.TOTAL
    ]
    if not totals:
        return ""
    return tr("These papers were entered as totals and cannot be rescored: {who}.", who=listed(totals, 12))
