"""The open event as Qt sees it: one signal for every change, whoever made it."""

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from ..domain.refusal import StorageTrouble
from ..services.desk import Desk

_POLL_MILLISECONDS = 500


class LiveEvent(QObject):
    changed = Signal()
    notice = Signal(str)  # something done, in words
    trouble = Signal(str)  # why the file cannot be read; empty when it can again

    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self.desk = desk
        desk.on_change = self.changed.emit
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self.poll)
        self._timer.start()

    def poll(self) -> None:
        try:
            self.desk.refresh()
        except StorageTrouble as trouble:
            self.trouble.emit(str(trouble))
        else:
            self.trouble.emit("")

    def close(self) -> None:
        self._timer.stop()
        self.desk.on_change = None
        self.desk.close()


class Page(QWidget):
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
