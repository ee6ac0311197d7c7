"""An open event: the sidebar and its pages. A page is imported and built when it is first shown."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QMimeData, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from ...domain.printouts import Request
from ...language import tr, tr_context
from ...marking.methods import MarkingMethod
from ...services.desk import Desk
from ..mark.page import MarkPage
from ..widgets.basic import column, row, scrolling
from ..widgets.dialogs import attempt
from ..widgets.live_event import LiveEvent
from .banners import EventMovedBanner, TroubleBanner
from .sidebar import Sidebar

if TYPE_CHECKING:
    from ...importers.source import Source
    from ..ceremony.page import CeremonyPage
    from ..history.page import HistoryPage
    from ..importing.dialog import ImportDialog
    from ..overview.page import OverviewPage
    from ..overview.task_walk import TaskWalk
    from ..printing.page import PrintPage
    from ..protests.page import ProtestsPage
    from ..results.page import ResultsPage
    from ..setup.page import SetupPage
    from .file_actions import FileActions


class Workspace(QWidget):
    page_shown = Signal()
    fix_wanted = Signal(object)  # with a task of the to-do list
    moved = Signal(object)  # with the desk at the event's new place

    def __init__(self, desk: Desk, change_marker: Callable[[], None]) -> None:
        super().__init__()
        self.live = LiveEvent(desk, self)
        self.mark = MarkPage(self.live)
        names = {
            "overview": tr("Overview"),
            "mark": tr_context("page", "Mark"),
            "results": tr("Results"),
            "protests": tr("Protests"),
            "printing": tr_context("page", "Print"),
            "ceremony": tr("Ceremony"),
            "history": tr("History"),
            "setup": tr("Setup"),
        }
        self.sidebar, self._pages = Sidebar(names, self.show_page, change_marker), QStackedWidget()
        self.trouble = TroubleBanner(self.live, self._try_again)
        later = desk.station.went_on_at(desk.place, desk.event.id)
        banners = [self.trouble, *([EventMovedBanner(self.live, later, self._merge)] if later else [])]
        pages = scrolling(column(self._pages))
        self._right_side = column(*banners, pages, spacing=0, grow=pages)
        self.setLayout(row(self.sidebar, self._right_side, spacing=0))
        self.setAcceptDrops(True)
        self.mark.set_up_wanted.connect(partial(self.show_page, "setup"))
        self.live.rescue_wanted.connect(lambda: self.file_actions.rescue())
        self.sidebar.show_marker(desk.station.marker)
        self.show_page("mark" if desk.event.rounds and desk.event.competitors else "setup")

    @cached_property
    def file_actions(self) -> "FileActions":
        from .file_actions import FileActions

        file_actions = FileActions(self, self.live)
        file_actions.moved.connect(self.moved)
        file_actions.conflicts_arrived.connect(partial(self.show_page, "overview"))
        return file_actions

    def _merge(self, file: Path) -> None:
        attempt(self, partial(self.file_actions.preview_merge, file))

    # The pages

    @cached_property
    def overview(self) -> "OverviewPage":
        from ..overview.page import OverviewPage

        page = OverviewPage(self.live)
        page.paper_wanted.connect(self.open_paper)
        page.check_wanted.connect(self.check_paper)
        page.pile_wanted.connect(self.open_pile)
        page.task_chosen.connect(self.fix_wanted)
        page.walk_wanted.connect(lambda tasks: self.task_walk.start(tasks))
        return page

    @cached_property
    def task_walk(self) -> "TaskWalk":
        from ..overview.task_walk import TaskWalk

        walk = TaskWalk(self.live, self.fix_wanted.emit, partial(self.show_page, "overview"))
        self._right_side.insertWidget(self._right_side.count() - 1, walk)
        return walk

    @cached_property
    def results(self) -> "ResultsPage":
        from ..results.page import ResultsPage

        page = ResultsPage(self.live)
        page.paper_wanted.connect(self.open_paper)
        page.print_wanted.connect(self.print_this)
        return page

    @cached_property
    def protests(self) -> "ProtestsPage":
        from ..protests.page import ProtestsPage

        page = ProtestsPage(self.live, lambda: self.mark.loop.pile_id)
        page.paper_wanted.connect(self.open_paper)
        return page

    @cached_property
    def printing(self) -> "PrintPage":
        from ..printing.page import PrintPage

        return PrintPage(self.live)

    @cached_property
    def ceremony(self) -> "CeremonyPage":
        from ..ceremony.page import CeremonyPage

        return CeremonyPage(self.live)

    @cached_property
    def history(self) -> "HistoryPage":
        from ..history.page import HistoryPage

        return HistoryPage(self.live)

    @cached_property
    def setup(self) -> "SetupPage":
        from ..setup.page import SetupPage

        page = SetupPage(self.live)
        page.marking_wanted.connect(partial(self.show_page, "mark"))
        page.rounds.panel.solutions_wanted.connect(self.import_solutions)
        page.import_wanted.connect(lambda round_id: self.start_import(round_id=round_id))
        QShortcut(QKeySequence.StandardKey.Paste, page, lambda: self.start_import().paste())
        return page

    def show_page(self, name: str) -> None:
        self.page_name, page = name, getattr(self, name)
        if self._pages.indexOf(page) < 0:
            self._pages.addWidget(page)
        # On a very small screen a page scrolls, but never for the sake of one that is hidden.
        for each in map(self._pages.widget, range(self._pages.count())):
            policy = QSizePolicy.Policy.Preferred if each is page else QSizePolicy.Policy.Ignored
            cast(QWidget, each).setSizePolicy(policy, policy)
        self._pages.setCurrentWidget(page)
        self.sidebar.show_page(name)
        page.setFocus()
        self.page_shown.emit()

    def is_built(self, page_name: str) -> bool:
        return page_name in vars(self)

    @property
    def in_ceremony(self) -> bool:
        return self.is_built("ceremony") and self.ceremony.is_running

    def close_projector(self) -> None:
        """For good. It is a window of its own, which would outlive the workspace."""
        if self.is_built("ceremony"):
            self.ceremony.projector.close()
            self.ceremony.projector.deleteLater()

    # From one page to another

    def open_pile(
        self, round_id: str, method: MarkingMethod = MarkingMethod.PAPERS, puzzle_id: str = ""
    ) -> None:
        self.show_page("mark")
        self.mark.show_pile(round_id)
        self.mark.use_method(method, puzzle_id)

    def open_paper(self, round_id: str, entrant_id: str) -> None:
        self.show_page("mark")
        if self.mark.loop.method is not MarkingMethod.GRID:
            self.mark.use_method(MarkingMethod.PAPERS)
        self.mark.open_paper(round_id, entrant_id, clicked=True)

    def check_paper(self, round_id: str, entrant_id: str) -> None:
        self.open_pile(round_id, MarkingMethod.BY_EYE)
        self.mark.open_paper(round_id, entrant_id)

    def print_this(self) -> None:
        """Go to print whatever the page on screen is about."""
        if self.page_name == "printing":
            self.printing.print_document()
            return
        request = Request("round", self.mark.loop.pile_id) if self.page_name == "mark" else None
        request = self.results.request if self.page_name == "results" else request
        self.show_page("printing")
        if request:
            self.printing.show_request(request)

    def _try_again(self) -> None:
        self.live.try_again()
        self.mark.loop.retry_failed_save()

    def start_import(self, what: str = "", round_id: str = "") -> "ImportDialog":
        """Without `what`, it offers to import whatever the page on screen is about."""
        from ...importers.options import Subject
        from ..importing.dialog import ImportDialog
        from ..importing.incoming import PUZZLES, TIMETABLE

        if not what and self.page_name == "mark":
            what, round_id = Subject.MARKS.value, self.mark.loop.round_id
        elif not what and self.page_name == "setup":
            by_tab: dict[QWidget, str] = {self.setup.rounds: PUZZLES, self.setup.timetable: TIMETABLE}
            what = by_tab.get(self.setup.tabs.currentWidget(), Subject.COMPETITORS.value)
        dialog = ImportDialog(self, self.live, what or Subject.SCORES.value, round_id)
        if self.page_name == "setup":
            dialog.round_filled.connect(self.setup.rounds.show_round)
        dialog.open()
        return dialog

    @property
    def _round_in_view(self) -> str:
        return self.setup.rounds.panel.round_id if self.page_name == "setup" else self.mark.loop.round_id

    def import_solutions(self, round_id: str = "", booklet: "Source | None" = None) -> None:
        from ..solutions.dialog import open_solutions

        attempt(self, partial(open_solutions, self, self.live, round_id or self._round_in_view, booklet))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        from ..importing.incoming import can_take

        event.setAccepted(can_take(event.mimeData()))

    def dropEvent(self, event: QDropEvent) -> None:
        attempt(self, partial(self._take_dropped, event.mimeData()))

    def _take_dropped(self, data: QMimeData) -> None:
        from ..importing.incoming import solution_booklet_in

        event, round_id = self.live.desk.event, self._round_in_view
        has_a_list = event.has_round(round_id) and bool(event.round(round_id).parts)
        if has_a_list and (booklet := solution_booklet_in(data, expected=self.page_name == "mark")):
            self.import_solutions(round_id, booklet)
        else:
            self.start_import().take_data(data)
