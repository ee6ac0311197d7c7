"""The open event as Qt sees it: one signal for every change, whoever made it."""

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from ...domain.places import Server
from ...domain.refusal import StorageTrouble
from ...services.desk import Desk
from ...services.drafts import Drafts
from ...services.watch import BackupRoutine, ChangeWatcher

_TICK_MILLISECONDS = 150


class LiveEvent(QObject):
    changed = Signal()
    notice = Signal(str)  # with a message for the status bar
    safety_changed = Signal()  # `trouble` or the last backup has changed
    worked = Signal()  # the change was made at this laptop
    rescue_wanted = Signal()  # to save the event elsewhere
    merged = Signal(object)  # with the file that has been merged in

    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self.desk, self.drafts = desk, Drafts(desk)
        self.backups, self._watcher = BackupRoutine(desk), ChangeWatcher(desk)
        self._looked_at: object = None  # the newest stored change that has been polled for
        self._unreadable = ""  # why the last poll failed
        self._returns = 0  # how often the file or server has come back into reach
        self._safety: object = None  # what `safety_changed` last announced
        desk.on_change, desk.on_warning = self._announce, self.notice.emit
        desk.database.known_trouble = lambda: self._watcher.trouble
        self._timer = QTimer(self, interval=_TICK_MILLISECONDS)
        self._timer.timeout.connect(self._tick)
        self._timer.start()

    def _announce(self, own: bool) -> None:
        if own:
            self.worked.emit()
        self.changed.emit()

    @property
    def trouble(self) -> str:
        """Why nothing can be saved just now."""
        return self._watcher.trouble or self._watcher.moved or self._unreadable or self.desk.trouble

    @property
    def has_moved(self) -> bool:
        """Another laptop has moved the event off this server."""
        return bool(self._watcher.moved) and not self.is_out_of_reach

    @property
    def is_out_of_reach(self) -> bool:
        """Its file or server cannot even be read."""
        return bool(self._watcher.trouble)

    def _tick(self) -> None:
        head, returns = self._watcher.head, self._watcher.returns
        if returns != self._returns:
            # Forget a failed save only after an outage. A full disk stays readable, and is still full.
            self._returns, self.desk.trouble = returns, ""
        if not self.is_out_of_reach and (head != self._looked_at or self._unreadable):
            self._looked_at = head
            if head != self.desk.head:
                self.poll()
            else:
                self._unreadable = ""
        self.desk.backlog.let_go_up_to(self.backups.covered)
        if (safety := (self.trouble, self.backups.last, self.backups.trouble)) != self._safety:
            self._safety = safety
            self.safety_changed.emit()

    def poll(self) -> None:
        try:
            self.desk.refresh()
        except StorageTrouble as trouble:
            self._unreadable = str(trouble)
        else:
            self._unreadable = ""

    def try_again(self) -> None:
        self.desk.trouble = ""
        self._watcher.hurry()

    def _would_wait_in_vain(self) -> bool:
        return self.is_out_of_reach or (isinstance(self.desk.place, Server) and bool(self.desk.trouble))

    def stop(self) -> None:
        """End the watching and the backups, and leave the desk open."""
        self._timer.stop()
        self.desk.on_change = None
        # The watcher goes on until the last backup is taken, so that nothing waits long for a server that hangs.
        for routine in self.backups, self._watcher:
            routine.stop(wait=True, give_up=self._would_wait_in_vain)

    def close(self) -> None:
        self.stop()
        self.desk.close()


class EventPage(QWidget):
    """Reloads on every change while it is on screen, and otherwise when it is next shown."""

    def __init__(self, live: LiveEvent) -> None:
        super().__init__()
        self.live = live
        self.desk = live.desk
        live.changed.connect(self._event_changed)

    def reload(self) -> None:
        raise NotImplementedError

    def _event_changed(self) -> None:
        if self.isVisible():
            self.reload()

    def showEvent(self, event: QShowEvent) -> None:
        self.reload()
