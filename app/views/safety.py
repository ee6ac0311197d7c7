"""Saying whether the event is safe: the banner when it cannot be saved, and the last backup."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ..domain.refusal import quoted
from ..domain.text import dotted
from ..services.watch import BackupRoutine
from .live import LiveEvent
from .widgets import Label, button, row, tooltip


class TroubleBanner(QWidget):
    def __init__(self, live: LiveEvent, try_again: Callable[[], None]) -> None:
        super().__init__()
        self._live, self.message = live, Label(wrap=True)
        buttons = (
            button(self.tr("Try again"), try_again),
            button(self.tr("Save the event elsewhere…"), live.rescue_wanted.emit),
        )
        for each in buttons:
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(row(self.message, *buttons, margin=6, grow=self.message))
        live.safety_changed.connect(self._show)
        self.hide()

    def _show(self) -> None:
        self.message.say(f"✗ {self._live.trouble}", "bad")
        self.setVisible(bool(self._live.trouble))


class BackupLabel(Label):
    def __init__(self) -> None:
        super().__init__(size=12, tone="quiet")

    def show_backups(self, routine: BackupRoutine | None) -> None:
        last = routine and routine.last
        text = self.tr("Last backup {time}").format(time=f"{last.taken:%a %H:%M}") if last else ""
        warning = routine.trouble if routine else ""
        self.say(
            dotted(text, warning and f"⚠ {quoted(warning, 80)[1:-1]}"), "warning" if warning else "quiet"
        )
        self.setContentsMargins(8, 0, 8, 0)
        self.setToolTip(tooltip(warning, str(last.file) if last else ""))
