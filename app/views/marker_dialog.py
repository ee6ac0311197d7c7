"""Who is at the keyboard."""

from PySide6.QtWidgets import QWidget

from ..domain.text import check_name
from ..services.station import Station
from .dialogs import FormDialog
from .widgets import Label, field


class MarkerDialog(FormDialog):
    def __init__(self, parent: QWidget, station: Station) -> None:
        super().__init__(parent, parent.tr("Who is marking?"), parent.tr("Go on"))
        self._station = station
        self.name = field(self.tr("Your name"), station.marker)
        self.name.selectAll()
        self.form.addRow(self.tr("Your name"), self.name)
        self.form.addRow(
            Label(self.tr("It is recorded with each paper. Change it at a shift change."), tone="quiet")
        )
        self.name.setFocus()

    def apply(self) -> None:
        check_name(self.name.text(), "marker")
        self._station.set_marker(self.name.text())
