"""Adding a competitor without leaving the marking screen."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ... import search
from ...domain.competitors import Competitor
from ...domain.identity import team_id
from ...domain.refusal import Refusal
from ...domain.rounds import Round
from ...domain.start_numbers import is_code
from ...domain.text import tidy
from ...language import tr
from ...marking.keys import Key, Press
from ...services import competitors
from ...services.desk import Desk
from ..widgets.basic import Choices, field, row
from ..widgets.theme import font


class LateEntrant(QWidget):
    added = Signal(str)
    escaped = Signal()
    state_changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.problem = ""
        names = tr("Number"), tr("Name"), tr("Country"), tr("Club or school")
        self._number, self._name, self._country, self._club = (field(name, hint=name) for name in names)
        self._division = Choices(tr("Division"))
        boxes = self._number, self._name, self._country, self._club, self._division
        for box in boxes:
            box.setFont(font(22))
        self._number.setFixedWidth(max(120, self._number.minimumSizeHint().width()))
        self._club.hide()
        self._division.hide()
        self._division.activated.connect(self._suggest_number)
        self.setFocusProxy(self._name)
        self.setLayout(row(*boxes, grow=self._name))

    def begin(self, typed: str, round_: Round) -> None:
        """What was typed in the competitor box is the number or the name."""
        event, is_number = self._desk.event, search.is_number(typed) or is_code(typed)
        divisions = [(name, name) for name in event.rules.divisions if round_.is_for(name)]
        self._division.offer(divisions if len(divisions) == 1 else [(tr("Division"), ""), *divisions], "")
        self._division.setVisible(bool(divisions))
        asks_for_club = any(who.club for who in event.roster) and not any(who.country for who in event.roster)
        for box, is_shown in (self._club, asks_for_club), (self._country, not asks_for_club):
            box.setVisible(is_shown)
            box.clear()
        self._number.setText(typed if is_number else "")
        self._number.setModified(is_number)
        self._suggest_number()
        self._name.setText("" if is_number else typed)
        self.problem = ""

    def _suggest_number(self) -> None:
        if not self._number.isModified():
            self._number.setText(
                competitors.number_for_newcomer(self._desk.event, self._division.currentData())
            )

    def _competitor(self) -> Competitor:
        """They join their school's team, if it has one."""
        event, club, division = self._desk.event, tidy(self._club.text()), self._division.currentData()
        if event.rules.divisions and not division:
            self._division.setFocus()
            raise Refusal(tr("Choose their division."))
        club = next((who.club for who in event.roster if who.club.casefold() == club.casefold()), club)
        return replace(
            competitors.new_competitor(event, tidy(self._number.text()), tidy(self._name.text())),
            country=tidy(self._country.text()),
            club=club,
            team=club if club and team_id(club) in event.teams else "",
            categories=(division,) if division else (),
        )

    def press(self, key: Press) -> None:
        if key is Key.ESCAPE:
            self.escaped.emit()
            return
        try:
            competitor = self._competitor()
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
