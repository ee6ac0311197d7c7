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
from ..language import local_number, tr, tr_count
from .keys import BLANK_KEYS, DIGITS

_LONGEST_NUMBER = 12
_TICKS = {"1": RIGHT, "0": WRONG, "/": WRONG} | dict.fromkeys(BLANK_KEYS, BLANK)


class Incident(NamedTuple):
    """A sign of a typo, which is a key too many or a total that differs, with the marks as they then stood."""

    marks: dict[str, Mark]
    surplus: Mark  # what the key past the last mark stood for, or empty


class Expecting(Enum):
    """What the next key is taken as."""

    TICK = auto()
    DIGIT = auto()  # a count that one key settles
    COUNT = auto()  # one that may take several keys, and so ends with Enter
    NUMBER = auto()  # judged points, or the value in a ranked puzzle
    POINTS = auto()  # partial points, after *
    ANSWER = auto()
    END = auto()  # Enter, on the line after the last mark
    TOTAL = auto()


def type_into_number(typed: str, character: str) -> str:
    """A comma and a point are both the decimal sign in every language, and are kept as a point."""
    if typed == "0" and character in DIGITS:
        raise Refusal(tr("No number begins with 0. A 0 needs Enter after it here."))
    if character in DIGITS and len(typed) < _LONGEST_NUMBER:
        return typed + character
    if character in ".," and typed and "." not in typed:
        return typed + "."
    if character.isspace():
        raise Refusal(tr("A space does not belong in this number."))
    raise Refusal(tr("{character} does not belong in this number.", character=quoted(character)))


