"""Ranked values, typed again after the total: no handwritten total vouches for them."""

from collections.abc import Callable

from ..domain.marks import BLANK, WRONG, Mark
from ..domain.refusal import Refusal
from ..domain.rounds import ListedPart
from .keys import BLANK_KEYS, Key, Press
from .mark_list import MarkList, type_into_number


class SecondLook:
    asks_again = False

    def __init__(self, sheet: MarkList, parts: list[ListedPart], then: Callable[[], None]) -> None:
        self._sheet, self._then = sheet, then
        self.waiting = parts
        self.typed = ""

    def press(self, key: Press) -> None:
        if key is Key.BACK:
            self.typed = self.typed[:-1]
        elif key is Key.ENTER and self.typed:
            self._compare(self.waiting[0].kind.read(self.typed))
        elif not isinstance(key, str):
            raise Refusal(f"Type the value of {self.waiting[0]} once more, from the booklet.")
        elif not self.typed and key in (*BLANK_KEYS, "/"):
            self._compare(WRONG if key == "/" else BLANK)
        else:
            self.typed = type_into_number(self.typed, key)

    def _compare(self, mark: Mark) -> None:
        part = self.waiting[0]
        self.typed = ""
        if mark != self._sheet.marks[part.key]:
            self._sheet.go_to(self._sheet.parts.index(part))
            raise Refusal(
                f"That is not what was entered for {part}. Look at the booklet, and enter it again."
            )
        self.waiting.pop(0)
        if not self.waiting:
            self._then()
