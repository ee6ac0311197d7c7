"""The box in which a competitor, or a round, is found by number or a few letters."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from ... import search
from ...domain.refusal import listed, quoted
from ...domain.start_numbers import is_code
from ...language import tr
from ...marking.digit_row import NumberOrName
from ...marking.keys import Key, Press
from ..widgets.basic import SearchBox
from ..widgets.people_list import PeopleList, PersonLine
from ..widgets.theme import font
from .keyboard import Keyboard, digit_row_key, num_lock_is_off, num_lock_message, press_for
from .lookups import MOST_MATCHES

_STEPS: dict[Press, int] = {Key.NEXT: 1, "+": 1, Key.PREVIOUS: -1, "-": -1}
_ROOM_FOR_THE_PROMPT = 146  # and the keys under it
_SHORTCUTS = ("/", "*", Key.ENTER, Key.NEXT, Key.PREVIOUS)


class Finder(SearchBox):
    """Enter takes an exact number, the only match, or the match that was chosen. It never guesses."""

    picked = Signal(str)
    state_changed = Signal()
    refused = Signal()
    shortcut = Signal(object)  # a key that means nothing to an empty box
    escaped = Signal()

    def __init__(
        self,
        look_up: Callable[[str], list[PersonLine]],
        page: QWidget,
        keyboard: Keyboard,
        why_not: Callable[[str], str] = lambda _: "",
    ) -> None:
        """`why_not` may know better than that a query is not in the list."""
        super().__init__()
        self._why_not = why_not
        self.setFont(font(22))
        self.setMaxLength(60)
        self.stop = ""
        self.preferred = ""  # the line that is chosen while nothing is typed
        self._look_up, self._page, self._keyboard = look_up, page, keyboard
        self._typing = NumberOrName()
        self.matches = PeopleList(tr("Matches"), lambda line: self._pick(line.id), 15)
        self.matches.setParent(page)
        self.matches.hide()
        self.textChanged.connect(self.refresh)

    def ask_for(self, hint: str) -> None:
        if hint != self.placeholderText():
            self.setAccessibleName(hint)
            self.setPlaceholderText(hint)

    def refresh(self) -> None:
        query = self.text().strip()
        lines = self._look_up(query)
        self.matches.show_lines(lines)
        certain = self._candidates(query, lines)
        if len(certain) == 1:
            self.matches.setCurrentIndex(self.matches.line_model.index(certain[0]))
        corner = self.mapTo(self._page, QPoint(0, self.height() + 2)) if self.isVisible() else QPoint()
        fitting = max(3, (self._page.height() - corner.y() - _ROOM_FOR_THE_PROMPT) // self.matches.row_height)
        tall = min(len(lines), MOST_MATCHES, fitting) * self.matches.row_height + 4
        self.matches.setGeometry(corner.x(), corner.y(), 720, tall)
        self.matches.setVisible(bool(lines) and self.isVisible())
        self.matches.raise_()
        self.state_changed.emit()

    def _candidates(self, query: str, lines: list[PersonLine]) -> list[int]:
        meant = search.meant_by(query, [line.number for line in lines])
        if meant or search.is_number(query) or is_code(query):
            return meant
        return [at for at, line in enumerate(lines) if query or line.id == self.preferred]

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.matches.hide()

    def reset(self) -> None:
        self.stop = ""
        self.clear()
        self.state_changed.emit()

    def _pick(self, id_: str) -> None:
        self.reset()
        self.picked.emit(id_)

    def halt(self, message: str) -> None:
        """Marks typed blind after a failed Enter would otherwise spell someone else's number."""
        self.stop = message
        self.refused.emit()
        self.state_changed.emit()

    def press(self, key: Press) -> None:
        # The keypad has no Esc, so Backspace leaves a list in which nothing has been typed.
        if key is Key.ESCAPE or (key is Key.BACK and (self.stop or (self.matches.lines and not self.text()))):
            leaving = not self.stop
            self.reset()
            if leaving:
                self.escaped.emit()
        elif self.stop:
            self.refused.emit()
        elif key in _SHORTCUTS and not self.text() and (key == "/" or not self.matches.lines):
            self.shortcut.emit(key)
        elif key is Key.BACK:
            self.backspace()
        elif key is Key.ENTER:
            self._enter()
        elif key in _STEPS:
            self._step(_STEPS[key])
        elif isinstance(key, str):
            self.insert(key)

    def _step(self, by: int) -> None:
        if count := len(self.matches.lines):
            at = self.matches.currentIndex().row()
            self.matches.setCurrentIndex(self.matches.line_model.index((at + by) % count if at >= 0 else 0))

    def _enter(self) -> None:
        chosen, query = self.matches.currentIndex(), self.text().strip()
        if chosen.isValid():
            self._pick(self.matches.lines[chosen.row()].id)
        elif (meant := self._candidates(query, list(self.matches.lines))) and search.is_number(query):
            codes = listed([self.matches.lines[at].number for at in meant], 4)
            self.halt(
                tr(
                    "{query} could be {codes}. Type it again, and choose with + before Enter.",
                    query=query,
                    codes=codes,
                )
            )
        elif search.is_number(query) or is_code(query) or (query and not self.matches.lines):
            unknown = tr("There is no {query} in the list.", query=quoted(query))
            self.halt(self._why_not(query) or unknown)
        else:
            self.refused.emit()

    def _meaning(self, event: QKeyEvent) -> Press | None:
        if either := digit_row_key(event):
            return self._typing.meaning(either, self.text())
        key = press_for(event)
        if isinstance(key, str) and key.isalpha() and not self.stop and self.text().isdigit():
            self.setText(self._typing.before_a_letter(self.text()))
        return key

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._keyboard.learn_from(event)
        key = self._meaning(event)
        editing = key in (None, Key.FIRST, Key.LAST, Key.UNMARK) or (key is Key.BACK and bool(self.text()))
        editing |= event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right)
        if num_lock_is_off(event):
            self.halt(num_lock_message())
        elif key is None and self.stop:
            event.ignore()
        elif key is None or (editing and not self.stop):
            super().keyPressEvent(event)
        elif not self._keyboard.is_held(event):
            self.press(key)