class MarkList:
    """The cursor runs over the parts, then the end line, then the total."""

    def __init__(self, round_: Round, marks: Mapping[str, Mark] | None = None, puzzle_id: str = "") -> None:
        """With a puzzle, only its parts are listed."""
        self.round = round_
        self.parts = tuple(part for part in round_.parts if puzzle_id in ("", part.puzzle.id))
        known = marks or {}
        self.marks = {
            p.key: known[p.key] for p in self.parts if p.key in known and p.kind.allows(known[p.key])
        }
        self.end = len(self.parts)
        self.total_position = self.end + 1
        self.cursor = next((i for i, part in enumerate(self.parts) if part.key not in self.marks), 0)
        self.typed = ""  # a figure or an answer that Enter has yet to close
        self.giving_points = False  # partial points, for the part at the cursor
        self.typing_answers = False
        self.as_total = not self.parts  # the paper is one total, without marks
        self.last_marked: ListedPart | None = None
        self.judged: dict[str, Judgement] = {}  # of the marks that were keyed here
        self.proposed: dict[str, Mark] | None = (
            None  # shown in place of the marks, while a shift is asked about
        )
        self.incidents: list[Incident] = []
        # By part: how many incidents there had been when it was last keyed in a run to the end of the paper.
        self.keyed_after: dict[str, int] = {}
        self._run = range(0)  # the positions that were last keyed one after the other
        # For Backspace: the cursor, the marks and `keyed_after` before each change.
        self._undo_stack: list[tuple[int, dict[str, Mark], dict[str, int]]] = []

    @property
    def part(self) -> ListedPart | None:
        return None if self.as_total or self.cursor >= self.end else self.parts[self.cursor]

    @property
    def expecting(self) -> Expecting:
        if self.part is None:
            return Expecting.TOTAL if self.as_total or self.cursor > self.end else Expecting.END
        kind = self.part.kind
        if self.giving_points:
            return Expecting.POINTS
        if kind.accepted_answers and self.typing_answers:
            return Expecting.ANSWER
        if kind.input is Input.COUNT:
            return Expecting.DIGIT if kind.countable_items <= 9 else Expecting.COUNT
        return Expecting.TICK if kind.input is Input.TICK else Expecting.NUMBER

    @property
    def typed_for_display(self) -> str:
        """A figure gets the language's decimal sign, while an answer stays as it is."""
        return self.typed if self.expecting is Expecting.ANSWER else local_number(self.typed)

    def typed_mark(self) -> Mark | None:
        """The mark that is still being typed, or a refusal if it is impossible."""
        if self.part is None or not self.typed:
            return None
        kind = self.part.kind
        return kind.read_figure(self.typed) if self.giving_points else kind.read(self.typed)

    def marks_on_screen(self) -> dict[str, Mark]:
        if self.proposed is not None:
            return self.proposed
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

    @property
    def unmarked(self) -> list[ListedPart]:
        return [part for part in self.parts if part.key not in self.marks]

    @property
    def has_ranked_parts(self) -> bool:
        return any(part.kind.depends_on_field for part in self.parts)

    @property
    def has_void_parts(self) -> bool:
        return any(part.puzzle.void for part in self.parts)

    def in_order(self, marks: Mapping[str, Mark]) -> list[Mark]:
        """One for each part, and blank where there is none."""
        return [marks.get(part.key, BLANK) for part in self.parts]

    def note_incident(self, surplus: Mark = "") -> None:
        self._run = range(0)
        is_repeat = self.incidents and self.in_order(self.incidents[-1].marks) == self.in_order(self.marks)
        if surplus or not is_repeat:
            self.incidents.append(Incident(dict(self.marks), surplus))

    def clear_from(self, position: int) -> None:
        self._remember_for_undo()
        for part in self.parts[position:]:
            self.marks.pop(part.key, None)
        self.go_to(position)

    def take_shifted(self, marks: dict[str, Mark]) -> None:
        """The marker has compared those from the cursor on with the booklet, which is as good as keying them again."""
        self._remember_for_undo()
        later = self.parts[self.cursor :]
        self.marks, self.last_marked, self._run = marks, None, range(0)
        self.judged |= judgements_now(self.round, {p.key: marks[p.key] for p in later if p.key in marks})
        self._end_run()
        self.go_to(
            next((at for at in range(self.cursor, self.end) if self.parts[at].key not in marks), self.end)
        )

    def go_to(self, position: int) -> None:
        self.cursor = max(0, min(position, self.total_position))
        self.clear_typed()

    def clear_typed(self) -> None:
        self.typed, self.giving_points = "", False

    def begin_partial_points(self) -> None:
        self.giving_points = True

    def _remember_for_undo(self) -> None:
        self._undo_stack.append((self.cursor, dict(self.marks), dict(self.keyed_after)))

    def put(self, mark: Mark) -> None:
        self._remember_for_undo()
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
        self.keyed_after |= {part.key: len(self.incidents) for part in self.parts[self._run_start() :]}

    def unmark(self) -> None:
        if self.part:
            self._remember_for_undo()
            self.marks.pop(self.part.key, None)
        self.clear_typed()

    def leave_rest_blank(self) -> None:
        self._remember_for_undo()
        for part in self.parts[self.cursor :]:
            self.marks.setdefault(part.key, BLANK)
        if set(self.in_order(self.marks)[self.cursor :]) == {BLANK}:
            self._end_run()
        self.go_to(self.total_position)

    def take_back(self) -> None:
        self.last_marked = None
        if self.typed:
            self.typed = self.typed[:-1]
        elif self.giving_points:
            self.giving_points = False
        elif self.as_total:
            return
        elif self._undo_stack:
            self.cursor, self.marks, self.keyed_after = self._undo_stack.pop()
        elif self.cursor:
            self.go_to(min(self.cursor, self.end) - 1)
            self.marks.pop(self.parts[self.cursor].key, None)

    def type(self, character: str) -> None:
        """Take one printable key, or refuse it."""
        handlers: dict[Expecting, Callable[[str], None]] = {
            Expecting.TICK: self._tick,
            Expecting.ANSWER: self._answer,
            Expecting.END: self._one_too_many,
            Expecting.TOTAL: self._figure,
            Expecting.POINTS: self._figure,
        }
        handlers.get(self.expecting, self._count_or_value)(character)

    def _tick(self, character: str) -> None:
        part = self.parts[self.cursor]
        if character == "*":
            self.begin_partial_points()
        elif character == "1":
            self.put(part.kind.full_mark)
        elif character in _TICKS:
            self.put(_TICKS[character])
        else:
            raise Refusal(
                tr(
                    "{character} is not a mark for {part}: it takes 1, 0 or a full stop.",
                    character=quoted(character),
                    part=part,
                )
            )

    def _answer(self, character: str) -> None:
        if character == "/" and not self.typed:
            self.put(WRONG)
        elif len(self.typed) < limits.NAME_LENGTH:
            self.typed += character
        else:
            raise Refusal(
                tr_count(
                    "An answer has at most {n} character.",
                    "An answer has at most {n} characters.",
                    limits.NAME_LENGTH,
                )
            )

    def _one_too_many(self, character: str) -> None:
        if character in _TICKS:
            self.note_incident(surplus=_TICKS[character])
        raise Refusal(
            tr("That was one mark too many. A key may have been doubled: compare with the booklet.")
        )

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
        elif self.expecting is Expecting.DIGIT:
            self.put(kind.read(character))
        else:
            self._figure(character)
