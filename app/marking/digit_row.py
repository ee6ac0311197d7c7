"""Keyboards whose row of digits types other characters unless Shift is held, as Czech and French ones do.

Such a key means its digit or its character, according to what is being asked for.
"""

from collections.abc import Sequence
from typing import NamedTuple

from .key_router import KeyRouter
from .keys import Key, Press
from .mark_list import Expecting, MarkList
from .message import KeyLabels


class DigitRowKey(NamedTuple):
    character: str
    digit: str


def meaning_on_paper(key: DigitRowKey, router: KeyRouter, mark_list: MarkList) -> str:
    if router.question:
        return key.character if router.question.choice_for(key.character) else key.digit
    if mark_list.part and mark_list.expecting is Expecting.ANSWER and not router.follow_up:
        return _meaning_in_answer(key, mark_list.typed, mark_list.part.kind.accepted_answers)
    return key.digit


def _meaning_in_answer(key: DigitRowKey, typed: str, answers: Sequence[str]) -> str:
    """The digit where the answer key has digits, unless that key has the character in this very place."""
    so_far = "".join((typed + key.character).casefold().split())
    spelled_so = any("".join(answer.casefold().split()).startswith(so_far) for answer in answers)
    has_digits = any(character.isdigit() for answer in answers for character in answer)
    return key.digit if has_digits and not spelled_so else key.character


class NumberOrName:
    """What is typed into a box that takes either: digits, until a letter shows that a name has been begun."""

    def __init__(self) -> None:
        self._keys: list[DigitRowKey] = []

    def _kept(self, text: str) -> list[DigitRowKey]:
        """Those that the box still holds as its whole text."""
        kept = self._keys[: len(text)]
        return kept if "".join(key.digit for key in kept) == text else []

    def meaning(self, key: DigitRowKey, text: str) -> str:
        if text and not text.isdigit():
            return key.character
        self._keys = [*self._kept(text), key]
        return key.digit

    def before_a_letter(self, text: str) -> str:
        """The text, with its digits read as letters after all if each of those keys has one."""
        spelled, self._keys = "".join(key.character for key in self._kept(text)), []
        return spelled if spelled.isalpha() else text


def with_arrows_to_move(keys: KeyLabels, *, sideways: bool) -> KeyLabels:
    """For a keyboard on which + or - is a digit's key. In the grid, up and down change the row."""
    forwards, backwards = (Key.RIGHT, Key.LEFT) if sideways else (Key.NEXT, Key.PREVIOUS)
    arrows: dict[Press, Press] = {"+": forwards, "-": backwards}
    return tuple((arrows.get(key, key), text) for key, text in keys)
