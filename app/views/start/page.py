"""The start screen: who is marking, and which event."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QShowEvent
from PySide6.QtWidgets import QLabel, QListWidget, QListWidgetItem, QWidget

from ...bundled import ICONS
from ...services.station import Station
from ..theme import font
from ..widgets import STRETCH, Label, button, column, field, holder, row


class StartPage(QWidget):
    def __init__(
        self,
        station: Station,
        *,
        new: Callable[[], None],
        choose: Callable[[], None],
        sample: Callable[[], None],
        open_event: Callable[[Path], None],
    ) -> None:
        super().__init__()
        self._station = station
        self.marker = field(self.tr("Your name"), hint=self.tr("Recorded with each paper that you enter"))
        self.marker.textEdited.connect(station.set_marker)
        self.buttons = [
            button(self.tr("New event…"), new, primary=True),
            button(self.tr("Open…"), choose),
            button(self.tr("Try the sample"), sample),
        ]
        for each in self.buttons:
            each.setFont(font(16))
            each.setMinimumHeight(48)
            each.setAutoDefault(True)
        self.recent = QListWidget()
        self.recent.setAccessibleName(self.tr("Recent events"))
        self.recent.setSpacing(3)
        self.recent.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.recent.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._open_event = open_event
        self.recent.itemClicked.connect(self._recent_chosen)
        self.recent.itemActivated.connect(self._recent_chosen)
        self._recent_heading = Label(self.tr("Recent events"), bold=True)
        who = column(Label(self.tr("Your name"), bold=True), self.marker, spacing=4)
        recent = column(self._recent_heading, self.recent, spacing=4)
        card = holder(column(self._heading(), who, row(*self.buttons), recent, spacing=22, margin=32), "card")
        card.setFixedWidth(620)
        self.setLayout(column(STRETCH, row(STRETCH, card, STRETCH), STRETCH))

    def _recent_chosen(self, item: QListWidgetItem) -> None:
        # A double click sends both signals, and the first has opened the event already.
        if self.isVisible():
            self._open_event(Path(item.data(Qt.ItemDataRole.UserRole)))

    def _heading(self) -> QWidget:
        logo = QLabel()
        logo.setPixmap(QIcon(str(ICONS / "tallyroom.svg")).pixmap(64, 64))
        purpose = Label(self.tr("The marking station for puzzle championships"), 15, tone="quiet")
        return holder(
            row(logo, column(Label("Tallyroom", 30, bold=True), purpose, spacing=0), STRETCH, spacing=16)
        )

    def showEvent(self, event: QShowEvent) -> None:
        self.marker.setText(self._station.marker)
        self.recent.clear()
        for path in self._station.recent_events:
            QListWidgetItem(f"{path.stem}   –   {path.parent}", self.recent).setData(
                Qt.ItemDataRole.UserRole, str(path)
            )
        for widget in self.recent, self._recent_heading:
            widget.setVisible(self.recent.count() > 0)
        self.recent.setFixedHeight(min(self.recent.count(), 6) * 27 + 8)
        (
            self.marker
            if not self._station.marker
            else self.recent
            if self.recent.count()
            else self.buttons[0]
        ).setFocus()
