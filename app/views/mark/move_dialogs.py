"""Putting right papers that were entered for the wrong competitor or round."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidgetItem, QWidget

from ... import search
from ...domain.papers import Paper, Status
from ...domain.refusal import Refusal
from ...domain.text import join_with_dots
from ...language import tr, tr_count
from ...marking.pile import newest_first
from ...services import papers
from ...services.desk import Desk
from ..widgets.basic import STRETCH, Choices, Label, TextList, button, row
from ..widgets.choices import round_choices
from ..widgets.person_picker import PersonPicker
from ..widgets.rank_moves import Change, ChangeForm
from .lookups import paper_text


class GivePaperDialog(ChangeForm):
    def __init__(self, parent: QWidget, desk: Desk, paper: Paper) -> None:
        owner = desk.event.competitor(paper.entrant_id)
        super().__init__(parent, desk, tr("Move the paper of {who}", who=owner), tr("Move"))
        self._paper, self._owner = paper, owner
        self.target = PersonPicker(
            tr("It belongs to"), lambda query: search.find_entrants(desk.event, paper.round_id, query)
        )
        self.target.changed.connect(self._preview)
        self.form.addRow(tr("It belongs to"), self.target)
        self._other: Paper | None = None  # the one that the notice says it will be swapped with
        self.swap_notice = Label(wrap=True)
        self.swap_notice.hide()
        self.form.addRow(self.swap_notice)
        self.target.setFocus()

    def _paper_of_target(self) -> Paper | None:
        who = self.target.person
        return self.desk.event.paper(self._paper.round_id, who.id) if who else None

    def _giving(self) -> Change:
        if self._other:
            return partial(papers.swap_papers, one=self._paper, other=self._other)
        return partial(papers.give_paper_to, paper=self._paper, entrant_id=self.target.chosen().id)

    def _preview(self) -> None:
        self._other = other = self._paper_of_target()
        notice = ""
        if other and other.id != self._paper.id:
            saved = paper_text(self.desk.results.rounds[other.round_id], other.entrant_id)
            notice = tr(
                "{who} has a paper already ({score}). The two will be swapped, and that one goes to {owner}.",
                who=self.target.chosen(),
                score=saved,
                owner=self._owner,
            )
        self.swap_notice.say(notice, "warning")
        self.main_button.setText(tr("Swap") if notice else tr("Move"))
        if self.target.person:
            self.try_to(lambda: self.consequences.preview(self._giving()))

    def apply(self) -> None:
        self.carry_out(self._giving())
        names = {"owner": self._owner, "who": self.target.chosen()}
        self.outcome = (
            tr("Swapped the papers of {owner} and {who}", **names)
            if self._other
            else tr("Moved the paper of {owner} to {who}", **names)
        )


class MovePileDialog(ChangeForm):
    def __init__(self, parent: QWidget, desk: Desk, round_id: str, ticked: str = "") -> None:
        event, result = desk.event, desk.results.rounds[round_id]
        super().__init__(
            parent,
            desk,
            tr("Move papers out of {round}", round=result.round.name),
            tr("Move"),
        )
        self._round = result.round
        people = [
            who for who in newest_first(event, round_id) if result.pile[who.id].status is not Status.SAT_OUT
        ]
        self._papers = [result.pile[who.id] for who in people]
        self.list = TextList(tr("Papers"))
        for who, paper in zip(people, self._papers, strict=True):
            item = QListWidgetItem(
                join_with_dots(str(who), paper_text(result, who.id), str(paper.entered)), self.list
            )
            item.setCheckState(Qt.CheckState.Checked if who.id == ticked else Qt.CheckState.Unchecked)
        others = [choice for choice in round_choices(event) if choice[1] != round_id]
        self.target = Choices(tr("They belong to"), [(tr("Choose a round"), ""), *others])
        hint = Label(tr("Tick the papers to move. The last entered is on top."), tone="quiet")
        self.form.addRow(row(hint, STRETCH, button(tr("Tick all"), self.tick_all)))
        self.form.addRow(self.list)
        self.form.addRow(tr("They belong to"), self.target)

    def tick_all(self) -> None:
        for at in range(self.list.count()):
            self.list.item(at).setCheckState(Qt.CheckState.Checked)

    def apply(self) -> None:
        chosen = [
            p for at, p in enumerate(self._papers) if self.list.item(at).checkState() is Qt.CheckState.Checked
        ]
        if not chosen or not self.target.currentData():
            raise Refusal(tr("Tick at least one paper, and choose its round."))
        target = self.desk.event.round(self.target.currentData())
        loses_marks = any(paper.marks for paper in chosen) and not papers.marks_carry_over(
            self._round, target
        )
        warning = (
            tr("That round has other puzzles, so only the handwritten totals will move.")
            if loses_marks
            else ""
        )
        self.carry_out(lambda desk: papers.move_to_round(desk, chosen, target.id), warning)
        self.outcome = tr_count(
            "Moved {n} paper to {round}", "Moved {n} papers to {round}", len(chosen), round=target.name
        )
