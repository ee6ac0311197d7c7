"""Naming a competitor or team in a form, by number or a few letters."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ... import search
from ...domain.competitors import Competitor
from ...domain.refusal import Refusal, listed
from ...domain.text import join_with_dots
from .basic import OneLine, field, row


class PersonPicker(QWidget):
    changed = Signal()

    def __init__(self, name: str, find: Callable[[str], list[Competitor]]) -> None:
        super().__init__()
        self._find = find
        self.box, self._found = field(name, hint=self.tr("Number or name")), OneLine(bold=True)
        self.box.setFixedWidth(170)
        self.box.textChanged.connect(self.refresh)
        self.setFocusProxy(self.box)
        self.setLayout(row(self.box, self._found, grow=self._found))

    def _matches(self) -> list[Competitor]:
        query = self.box.text().strip()
        found = self._find(query) if query else []
        return [who for who in found if who.number == int(query)] if search.is_number(query) else found

    @property
    def person(self) -> Competitor | None:
        """It never guesses among several."""
        found = self._matches()
        return found[0] if len(found) == 1 else None

    def chosen(self) -> Competitor:
        if who := self.person:
            return who
        raise Refusal(self.tr("Type a number, or enough of a name that only one fits."))

    def refresh(self) -> None:
        who, nobody = self.person, self.tr("Nobody fits") * bool(self.box.text())
        self._found.setText(
            join_with_dots(str(who), who.country)
            if who
            else listed(list(map(str, self._matches())), 2) or nobody
        )
        self.changed.emit()
