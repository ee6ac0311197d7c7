"""The main window: the start screen or one open event, under the menus."""

import gc
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QIcon
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget

from ...bundled import ICONS
from ...domain.places import Place, Server, shown_in_full
from ...domain.refusal import PasswordNeeded, Refusal
from ...services import backups
from ...services.desk import Desk
from ...services.station import Station
from ..widgets.basic import OneLine
from ..widgets.choices import event_files
from ..widgets.dialogs import attempt, choose_file, tell
from ..widgets.theme import apply_theme
from .banners import BackupLabel
from .marker_dialog import MarkerDialog, PauseWatch
from .menus import Menus
from .workspace import Workspace

if TYPE_CHECKING:
    from ..start.page import StartPage

_NOTICE_MILLISECONDS = 12_000
_OBJECTS_BETWEEN_COLLECTIONS = 5_000  # few enough to collect within a frame


class MainWindow(QMainWindow):
    def __init__(self, station: Station, *, start_screen: bool = True) -> None:
        """Without the start screen, for an event that is about to be shown."""
        super().__init__()
        self.station = station
        self.workspace: Workspace | None = None
        apply_theme(station.setting("theme"))
        self.setWindowIcon(QIcon(str(ICONS / "tallyroom.svg")))
        self._screens = QStackedWidget()
        self.setCentralWidget(self._screens)
        self.status, self.backup = OneLine(size=12, tone="quiet"), BackupLabel()
        self.statusBar().addWidget(self.status, 1)
        self.statusBar().addPermanentWidget(self.backup)
        self.menus, self.pause = Menus(self), PauseWatch(self, station)
        self.pause.paused.connect(self._ask_who_is_there)
        if start_screen:
            self._show_start()

    @cached_property
    def start(self) -> "StartPage":
        from ..start.page import StartPage

        page = StartPage(
            self.station,
            main=(self.new_event, self.choose_event, self.open_sample),
            rarer=(self.choose_backup, self.choose_server),
            open_event=self.open_event,
        )
        page.marker.textEdited.connect(self.pause.note_activity)
        self._screens.addWidget(page)
        return page

    def _show_start(self) -> None:
        self._screens.setCurrentWidget(self.start)
        self._show_state()

    def set_theme(self, choice: str) -> None:
        self.station.remember("theme", choice)
        apply_theme(choice)

    def change_marker(self) -> None:
        dialog = MarkerDialog(self, self.station)
        dialog.finished.connect(self.pause.note_activity)
        dialog.accepted.connect(
            lambda: self.workspace.sidebar.show_marker(self.station.marker) if self.workspace else None
        )
        dialog.open()

    def _ask_who_is_there(self) -> None:
        if self.workspace and not self.workspace.in_ceremony and QApplication.activeModalWidget() is None:
            self.change_marker()

    # Opening an event

    def new_event(self) -> None:
        from ..start.new_event import NewEventDialog

        NewEventDialog(self, self.station, self.show_event).open()

    def choose_event(self) -> None:
        choose_file(self, self.tr("Open an event"), event_files(), self.open_event)

    def choose_server(self, known: Server | None = None) -> None:
        from ..start.server import ServerDialog

        known = known or next((p for p in self.station.recent_events if isinstance(p, Server)), None)
        ServerDialog(self, self.tr("Open an event on a server"), self.tr("Open"), self._open, known).open()

    def choose_backup(self, failed: Place | None = None, why: str = "") -> None:
        from ..start.restore import RestoreDialog

        RestoreDialog(self, self.station, self.show_event, failed, why).open()

    def _open(self, place: Place) -> None:
        self.show_event(Desk.open(place, self.station))

    def open_event(self, place: Place) -> None:
        try:
            self._open(place)
        except PasswordNeeded:
            self.choose_server(place if isinstance(place, Server) else None)
        except Refusal as refusal:
            if backups.exist_of(self.station, place):
                self.choose_backup(place, str(refusal))
            else:
                tell(self, str(refusal))

    def open_sample(self) -> None:
        from ...services import demo

        attempt(self, lambda: self.show_event(demo.open_sample(self.station)))

    def show_event(self, desk: Desk) -> None:
        self._put_event_away()
        self.station.note_opened(desk.place)
        self.station.note_event_name(desk.place, desk.event.name)
        self.workspace = workspace = Workspace(desk, self.change_marker)
        for signal in workspace.live.changed, workspace.live.safety_changed:
            signal.connect(self._show_state)
        for signal in workspace.mark.used, workspace.page_shown, workspace.live.worked:
            signal.connect(self.pause.note_activity)
        workspace.live.notice.connect(lambda text: self.statusBar().showMessage(text, _NOTICE_MILLISECONDS))
        workspace.moved.connect(self._go_on_at, Qt.ConnectionType.QueuedConnection)
        self._screens.addWidget(workspace)
        self._screens.setCurrentWidget(workspace)
        gc.freeze()  # or a full collection would walk every paper between two keys
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        self._show_state()
        if self.station.marker:
            self.pause.look()
        else:
            self.change_marker()

    def _go_on_at(self, desk: Desk) -> None:
        """The same event in a new place. The drafts are handed over, since a full disk has not kept them."""
        assert self.workspace
        self.station.note_going_on(self.workspace.live.desk.place, desk.place, desk.event.id)
        drafts, entry = self.workspace.live.drafts.all(), self.workspace.mark.loop.entry
        self.show_event(desk)
        for draft in drafts:
            self.workspace.live.drafts.keep(draft)
        if entry:
            self.workspace.open_paper(entry.sheet.round.id, entry.competitor.id)
        self.workspace.live.notice.emit(self.tr("The event goes on in {place}").format(place=desk.place))

    def close_event(self) -> None:
        self._put_event_away()
        self._show_start()

    def _put_event_away(self) -> None:
        if workspace := self.workspace:
            # Leaving a field applies it, which must happen while the event is still open.
            self._screens.setFocus()
            self.station.note_event_name(workspace.live.desk.place, workspace.live.desk.event.name)
            self._screens.removeWidget(workspace)
            workspace.shut()
            workspace.deleteLater()
            self.workspace = None
            self.statusBar().clearMessage()
            gc.unfreeze()

    def _show_state(self) -> None:
        live = self.workspace.live if self.workspace else None
        self.setWindowTitle(f"{live.desk.event.name} – Tallyroom" if live else "Tallyroom")
        saved = (
            self.tr("Every change is saved at once in {file}").format(file=shown_in_full(live.desk.place))
            if live
            else ""
        )
        self.status.setText(self.tr("⚠ Nothing can be saved just now") if live and live.trouble else saved)
        self.backup.show_backups(live.backups if live else None)
        self.menus.show_place(live.desk.place if live else None)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._put_event_away()
