"""The dialogs for merging, and for the second folder of backups."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from ...domain.refusal import Refusal
from ...review.conflicts import conflicts
from ...services import merging
from ...services.merging import Merge
from ..widgets.basic import Label, TextList, button, field, row
from ..widgets.dialogs import FormDialog, busy, choose_folder
from ..widgets.live_event import LiveEvent
from ..widgets.rank_moves import MovesList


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
