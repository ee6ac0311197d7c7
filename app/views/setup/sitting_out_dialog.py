"""Which round some competitors sit out."""

from PySide6.QtWidgets import QWidget

from ...domain.competitors import Competitor
from ...domain.refusal import listed
from ...language import tr, tr_context
from ...services import timetable
from ...services.desk import Desk
from ..widgets.basic import Choices, Label
from ..widgets.choices import round_choices
from ..widgets.dialogs import FormDialog

_SHARE_OUT = "share out"


class SittingOutDialog(FormDialog):
    def __init__(self, parent: QWidget, desk: Desk, people: list[Competitor]) -> None:
        super().__init__(parent, tr("Which round do they sit out?"), tr_context("verb", "Change"))
        self._desk, self._ids = desk, [who.id for who in people]
        rounds = [choice for choice in round_choices(desk.event) if not desk.event.round(choice[1]).team]
        choices = [*rounds, (tr_context("round", "None"), "")]
        if len(people) > 1:
            choices.insert(0, (tr("Share the rounds out evenly among those who have none"), _SHARE_OUT))
        self.round = Choices(tr("Sits out"), choices)
        self.form.addRow(Label(listed([who.name for who in people]), tone="quiet", wrap=True))
        self.form.addRow(tr("Sits out"), self.round)
        self.round.setFocus()

    def apply(self) -> None:
        if self.round.currentData() == _SHARE_OUT:
            timetable.share_out_sitting_out(self._desk, self._ids)
        else:
            timetable.set_sitting_out(self._desk, self._ids, self.round.currentData())
