"""How far each round has got, and the one list of what is left to do."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget

from ...domain.rounds import Round
from ...domain.text import join_with_dots
from ...language import tr
from ...reports.overview import check_first_table, papers_map, rounds_table
from ...reports.standings import papers_in
from ...reports.table import Column, Row
from ...review.check_first import ToCheck
from ...review.printouts import on_the_wall
from ...review.tasks import tasks
from ..widgets.basic import STRETCH, Label, OneLine, button, column, row
from ..widgets.choices import finality_in_words
from ..widgets.live_event import EventPage, LiveEvent
from ..widgets.table_view import TableView
from .accept_dialog import AcceptDialog
from .finalising import FinaliseDialog, ReopenDialog
from .to_do import ToDoList


class OverviewPage(EventPage):
    task_chosen = Signal(object)
    walk_wanted = Signal(object)  # with the tasks of one kind
    paper_wanted = Signal(str, str)
    check_wanted = Signal(str, str)
    pile_wanted = Signal(str)

    def __init__(self, live: LiveEvent) -> None:
        super().__init__(live)
        self.rounds = TableView(
            tr("Rounds"), lambda row_, _: self.pile_wanted.emit(row_.about.id), sortable=False
        )
        self.rounds.select_whole_rows()
        self.rounds.empty_text = tr("No rounds yet. Add them in Setup.")
        self.papers = TableView(tr("Papers"), self._open_paper)
        self.papers.empty_text = tr("No competitors yet. Add them in Setup.")
        self.queue = TableView(tr("Check these first"), self._open_check, sortable=False)
        self.queue.select_whole_rows()
        self.queue.empty_text = tr(
            "No paper that sets a best score or could change a prize is waiting for a check."
        )
        self.to_do = ToDoList(
            self.task_chosen.emit,
            self.walk_wanted.emit,
            lambda chosen: AcceptDialog(self, self.desk, chosen).open(),
        )
        self._title = OneLine("", 22, bold=True)
        self.state = Label()
        self._hint = Label(size=12, tone="quiet", wrap=True)
        self._round_button = button("", lambda: self._finalise_or_reopen(self._chosen_round))
        self._event_button = button("", lambda: self._finalise_or_reopen(""), primary=True)
        self._lay_out()

    def _lay_out(self) -> None:
        self.tabs = QTabWidget()
        for table in self.rounds, self.papers, self.queue:
            self.tabs.addTab(table, table.accessibleName())
        self.tabs.currentChanged.connect(self._show_table)
        self.rounds.selectionModel().selectionChanged.connect(self._show_buttons)
        left = column(
            self.tabs, self._hint, row(self._round_button, STRETCH, self._event_button), grow=self.tabs
        )
        both = row(left, self.to_do, spacing=14, grow=left)
        self.setLayout(column(row(self._title, self.state, grow=self._title), both, margin=12, grow=both))
        self.setFocusProxy(self.to_do.list)

    def reload(self) -> None:
        results = self.desk.results
        self._title.setText(results.event.name)
        self.state.say(
            join_with_dots(papers_in(results, with_teams=True), finality_in_words(results.is_final())),
            "good" if results.is_final() else "warning",
        )
        self.to_do.show_tasks(tasks(results, self.live.drafts.papers()), final=results.is_final())
        self._show_table()

    def _show_table(self) -> None:
        results, shown = self.desk.results, self.tabs.currentWidget()
        if shown is self.papers:
            self.papers.show_table(table := papers_map(results, set(self.live.drafts.papers())))
            self._hint.setText(table.legend + "     " + tr("Double-click a cell to open its paper."))
        elif shown is self.queue:
            self.queue.show_table(check_first_table(results))
            self._hint.setText(tr("Double-click a paper to check it by eye."))
        else:
            self.rounds.show_table(rounds_table(results, on_the_wall(results)))
            self._hint.setText(tr("Double-click a round to mark its pile."))
        self._show_buttons()

    @property
    def _chosen_round(self) -> str:
        return next(
            (round_.id for round_ in self.rounds.selected(Round) if self.desk.event.has_round(round_.id)), ""
        )

    def _show_buttons(self) -> None:
        results, round_id = self.desk.results, self._chosen_round
        self._round_button.setVisible(self.tabs.currentWidget() is self.rounds)
        self._round_button.setEnabled(bool(round_id))
        locked = round_id and results.event.is_locked(round_id)
        self._round_button.setText(tr("Reopen the round…") if locked else tr("Finalise the round…"))
        self._event_button.setText(
            tr("Reopen the event…") if results.event.is_locked("") else tr("Finalise the event…")
        )

    def _finalise_or_reopen(self, round_id: str) -> None:
        dialog = ReopenDialog if self.desk.event.is_locked(round_id) else FinaliseDialog
        dialog(self, self.live, round_id).open()

    def show_papers_of(self, entrant_id: str) -> None:
        self.tabs.setCurrentWidget(self.papers)
        self.papers.select(entrant_id, at_column=1)
        self.papers.setFocus()

    def _open_paper(self, row_: Row, column_: Column) -> None:
        event = self.desk.event
        if column_.round_id and row_.about.id in event.entrants_by_id(event.round(column_.round_id)):
            self.paper_wanted.emit(column_.round_id, row_.about.id)

    def _open_check(self, row_: Row, column_: Column) -> None:
        if isinstance(row_.about, ToCheck):
            self.check_wanted.emit(row_.about.round_id, row_.about.entrant_id)
