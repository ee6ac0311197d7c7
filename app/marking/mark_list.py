"""The marks on screen, the cursor, and what each ordinary key does to them."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from ..domain import limits
from ..domain.kinds import Input
from ..domain.marks import BLANK, RIGHT, WRONG, Mark
from ..domain.papers import Judgement, cover_sum, judgements_now
from ..domain.points import Points
from ..domain.refusal import Refusal, quoted
from ..domain.rounds import ListedPart, Round
from .keys import BLANK_KEYS, DIGITS

_LONGEST_NUMBER = 12
_TICKS = {"1": RIGHT, "0": WRONG, "/": WRONG} | dict.fromkeys(BLANK_KEYS, BLANK)


class Attempt(NamedTuple):
    """The marks as they stood at a sign of trouble: a key too many, or a total that differs."""

    marks: dict[str, Mark]
    surplus: Mark  # what the key past the last mark stood for, or empty


class Wants(Enum):
    """What the next key is taken as."""

    TICK = auto()
    DIGIT = auto()  # a count that one key settles
    COUNT = auto()
    NUMBER = auto()
    POINTS = auto()  # partial points, after *
    ANSWER = auto()
    END = auto()
    TOTAL = auto()


def type_into_number(typed: str, character: str) -> str:
    if typed == "0" and character in DIGITS:
        raise Refusal("No number begins with 0. A 0 needs Enter after it here.")
    if character in DIGITS and len(typed) < _LONGEST_NUMBER:
        return typed + character
    if character in ".," and typed and "." not in typed:
        return typed + "."
    raise Refusal(f"{quoted(character) if character.strip() else 'A space'} does not belong in this number.")


class MarkList:
    """The cursor runs over the parts, then the end line, then the total."""

    def __init__(self, round_: Round, marks: Mapping[str, Mark] | None = None, puzzle_id: str = "") -> None:
        """With a puzzle, only its parts are on the sheet."""
        self.round = round_
        self.parts = tuple(part for part in round_.parts if puzzle_id in ("", part.puzzle.id))
        known = marks or {}
        self.marks = {
            p.key: known[p.key] for p in self.parts if p.key in known and p.kind.allows(known[p.key])
        }
        self.end = len(self.parts)
        self.cursor = next((i for i, part in enumerate(self.parts) if part.key not in self.marks), 0)
        self.typed = ""
        self.giving_points = False
        self.typing_answers = False
        self.as_total = not self.parts
        self.last_marked: ListedPart | None = None
        self.judged: dict[str, Judgement] = {}  # of the marks that were keyed here
        self.attempts: list[Attempt] = []
        # By part: how many attempts there had been when it was last keyed in a run to the end of the paper.
        self.keyed_after: dict[str, int] = {}
        self._run = range(0)  # the positions that were last keyed one after the other
        self._earlier: list[tuple[int, dict[str, Mark], dict[str, int]]] = []

    @property
    def part(self) -> ListedPart | None:
        return None if self.as_total or self.cursor >= self.end else self.parts[self.cursor]

    @property
    def wants(self) -> Wants:
        if self.part is None:
            return Wants.TOTAL if self.as_total or self.cursor > self.end else Wants.END
        kind = self.part.kind
        if self.giving_points:
            return Wants.POINTS
        if kind.accepted_answers and self.typing_answers:
            return Wants.ANSWER
        if kind.input is Input.COUNT:
            return Wants.DIGIT if kind.countable_items <= 9 else Wants.COUNT
        return Wants.TICK if kind.input is Input.TICK else Wants.NUMBER

    def typed_mark(self) -> Mark | None:
        """The mark that is still being typed, or a refusal if it is impossible."""
        if self.part is None or not self.typed:
            return None
        kind = self.part.kind
        return kind.read_figure(self.typed) if self.giving_points else kind.read(self.typed)

    def marks_on_screen(self) -> dict[str, Mark]:
        try:
            mark = self.typed_mark()
        except Refusal:
            mark = None
        return {**self.marks, self.part.key: mark} if self.part and mark else self.marks

    @property
    def sum(self) -> Points:
        return cover_sum(self.round, self.marks_on_screen())

    @property
    def is_empty(self) -> bool:
        return all(mark == BLANK for mark in self.marks.values())

    def in_order(self, marks: Mapping[str, Mark]) -> list[Mark]:
        return [marks.get(part.key, BLANK) for part in self.parts]

    def note_attempt(self, surplus: Mark = "") -> None:
        self._run = range(0)
        if (
            surplus
            or not self.attempts
            or self.in_order(self.attempts[-1].marks) != self.in_order(self.marks)
        ):
            self.attempts.append(Attempt(dict(self.marks), surplus))

    def clear_from(self, position: int) -> None:
        self._remember()
        for part in self.parts[position:]:
            self.marks.pop(part.key, None)
        self.go_to(position)

    def go_to(self, position: int) -> None:
        self.cursor = max(0, min(position, self.end + 1))
        self.typed, self.giving_points = "", False

    def _remember(self) -> None:
        self._earlier.append((self.cursor, dict(self.marks), dict(self.keyed_after)))

    def put(self, mark: Mark) -> None:
        self._remember()
        self.last_marked = self.parts[self.cursor]
        self.marks[self.last_marked.key] = mark
        self.judged |= judgements_now(self.round, {self.last_marked.key: mark})
        self._run = range(self._run_start(), self.cursor + 1)
        self.go_to(self.cursor + 1)
        if self.cursor == self.end:
            self._end_run()

    def _run_start(self) -> int:
        return self._run.start if self._run.start <= self.cursor <= self._run.stop else self.cursor

    def _end_run(self) -> None:
        """Only marks that were keyed one after the other to the end of the paper are known to be in their places."""
        self.keyed_after |= {part.key: len(self.attempts) for part in self.parts[self._run_start() :]}

    def unmark(self) -> None:
        if self.part:
            self._remember()
            self.marks.pop(self.part.key, None)
        self.go_to(self.cursor)

    def leave_rest_blank(self) -> None:
        self._remember()
        for part in self.parts[self.cursor :]:
            self.marks.setdefault(part.key, BLANK)
        if set(self.in_order(self.marks)[self.cursor :]) == {BLANK}:
            self._end_run()
        self.go_to(self.end + 1)

    def take_back(self) -> None:
        self.last_marked = None
        if self.typed:
            self.typed = self.typed[:-1]
        elif self.giving_points:
            self.giving_points = False
        elif self.as_total:
            return
        elif self._earlier:
            self.cursor, self.marks, self.keyed_after = self._earlier.pop()
        elif self.cursor:
            self.go_to(min(self.cursor, self.end) - 1)
            self.marks.pop(self.parts[self.cursor].key, None)

    def type(self, character: str) -> None:
        """Take one printable key, or refuse it."""
        handlers: dict[Wants, Callable[[str], None]] = {
            Wants.TICK: self._tick,
            Wants.ANSWER: self._answer,
            Wants.END: self._one_too_many,
            Wants.TOTAL: self._figure,
            Wants.POINTS: self._figure,
        }
        handlers.get(self.wants, self._count_or_value)(character)

    def _tick(self, character: str) -> None:
        part = self.parts[self.cursor]
        if character == "*":
            self.giving_points = True
        elif character == "1":
            self.put(part.kind.full_mark)
        elif character in _TICKS:
            self.put(_TICKS[character])
        else:
            raise Refusal(f"{quoted(character)} is not a mark for {part}: it takes 1, 0 or a full stop.")

    def _answer(self, character: str) -> None:
        if character == "/" and not self.typed:
            self.put(WRONG)
        elif len(self.typed) < limits.NAME_LENGTH:
            self.typed += character
        else:
            raise Refusal(f"An answer has at most {limits.NAME_LENGTH} characters.")

    def _one_too_many(self, character: str) -> None:
        if character in _TICKS:
            self.note_attempt(surplus=_TICKS[character])
        raise Refusal("That was one mark too many. A key may have been doubled: compare with the booklet.")

    def _figure(self, character: str) -> None:
        self.typed = type_into_number(self.typed, character)

    def _count_or_value(self, character: str) -> None:
        kind = self.parts[self.cursor].kind
        if self.typed:
            self._figure(character)
        elif character in BLANK_KEYS:
            self.put(BLANK)
        elif character == "/":
            self.put(WRONG)
        elif character == "*":
            self.put(kind.full_mark)
        elif self.wants is Wants.DIGIT:
            self.put(kind.read(character))
        else:
            self._figure(character)
