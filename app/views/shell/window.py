"""The main window: the start screen or one open event, under the menus."""

import gc
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QIcon
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget

from ...bundled import ICONS
from ...domain.places import Place, Server, shown_in_full
from ...domain.refusal import PasswordNeeded, Refusal
from ...language import interface_language, tr, tr_context
from ...language.right_to_left import with_names_isolated
from ...services import backups
from ...services.desk import Desk
from ...services.station import Station
from ..widgets.basic import OneLine
from ..widgets.choices import event_files
from ..widgets.dialogs import attempt, busy, choose_file, confirm, tell
from ..widgets.theme import apply_theme
from .banners import BackupLabel
from .marker_dialog import MarkerDialog, PauseWatch
from .menus import MenuBar
from .window_language import apply_language
from .workspace import Workspace

if TYPE_CHECKING:
    from ...review.tasks import Task
    from ..start.page import StartPage

# For a slot that replaces the widget which sent the signal.
_AFTERWARDS = Qt.ConnectionType.QueuedConnection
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
        self._build_menus()
        self.pause = PauseWatch(self, station)
        self.pause.paused.connect(self._ask_who_is_there)
        if start_screen:
            self._show_start()

    def _build_menus(self) -> None:
        self.menus = menus = MenuBar(self, lambda: self.workspace, self.station.setting("theme"))
        menus.new_wanted.connect(self.new_event)
        menus.open_wanted.connect(self.choose_event)
        menus.server_wanted.connect(self.choose_server)
        menus.backup_wanted.connect(self.choose_backup)
        menus.marker_wanted.connect(self.change_marker)
        menus.close_wanted.connect(self.close_event)
        menus.theme_chosen.connect(self.set_theme)
        menus.language_chosen.connect(self.choose_language, _AFTERWARDS)
        menus.notice.connect(self._show_notice)
        self.setMenuBar(menus)

    @cached_property
    def start(self) -> "StartPage":
        from ..start.page import StartPage

        page = StartPage(self.station)
        page.new_wanted.connect(self.new_event)
        page.open_wanted.connect(self.choose_event)
        page.sample_wanted.connect(self.open_sample)
        page.backup_wanted.connect(self.choose_backup)
        page.server_wanted.connect(self.choose_server)
        page.event_chosen.connect(self.open_event)
        page.language_chosen.connect(self.choose_language, _AFTERWARDS)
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

    # The language

    def choose_language(self, code: str) -> None:
        from .handover import would_lose_work

        if code == interface_language():
            self.station.set_language(code)
        elif self.workspace and would_lose_work(self.workspace):
            self._build_menus()  # its tick has moved to the new language
            self._show_state()
            detail = tr("Something here is not finished or not saved yet, and would have to be done again.")
            confirm(
                self,
                tr("Change the language now?"),
                detail,
                tr_context("verb", "Change"),
                partial(self._switch_language, code),
            )
        else:
            self._switch_language(code)

    def _switch_language(self, code: str) -> None:
        """A widget is given its words when it is made, so everything in the window is made again."""
        self.station.set_language(code)
        apply_language(code)
        self._build_menus()
        if old_start := vars(self).pop("start", None):
            self._screens.removeWidget(old_start)
            old_start.deleteLater()
        if self.workspace:
            self._carry_on_with(self.workspace.live.desk)
        else:
            self._show_start()

    # Opening an event

    def new_event(self) -> None:
        from ..start.new_event import NewEventDialog

        NewEventDialog(self, self.station, self.show_event).open()

    def choose_event(self) -> None:
        choose_file(self, tr("Open an event"), event_files(), self.open_event)

    def choose_server(self, known: Server | None = None) -> None:
        from ..start.server import ServerDialog

        known = known or next((p for p in self.station.recent_events if isinstance(p, Server)), None)
        ServerDialog(
            self, tr("Open an event on a server"), tr_context("verb", "Open"), self._open, known
        ).open()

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

        with busy():
            attempt(self, lambda: self.show_event(demo.open_sample(self.station)))

    def show_event(self, desk: Desk) -> None:
        self._put_event_away(keep_open=desk)
        self.station.note_opened(desk.place)
        self.station.note_event_name(desk.place, desk.event.name)
        self.workspace = workspace = Workspace(desk, self.change_marker)
        for signal in workspace.live.changed, workspace.live.safety_changed:
            signal.connect(self._show_state)
        for signal in workspace.mark.used, workspace.page_shown, workspace.live.worked:
            signal.connect(self.pause.note_activity)
        workspace.live.safety_changed.connect(self._show_backups)
        workspace.live.notice.connect(self._show_notice)
        workspace.fix_wanted.connect(self._go_to_fix)
        workspace.moved.connect(self._go_on_at, _AFTERWARDS)
        self._screens.addWidget(workspace)
        self._screens.setCurrentWidget(workspace)
        gc.freeze()  # or a full collection would walk every paper between two keys
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        self._show_state()
        if self.station.marker:
            self.pause.look()
        else:
            self.change_marker()

    def _carry_on_with(self, desk: Desk) -> None:
        """Show the open event in a new workspace, from where the present one stands."""
        from .handover import Handover

        assert self.workspace
        handover = Handover(self.workspace)
        self.show_event(desk)
        handover.resume_in(self.workspace)

    def _go_on_at(self, desk: Desk) -> None:
        """The open event has moved to this desk's file or server."""
        assert self.workspace
        self.station.note_going_on(self.workspace.live.desk.place, desk.place, desk.event.id)
        self._carry_on_with(desk)
        self.workspace.live.notice.emit(tr("The event goes on in {place}", place=desk.place))

    def _go_to_fix(self, task: "Task") -> None:
        from .fixes import go_to_fix

        assert self.workspace
        attempt(self, partial(go_to_fix, self.workspace, task))

    def close_event(self) -> None:
        self._put_event_away()
        self._show_start()

    def _put_event_away(self, keep_open: Desk | None = None) -> None:
        if workspace := self.workspace:
            # Leaving a field applies it, which must happen while the event is still open.
            self._screens.setFocus()
            self.station.note_event_name(workspace.live.desk.place, workspace.live.desk.event.name)
            self._screens.removeWidget(workspace)
            workspace.close_projector()
            if workspace.live.desk is keep_open:
                workspace.live.stop()
            else:
                workspace.live.close()
            workspace.deleteLater()
            self.workspace = None
            self.statusBar().clearMessage()
            self._show_backups()
            gc.unfreeze()

    def _show_notice(self, text: str) -> None:
        self.statusBar().showMessage(with_names_isolated(text), _NOTICE_MILLISECONDS)

    def _show_state(self) -> None:
        live = self.workspace.live if self.workspace else None
        self.setWindowTitle(
            with_names_isolated(f"{live.desk.event.name} – Tallyroom") if live else "Tallyroom"
        )
        if live is None:
            self.status.setText("")
        elif live.trouble:
            self.status.setText(tr("⚠ Nothing can be saved just now"))
        else:
            self.status.setText(
                tr("Every change is saved at once in {file}", file=shown_in_full(live.desk.place))
            )
        self.menus.show_place(live.desk.place if live else None)

    def _show_backups(self) -> None:
        self.backup.show_backups(self.workspace.live.backups if self.workspace else None)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._put_event_away()
