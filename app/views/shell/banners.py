"""Whether the event is safe: the banners for an event that cannot be saved or has moved, and the last backup."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ...domain.places import Place
from ...domain.text import join_with_dots
from ...language import tr
from ...language.dates import weekday_and_time
from ...services.watch import BackupRoutine
from ..widgets.basic import Label, button, row, tooltip
from ..widgets.dialogs import confirm
from ..widgets.live_event import LiveEvent

_WARNING_LETTERS = 80  # the tooltip has the rest


class _Banner(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.message = Label(wrap=True)

    def _offer(self, *buttons: QWidget) -> None:
        """Put buttons beside the message, which never take the keyboard from the marking."""
        for each in buttons:
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(row(self.message, *buttons, margin=6, grow=self.message))


class TroubleBanner(_Banner):
    def __init__(self, live: LiveEvent, try_again: Callable[[], None]) -> None:
        super().__init__()
        self._live = live
        self._try_again = button(tr("Try again"), try_again)
        self._reopen = button(tr("Use the server again…"), self._ask_to_reopen)
        self._offer(
            self._try_again,
            self._reopen,
            button(tr("Save the event elsewhere…"), live.rescue_wanted.emit),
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

        detail = tr(
            "Whatever has been saved in the file since the move is missing here until you merge that file."
        )
        confirm(self, tr("Save on this server again?"), detail, tr("Use the server"), reopen)


class EventMovedBanner(_Banner):
    """For an old file or server of an event that this laptop has since moved, and which may lack the later papers."""

    def __init__(self, live: LiveEvent, later: Place, merge: Callable[[Path], object]) -> None:
        super().__init__()
        self._desk = live.desk
        text = tr(
            "⚠ On this laptop the event went on in {place}. What was saved there may be missing here.",
            place=later,
        )
        self.message.say(text, "warning")
        buttons = [button(tr("Dismiss"), self._forget)]
        if isinstance(later, Path):
            buttons.insert(0, button(tr("Merge it…"), lambda: merge(later)))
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
        text = tr("Last backup {time}", time=weekday_and_time(last.taken)) if last else ""
        warning = routine.trouble if routine else ""
        if warning:
            short = warning if len(warning) <= _WARNING_LETTERS else warning[: _WARNING_LETTERS - 1] + "…"
            self.say(join_with_dots(text, f"⚠ {short}"), "warning")
        else:
            self.say(text, "quiet")
        self.setContentsMargins(8, 0, 8, 0)
        self.setToolTip(tooltip(warning, str(last.file) if last else ""))
