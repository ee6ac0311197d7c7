"""Going on from a backup."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from ...domain.places import Place, place_from, shown_in_full
from ...domain.text import join_with_dots
from ...domain.timetable import day_text
from ...services import backups, copies
from ...services.backups import Backup
from ...services.desk import Desk
from ...services.files import unused_name
from ...services.station import Station
from ..widgets.basic import Label, field
from ..widgets.choices import documents_folder, file_stem
from ..widgets.dialogs import FormDialog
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
        super().__init__(parent, parent.tr("Restore a backup"), parent.tr("Restore"))
        self.widen(760)
        self._station, self._opened = station, opened
        origin = shown_in_full(failed) if failed else ""
        self._backups = sorted(backups.all_backups(station), key=lambda backup: backup.origin != origin)
        self.list = NoteList(self.tr("Backups"))
        self.file = field(self.tr("New file"))
        reason = Label(wrap=True)
        self.list.show_notes([self._note(backup) for backup in self._backups])
        self.list.currentRowChanged.connect(self._suggest_file)
        self.list.setCurrentRow(0)
        none = self.tr(
            "This laptop has no backups. A backup on a stick is an ordinary event: copy it here, and open the copy."
        )
        for line in (
            reason,
            Label(
                self.tr("It becomes a new file. Nothing is overwritten.") if self._backups else none,
                wrap=True,
            ),
            self.list,
        ):
            self.form.addRow(line)
        reason.say(why, "bad")
        self.form.addRow(self.tr("New file"), self.file)
        self.main_button.setEnabled(bool(self._backups))
        self.list.setFocus()

    def _note(self, backup: Backup) -> Note:
        second = self.tr("in the second folder") * (not backup.file.is_relative_to(self._station.folder))
        taken = f"{day_text(backup.taken)} {backup.taken:%H:%M}"
        number = self.tr("backup {n}").format(n=backup.number)
        return Note(join_with_dots(backup.event_name, taken, number, backup.occasion, second), backup.origin)

    def _suggest_file(self, at: int) -> None:
        backup = self._backups[at]
        origin = place_from(backup.origin)
        beside = isinstance(origin, Path) and origin.is_absolute() and origin.parent.is_dir()
        near = (
            origin
            if isinstance(origin, Path) and beside
            else documents_folder() / f"{file_stem(backup.event_name) or 'event'}.tally"
        )
        self.file.setText(str(unused_name(near.with_stem(f"{near.stem}-restored"))))

    def apply(self) -> None:
        target = documents_folder() / Path(self.file.text().strip()).expanduser()
        self._opened(copies.restore(self._backups[self.list.currentRow()], target, self._station))
