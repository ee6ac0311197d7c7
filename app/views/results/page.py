"""The standings and each round's results, live."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QShortcut

from ...domain.competitors import Competitor
from ...domain.printouts import Request
from ...domain.text import join_with_dots
from ...language import tr, tr_context
from ...reports.drawing.charts import draw_side_by_side
from ...reports.play_off import play_off_table
from ...reports.round import round_table
from ...reports.standings import best_of_each_country_table, category_names, standings_table
from ...reports.statistics import statistics, statistics_table
from ...reports.table import FINAL, Column, Row, Table
from ...reports.teams import teams_table
from ...scoring.results import ranking_title
from ...services.reports import Report
from ..printing.saving import copy_report, save_document
from ..widgets.basic import (
    STRETCH,
    Choices,
    Label,
    OneLine,
    button,
    column,
    row,
    tick_box,
    warning_lines,
)
from ..widgets.choices import finality_in_words, round_choices, search_field
from ..widgets.dialogs import tell
from ..widgets.live_event import EventPage, LiveEvent
from ..widgets.screen_canvas import Picture
from ..widgets.table_view import TableView
from .explain_rank import explain_rank

_TEAMS, _COUNTRIES, _PLAY_OFF = "teams", "countries", "play-off"
_MOST_NOTES = 2


class ResultsPage(EventPage):
    paper_wanted = Signal(str, str)
    print_wanted = Signal()

    def __init__(self, live: LiveEvent) -> None:
        super().__init__(live)
        self.which = Choices(tr("Which results"))
        self.which.setMinimumWidth(160)
        self.which.setMinimumContentsLength(26)
        self.search = search_field()
        self.each_part, self.charts = tick_box(tr("Each part"), True), tick_box(tr("Charts"))
        self.table, self.picture = TableView(tr("Results"), self._open), Picture(tr("Charts"), 480)
        self._title, self._about = OneLine("", 22, bold=True), OneLine(tone="quiet")
        self.state, self.warnings = Label(), Label(wrap=True)
        self._notes = Label(size=12, tone="quiet", wrap=True)
        self._requests: dict[str, Request] = {}
        self._lay_out()
        self.which.currentIndexChanged.connect(self._another_table)
        for box in self.each_part, self.charts:
            box.toggled.connect(self._another_table)
        self.search.textChanged.connect(self.reload)
        QShortcut(QKeySequence.StandardKey.Find, self, self.search.setFocus)
        QShortcut(QKeySequence.StandardKey.Copy, self, self._copy)

    def _lay_out(self) -> None:
        buttons = (
            button(tr("&Why this rank?"), self._why),
            button(tr_context("verb", "Copy"), self._copy),
            button(tr("Save as…"), lambda: save_document(self, self.live, self.request)),
            button(tr("Print…"), self.print_wanted.emit, primary=True),
        )
        titles, either = column(self._title, self._about, spacing=0), column(self.table, self.picture)
        choices = row(
            self.which, self.search, self.each_part, self.charts, STRETCH, *buttons, grow=self.search
        )
        heading = row(titles, column(STRETCH, self.state, STRETCH), grow=titles)
        self.setLayout(
            column(
                choices,
                heading,
                self.warnings,
                either,
                self._notes,
                margin=12,
                grow=either,
            )
        )
        self.setFocusProxy(self.search)

    @property
    def request(self) -> Request:
        """The whole table in its own order, whatever is searched for or sorted by."""
        request = self._requests[self.which.currentData()]
        return (
            replace(request, kind="statistics") if request.round_id and self.charts.isChecked() else request
        )

    def _offer(self) -> None:
        event = self.desk.event
        offers = [(tr("Standings"), Request("standings"))]
        offers += [(text, Request("round", id_)) for text, id_ in round_choices(event)]
        if event.teams:
            offers.append((tr("Teams"), Request(_TEAMS)))
        offers += [
            (ranking_title(name), Request("standings", category=name)) for name in category_names(event)
        ]
        if event.rules.best_of_country:
            offers.append((tr("Best of each country"), Request(_COUNTRIES)))
        if event.rules.play_off_starts:
            offers.append((tr("Play-off starts"), Request(_PLAY_OFF)))
        self._requests = {repr(request): request for _, request in offers}
        self.which.offer((text, repr(request)) for text, request in offers)

    def _table(self) -> Table:
        request, results = self.request, self.desk.results
        tables: dict[str, Callable[[], Table]] = {
            "standings": lambda: standings_table(results, category=request.category),
            "round": lambda: round_table(results, request.round_id, by_part=self.each_part.isChecked()),
            "statistics": lambda: statistics_table(results, request.round_id),
            _PLAY_OFF: lambda: play_off_table(results),
            _TEAMS: lambda: teams_table(results),
            _COUNTRIES: lambda: best_of_each_country_table(results),
        }
        return tables[request.kind]()

    def _another_table(self) -> None:
        self.table.forget_sorting()
        self.table.scrollToTop()
        self.reload()

    def reload(self) -> None:
        self._offer()
        event, request, table = self.desk.event, self.request, self._table()
        charts = request.kind == "statistics"
        self.each_part.setVisible(
            request.kind == "round" and any(p.parts[1:] for p in event.round(request.round_id).puzzles)
        )
        self.charts.setVisible(bool(request.round_id))
        self.table.setVisible(not charts)
        self.picture.setVisible(charts)
        if charts:
            self.picture.show_drawing(
                partial(draw_side_by_side, figures=statistics(self.desk.results.rounds[request.round_id]))
            )
        self._show_words(table)
        nothing = (
            tr("No papers yet. Enter them on the Mark page.")
            if event.competitors
            else tr("No competitors yet. Add them in Setup.")
        )
        self.table.empty_text = tr("Nobody matches that search.") if table.rows else nothing
        self.table.show_table(table, self.search.text())

    def _show_words(self, table: Table) -> None:
        self._title.setText(table.title)
        self._about.setText(table.subtitle)
        final = table.seal == FINAL
        finality = finality_in_words(final) if table.seal else ""
        self.state.say(join_with_dots(table.state, finality), "good" if final else "warning")
        self.warnings.say(warning_lines(table.warnings), "warning")
        lines = list(table.notes[:_MOST_NOTES])
        if table.legend:
            lines.append(table.legend + "          " + tr("Double-click a score to open its paper."))
        self._notes.say("\n".join(lines), "quiet")

    def _open(self, row_: Row, column_: Column) -> None:
        if round_id := column_.round_id or self.request.round_id:
            self.paper_wanted.emit(round_id, row_.about.id)
        else:
            explain_rank(self, self.desk.results, row_.about.id)

    def _why(self) -> None:
        rows, chosen = self.table.table_model.rows, self.table.selected(Competitor)
        if len(rows) == 1 and isinstance(rows[0].about, Competitor):
            chosen = [rows[0].about]
        if chosen:
            explain_rank(self, self.desk.results, chosen[0].id)
        else:
            tell(self, tr("Click a competitor in the table first, or search for one."))

    def _copy(self) -> None:
        copy_report(self.live, Report(self.desk.event, [self._table()]))
