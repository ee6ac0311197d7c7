"""A round and its list of puzzles."""

import secrets
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import cached_property
from itertools import groupby
from string import ascii_lowercase

from ..language import speaking, tr, tr_count, translatable
from . import limits
from .bonus import Bonus
from .finish import duration_text
from .identity import new_id
from .kinds import Incomplete, Kind
from .marks import ANSWER, BLANK, Mark
from .points import Points, local_points
from .refusal import BadSetting, Refusal, check_optional_count, listed
from .solutions import Solution
from .text import check_length, check_name
from .timetable import check_times, day_text, hours_text


def new_part_key() -> str:
    """Random rather than counted, so that two laptops never hand out the same key."""
    return secrets.token_urlsafe(6)[:6]


@dataclass(frozen=True)
class Part:
    """One mark on a paper. Its key is permanent: marks follow it through renaming and reordering."""

    kind: Kind
    name: str = ""
    key: str = field(default_factory=new_part_key)
    label: str = ""  # the booklet's, where the part has one of its own
    # The part's original answer key; empty until the key is changed. A mark that does not record which key it was
    # judged against was judged against this one. services/side_effects.py fills it in.
    first_answers: tuple[str, ...] = field(default=(), compare=False)
    # Neighbours with the same number, other than 0, stand in brackets of their own, as in "45 + 80 (4 × 20)".
    group: int = 0

    def __post_init__(self) -> None:
        check_length(self.name, translatable("part name"))
        check_length(self.label, translatable("label"), limits.LABEL_LENGTH)

    def with_kind(self, kind: Kind) -> "Part":
        """The part keeps its key, and so its saved marks, if the new kind is marked in the same way as the old."""
        same_sort = (self.kind.input, self.kind.depends_on_field) == (kind.input, kind.depends_on_field)
        if same_sort or self.kind.as_incomplete:
            return replace(self, kind=kind)
        return Part(kind, label=self.label, group=self.group)


@dataclass(frozen=True)
class Puzzle:
    name: str
    parts: tuple[Part, ...]
    note: str = ""
    id: str = field(default_factory=new_id)
    void: bool = False  # it earns nothing, and keeps its marks
    label: str = ""  # what the booklet calls it, such as "7" or "S.2.7"

    def __post_init__(self) -> None:
        check_name(self.name, translatable("puzzle"))
        check_length(self.label, translatable("label"), limits.LABEL_LENGTH)
        check_length(self.note, translatable("note"), limits.NOTE_LENGTH)
        if not self.parts:
            raise Refusal(tr("A puzzle needs at least one part. Give it points."))

    @property
    def maximum(self) -> Points:
        return sum(part.kind.maximum for part in self.parts)

    @property
    def incomplete(self) -> Incomplete | None:
        return next(filter(None, (part.kind.as_incomplete for part in self.parts)), None)

    @property
    def groups(self) -> list[tuple[Part, ...]]:
        """Its parts in their nesting. One that is in no brackets stands alone."""
        return [tuple(parts) for _, parts in groupby(self.parts, lambda part: part.group or part.key)]

    @property
    def points_as_written(self) -> str:
        """Such as "125 (20 + 25 + 80 (4 × 20))"."""
        groups = self.groups
        if len(groups) in (1, len(self.parts)):
            return _with_its_sum(self.parts)
        return f"{local_points(self.maximum)} ({' + '.join(map(_with_its_sum, groups))})"

    def with_new_keys(self) -> "Puzzle":
        parts = tuple(replace(part, key=new_part_key(), first_answers=()) for part in self.parts)
        return Puzzle(self.name, parts, self.note, label=self.label)


def _with_its_sum(parts: tuple[Part, ...]) -> str:
    figures = [local_points(part.kind.maximum) for part in parts]
    if len(parts) == 1:
        return figures[0]
    all_alike = len(parts) > 2 and len(set(figures)) == 1
    terms = f"{len(parts)} × {figures[0]}" if all_alike else " + ".join(figures)
    return f"{local_points(sum(part.kind.maximum for part in parts))} ({terms})"


