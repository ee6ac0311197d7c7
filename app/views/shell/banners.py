"""Saying whether the event is safe: the banners when it cannot be saved or has gone on elsewhere, and the last backup."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ...domain.places import Place
from ...domain.refusal import quoted
from ...domain.text import join_with_dots
from ...services.watch import BackupRoutine
from ..widgets.basic import Label, button, row, tooltip
from ..widgets.dialogs import confirm
from ..widgets.live_event import LiveEvent


class _Banner(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.message = Label(wrap=True)

    def _offer(self, *buttons: QWidget) -> None:
        """They never take the keyboard from the marking."""
        for each in buttons:
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(row(self.message, *buttons, margin=6, grow=self.message))


class TroubleBanner(_Banner):
    def __init__(self, live: LiveEvent, try_again: Callable[[], None]) -> None:
        super().__init__()
        self._live = live
        self._try_again = button(self.tr("Try again"), try_again)
        self._reopen = button(self.tr("Use the server again…"), self._ask_to_reopen)
        self._offer(
            self._try_again,
            self._reopen,
            button(self.tr("Save the event elsewhere…"), live.rescue_wanted.emit),
        )
        live.safety_changed.connect(self._show)
        self.hide()

    def _show(self) -> None:
        self.message.say(f"✗ {self._live.trouble}", "bad")
        self._try_again.setVisible(not self._live.has_moved)
        self._reopen.setVisible(self._live.has_moved)
        self.setVisible(bool(self._live.trouble))

    def _ask_to_reopen(self) -> None:
        from ...services.copies import reopen_server

        def reopen() -> None:
            reopen_server(self._live.desk)
            self._live.try_again()

        detail = self.tr(
            "Whatever has been saved in the file since the move is missing here until you merge that file."
        )
        confirm(self, self.tr("Save on this server again?"), detail, self.tr("Use the server"), reopen)


class EventMovedBanner(_Banner):
    """In a place that this laptop has left, which may lack what was marked since."""

    def __init__(self, live: LiveEvent, later: Place, merge: Callable[[Path], object]) -> None:
        super().__init__()
        self._desk = live.desk
        text = self.tr(
            "⚠ On this laptop the event went on in {place}. What was saved there may be missing here."
        )
        self.message.say(text.format(place=later), "warning")
        buttons = [button(self.tr("Dismiss"), self._forget)]
        if isinstance(later, Path):
            buttons.insert(0, button(self.tr("Merge it…"), lambda: merge(later)))
            live.merged.connect(lambda file: self._forget() if file.absolute() == later else None)
        self._offer(*buttons)

    def _forget(self) -> None:
        self._desk.station.forget_leaving(self._desk.place, self._desk.event.id)
        self.hide()


class BackupLabel(Label):
    def __init__(self) -> None:
        super().__init__(size=12, tone="quiet")

    def show_backups(self, routine: BackupRoutine | None) -> None:
        last = routine and routine.last
        text = self.tr("Last backup {time}").format(time=f"{last.taken:%a %H:%M}") if last else ""
        warning = routine.trouble if routine else ""
        self.say(
            join_with_dots(text, warning and f"⚠ {quoted(warning, 80)[1:-1]}"),
            "warning" if warning else "quiet",
        )
        self.setContentsMargins(8, 0, 8, 0)
        self.setToolTip(tooltip(warning, str(last.file) if last else ""))
