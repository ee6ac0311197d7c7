"""Accepting tasks of one kind together, with a reason."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidgetItem, QWidget

from ...domain.refusal import Refusal
from ...domain.text import tidy
from ...language import tr
from ...review.tasks import Task
from ...services import tasks
from ...services.desk import Desk
from ..widgets.basic import Label, TextList, field
from ..widgets.dialogs import FormDialog


class AcceptDialog(FormDialog):
    def __init__(self, parent: QWidget, desk: Desk, offered: Sequence[Task]) -> None:
        super().__init__(parent, tr("Accept as it is: {kind}", kind=offered[0].topic), tr("Accept"))
        self.widen(720)
        self._desk, self._offered = desk, offered
        self.list = TextList(tr("Tasks to accept"))
        for task in offered:
            QListWidgetItem(task.text, self.list).setCheckState(Qt.CheckState.Checked)
        self.reason = field(tr("Reason"), hint=tr("Why these need no fix, for the history"))
        about = tr(
            "The ticked tasks leave the list on every laptop. One comes back if what it is about changes."
        )
        self.form.addRow(Label(about, wrap=True))
        self.form.addRow(self.list)
        self.form.addRow(tr("Reason"), self.reason)
        self.reason.setFocus()

    def apply(self) -> None:
        ticked = [
            t
            for at, t in enumerate(self._offered)
            if self.list.item(at).checkState() == Qt.CheckState.Checked
        ]
        if not ticked:
            raise Refusal(tr("Tick the tasks to accept."))
        tasks.accept(self._desk, ticked, tidy(self.reason.text()))
