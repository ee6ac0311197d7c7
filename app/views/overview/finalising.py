"""Making a round or the event final, and reopening it."""

from PySide6.QtWidgets import QWidget

from ...domain.text import tidy
from ...language import tr
from ...services import finalising
from ..widgets.basic import Label, TextList, field
from ..widgets.dialogs import FormDialog
from ..widgets.live_event import LiveEvent


class FinaliseDialog(FormDialog):
    def __init__(self, parent: QWidget, live: LiveEvent, round_id: str) -> None:
        name = finalising.name_of(live.desk.event, round_id)
        super().__init__(parent, tr("Finalise {name}", name=name), tr("Finalise"))
        self.widen(680)
        self._live, self._round_id = live, round_id
        self._state, self.list = Label(wrap=True), TextList(tr("Still open"))
        self.form.addRow(
            Label(
                tr("Its sheets will say FINAL, and no score can change until it is reopened with a reason."),
                wrap=True,
            )
        )
        self.form.addRow(self._state)
        self.form.addRow(self.list)
        self._shown = self._show_open()

    def _show_open(self) -> list[str]:
        open_tasks = finalising.still_open(self._live.desk, self._round_id, self._live.drafts.papers())
        lines = list(map(str, open_tasks))
        open_ = tr("⚠ Still open: {n}. Finalising accepts these as they are.", n=len(lines))
        self._state.say(open_ if lines else tr("✓ Nothing is open."), "warning" if lines else "good")
        if any(task.conflict for task in open_tasks):
            self._state.say(tr("✗ Settle the conflicts first, from the to-do list."), "bad")
            self.main_button.setEnabled(False)
        self.list.clear()
        self.list.addItems(lines)
        self.list.setVisible(bool(lines))
        return lines

    def apply(self) -> None:
        seen, self._shown = self._shown, self._show_open()
        if not set(self._shown) <= set(seen):
            self.warn(tr("The list has changed meanwhile."))
        finalising.finalise(self._live.desk, self._round_id)
        self._live.backups.hurry()


class ReopenDialog(FormDialog):
    def __init__(self, parent: QWidget, live: LiveEvent, round_id: str) -> None:
        super().__init__(
            parent,
            tr("Reopen {name}", name=finalising.name_of(live.desk.event, round_id)),
            tr("Reopen"),
        )
        self._desk, self._round_id = live.desk, round_id
        self.reason = field(tr("Reason"), hint=tr("What has to change"))
        self.form.addRow(tr("Reason"), self.reason)
        self.reason.setFocus()

    def apply(self) -> None:
        finalising.reopen(self._desk, self._round_id, tidy(self.reason.text()))
