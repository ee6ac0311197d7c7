"""A key press is either the character that it typed, or one of these."""

from enum import Enum, auto

from ..language import tr_context


class Key(Enum):
    ENTER = auto()
    BACK = auto()
    NEXT = auto()
    PREVIOUS = auto()
    RIGHT = auto()  # as NEXT, for showing where the marks run across the screen
    LEFT = auto()
    FIRST = auto()
    LAST = auto()
    UNMARK = auto()
    ESCAPE = auto()
    INSERT_MARK = auto()
    REMOVE_MARK = auto()


Press = Key | str

BLANK_KEYS = (".", ",", " ")
DIGITS = "0123456789"


def key_name(key: Press) -> str:
    """What is written on the key, for those that the screen offers."""
    names: dict[Press, str] = {
        Key.ENTER: tr_context("name of a key", "Enter"),
        Key.BACK: tr_context("name of a key", "Backspace"),
        Key.ESCAPE: tr_context("name of a key", "Esc"),
        Key.NEXT: "↓",
        Key.PREVIOUS: "↑",
        Key.RIGHT: "→",
        Key.LEFT: "←",
        "-": "–",  # a hyphen is too small to see
    }
    return names.get(key, str(key))
