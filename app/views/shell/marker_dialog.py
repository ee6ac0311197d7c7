"""Who is at the keyboard, and asking again after a long pause."""

import time

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from ...domain.refusal import Refusal
from ...domain.text import check_name
from ...language import tr, translatable
from ...services.station import Station
from ..widgets.basic import Label, field
from ..widgets.dialogs import FormDialog

LONG_PAUSE_SECONDS = 30 * 60
_LOOK_MILLISECONDS = 10_000
_REMEMBER_SECONDS = 60  # how stale the stored time of the last activity may get


class MarkerDialog(FormDialog):
    def __init__(self, parent: QWidget, station: Station) -> None:
        super().__init__(parent, tr("Who is marking?"), tr("Go on"))
        self._station = station
        self.name = field(tr("Your name"), station.marker)
        self.name.selectAll()
        self.form.addRow(tr("Your name"), self.name)
        self.form.addRow(
            Label(tr("It is recorded with each paper. Change it at a shift change."), tone="quiet")
        )
        self.name.setFocus()

    def apply(self) -> None:
        check_name(self.name.text(), translatable("marker"))
        # Someone who types on without looking up would otherwise be called 57.
        if not any(character.isalpha() for character in self.name.text()):
            raise Refusal(tr("A name has letters. Type yours, and then go on with the paper."))
        self._station.set_marker(self.name.text())


class PauseWatch(QObject):
    """Signals a long pause. It goes by the wall clock, which keeps running while the laptop sleeps or the program is closed."""

    paused = Signal()

    def __init__(self, parent: QObject, station: Station) -> None:
        super().__init__(parent)
        self._station, remembered = station, station.setting("active")
        self.last_active = self._remembered = float(remembered) if remembered.isdecimal() else time.time()
        self._timer = QTimer(self, interval=_LOOK_MILLISECONDS)
        self._timer.timeout.connect(self.look)
        self._timer.start()

    def note_activity(self) -> None:
        self.last_active = time.time()

    def look(self) -> None:
        if time.time() - self.last_active > LONG_PAUSE_SECONDS:
            self.paused.emit()
        elif self.last_active - self._remembered > _REMEMBER_SECONDS or not self._station.setting("active"):
            self._remembered = self.last_active
            self._station.remember("active", str(int(self.last_active)))
