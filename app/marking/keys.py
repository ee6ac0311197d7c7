"""A key press is either the character that it typed, or one of these."""

from enum import Enum, auto


class Key(Enum):
    ENTER = auto()
    BACK = auto()
    NEXT = auto()
    PREVIOUS = auto()
    FIRST = auto()
    LAST = auto()
    UNMARK = auto()
    ESCAPE = auto()


Press = Key | str

BLANK_KEYS = (".", ",", " ")
DIGITS = "0123456789"
