"""The main window: the start screen or one open event, under the menus."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QAction, QActionGroup, QCloseEvent, QIcon, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QStackedWidget

from ..bundled import ICONS
from ..services import demo
from ..services.desk import Desk
from ..services.station import Station
from .dialogs import attempt, choose_file
from .marker_dialog import MarkerDialog
from .start.new_event import NewEventDialog
from .start.page import StartPage
from .theme import apply_theme
from .undo_actions import UndoActions
from .widgets import OneLine
from .workspace import Workspace

_NOTICE_MILLISECONDS = 12_000


class MainWindow(QMainWindow):
    def __init__(self, station: Station) -> None:
        super().__init__()
        self.station = station
        self.workspace: Workspace | None = None
        apply_theme(station.setting("theme"))
        self.setWindowIcon(QIcon(str(ICONS / "tallyroom.svg")))
        self.start = StartPage(
            station,
            new=self.new_event,
            choose=self.choose_event,
            sample=self.open_sample,
            open_event=self.open_event,
        )
        self._screens = QStackedWidget()
        self._screens.addWidget(self.start)
        self.setCentralWidget(self._screens)
        self.status = OneLine(size=12, tone="quiet")
        self.statusBar().addWidget(self.status, 1)
        self._build_menus()
        self._show_state()

    def _add(self, menu: QMenu, text: str, action: Callable[[], object], keys: str = "") -> QAction:
        added = menu.addAction(text)
        added.setShortcut(QKeySequence(keys))
        added.triggered.connect(lambda: action())
        return added

    def _build_menus(self) -> None:
        file = self.menuBar().addMenu(self.tr("&File"))
        self._add(file, self.tr("&New event…"), self.new_event, "Ctrl+N")
        self._add(file, self.tr("&Open…"), self.choose_event, "Ctrl+O")
        import_ = self._add(
            file, self.tr("&Import…"), lambda: self.workspace and self.workspace.start_import(), "Ctrl+I"
        )
        close = self._add(file, self.tr("&Close event"), self.close_event, "Ctrl+W")
        file.addSeparator()
        self._add(file, self.tr("&Quit"), self.close, "Ctrl+Q")
        edit = self.menuBar().addMenu(self.tr("&Edit"))
        self.undo_actions = UndoActions(self, edit, lambda: self.workspace)
        edit.addSeparator()
        marker = self._add(edit, self.tr("Change the &marker…"), self.change_marker, "Ctrl+M")
        self._need_an_event = [import_, close, marker, self.undo_actions.undo, self.undo_actions.redo]
        view, themes = self.menuBar().addMenu(self.tr("&View")), QActionGroup(self)
        names = {
            "": self.tr("Theme of the &system"),
            "light": self.tr("&Light theme"),
            "dark": self.tr("&Dark theme"),
        }
        for choice, text in names.items():
            action = themes.addAction(self._add(view, text, partial(self.set_theme, choice)))
            action.setCheckable(True)
            action.setChecked(choice == self.station.setting("theme"))

    def set_theme(self, choice: str) -> None:
        self.station.remember("theme", choice)
        apply_theme(choice)

    def change_marker(self) -> None:
        dialog = MarkerDialog(self, self.station)
        if self.workspace:
            dialog.accepted.connect(self.workspace.show_marker)
        dialog.open()

    def new_event(self) -> None:
        NewEventDialog(self, self.station, self.show_event).open()

    def choose_event(self) -> None:
        kinds = self.tr("Tallyroom events (*.tally);;All files (*)")
        choose_file(self, self.tr("Open an event"), kinds, self.open_event)

    def open_event(self, path: Path) -> None:
        attempt(self, lambda: self.show_event(Desk.open(path, self.station)))

    def open_sample(self) -> None:
        attempt(self, lambda: self.show_event(demo.open_sample(self.station)))

    def show_event(self, desk: Desk) -> None:
        self.close_event()
        self.station.note_opened(desk.path)
        self.workspace = workspace = Workspace(desk, self.change_marker)
        workspace.live.changed.connect(self._show_state)
        workspace.live.trouble.connect(self._show_state)
        workspace.live.notice.connect(lambda text: self.statusBar().showMessage(text, _NOTICE_MILLISECONDS))
        self._screens.addWidget(workspace)
        self._screens.setCurrentWidget(workspace)
        self._show_state()
        if not self.station.marker:
            self.change_marker()

    def close_event(self) -> None:
        if workspace := self.workspace:
            # Leaving a field applies it, which must happen while the event is still open.
            self._screens.setFocus()
            self._screens.removeWidget(workspace)
            workspace.live.close()
            workspace.deleteLater()
            self.workspace = None
            self._show_state()

    def _show_state(self, trouble: str = "") -> None:
        desk = self.workspace.live.desk if self.workspace else None
        self.setWindowTitle(f"{desk.event.name} – Tallyroom" if desk else "Tallyroom")
        saved = (
            self.tr("Every change is saved at once in {file}").format(file=desk.path.absolute())
            if desk
            else ""
        )
        self.status.setText(f"⚠ {trouble}" if trouble else saved)
        for action in self._need_an_event:
            action.setEnabled(desk is not None)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.close_event()
