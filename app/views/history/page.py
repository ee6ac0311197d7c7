"""The History page: who changed what, when and why."""

from ... import search
from ...domain.history import Record
from ...domain.phrases import reworded
from ...domain.printouts import Request
from ...domain.refusal import StorageTrouble
from ...domain.text import join_with_dots
from ...language import tr, tr_count
from ...reports.history import HistoryLine, history_table
from ...services import history
from ..mark.paper_dialogs import VersionsDialog
from ..printing.saving import save_document
from ..widgets.basic import STRETCH, Choices, Label, button, column, row
from ..widgets.choices import round_choices
from ..widgets.dialogs import attempt
from ..widgets.live_event import EventPage, LiveEvent
from ..widgets.person_picker import PersonPicker
from ..widgets.table_view import TableView

_MOST_SHOWN = 500


class HistoryPage(EventPage):
    def __init__(self, live: LiveEvent) -> None:
        super().__init__(live)
        self.who = PersonPicker(tr("Competitor"), lambda query: search.find(self.desk.event.roster, query))
        self.round, self.marker = Choices(tr("Round")), Choices(tr("Marker"))
        self.table = TableView(tr("History"), lambda *_: self._show_versions(), sortable=False)
        self.table.select_whole_rows()
        self.table.empty_text = tr("No change fits these filters.")
        self._state, self._detail = Label(tone="quiet"), Label(wrap=True)
        self._versions = button(tr("Versions of this paper…"), self._show_versions)
        for box in self.round, self.marker:
            box.setMinimumWidth(220)
            box.currentIndexChanged.connect(self.reload)
        self.who.changed.connect(self.reload)
        self.table.selectionModel().selectionChanged.connect(self._show_chosen)
        export = button(tr("Save as…"), lambda: save_document(self, live, self._request()))
        filters = row(
            Label(tr("History"), 22, bold=True),
            self.round,
            self.marker,
            Label(tr("Competitor")),
            self.who,
            spacing=12,
            grow=self.who,
        )
        self.setLayout(
            column(
                filters,
                self.table,
                self._detail,
                row(self._versions, export, STRETCH, self._state),
                margin=12,
                grow=self.table,
            )
        )
        self.setFocusProxy(self.who)

    def _request(self) -> Request:
        who = self.who.person
        return Request(
            "history",
            self.round.currentData(),
            competitor_id=who.id if who else "",
            marker=self.marker.currentData(),
        )

    def reload(self) -> None:
        self.round.offer([(tr("Every round"), ""), *round_choices(self.desk.event)])
        try:
            self.marker.offer(
                [(tr("Every marker"), ""), *((name, name) for name in history.markers(self.desk))]
            )
            lines = history.lines(self.desk, self._request(), _MOST_SHOWN)
        except StorageTrouble as trouble:
            self._detail.setText(str(trouble))
            return
        table = history_table(self.desk.event, lines)
        newest = tr_count(
            "The newest {n} change. A saved file has them all.",
            "The newest {n} changes. A saved file has them all.",
            _MOST_SHOWN,
        )
        self._state.setText(table.state if len(lines) < _MOST_SHOWN else newest)
        self.table.show_table(table)
        self._show_chosen()

    def _chosen_paper(self) -> Record | None:
        event, records = self.desk.event, (line.record for line in self.table.selected(HistoryLine))
        return next(
            (
                r
                for r in records
                if r.table == "papers" and event.has_round(r.round_id) and event.has_entrant(r.entrant_id)
            ),
            None,
        )

    def _show_chosen(self) -> None:
        self._detail.setText(
            "".join(
                join_with_dots(line.about, line.change[:500], reworded(line.command.reason))
                for line in self.table.selected(HistoryLine)
            )
        )
        self._versions.setEnabled(self._chosen_paper() is not None)

    def _show_versions(self) -> None:
        if paper := self._chosen_paper():
            attempt(self, lambda: VersionsDialog(self, self.desk, paper.round_id, paper.entrant_id).open())
