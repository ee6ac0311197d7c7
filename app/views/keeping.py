"""Keeping the open event safe from the File menu: merging, copying, moving, and saving it elsewhere."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from ..domain.places import Place, Server
from ..domain.refusal import Refusal
from ..review.conflicts import conflicts
from ..services import copies, merging
from ..services.desk import Desk
from ..services.files import unused_name
from ..services.merging import Merge
from .background import in_background
from .choices import documents_folder, event_files
from .dialogs import FormDialog, attempt, busy, choose_file, choose_folder
from .live import LiveEvent
from .rank_moves import MovesList
from .start.server import ServerDialog
from .widgets import Label, TextList, button, field, row


class MergeDialog(FormDialog):
    def __init__(self, parent: QWidget, live: LiveEvent, merge: Merge) -> None:
        super().__init__(parent, parent.tr("Merge {file}").format(file=merge.source), parent.tr("Merge"))
        self.widen(720)
        self._live, self._merge = live, merge
        self.list, moves = TextList(self.tr("What will arrive")), MovesList()
        self.list.addItems(merge.lines())
        moves.show_change(merge.before, merge.after)
        for line in (
            self.list,
            moves,
            Label(self.tr("A backup is taken first. The other file is not changed."), tone="quiet"),
        ):
            self.form.addRow(line)
        self.main_button.setEnabled(not merge.is_empty)

    def apply(self) -> None:
        with busy():
            merging.apply_merge(self._live.desk, self._merge)
        self._live.backups.hurry()
        open_ = len(conflicts(self._live.desk.event))
        to_settle = (
            " " + self.tr("Conflicts to settle on the Overview page: {n}.").format(n=open_) if open_ else ""
        )
        self._live.notice.emit(self.tr("Merged {file}.").format(file=self._merge.source) + to_settle)


class Keeping(QObject):
    moved = Signal(object)  # with the desk at the event's new place
    conflicts_arrived = Signal()

    def __init__(self, parent: QWidget, live: LiveEvent) -> None:
        super().__init__(parent)
        self._window, self._live, self._desk = parent, live, live.desk

    def merge(self) -> None:
        choose_file(self._window, self.tr("The other laptop's copy"), event_files(), self._preview_merge)

    def _preview_merge(self, other: Path) -> None:
        with busy():
            dialog = MergeDialog(self._window, self._live, merging.preview_merge(self._desk, other))
        dialog.accepted.connect(
            lambda: self.conflicts_arrived.emit() if conflicts(self._desk.event) else None
        )
        dialog.open()

    def _choose_new_file(self, title: str, ending: str, action: Callable[[Path], object]) -> None:
        near = self._desk.beside(f"{ending}.tally")
        folder = (
            documents_folder() if self._live.trouble or isinstance(self._desk.place, Server) else near.parent
        )
        choose_file(self._window, title, event_files(), action, unused_name(folder / near.name))

    def save_a_copy(self) -> None:
        def copy(path: Path) -> None:
            work = partial(copies.copy_event, self._desk.place, path)
            done = self.tr("Saved {file}").format(file=path)
            in_background(
                self._window, self.tr("Copying the event"), work, lambda _: self._live.notice.emit(done)
            )

        self._choose_new_file(self.tr("Save a copy"), "-copy", copy)

    def move(self) -> None:
        """To a server, or from one back to a file."""
        if isinstance(self._desk.place, Server):
            self._choose_new_file(self.tr("Move the event to a file"), "", self._move_to)
        else:
            ServerDialog(
                self._window.window(),
                self.tr("Move the event to an empty database on a server"),
                self.tr("Move"),
                self._move_to,
            ).open()

    def _move_to(self, place: Place) -> None:
        copies.copy_event(self._desk.place, place)
        self.moved.emit(Desk.open(place, self._desk.station))

    def rescue(self) -> None:
        self._choose_new_file(
            self.tr("Go on in a new file"),
            "-rescued",
            lambda path: self.moved.emit(copies.rescue(self._desk, path)),
        )

    def test_integrity(self) -> None:
        with busy():
            intact = attempt(self._window, partial(copies.check_integrity, self._desk))
        if intact:
            self._live.notice.emit(self.tr("The event is intact, and agrees with its history."))

    def choose_second_folder(self) -> None:
        station = self._desk.station

        def chosen(folder: str) -> None:
            station.remember("second_folder", folder)
            self._live.backups.hurry()

        SecondFolderDialog(self._window, station.setting("second_folder"), chosen).open()


class SecondFolderDialog(FormDialog):
    def __init__(self, parent: QWidget, folder: str, chosen: Callable[[str], None]) -> None:
        super().__init__(parent, parent.tr("A second folder for backups"), parent.tr("Use it"))
        self.widen(620)
        self._chosen, self.folder = chosen, field(self.tr("Folder"), folder, self.tr("Empty: none"))
        choose = partial(
            choose_folder,
            self,
            self.tr("Second folder"),
            Path.home(),
            lambda path: self.folder.setText(str(path)),
        )
        self.form.addRow(
            Label(self.tr("Every backup is copied there too. A USB stick outlives the laptop."), wrap=True)
        )
        self.form.addRow(self.tr("Folder"), row(self.folder, button(self.tr("Choose…"), choose)))
        self.folder.setFocus()

    def apply(self) -> None:
        text = self.folder.text().strip()
        if text and not Path(text).is_dir():
            raise Refusal(
                self.tr("There is no folder {folder}. Plug in the stick, and choose it.").format(folder=text)
            )
        self._chosen(text and str(Path(text).absolute()))
