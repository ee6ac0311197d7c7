"""What the prompt shows at one moment: two lines of text, and the keys that apply."""

from dataclasses import dataclass
from enum import Enum, auto

from .keys import Press

KeyLabels = tuple[tuple[Press, str], ...]


class MessageKind(Enum):
    PLAIN = auto()
    DONE = auto()
    QUESTION = auto()  # or a warning
    STOP = auto()


@dataclass(frozen=True)
class Message:
    headline: str
    detail: str = ""
    keys: KeyLabels = ()
    kind: MessageKind = MessageKind.PLAIN
    takes_digits: bool = False  # so the screen offers them, for a marker without a keyboard


def join_sentences(*sentences: str) -> str:
    """Those that are not empty."""
    return " ".join(filter(None, sentences))
