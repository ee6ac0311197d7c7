"""The values of ranked puzzles, typed again after the total, since the handwritten total leaves them out."""

from collections.abc import Callable

from ..domain.marks import BLANK, WRONG, Mark
from ..domain.refusal import Refusal
from ..domain.rounds import ListedPart
from ..language import local_number, tr, tr_context
from .keys import BLANK_KEYS, Key, Press
from .mark_list import MarkList, type_into_number
from .message import Message, MessageKind


class RetypeValues:
    """The follow-up that asks for each of these parts in turn."""

    asks_again = False

    def __init__(self, mark_list: MarkList, parts: list[ListedPart], then: Callable[[], None]) -> None:
        self._mark_list, self._parts_left, self._then = mark_list, parts, then
        self._typed = ""

    @property
    def _part(self) -> ListedPart:
        return self._parts_left[0]

    @property
    def message(self) -> Message:
        return Message(
            tr("{part}: its value once more   {typed}_", part=self._part, typed=local_number(self._typed)),
            tr("The total does not cover ranked puzzles."),
            (
                (Key.ENTER, tr_context("accept what was typed or chosen", "Take it")),
                ("/", tr_context("a mark", "Wrong")),
                (".", tr_context("a mark", "Blank")),
            ),
            MessageKind.QUESTION,
        )

    def press(self, key: Press) -> None:
        if key is Key.BACK:
            self._typed = self._typed[:-1]
        elif key is Key.ENTER and self._typed:
            self._compare(self._part.kind.read(self._typed))
        elif not isinstance(key, str):
            raise Refusal(tr("Type the value of {part} once more, from the booklet.", part=self._part))
        elif not self._typed and key in (*BLANK_KEYS, "/"):
            self._compare(WRONG if key == "/" else BLANK)
        else:
            self._typed = type_into_number(self._typed, key)

    def _compare(self, mark: Mark) -> None:
        part, self._typed = self._part, ""
        if mark != self._mark_list.marks[part.key]:
            self._mark_list.go_to(self._mark_list.parts.index(part))
            raise Refusal(
                tr(
                    "That is not what was entered for {part}. Look at the booklet, and enter it again.",
                    part=part,
                )
            )
        self._parts_left.pop(0)
        if not self._parts_left:
            self._then()
