"""Adding a competitor, or changing one."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from ...domain.competitors import Competitor, Participation, parse_number
from ...domain.text import tidy
from ...services import competitors
from ...services.desk import Desk
from ..widgets.basic import Choices, field, tick_box
from ..widgets.rank_moves import ChangeForm


class CompetitorDialog(ChangeForm):
    def __init__(self, parent: QWidget, desk: Desk, old: Competitor | None = None) -> None:
        title = parent.tr("Edit competitor") if old else parent.tr("Add a competitor")
        super().__init__(parent, desk, title, parent.tr("Change") if old else parent.tr("Add"))
        self._old = old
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
        self.categories = field(
            self.tr("Categories"),
            ", ".join(old.categories) if old else "",
            self.tr("Optional, such as Under 18, Newcomer"),
        )
        self.official = tick_box(self.tr("Counts for the official ranks"), old.official if old else True)
        for box in (
            self.name,
            self.country,
            self.number,
            self.team,
            self.categories,
            self.official,
            self.participation,
        ):
            self.form.addRow(box.accessibleName(), box)
        self.form.setRowVisible(self.participation, old is not None)
        if old is None:
            self.offer_another(self.name, self._clear)
        self.name.setFocus()

    def _clear(self) -> None:
        self.number.setText(str(competitors.next_number(self.desk.event)))
        self.name.clear()

    def apply(self) -> None:
        number, name = parse_number(self.number.text().strip()), tidy(self.name.text())
        competitor = replace(
            self._old or Competitor(number, name),
            number=number,
            name=name,
            country=tidy(self.country.text()),
            team=tidy(self.team.text()),
            official=self.official.isChecked(),
            categories=tuple(dict.fromkeys(filter(None, map(tidy, self.categories.text().split(","))))),
            participation=Participation(self.participation.currentData()),
        )
        if self._old:
            self.carry_out(partial(competitors.change_competitor, competitor=competitor, seen=self._old))
        else:
            competitors.add_competitor(self.desk, competitor)
