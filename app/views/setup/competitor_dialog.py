"""Adding a competitor, or changing one."""

from dataclasses import replace

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from ...domain.competitors import Competitor, Participation, parse_number
from ...domain.text import tidy
from ...services import competitors
from ...services.desk import Desk
from ..dialogs import FormDialog
from ..widgets import Choices, field


class CompetitorDialog(FormDialog):
    def __init__(self, parent: QWidget, desk: Desk, old: Competitor | None = None) -> None:
        title = parent.tr("Edit competitor") if old else parent.tr("Add a competitor")
        super().__init__(parent, title, parent.tr("Change") if old else parent.tr("Add"))
        self._desk, self._old = desk, old
        self.name = field(self.tr("Name"), old.name if old else "")
        self.country = field(self.tr("Country"), old.country if old else "", self.tr("Optional"))
        self.number = field(
            self.tr("Number"), str(old.number if old else competitors.next_number(desk.event))
        )
        self.team = field(self.tr("Team"), old.team if old else "", self.tr("Optional"))
        states = [
            (self.tr("Competing"), Participation.COMPETING.value),
            (self.tr("Withdrawn: keeps their papers"), Participation.WITHDRAWN.value),
            (self.tr("Disqualified: listed without a rank"), Participation.DISQUALIFIED.value),
        ]
        self.participation = Choices(self.tr("Status"), states, old.participation.value if old else None)
        for box in self.name, self.country, self.number, self.team, self.participation:
            self.form.addRow(box.accessibleName(), box)
        self.form.setRowVisible(self.participation, old is not None)
        if old is None:
            more = self.buttons.addButton(
                self.tr("Add, then &another"), QDialogButtonBox.ButtonRole.ActionRole
            )
            more.clicked.connect(self._add_another)
        self.name.setFocus()

    def _add_another(self) -> None:
        if self.try_to(self.apply):
            self.problem.say(self.tr("Added {name}.").format(name=self.name.text()), "good")
            self.number.setText(str(competitors.next_number(self._desk.event)))
            self.name.clear()
            self.name.setFocus()

    def apply(self) -> None:
        number, name = parse_number(self.number.text().strip()), tidy(self.name.text())
        competitor = replace(
            self._old or Competitor(number, name),
            number=number,
            name=name,
            country=tidy(self.country.text()),
            team=tidy(self.team.text()),
            participation=Participation(self.participation.currentData()),
        )
        (competitors.change_competitor if self._old else competitors.add_competitor)(self._desk, competitor)
