"""The kinds of puzzle: the ways to score a part. All that differs between them is here, apart from their forms."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import ClassVar, TypeVar

from ..language import local_number, tr, tr_context, translatable
from . import limits, marks
from .answers import as_cell
from .marks import BLANK, RIGHT, WRONG, Mark
from .points import ONE, Points, half_up, local_points, parse_points, points_list_text, show_points
from .refusal import BadSetting, Refusal, listed, not_one_of, quoted
from .text import check_length, tidy


class Input(Enum):
    """What the marker is asked for."""

    TICK = auto()
    COUNT = auto()
    NUMBER = auto()
    ANSWER = auto()


class Kind(ABC):
    """A kind is a frozen dataclass, decorated with `register_kind`. Its fields are its terms: they are stored as they
    are, and read from TOML by their names and types. It reads typed text as a mark, and says what each mark earns.
    """

    code: ClassVar[str]  # in the event file
    toml_key: ClassVar[str]  # a puzzle that has this field in TOML is of this kind
    input: ClassVar[Input]
    # Other papers decide the points, so no handwritten total includes them.
    depends_on_field: ClassVar[bool] = False
    # Any points up to the maximum can be given, which a table may write after a tick.
    takes_given_points: ClassVar[bool] = False

    @property
    @abstractmethod
    def maximum(self) -> Points: ...

    @property
    def terms(self) -> str:
        """What a marker needs to know beyond the maximum."""
        return ""

    @property
    def full_mark(self) -> Mark:
        return RIGHT

    @property
    def accepted_answers(self) -> tuple[str, ...]:
        """Its answer key, if it has one."""
        return ()

    @property
    def countable_items(self) -> int:
        """How many there are to find, where the marker gives a count."""
        return 0

    @property
    def as_incomplete(self) -> "Incomplete | None":
        """Itself, if it only stands in for terms that are still unclear."""
        return None

    def accepts(self, answer: str) -> bool:
        """By its answer key."""
        return False

    def revised_to(self, read: "Kind") -> "Kind":
        """What it becomes when a revised booklet gives these terms."""
        return read

    def is_judged_by_eye(self, mark: Mark) -> bool:
        """A person compared the answer with the key, so the mark cannot follow when the key changes."""
        return False

    def could_differ_now(self, mark: Mark, old_answers: tuple[str, ...]) -> bool:
        """Whether a mark that was judged by eye against an earlier key could be another under today's."""
        return False

    @abstractmethod
    def read(self, text: str) -> Mark:
        """The mark for what was typed, or found in a table's cell."""

    def read_figure(self, text: str) -> Mark:
        """The mark for text that is known to be a figure, and so no competitor's answer."""
        return self.read(text)

    def as_cell(self, mark: Mark) -> str:
        """A mark other than blank, as it stands in an exported table, from which it is imported again."""
        if mark.startswith(marks.ANSWER):
            return as_cell(mark[1:])
        if mark.startswith(marks.GIVEN):
            return "✓" + mark[1:]
        return {RIGHT: "✓", WRONG: "✗"}.get(mark) or show_points(marks.figure(mark))

    @abstractmethod
    def allows(self, mark: Mark) -> bool: ...

    @abstractmethod
    def points_for(self, mark: Mark) -> Points:
        """The points that a mark earns on its own."""

    def price(self, seen: Counter[Mark]) -> dict[Mark, Points]:
        """The points for each mark, given all of the round's marks for this part."""
        return {mark: self.points_for(mark) for mark in seen}

    def best_first(self, seen: Counter[Mark]) -> list[Mark]:
        """Those of the round's marks that compete with each other, where other papers decide the points."""
        return []

    def is_wrong(self, mark: Mark) -> bool:
        """An answer was given and is wrong, which some rounds charge for."""
        return mark == WRONG or (mark.startswith(marks.ANSWER) and not self.points_for(mark))

    def is_solved(self, mark: Mark) -> bool:
        """As fully as a time bonus demands."""
        return mark not in (WRONG, BLANK) and (self.depends_on_field or self.points_for(mark) == self.maximum)

    def describe(self, mark: Mark) -> str:
        """What was seen, where that is more than right, wrong or blank."""
        return ""

    def in_words(self, mark: Mark | None) -> str:
        if mark is None:
            return tr("not marked")
        if mark in _PLAIN_MARKS:
            return tr(_PLAIN_MARKS[mark])
        return self.describe(mark) or tr("{points} points", points=local_number(mark[1:]))


