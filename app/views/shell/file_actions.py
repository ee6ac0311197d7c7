"""Keeping the open event safe from the File menu: merging, copying, moving, and saving it elsewhere."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from ...domain.places import Place, Server
from ...language import tr, tr_context
from ...review.conflicts import conflicts
from ...services import copies, merging
from ...services.files import unused_name
from ..start.server import ServerDialog
from ..widgets.background import in_background
from ..widgets.choices import documents_folder, event_files
from ..widgets.dialogs import attempt, busy, choose_file
from ..widgets.live_event import LiveEvent
from .file_dialogs import MergeDialog, SecondFolderDialog


class FileActions(QObject):
    moved = Signal(object)  # with the desk at the event's new place
    conflicts_arrived = Signal()

    def __init__(self, parent: QWidget, live: LiveEvent) -> None:
        super().__init__(parent)
        self._parent, self._live, self._desk = parent, live, live.desk

    def merge(self) -> None:
        choose_file(self._parent, tr("The other laptop's copy"), event_files(), self.preview_merge)

    def preview_merge(self, other: Path) -> None:
        with busy():
            merge = merging.preview_merge(self._desk, other)
        dialog = MergeDialog(self._parent, self._live, merge)
        (dialog.finished if merge.is_empty else dialog.accepted).connect(
            lambda: self._live.merged.emit(other)
        )
        dialog.accepted.connect(
            lambda: self.conflicts_arrived.emit() if conflicts(self._desk.event) else None
        )
        dialog.open()

    def _choose_new_file(self, title: str, ending: str, action: Callable[[Path], object]) -> None:
        near = self._desk.beside(f"{ending}.tally")
        folder = (
            documents_folder() if self._live.trouble or isinstance(self._desk.place, Server) else near.parent
        )
        choose_file(self._parent, title, event_files(), action, unused_name(folder / near.name))

    def save_a_copy(self) -> None:
        def copy(path: Path) -> None:
            work = partial(copies.copy_event, self._desk.place, path)
            done = tr("Saved {file}", file=path)
            in_background(self._parent, tr("Copying the event"), work, lambda _: self._live.notice.emit(done))

        self._choose_new_file(tr("Save a copy"), "-copy", copy)

    def move(self) -> None:
        """To a server, or from one back to a file."""
        if isinstance(self._desk.place, Server):
            self._choose_new_file(
                tr("Move the event to a file: the other laptops can then save no more"),
                "",
                self._move_to,
            )
        else:
            ServerDialog(
                self._parent.window(),
                tr("Move the event to an empty database on a server"),
                tr_context("verb", "Move"),
                self._move_to,
            ).open()

    def _move_to(self, place: Place) -> None:
        self.moved.emit(copies.move_event(self._desk, place))

    def rescue(self) -> None:
        self._choose_new_file(
            tr("Go on in a new file"),
            "-rescued",
            lambda path: self.moved.emit(copies.rescue(self._desk, path)),
        )

    def test_integrity(self) -> None:
        with busy():
            intact = attempt(self._parent, partial(copies.check_integrity, self._desk))
        if intact:
            self._live.notice.emit(tr("The event is intact, and agrees with its history."))

    def choose_second_folder(self) -> None:
        station = self._desk.station

        def chosen(folder: str) -> None:
            station.remember("second_folder", folder)
            self._live.backups.hurry()

        SecondFolderDialog(self._parent, station.setting("second_folder"), chosen).open()