@dataclass(frozen=True)
class ListedPart:
    """A part where it stands in its round."""

    label: str  # for people: the booklet's, or else its position
    puzzle: Puzzle
    key: str
    kind: Kind
    part_name: str
    position: str = ""  # for programs, whatever the booklet calls it: 1, 2a, 2b
    first_answers: tuple[str, ...] = ()
    picture: str = ""  # of its solution, if it has one
    edition: str = ""  # see `Solution.edition`

    def is_judged_by_its_solution(self, mark: Mark) -> bool:
        """A blank, a typed answer and a ranked value stand whatever the solution is."""
        return mark != BLANK and not mark.startswith(ANSWER) and not self.kind.depends_on_field

    @property
    def title(self) -> str:
        return f"{self.puzzle.name}: {self.part_name}" if self.part_name else self.puzzle.name

    def __str__(self) -> str:
        return f"{self.label} {self.title}"


def part_letters(index: int) -> str:
    """a to z, then aa, ab."""
    high, low = divmod(index, 26)
    return (part_letters(high - 1) if high else "") + ascii_lowercase[low]


def numbered_round_name(number: object, language: str) -> str:
    """For a round that has been given no name. It is stored, so it is in the language of the event's documents."""
    with speaking(language):
        return tr("Round {number}", number=number)


