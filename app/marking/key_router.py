"""Who gets the next key: a stop, a question, a follow-up, or the paper."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Protocol

from ..domain.refusal import Refusal
from ..language import tr
from .keys import Key, Press
from .message import Message
from .questions import Choice, Question


class FollowUp(Protocol):
    """Something that is typed after the total, such as the minutes left. Esc goes back to the paper."""

    asks_again: bool  # after a refused key, rather than going back to the paper

    @property
    def message(self) -> Message: ...

    def press(self, key: Press) -> None: ...


def nothing() -> None:
    pass


class KeyRouter(ABC):
    """A key that makes no sense stops entry, since the marker may go on typing without looking up.

    While `stop` holds the reason, every key but Backspace and Esc is refused.
    """

    def __init__(self) -> None:
        self.stop = ""
        self.refused_keys = 0  # each one sounds the alarm
        self.question: Question | None = None
        self.follow_up: FollowUp | None = None

    @abstractmethod
    def _press_on_paper(self, key: Press) -> None: ...

    @abstractmethod
    def _after_step(self, *, refused: bool) -> None:
        """After every key or click that was not swallowed by a stop."""

    @property
    def waiting(self) -> bool:
        """Nothing but an answer is taken."""
        return bool(self.question or self.follow_up)

    def press(self, key: Press) -> None:
        if self.stop:
            self._press_while_stopped(key)
        elif self.question:
            self._guarded(partial(self._answer, self.question, key))
        elif self.follow_up and key is Key.ESCAPE:
            self.follow_up = None
        else:
            self._guarded(partial(self.follow_up.press if self.follow_up else self._press_on_paper, key))

    def halt(self, message: str) -> None:
        self.stop = message
        self.refused_keys += 1

    def ask(self, headline: str, detail: str, *choices: Choice, alarm: bool = False) -> Question:
        self.question = Question(headline, detail, choices)
        if alarm:
            self.refused_keys += 1
        return self.question

    def _guarded(self, step: Callable[[], None]) -> None:
        """Do it, and stop entry if it is refused."""
        try:
            step()
        except Refusal as refusal:
            if self.follow_up and not self.follow_up.asks_again:
                self.follow_up = None
            self.halt(str(refusal))
        self._after_step(refused=bool(self.stop))

    def _press_while_stopped(self, key: Press) -> None:
        if key in (Key.BACK, Key.ESCAPE):
            self.stop = ""
        else:
            self.refused_keys += 1

    def _answer(self, question: Question, key: Press) -> None:
        if choice := question.choice_for(key):
            self.question = None
            choice.act()
        elif isinstance(key, str):
            waiting = tr("A question is waiting: {question}", question=question.headline)
            self.halt(waiting if question.choices[1:] else question.headline)
        else:
            self.refused_keys += 1