_PLAIN_MARKS = {RIGHT: translatable("right"), WRONG: translatable("wrong"), BLANK: translatable("blank")}

# By code. Where a puzzle in TOML has the keys of several kinds, it is of the one that was registered last.
KINDS: dict[str, type[Kind]] = {}
_KindClass = TypeVar("_KindClass", bound=type[Kind])


def register_kind(kind: _KindClass) -> _KindClass:
    KINDS[kind.code] = kind
    return kind


def _check_not_negative(points: Points, refusal: str) -> None:
    if points < 0:
        raise Refusal(tr(refusal, points=local_points(points)))


class _GivenPoints(Kind):
    """Right, wrong, or any points in between."""

    takes_given_points = True

    def __post_init__(self) -> None:
        _check_not_negative(
            self.maximum, translatable("A puzzle's points cannot be {points}. Use 0 or more.")
        )

    def read_figure(self, text: str) -> Mark:
        points = parse_points(text)
        if not 0 <= points <= self.maximum:
            most = local_points(self.maximum)
            raise Refusal(
                tr("{text} is not possible here. Give from 0 to {most} points.", text=quoted(text), most=most)
            )
        if points == 0:
            return WRONG
        return self._all_points() if points == self.maximum else marks.given(points)

    def _all_points(self) -> Mark:
        return RIGHT

    def read(self, text: str) -> Mark:
        return self.read_figure(text)

    def as_cell(self, mark: Mark) -> str:
        """Its points. A bare 1 could be read as "right", and a bare 0 as "wrong", so those get a tick where they are not."""
        points = self.points_for(mark)
        if mark == RIGHT and not points:
            return "✓"
        return "✓1" if points == ONE != self.maximum else show_points(points)

    def allows(self, mark: Mark) -> bool:
        if mark.startswith(marks.GIVEN):
            return 0 <= marks.figure(mark) <= self.maximum
        return mark in (RIGHT, WRONG, BLANK)

    def points_for(self, mark: Mark) -> Points:
        if mark.startswith(marks.GIVEN):
            return marks.figure(mark)
        return self.maximum if mark == RIGHT else 0


@register_kind
@dataclass(frozen=True)
class Whole(_GivenPoints):
    code = "whole"
    toml_key = "points"
    input = Input.TICK

    points: Points

    @property
    def maximum(self) -> Points:
        return self.points


@register_kind
@dataclass(frozen=True)
class AnswerKey(Whole):
    code = "answer-key"
    toml_key = "answers"

    answers: tuple[str, ...]

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.answers or not all(map(_groups, self.answers)):
            raise Refusal(tr("An answer key is empty. Write the accepted answer."))
        for key in self.answers:
            check_length(key, translatable("answer key"))

    @property
    def terms(self) -> str:
        return tr("key: {answers}", answers=either_of(self.answers))

    def read(self, text: str) -> Mark:
        check_length(text, translatable("answer"))
        return marks.answer(tidy(text)) if _groups(text) else BLANK

    def as_cell(self, mark: Mark) -> str:
        """Never bare points, which would be imported as an answer."""
        return Kind.as_cell(self, mark)

    def allows(self, mark: Mark) -> bool:
        return mark.startswith(marks.ANSWER) or super().allows(mark)

    def points_for(self, mark: Mark) -> Points:
        if mark.startswith(marks.ANSWER):
            return self.points if self.accepts(mark[1:]) else 0
        return super().points_for(mark)

    @property
    def accepted_answers(self) -> tuple[str, ...]:
        return self.answers

    def is_judged_by_eye(self, mark: Mark) -> bool:
        return mark != BLANK and not mark.startswith(marks.ANSWER)

    def could_differ_now(self, mark: Mark, old_answers: tuple[str, ...]) -> bool:
        old, new = ({tuple(_groups(answer)) for answer in key} for key in (old_answers, self.answers))
        if mark == RIGHT:
            return bool(old - new)
        return bool(new - old) if mark == WRONG else old != new

    def accepts(self, answer: str) -> bool:
        return any(_same_answer(_groups(answer), _groups(key)) for key in self.answers)

    def revised_to(self, read: Kind) -> Kind:
        """A booklet gives the points, and knows nothing of the key."""
        return replace(self, points=read.maximum) if type(read) is Whole else read

    def describe(self, mark: Mark) -> str:
        return mark[1:] if mark.startswith(marks.ANSWER) else ""


def either_of(answers: Iterable[str]) -> str:
    """Such as "123  or  321"."""
    return tr_context("between accepted answers", "  or  ").join(answers)


