"""Adjusting a saved paper, and going back to an earlier version of it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ...domain.papers import Paper, describe, digest_of
from ...domain.refusal import Refusal, listed
from ...domain.text import join_with_dots, tidy
from ...language import tr
from ...services import history, papers
from ...services.desk import Desk
from ...services.history import PaperVersion
from ..setup.fields import points_in, points_text
from ..widgets.basic import Label, TextList, field
from ..widgets.rank_moves import Change, ChangeForm


class AdjustDialog(ChangeForm):
    def __init__(self, parent: QWidget, desk: Desk, paper: Paper) -> None:
        whose = desk.event.whose(paper.round_id, paper.entrant_id)
        super().__init__(parent, desk, tr("Adjust {paper}", paper=whose), tr("Adjust"))
        self.outcome = tr("Adjusted the paper of {whose}", whose=whose)
        self._paper, old = paper, paper.adjustment
        self.points = field(
            tr("Points"),
            points_text(old.points if old else None),
            tr("Such as 10 or -10; 0 takes it away"),
        )
        self.why = field(tr("Reason"), old.reason if old else "", tr("Printed on the competitor's slip"))
        self.consequences.reason.hide()
        for box in self.points, self.why:
            self.form.addRow(box.accessibleName(), box)
        self.points.setFocus()

    def apply(self) -> None:
        points, reason = points_in(self.points), tidy(self.why.text())
        self.carry_out(lambda desk: papers.adjust_paper(desk, self._paper, points, reason))


class VersionsDialog(ChangeForm):
    def __init__(self, parent: QWidget, desk: Desk, round_id: str, entrant_id: str) -> None:
        whose = desk.event.whose(round_id, entrant_id)
        title = tr("Versions of {paper}", paper=whose)
        super().__init__(parent, desk, title, tr("Restore"))
        self.widen(720)
        self.outcome = tr("Restored an earlier paper of {whose}", whose=whose)
        self._seen = digest_of(desk.event.paper(round_id, entrant_id))
        self._versions = history.paper_versions(desk, round_id, entrant_id)
        self.list = TextList(tr("Versions"))
        self.list.addItems([self._text(version) for version in self._versions])
        self.list.currentRowChanged.connect(
            lambda: self.try_to(lambda: self.consequences.preview(self._restoring()))
        )
        self.form.addRow(Label(tr("The newest is on top. Restoring keeps every version."), tone="quiet"))
        self.form.addRow(self.list)
        self.list.setFocus()

    def _text(self, version: PaperVersion) -> str:
        paper, command = version.paper, version.command
        round_ = self.desk.event.round(paper.round_id)
        now = self.desk.event.paper(paper.round_id, paper.entrant_id)
        differences = [
            tr("puzzle {label} {mark}", label=part.label, mark=part.kind.in_words(paper.marks.get(part.key)))
            for part in round_.parts
            if now and paper.marks and paper.marks.get(part.key) != now.marks.get(part.key)
        ]
        what = describe(paper, round_).capitalize()
        return join_with_dots(
            what, str(paper.adjustment or ""), str(command.stamp), command.reason, listed(differences, 6)
        )

    def _restoring(self) -> Change:
        if self.list.currentRow() < 0:
            raise Refusal(tr("Choose a version."))
        return partial(
            papers.restore_paper, version=self._versions[self.list.currentRow()].paper, seen=self._seen
        )

    def apply(self) -> None:
        self.carry_out(self._restoring())
