"""Adding a competitor without leaving the marking screen."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ... import search
from ...domain.competitors import Competitor, parse_number
from ...domain.refusal import Refusal
from ...domain.text import tidy
from ...language import tr
from ...marking.keys import Key, Press
from ...services import competitors
from ...services.desk import Desk
from ..widgets.basic import field, row
from ..widgets.theme import font


class LateEntrant(QWidget):
    added = Signal(str)
    escaped = Signal()
    state_changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.problem = ""
        names = tr("Number"), tr("Name"), tr("Country")
        self._number, self._name, self._country = boxes = [field(name, hint=name) for name in names]
        for box in boxes:
            box.setFont(font(22))
        self._number.setFixedWidth(max(120, self._number.minimumSizeHint().width()))
        self.setFocusProxy(self._name)
        self.setLayout(row(*boxes, grow=self._name))

    def begin(self, typed: str) -> None:
        """What was typed in the competitor box is the number or the name."""
        numeric = search.is_number(typed)
        self._number.setText(typed if numeric else str(competitors.next_number(self._desk.event)))
        self._name.setText("" if numeric else typed)
        self._country.clear()
        self.problem = ""

    def press(self, key: Press) -> None:
        if key is Key.ESCAPE:
            self.escaped.emit()
            return
        try:
            number = parse_number(self._number.text().strip())
            competitor = Competitor(number, tidy(self._name.text()), tidy(self._country.text()))
            self._warn_of_namesake(competitor)
            competitors.add_competitor(self._desk, competitor)
        except Refusal as refusal:
            self.problem = str(refusal)
            self.state_changed.emit()
        else:
            self.added.emit(competitor.id)

    def _warn_of_namesake(self, new: Competitor) -> None:
        namesakes = [
            who for who in self._desk.event.roster if search.words(who.name) == search.words(new.name)
        ]
        if namesakes:
            warning = tr(
                "{who} is in the list already. Enter again adds a second person of that name.",
                who=namesakes[0],
            )
            if self.problem != warning:
                raise Refusal(warning)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (
            event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape)
            and not event.isAutoRepeat()
        ):
            self.press(Key.ESCAPE if event.key() == Qt.Key.Key_Escape else Key.ENTER)
        else:
            event.ignore()
