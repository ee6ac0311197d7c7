"""A team's name, and whether it is official."""

from PySide6.QtWidgets import QWidget

from ...domain.identity import team_id
from ...domain.text import tidy
from ...language import tr
from ...services import competitors
from ...services.desk import Desk
from ..widgets.basic import Choices, field
from ..widgets.rank_moves import ChangeForm

_OFFICIAL = (None, True, False)  # in the order of the choices


class TeamDialog(ChangeForm):
    def __init__(self, parent: QWidget, desk: Desk, chosen: str) -> None:
        super().__init__(parent, desk, tr("Change a team"), tr("Save"))
        self.team = Choices(
            tr("Team"), [(team.name, team.id) for team in desk.event.teams.values()], team_id(chosen)
        )
        self.name = field(tr("New name"), hint=tr("Empty: as it is"))
        # Translators: the first of three answers to whether a team is official.
        choices = tr("When all its members are"), tr("Yes"), tr("No: it takes no team prize")
        self.official = Choices(tr("Official"), [(text, at) for at, text in enumerate(choices)])
        for box in self.team, self.name, self.official:
            self.form.addRow(box.accessibleName(), box)
        self.team.currentIndexChanged.connect(self._show_official)
        self._show_official()
        self.name.setFocus()

    def _show_official(self) -> None:
        self.official.setCurrentIndex(
            _OFFICIAL.index(self.desk.event.official_teams.get(self.team.currentData()))
        )

    def apply(self) -> None:
        team, name = self.desk.event.competitor(self.team.currentData()), tidy(self.name.text())

        def change(desk: Desk) -> None:
            competitors.set_team_official(desk, team, _OFFICIAL[self.official.currentIndex()])
            if name:
                competitors.rename_team(desk, team, name)

        self.carry_out(change)
