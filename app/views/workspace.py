"""An open event: the sidebar and its pages."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QPushButton, QStackedWidget, QWidget

from ..importers.options import Subject
from ..services.desk import Desk
from .importing.dialog import ImportDialog
from .importing.incoming import can_take
from .live import LiveEvent
from .mark.page import MarkPage
from .results.page import ResultsPage
from .setup.page import SetupPage
from .theme import font
from .widgets import STRETCH, Label, button, column, holder, literal, row

_SIDEBAR_WIDTH = 124


class Workspace(QWidget):
    def __init__(self, desk: Desk, change_marker: Callable[[], None]) -> None:
        super().__init__()
        self.live = LiveEvent(desk, self)
        self.mark, self.results, self.setup = (
            MarkPage(self.live),
            ResultsPage(self.live),
            SetupPage(self.live),
        )
        self._pages = QStackedWidget()
        self._buttons: dict[QWidget, QPushButton] = {}
        for page, name in (
            (self.mark, self.tr("Mark")),
            (self.results, self.tr("Results")),
            (self.setup, self.tr("Setup")),
        ):
            self._add_page(page, name)
        self.marker = button("", change_marker)
        self.marker.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.marker.setToolTip(self.tr("Change the marker (Ctrl+M)"))
        caption = Label(self.tr("Marker"), 12)
        caption.setIndent(10)
        sidebar = holder(
            column(*self._buttons.values(), STRETCH, caption, self.marker, spacing=2, margin=8), "sidebar"
        )
        sidebar.setFixedWidth(_SIDEBAR_WIDTH)
        self.setLayout(row(sidebar, self._pages, spacing=0))
        self.mark.set_up_wanted.connect(partial(self.show_page, self.setup))
        self.results.paper_wanted.connect(self.open_paper)
        self.setup.marking_wanted.connect(partial(self.show_page, self.mark))
        self.setup.import_wanted.connect(self.start_import)
        self.setAcceptDrops(True)
        QShortcut(QKeySequence.StandardKey.Paste, self.setup, lambda: self.start_import().paste())
        self.show_marker()
        self.show_page(self.mark if desk.event.rounds and desk.event.competitors else self.setup)

    def _add_page(self, page: QWidget, name: str) -> None:
        self._pages.addWidget(page)
        keys = QKeySequence(f"Ctrl+{self._pages.count()}")
        QShortcut(keys, self, partial(self.show_page, page))
        self._buttons[page] = tab = button(name, partial(self.show_page, page))
        tab.setCheckable(True)
        tab.setFont(font(15, bold=True))
        tab.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        tab.setToolTip(keys.toString(QKeySequence.SequenceFormat.NativeText))

    def show_page(self, page: QWidget) -> None:
        self._pages.setCurrentWidget(page)
        for each, tab in self._buttons.items():
            tab.setChecked(each is page)
        page.setFocus()

    def open_paper(self, round_id: str, entrant_id: str) -> None:
        self.show_page(self.mark)
        self.mark.open_paper(round_id, entrant_id)

    def start_import(self, what: str = "", round_id: str = "") -> ImportDialog:
        """Unless told what, whatever the page on screen is about."""
        if not what and self.mark.isVisible():
            what, round_id = Subject.MARKS.value, self.mark.loop.round_id
        what = what or (Subject.SCORES.value if self.results.isVisible() else self.setup.likely_import)
        dialog = ImportDialog(self, self.live, what, round_id)
        dialog.open()
        return dialog

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(can_take(event.mimeData()))

    def dropEvent(self, event: QDropEvent) -> None:
        self.start_import().take_data(event.mimeData())

    def show_marker(self) -> None:
        name = self.live.desk.station.marker or self.tr("Who?")
        self.marker.setText(
            literal(self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, _SIDEBAR_WIDTH - 38))
        )