def _groups(answer: str) -> list[str]:
    return re.findall(r"[^\s,]+", unicodedata.normalize("NFKC", answer).casefold())


def _same_answer(answer: list[str], key: list[str]) -> bool:
    if len(answer) > 1 and len(key) > 1:
        return answer == key
    return "".join(answer) == "".join(key)


@register_kind
@dataclass(frozen=True)
class Judged(_GivenPoints):
    code = "judged"
    toml_key = "up_to"
    input = Input.NUMBER

    up_to: Points

    @property
    def maximum(self) -> Points:
        return self.up_to

    @property
    def terms(self) -> str:
        return tr("judged, up to {points}", points=local_points(self.up_to))

    def _all_points(self) -> Mark:
        # Judged points stay as entered if the maximum is raised.
        return marks.given(self.up_to)

    @property
    def full_mark(self) -> Mark:
        return self._all_points()


@register_kind
@dataclass(frozen=True)
class Items(Kind):
    code = "items"
    toml_key = "items"
    input = Input.COUNT

    items: int
    each: Points
    all: Points | None = None
    miss: Points = 0

    def __post_init__(self) -> None:
        if not 1 <= self.items <= limits.ITEMS:
            raise Refusal(
                tr(
                    "A puzzle cannot have {items} items. Use 1 to {most}.",
                    items=self.items,
                    most=limits.ITEMS,
                )
            )
        _check_not_negative(
            self.each, translatable("The points for each item cannot be {points}. Use 0 or more.")
        )
        if self.miss > 0:
            raise Refusal(
                tr(
                    "A missed item cannot earn points. Write -{points} to charge that.",
                    points=local_points(self.miss),
                )
            )
        if self.all is not None and self.all < self._earned(self.items - 1):
            raise Refusal(
                tr(
                    "All found would earn {points}, less than one item fewer does. "
                    "Give the whole score for all of them, not just the bonus.",
                    points=local_points(self.all),
                )
            )

    @property
    def maximum(self) -> Points:
        return self._earned(self.items)

    @property
    def terms(self) -> str:
        terms = [f"{self.items} × {local_points(self.each)}"]
        if self.all is not None:
            terms.append(tr("{points} for all", points=local_points(self.all)))
        if self.miss:
            terms.append(tr("{points} a miss", points=local_points(self.miss)))
        return listed(terms)

    @property
    def countable_items(self) -> int:
        return self.items

    @property
    def full_mark(self) -> Mark:
        return marks.found(self.items)

    def _earned(self, count: int) -> Points:
        if count == self.items and self.all is not None:
            return self.all
        return max(0, count * self.each + (self.items - count) * self.miss)

    def read(self, text: str) -> Mark:
        count, rest = divmod(parse_points(text), ONE)
        if rest or not 0 <= count <= self.items:
            raise Refusal(
                tr(
                    "{text} is not possible here. Give the number found, 0 to {most}.",
                    text=quoted(text),
                    most=self.items,
                )
            )
        return marks.found(count)

    def allows(self, mark: Mark) -> bool:
        return 0 <= int(mark[1:]) <= self.items if mark.startswith(marks.FOUND) else mark in (WRONG, BLANK)

    def points_for(self, mark: Mark) -> Points:
        return self._earned(int(mark[1:])) if mark.startswith(marks.FOUND) else 0

    def describe(self, mark: Mark) -> str:
        return (
            tr("{found} of {items}", found=mark[1:], items=self.items) if mark.startswith(marks.FOUND) else ""
        )


class _Optimiser(Kind):
    """The marker enters the value that was achieved, and the round's other values decide what it earns."""

    input = Input.NUMBER
    depends_on_field = True

    best: str

    def __post_init__(self) -> None:
        if self.best not in ("lowest", "highest"):
            raise not_one_of("best", self.best, "lowest", "highest")

    @property
    def _zero_is_a_value(self) -> bool:
        return False

    @property
    def full_mark(self) -> Mark:
        raise Refusal(tr("A ranked puzzle needs the value achieved, not a tick. Give the value."))

    def read(self, text: str) -> Mark:
        value = parse_points(text)
        _check_not_negative(value, translatable("A value cannot be {points}. Use 0 or more."))
        return marks.value(value) if value or self._zero_is_a_value else WRONG

    def allows(self, mark: Mark) -> bool:
        return marks.figure(mark) >= 0 if mark.startswith(marks.VALUE) else mark in (WRONG, BLANK)

    def points_for(self, mark: Mark) -> Points:
        return 0

    def best_first(self, seen: Counter[Mark]) -> list[Mark]:
        values = [mark for mark in seen if mark.startswith(marks.VALUE)]
        values = [mark for mark in values if self._zero_is_a_value or marks.figure(mark)]
        return sorted(values, key=marks.figure, reverse=self.best == "highest")

    def describe(self, mark: Mark) -> str:
        return tr("value {value}", value=local_number(mark[1:])) if mark.startswith(marks.VALUE) else ""


