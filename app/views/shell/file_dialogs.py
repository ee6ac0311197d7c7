"""The dialogs for merging, and for the second folder of backups."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from ...domain.refusal import Refusal
from ...language import tr, tr_context
from ...review.conflicts import conflicts
from ...services import merging
from ...services.merging import Merge
from ..widgets.basic import Label, TextList, button, field, row
from ..widgets.dialogs import FormDialog, busy, choose_folder
from ..widgets.live_event import LiveEvent
from ..widgets.rank_moves import MovesList


class MergeDialog(FormDialog):
    def __init__(self, parent: QWidget, live: LiveEvent, merge: Merge) -> None:
        super().__init__(parent, tr("Merge {file}", file=merge.source), tr_context("verb", "Merge"))
        self.widen(720)
        self._live, self._merge = live, merge
        self.list, moves = TextList(tr("What will arrive")), MovesList()
        self.list.addItems(merge.lines())
        moves.show_change(merge.before, merge.after)
        for line in (
            self.list,
            moves,
            Label(tr("A backup is taken first. The other file is not changed."), tone="quiet"),
        ):
            self.form.addRow(line)
        self.main_button.setEnabled(not merge.is_empty)

    def apply(self) -> None:
        with busy():
            merging.apply_merge(self._live.desk, self._merge)
        self._live.backups.hurry()
        sentences = [tr("Merged {file}.", file=self._merge.source)]
        if to_settle := conflicts(self._live.desk.event):
            sentences.append(tr("Conflicts to settle on the Overview page: {n}.", n=len(to_settle)))
        self._live.notice.emit(" ".join(sentences))


class SecondFolderDialog(FormDialog):
    def __init__(self, parent: QWidget, folder: str, chosen: Callable[[str], None]) -> None:
        super().__init__(parent, tr("A second folder for backups"), tr("Use it"))
        self.widen(620)
        self._chosen, self.folder = chosen, field(tr("Folder"), folder, tr("Empty: none"))
        choose = partial(
            choose_folder,
            self,
            tr("Second folder"),
            Path.home(),
            lambda path: self.folder.setText(str(path)),
        )
        self.form.addRow(
            Label(tr("Every backup is copied there too. A USB stick outlives the laptop."), wrap=True)
        )
        self.form.addRow(tr("Folder"), row(self.folder, button(tr("Choose…"), choose)))
        self.folder.setFocus()

    def apply(self) -> None:
        text = self.folder.text().strip()
        if text and not Path(text).is_dir():
            raise Refusal(tr("There is no folder {folder}. Plug in the stick, and choose it.", folder=text))
        self._chosen(text and str(Path(text).absolute()))
