"""The start screen: who is marking, and which event."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon, QShowEvent
from PySide6.QtWidgets import QLabel, QListWidget, QWidget

from ...bundled import ICONS
from ...domain.places import Place
from ...domain.text import join_with_dots
from ...language import interface_language, tr
from ...services.station import Station
from ..widgets.basic import (
    STRETCH,
    Choices,
    Label,
    TextDelegate,
    button,
    column,
    field,
    holder,
    on_choice,
    row,
)
from ..widgets.choices import language_choices
from ..widgets.theme import font


class StartPage(QWidget):
    new_wanted = Signal()
    open_wanted = Signal()
    sample_wanted = Signal()
    backup_wanted = Signal()
    server_wanted = Signal()
    event_chosen = Signal(object)  # with its place
    language_chosen = Signal(str)

    def __init__(self, station: Station) -> None:
        super().__init__()
        self._station = station
        self._places: list[Place] = []
        self.marker = field(tr("Your name"), hint=tr("Recorded with each paper that you enter"))
        self.marker.textEdited.connect(station.set_marker)
        self.buttons = [
            button(tr("New event…"), self.new_wanted.emit, primary=True),
            button(tr("Open…"), self.open_wanted.emit),
            button(tr("Try the sample"), self.sample_wanted.emit),
        ]
        for each in self.buttons:
            each.setFont(font(16))
            each.setMinimumHeight(48)
        self.recent = QListWidget()
        self.recent.setAccessibleName(tr("Recent events"))
        self.recent.setItemDelegate(TextDelegate(self.recent))
        self.recent.setSpacing(3)
        self.recent.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.recent.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        on_choice(
            self.recent, lambda at: self.event_chosen.emit(self._places[at]) if self.isVisible() else None
        )
        self.language = Choices(tr("Language"), language_choices(), interface_language())
        self.language.fit_texts()
        self.language.activated.connect(lambda: self.language_chosen.emit(self.language.currentData()))
        self._lay_out()

    def _lay_out(self) -> None:
        others = row(
            button(tr("Restore a backup…"), self.backup_wanted.emit),
            button(tr("Open on a server…"), self.server_wanted.emit),
            STRETCH,
            self.language,
        )
        self._recent_heading = Label(tr("Recent events"), bold=True)
        who = column(Label(tr("Your name"), bold=True), self.marker, spacing=4)
        recent = column(self._recent_heading, self.recent, spacing=4)
        card = holder(
            column(self._heading(), who, row(*self.buttons), recent, others, spacing=22, margin=32), "card"
        )
        card.setFixedWidth(max(620, card.sizeHint().width()))
        self.setLayout(column(STRETCH, row(STRETCH, card, STRETCH), STRETCH))

    def _heading(self) -> QWidget:
        logo = QLabel()
        logo.setPixmap(QIcon(str(ICONS / "tallyroom.svg")).pixmap(64, 64))
        purpose = Label(tr("The marking station for puzzle championships"), 15, tone="quiet")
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
