"""Adding a round, or changing its details."""

from dataclasses import replace
from datetime import timedelta

from PySide6.QtWidgets import QCheckBox, QWidget

from ...domain.event import Event
from ...domain.rounds import Round
from ...domain.text import tidy
from ...services import rounds
from ...services.desk import Desk
from ..dialogs import FormDialog
from ..widgets import field
from .fields import moment_in, moment_text, optional_count_in, optional_points_in, points_text

_USUAL_BREAK = 10


def _next_round(event: Event) -> Round:
    """Like the last round, and following it."""
    name, last = f"Round {len(event.rounds) + 1}", event.rounds[-1] if event.rounds else None
    if last is None:
        return Round(name)
    starts = (
        last.starts + timedelta(minutes=last.minutes + _USUAL_BREAK) if last.starts and last.minutes else None
    )
    return Round(name, stated_total=last.stated_total, starts=starts, minutes=last.minutes)


class RoundDialog(FormDialog):
    def __init__(self, parent: QWidget, desk: Desk, round_: Round | None = None) -> None:
        title, verb = (
            (parent.tr("Edit round"), parent.tr("Change"))
            if round_
            else (parent.tr("Add a round"), parent.tr("Add"))
        )
        super().__init__(parent, title, verb)
        self._desk, self._is_new = desk, round_ is None
        self.round = round_ = round_ or _next_round(desk.event)
        optional = self.tr("Optional")
        self.name = field(self.tr("Name"), round_.name)
        self.author = field(self.tr("Author"), round_.author, optional)
        self.total = field(
            self.tr("Stated total"), points_text(round_.stated_total), self.tr("As the booklet gives it")
        )
        starts = moment_text(round_.starts)
        self.starts = field(self.tr("Starts"), starts, self.tr("Optional, such as 2025-09-29 09:00"))
        self.minutes = field(self.tr("Minutes"), str(round_.minutes or ""), optional)
        self.continuous = QCheckBox(self.tr("Continuous: solved in place of the round that someone sits out"))
        self.continuous.setChecked(round_.continuous)
        for box in self.name, self.author, self.total, self.starts, self.minutes:
            self.form.addRow(box.accessibleName(), box)
        self.form.addRow("", self.continuous)
        self.name.setFocus()

    def apply(self) -> None:
        round_ = replace(
            self.round,
            name=tidy(self.name.text()),
            author=tidy(self.author.text()),
            stated_total=optional_points_in(self.total),
            starts=moment_in(self.starts),
            minutes=optional_count_in(self.minutes),
            continuous=self.continuous.isChecked(),
        )
        (rounds.add_round if self._is_new else rounds.change_round)(self._desk, round_)
