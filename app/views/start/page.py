"""The start screen: who is marking, and which event."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QShowEvent
from PySide6.QtWidgets import QLabel, QListWidget, QWidget

from ...bundled import ICONS
from ...domain.places import Place
from ...domain.text import join_with_dots
from ...services.station import Station
from ..widgets.basic import STRETCH, Label, button, column, field, holder, on_choice, row
from ..widgets.theme import font

Action = Callable[[], None]


class StartPage(QWidget):
    def __init__(
        self,
        station: Station,
        *,
        main: tuple[Action, Action, Action],
        rarer: tuple[Action, Action],
        open_event: Callable[[Place], None],
    ) -> None:
        super().__init__()
        self._station, (new, choose, sample), (restore, server) = station, main, rarer
        self._places: list[Place] = []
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
        self.recent = QListWidget()
        self.recent.setAccessibleName(self.tr("Recent events"))
        self.recent.setSpacing(3)
        self.recent.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.recent.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        on_choice(self.recent, lambda at: open_event(self._places[at]) if self.isVisible() else None)
        others = row(
            button(self.tr("Restore a backup…"), restore),
            button(self.tr("Open on a server…"), server),
            STRETCH,
        )
        self._recent_heading = Label(self.tr("Recent events"), bold=True)
        who = column(Label(self.tr("Your name"), bold=True), self.marker, spacing=4)
        recent = column(self._recent_heading, self.recent, spacing=4)
        card = holder(
            column(self._heading(), who, row(*self.buttons), recent, others, spacing=22, margin=32), "card"
        )
        card.setFixedWidth(620)
        self.setLayout(column(STRETCH, row(STRETCH, card, STRETCH), STRETCH))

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
        self._places = self._station.recent_events
        self.recent.addItems([join_with_dots(self._station.event_name_at(p), str(p)) for p in self._places])
        self.recent.setCurrentRow(0)
        for widget in self.recent, self._recent_heading:
            widget.setVisible(self.recent.count() > 0)
        self.recent.setFixedHeight(min(self.recent.count(), 6) * 27 + 8)
        first_choice = self.recent if self.recent.count() else self.buttons[0]
        (first_choice if self._station.marker else self.marker).setFocus()
