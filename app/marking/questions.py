"""The moments at which entry waits for one more key."""

from collections.abc import Callable
from dataclasses import dataclass

from .keys import Key, Press
from .message import Message, MessageKind

# No paper and no competitor's number begins with +, so someone who types without looking up cannot agree by accident.
YES = "+"


@dataclass(frozen=True)
class Choice:
    key: Press
    label: str
    act: Callable[[], None]


@dataclass(frozen=True)
class Question:
    headline: str
    detail: str
    choices: tuple[Choice, ...]  # the last is the way back, which Backspace, Esc and - also take

    @property
    def message(self) -> Message:
        keys = tuple((choice.key, choice.label) for choice in self.choices)
        return Message(self.headline, self.detail, keys, MessageKind.QUESTION)

    def choice_for(self, key: Press) -> Choice | None:
        for choice in self.choices:
            if choice.key == key:
                return choice
        return self.choices[-1] if key in (Key.BACK, Key.ESCAPE, "-") else None