@dataclass(frozen=True)
class Round:
    name: str
    puzzles: tuple[Puzzle, ...] = ()
    author: str = ""
    stated_total: Points | None = None
    starts: datetime | None = None
    minutes: int | None = None
    continuous: bool = False
    id: str = field(default_factory=new_id)
    protests_until: datetime | None = None
    bonus: Bonus | None = None
    wrong_answer: Points = 0
    team: bool = False
    solutions: Mapping[str, Solution] = field(default_factory=dict, hash=False)  # by part
    only: tuple[str, ...] = ()  # the divisions that solve it, unless all do
    best_puzzles: int | None = None  # how many of a paper's puzzles count

    def __post_init__(self) -> None:
        check_name(self.name, translatable("round"))
        check_length(self.author, translatable("author"))
        limits.check_count(
            sum(len(p.parts) for p in self.puzzles), limits.MARKS_A_PAPER, translatable("marks on a paper")
        )
        if self.stated_total is not None and self.stated_total <= 0:
            raise Refusal(
                tr(
                    "A round's total cannot be {total}. Use more than 0.",
                    total=local_points(self.stated_total),
                )
            )
        check_times(self.starts, self.minutes)
        check_times(self.protests_until, None)
        check_optional_count("best_puzzles", self.best_puzzles, limits.MARKS_A_PAPER)
        if self.wrong_answer > 0:
            value = local_points(self.wrong_answer)
            raise BadSetting(
                "wrong_answer", tr("it cannot be {value}. Write -{value} to charge that.", value=value)
            )

    @cached_property
    def puzzle_labels(self) -> dict[str, str]:
        """By identity. A puzzle without a label goes by its position, in brackets if that is another's label."""
        taken = {puzzle.label for puzzle in self.puzzles}
        taken |= {part.label for puzzle in self.puzzles for part in puzzle.parts}
        return {
            puzzle.id: puzzle.label or (f"({position})" if str(position) in taken else str(position))
            for position, puzzle in enumerate(self.puzzles, 1)
        }

    @cached_property
    def parts(self) -> tuple[ListedPart, ...]:
        """Every mark of a paper, in the booklet's order."""
        listed = []
        for position, puzzle in enumerate(self.puzzles, 1):
            for index, part in enumerate(puzzle.parts):
                letter = part_letters(index) if len(puzzle.parts) > 1 else ""
                label = part.label or self.puzzle_labels[puzzle.id] + letter
                solution = self.solutions.get(part.key)
                listed.append(
                    ListedPart(
                        label,
                        puzzle,
                        part.key,
                        part.kind,
                        part.name,
                        f"{position}{letter}",
                        part.first_answers,
                        solution.picture if solution and not solution.removed else "",
                        solution.edition if solution else "",
                    )
                )
        return tuple(listed)

    @cached_property
    def scoring_parts(self) -> tuple[ListedPart, ...]:
        return tuple(part for part in self.parts if not part.puzzle.void)

    @cached_property
    def parts_with_answer_keys(self) -> tuple[ListedPart, ...]:
        return tuple(part for part in self.parts if part.kind.accepted_answers)

    @cached_property
    def parts_that_record_judgements(self) -> tuple[ListedPart, ...]:
        """Those whose marks must say what they were judged against: see `papers.Judgement`."""
        return tuple(part for part in self.parts if part.kind.accepted_answers or part.edition)

    @cached_property
    def has_solutions(self) -> bool:
        return any(part.picture for part in self.parts)

    def part(self, key: str) -> ListedPart | None:
        return next((part for part in self.parts if part.key == key), None)

    def penalty(self, marks: Mapping[str, Mark], parts: Iterable[ListedPart]) -> Points:
        """What the wrong answers among these parts cost, as a negative figure."""
        if not self.wrong_answer:
            return 0
        return self.wrong_answer * sum(p.kind.is_wrong(marks[p.key]) for p in parts if p.key in marks)

    def dropped_puzzles(self, points: Mapping[str, Points]) -> list[str]:
        """Of puzzles with these points, by identity, those beyond the best. Of equal ones, the later is dropped."""
        return sorted(points, key=lambda id_: -points[id_])[self.best_puzzles :] if self.best_puzzles else []

    def labels_of(self, puzzle_ids: Collection[str]) -> list[str]:
        """In the booklet's order."""
        return [label for id_, label in self.puzzle_labels.items() if id_ in puzzle_ids]

    def counting_sum(self, points: Mapping[str, Points]) -> Points:
        return sum(points.values()) - sum(points[id_] for id_ in self.dropped_puzzles(points))

    def net_points(
        self, marks: Mapping[str, Mark], parts: Iterable[ListedPart], earned: Callable[[ListedPart], Points]
    ) -> dict[str, Points]:
        """By puzzle, what these parts earn, less what their wrong answers cost."""
        points: dict[str, Points] = defaultdict(int)
        for part in parts:
            points[part.puzzle.id] += earned(part) + self.penalty(marks, [part]) if part.key in marks else 0
        return points

    def is_for(self, division: str) -> bool:
        """With no division given, it may be."""
        return not (self.only and division) or division.casefold() in map(str.casefold, self.only)

    @property
    def for_whom(self) -> str:
        """Empty if it is for every division."""
        return tr("{divisions} only", divisions=listed(self.only)) if self.only else ""

    @cached_property
    def depends_on_field(self) -> bool:
        """One paper can change another's score."""
        return any(part.kind.depends_on_field for part in self.parts) or bool(
            self.bonus and self.bonus.by_place
        )

    @property
    def counts_errors(self) -> bool:
        return bool(self.bonus and self.bonus.per_error)

    @property
    def terms(self) -> str:
        """Its own rules, in words."""
        sentences = [str(self.bonus)] if self.bonus else []
        if self.best_puzzles:
            sentences.append(
                tr_count("The best puzzle counts.", "The best {n} puzzles count.", self.best_puzzles)
            )
        if self.wrong_answer:
            sentences.append(tr("A wrong answer costs {points}.", points=local_points(-self.wrong_answer)))
        return " ".join(sentences)

    def check_minutes_left(self, minutes: int) -> None:
        if minutes and not self.bonus:
            raise Refusal(
                tr(
                    "{round} has no time bonus. Give it one in Setup, or leave the minutes out.",
                    round=self.name,
                )
            )
        self.check_time_left(minutes * 60)

    def check_time_left(self, seconds: int) -> None:
        most = self.minutes or limits.MINUTES_LEFT
        if 0 <= seconds <= most * 60:
            return
        if seconds % 60:
            times = {"time": duration_text(seconds), "most": duration_text(most * 60)}
            raise Refusal(
                tr("{time} cannot be left in {round}. Give 0:00 to {most}.", round=self.name, **times)
            )
        raise Refusal(
            tr(
                "{minutes} minutes cannot be left in {round}. Give 0 to {most}.",
                minutes=seconds // 60,
                round=self.name,
                most=most,
            )
        )

    def check_errors(self, errors: int) -> None:
        if not 0 <= errors <= limits.ERRORS:
            raise Refusal(
                tr(
                    "A paper cannot have {errors} errors. Give 0 to {most}.",
                    errors=errors,
                    most=limits.ERRORS,
                )
            )

    @cached_property
    def listed_total(self) -> Points:
        return sum(puzzle.maximum for puzzle in self.puzzles)

    @cached_property
    def full_score(self) -> Points:
        """Of a paper with every puzzle right, before any bonus. Void puzzles are in it."""
        return self.counting_sum({puzzle.id: puzzle.maximum for puzzle in self.puzzles})

    @property
    def incomplete(self) -> bool:
        return any(puzzle.incomplete and not puzzle.void for puzzle in self.puzzles)

    @property
    def highest_possible(self) -> Points | None:
        if self.incomplete:
            return self.stated_total and max(self.listed_total, self.stated_total)
        stated = 0 if self.stated_total == self.listed_total else self.stated_total or 0
        return max(self.full_score, stated) or None

    @property
    def sum_warning(self) -> str:
        """Empty unless the list disagrees with the total that the booklet states."""
        if not self.puzzles or self.stated_total in (None, self.listed_total, self.full_score):
            return ""
        listed, stated = local_points(self.listed_total), local_points(self.stated_total or 0)
        return tr(
            "The puzzles add up to {listed}, but the stated total is {stated}.", listed=listed, stated=stated
        )

    @property
    def warnings(self) -> list[str]:
        return [*filter(None, [self.sum_warning]), *self.incomplete_warnings]

    @property
    def incomplete_warnings(self) -> list[str]:
        unclear = [
            (self.puzzle_labels[p.id], p.name, p.incomplete.incomplete)
            for p in self.puzzles
            if p.incomplete and not p.void
        ]
        return [
            tr(
                "Puzzle {label}, {name}, cannot score until it is completed: {why}.",
                label=label,
                name=name,
                why=why,
            )
            for label, name, why in unclear
        ]

    @property
    def when(self) -> str:
        """Such as "Mon 29 Sep, 09:00–10:40"."""
        if self.continuous:
            return tr("continuous")
        if self.starts is None:
            return tr_count("{n} minute", "{n} minutes", self.minutes) if self.minutes else ""
        return f"{day_text(self.starts)}, {hours_text(self.starts, self.minutes)}"

    @property
    def ends(self) -> datetime | None:
        return self.starts + timedelta(minutes=self.minutes) if self.starts and self.minutes else None

    def needs_bonus_for(self, total: Points) -> bool:
        """Whether this total is only possible if the time bonus has been added into it."""
        return self.bonus is not None and 0 < (self.highest_possible or 0) < total

    def check_score(self, score: Points) -> None:
        most = self.highest_possible
        if most is not None and self.bonus:
            most += self.bonus.full(self.minutes or limits.MINUTES_LEFT)  # a results table has it added in
        if score < 0:
            raise Refusal(tr("A paper cannot score {score}. Give 0 or more.", score=local_points(score)))
        if most is not None and score > most:
            fields = {"score": local_points(score), "most": local_points(most), "round": self.name}
            problem = (
                tr(
                    "{score} is more than the {most} points of {round}, with the largest time bonus.",
                    **fields,
                )
                if self.bonus
                else tr("{score} is more than the {most} points of {round}.", **fields)
            )
            raise Refusal(problem + " " + tr("Correct the score, or the round's total in Setup."))