@register_kind
@dataclass(frozen=True)
class Ranked(_Optimiser):
    code = "ranked"
    toml_key = "awards"

    awards: tuple[Points, ...]
    best: str
    ties: str = "next"
    allow_zero: bool = False

    def __post_init__(self) -> None:
        if not self.awards or list(self.awards) != sorted(self.awards, reverse=True):
            raise Refusal(tr("List the awards from the highest down, such as 14, 11, 8."))
        _check_not_negative(self.awards[-1], translatable("An award cannot be {points}. Use 0 or more."))
        super().__post_init__()
        if self.ties not in ("next", "skip"):
            raise not_one_of("ties", self.ties, "next", "skip")

    @property
    def maximum(self) -> Points:
        return self.awards[0]

    @property
    def terms(self) -> str:
        awards = points_list_text(self.awards)
        if self.best == "lowest":
            return tr("lowest is best: {awards}", awards=awards)
        return tr("highest is best: {awards}", awards=awards)

    @property
    def _zero_is_a_value(self) -> bool:
        return self.allow_zero

    def price(self, seen: Counter[Mark]) -> dict[Mark, Points]:
        prices = dict.fromkeys(seen, 0)
        place = 0
        for mark in self.best_first(seen):
            if place >= len(self.awards):
                break
            prices[mark] = self.awards[place]
            place += seen[mark] if self.ties == "skip" else 1
        return prices


@register_kind
@dataclass(frozen=True)
class ShareOfBest(_Optimiser):
    code = "share-of-best"
    toml_key = "share_of"

    share_of: Points
    best: str

    def __post_init__(self) -> None:
        _check_not_negative(
            self.share_of, translatable("A puzzle's points cannot be {points}. Use 0 or more.")
        )
        super().__post_init__()

    @property
    def maximum(self) -> Points:
        return self.share_of

    @property
    def terms(self) -> str:
        if self.best == "lowest":
            return tr("lowest is best: a share of {points}", points=local_points(self.share_of))
        return tr("highest is best: a share of {points}", points=local_points(self.share_of))

    def revised_to(self, read: Kind) -> Kind:
        """A booklet gives the points, and Tallyroom does not read from it that they are shared."""
        return replace(self, share_of=read.maximum) if type(read) is Whole else read

    def price(self, seen: Counter[Mark]) -> dict[Mark, Points]:
        prices, values = dict.fromkeys(seen, 0), self.best_first(seen)
        for mark in values:
            smaller, larger = sorted([marks.figure(mark), marks.figure(values[0])])
            prices[mark] = half_up(self.share_of * smaller, larger, 0)
        return prices


@register_kind
@dataclass(frozen=True)
class Incomplete(Kind):
    """A puzzle whose booklet left its terms unclear. It keeps what was understood, and earns nothing."""

    code = "incomplete"
    toml_key = "incomplete"
    input = Input.TICK

    incomplete: str  # what is unclear
    awards: tuple[Points, ...] = ()
    split: tuple[Points, ...] = ()
    each: Points | None = None

    def __post_init__(self) -> None:
        if not self.incomplete:
            raise BadSetting(
                "incomplete", tr("it is empty. Say what is unclear, or give the puzzle its points.")
            )
        check_length(self.incomplete, translatable("reason"), limits.NOTE_LENGTH)

    @property
    def maximum(self) -> Points:
        return max(self.awards, default=0)

    @property
    def terms(self) -> str:
        return tr("incomplete: {why}", why=self.incomplete)

    @property
    def as_incomplete(self) -> "Incomplete":
        return self

    @property
    def full_mark(self) -> Mark:
        raise Refusal(
            tr(
                "This puzzle cannot score yet: {why}. Complete it in Setup, or leave it unmarked.",
                why=self.incomplete,
            )
        )

    def read(self, text: str) -> Mark:
        return WRONG if text == "0" else self.full_mark

    def allows(self, mark: Mark) -> bool:
        return mark in (WRONG, BLANK)

    def points_for(self, mark: Mark) -> Points:
        return 0
