"""Putting right papers that were entered for the wrong competitor or round."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from ...domain.papers import Paper, Status
from ...domain.refusal import Refusal
from ...reports.people import dotted
from ...services import papers
from ...services.desk import Desk
from ..dialogs import FormDialog
from ..widgets import STRETCH, Choices, Label, button, row
from .lookups import newest_first, paper_text


class GivePaperDialog(FormDialog):
    def __init__(self, parent: QWidget, desk: Desk, paper: Paper) -> None:
        owner = desk.event.competitor(paper.entrant_id)
        super().__init__(parent, parent.tr("Move the paper of {who}").format(who=owner), parent.tr("Move"))
        self._desk, self._paper = desk, paper
        others = [
            (dotted(f"{c.number}  {c.name}", c.country), c.id) for c in desk.event.roster if c.id != owner.id
        ]
        self.target = Choices(
            self.tr("It belongs to"), [(self.tr("Choose, or type the number"), ""), *others]
        )
        self.form.addRow(self.tr("It belongs to"), self.target)
        self.target.setFocus()

    def apply(self) -> None:
        if not self.target.currentData():
            raise Refusal(self.tr("Choose whose paper it is."))
        papers.give_paper_to(self._desk, self._paper, self.target.currentData())


class MovePileDialog(FormDialog):
    def __init__(self, parent: QWidget, desk: Desk, round_id: str, ticked: str = "") -> None:
        event, result = desk.event, desk.results.rounds[round_id]
        super().__init__(
            parent, parent.tr("Move papers out of {round}").format(round=result.round.name), parent.tr("Move")
        )
        self._desk, self._round = desk, result.round
        people = [
            who for who in newest_first(event, round_id) if result.pile[who.id].status is not Status.SAT_OUT
        ]
        self._papers = [result.pile[who.id] for who in people]
        self.list = QListWidget()
        self.list.setAccessibleName(self.tr("Papers"))
        for who, paper in zip(people, self._papers, strict=True):
            item = QListWidgetItem(
                dotted(str(who), paper_text(result, who.id), str(paper.entered)), self.list
            )
            item.setCheckState(Qt.CheckState.Checked if who.id == ticked else Qt.CheckState.Unchecked)
        others = [(dotted(r.name, r.author), r.id) for r in event.rounds if r.id != round_id]
        self.target = Choices(self.tr("They belong to"), [(self.tr("Choose a round"), ""), *others])
        hint = Label(self.tr("Tick the papers to move. The last entered is on top."), tone="quiet")
        self.form.addRow(row(hint, STRETCH, button(self.tr("Tick all"), self.tick_all)))
        self.form.addRow(self.list)
        self.form.addRow(self.tr("They belong to"), self.target)

    def tick_all(self) -> None:
        for at in range(self.list.count()):
            self.list.item(at).setCheckState(Qt.CheckState.Checked)

    def apply(self) -> None:
        chosen = [
            p for at, p in enumerate(self._papers) if self.list.item(at).checkState() is Qt.CheckState.Checked
        ]
        if not chosen or not self.target.currentData():
            raise Refusal(self.tr("Tick at least one paper, and choose its round."))
        target = self._desk.event.round(self.target.currentData())
        if any(paper.marks for paper in chosen) and not papers.marks_carry_over(self._round, target):
            self.warn_once(self.tr("That round has other puzzles, so only the handwritten totals will move."))
        papers.move_to_round(self._desk, chosen, target.id)
