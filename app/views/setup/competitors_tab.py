"""The entry list."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QTableView

from ...domain.competitors import Competitor
from ...domain.refusal import listed
from ...language import tr
from ...reports.lists import competitors_table
from ...services import competitors
from ..widgets.basic import STRETCH, Label, button, column, row
from ..widgets.choices import search_field
from ..widgets.dialogs import attempt, confirm
from ..widgets.live_event import EventPage, LiveEvent
from ..widgets.rank_moves import ChangeDialog
from ..widgets.table_view import TableView
from .competitor_dialog import CompetitorDialog
from .list_buttons import ListButtons
from .merge_competitors_dialog import MergeCompetitorsDialog
from .rename_dialog import RenameDialog, groups_in_use
from .several_competitors_dialog import SeveralCompetitorsDialog
from .sitting_out_dialog import SittingOutDialog
from .team_dialog import TeamDialog


class CompetitorsTab(EventPage):
    def __init__(self, live: LiveEvent, import_list: Callable[[], None]) -> None:
        super().__init__(live)
        self.search = search_field()
        self.search.textChanged.connect(self.reload)
        self._count = Label(tone="quiet")
        self.table = TableView(tr("Competitors"), lambda *_: self._edit())
        self.table.select_whole_rows()
        self.table.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self.table.selectionModel().selectionChanged.connect(self._show_buttons)
        self.table.table_model.modelReset.connect(self._show_buttons)
        self.buttons = ListButtons(
            tr("Add competitor…"),
            add=lambda: CompetitorDialog(self, self.desk).open(),
            edit=self._edit,
            move=self._move,
            remove=self._remove,
        )
        self._sits_out = button(tr("Sits out…"), self._open_sitting_out)
        self._sits_out.setToolTip(tr("For those selected, or with no selection for everyone"))
        self._change_team = button(tr("Change a team…"), self._open_team)
        self._merge = button(tr("Merge the two…"), self._open_merging)
        self._merge.setToolTip(tr("For one person who was entered twice"))
        self._rename = button(tr("Rename or merge…"), lambda: RenameDialog(self, self.desk).open())
        self._rename.setToolTip(tr("A category, a country or a team, for everyone who has it"))
        for extra in (
            self._sits_out,
            self._merge,
            button(tr("Import a list…"), import_list),
        ):
            self.buttons.line.addWidget(extra)
        self.setLayout(
            column(
                row(self.search, STRETCH, self._count, self._change_team, self._rename, grow=self.search),
                self.table,
                self.buttons,
                margin=12,
            )
        )

    def reload(self) -> None:
        table = competitors_table(self.desk.event, with_births=bool(self.desk.event.rules.birth_categories))
        self._count.setText(table.state)
        self._change_team.setVisible(bool(self.desk.event.teams))
        self._rename.setVisible(bool(groups_in_use(self.desk.event)))
        self._sits_out.setEnabled(bool(table.rows and self.desk.event.rounds))
        nobody = tr("No competitors yet. Drop your entry list here, or use the buttons below.")
        self.table.empty_text = tr("Nobody matches that search.") if table.rows else nobody
        self.table.show_table(table, self.search.text())

    def _show_buttons(self) -> None:
        self._merge.setVisible(len(self.table.selected(Competitor)) == 2)
        places = {who.id: at for at, who in enumerate(self.desk.event.roster)}
        self.buttons.show_selection(
            [places.get(who.id, 0) for who in self.table.selected(Competitor)], len(places)
        )
        self.buttons.edit.setEnabled(bool(self.table.selected(Competitor)))

    def _open_sitting_out(self) -> None:
        SittingOutDialog(
            self, self.desk, self.table.selected(Competitor) or list(self.desk.event.roster)
        ).open()

    def _open_merging(self) -> None:
        MergeCompetitorsDialog(self, self.desk, self.table.selected(Competitor)).open()

    def _open_team(self) -> None:
        TeamDialog(self, self.desk, next((who.team for who in self.table.selected(Competitor)), "")).open()

    def _edit(self) -> None:
        people = self.table.selected(Competitor)
        if people[1:]:
            SeveralCompetitorsDialog(self, self.desk, people).open()
        elif people:
            CompetitorDialog(self, self.desk, people[0]).open()

    def _move(self, by: int) -> None:
        """The list is in the order of its numbers, so moving someone swaps two numbers."""
        event, who = self.desk.event, self.table.selected(Competitor)[0]
        other = event.roster[event.roster.index(who) + by]
        swap = partial(competitors.swap_numbers, self.desk, who.id, other.id)
        if event.papers_of(who.id) or event.papers_of(other.id):
            question = tr("Swap the numbers of {one} and {other}?", one=who, other=other)
            detail = tr("Their papers stay with them, but booklets may carry the old numbers.")
            confirm(self, question, detail, tr("Swap"), swap)
        else:
            attempt(self, swap)

    def _remove(self) -> None:
        people = self.table.selected(Competitor)
        papers = sum(len(self.desk.event.papers_of(who.id)) for who in people)
        question = tr("Remove {who}?", who=listed([str(who) for who in people]))
        detail = tr("Papers that go with them: {n}. Undo brings everything back.", n=papers)
        remove = partial(competitors.remove_competitors, ids=[who.id for who in people])
        ChangeDialog(self, self.desk, (question, detail, tr("Remove")), remove).open()
