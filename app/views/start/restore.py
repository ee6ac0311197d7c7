"""Going on from a backup."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from ...domain.places import Place, place_from
from ...domain.text import join_with_dots
from ...language import tr
from ...language.dates import weekday_and_date
from ...services import backups, copies
from ...services.backups import Backup
from ...services.desk import Desk
from ...services.files import unused_name
from ...services.station import Station
from ..widgets.basic import Label, field
from ..widgets.choices import documents_folder, file_stem
from ..widgets.dialogs import FormDialog, busy
from ..widgets.note_list import Note, NoteList


class RestoreDialog(FormDialog):
    def __init__(
        self,
        parent: QWidget,
        station: Station,
        opened: Callable[[Desk], None],
        failed: Place | None = None,
        why: str = "",
    ) -> None:
        super().__init__(parent, tr("Restore a backup"), tr("Restore"))
        self.widen(760)
        self._station, self._opened = station, opened
        with busy():
            self._backups = sorted(
                backups.all_backups(station), key=lambda backup: not (failed and backup.is_of(failed))
            )
        self.list = NoteList(tr("Backups"))
        self.file = field(tr("New file"))
        reason = Label(wrap=True)
        self.list.show_notes([self._note(backup) for backup in self._backups])
        self.list.currentRowChanged.connect(self._suggest_file)
        self.list.setCurrentRow(0)
        none = tr(
            "This laptop has no backups. A backup on a stick is an ordinary event: copy it here, and open the copy."
        )
        for line in (
            reason,
            Label(
                tr("It becomes a new file. Nothing is overwritten.") if self._backups else none,
                wrap=True,
            ),
            self.list,
        ):
            self.form.addRow(line)
        reason.say(why, "bad")
        self.form.addRow(tr("New file"), self.file)
        self.main_button.setEnabled(bool(self._backups))
        self.list.setFocus()

    def _note(self, backup: Backup) -> Note:
        heading = join_with_dots(
            backup.event_name,
            f"{weekday_and_date(backup.taken)} {backup.taken:%H:%M}",
            tr("backup {n}", n=backup.number),
            backup.occasion_in_words,
            "" if backup.file.is_relative_to(self._station.folder) else tr("in the second folder"),
        )
        return Note(heading, backup.origin)

    def _suggest_file(self, at: int) -> None:
        backup = self._backups[at]
        near = place_from(backup.origin)
        if not (isinstance(near, Path) and near.is_absolute() and near.parent.is_dir()):
            near = documents_folder() / f"{file_stem(backup.event_name) or 'event'}.tally"
        self.file.setText(str(unused_name(near.with_stem(f"{near.stem}-restored"))))

    def apply(self) -> None:
        target = documents_folder() / Path(self.file.text().strip()).expanduser()
        self._opened(copies.restore(self._backups[self.list.currentRow()], target, self._station))
