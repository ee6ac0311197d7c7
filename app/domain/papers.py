"""One competitor's booklet for one round, as the marker saw it. Points are derived, never stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

from ..language import tr, translatable
from . import limits
from .finish import Finish
from .identity import paper_id
from .marks import Mark
from .points import Points, local_points
from .refusal import Refusal
from .rounds import ListedPart, Round
from .stamps import Check, Stamp, digest
from .text import check_length


class Status(StrEnum):
    MARKED = "marked"
    TOTAL = "total"  # a total stands in for the marks
    ABSENT = "absent"  # counts 0
    SAT_OUT = "sat out"  # no paper is expected

    @property
    def in_words(self) -> str:
        return {
            Status.MARKED: tr("marked"),
            Status.TOTAL: tr("one total"),
            Status.ABSENT: tr("absent"),
            Status.SAT_OUT: tr("sat out"),
        }[self]


WITHOUT_A_BOOKLET = (Status.ABSENT, Status.SAT_OUT)


@dataclass(frozen=True, slots=True)
class Adjustment:
    """Points that the jury adds to a paper, or takes from it."""

    points: Points
    reason: str

    def __post_init__(self) -> None:
        if not self.reason:
            raise Refusal(tr("An adjustment needs a reason. Say why."))
        check_length(self.reason, translatable("reason"), limits.NOTE_LENGTH)

    def __str__(self) -> str:
        sign = "+" if self.points > 0 else ""
        return f"{sign}{local_points(self.points)} ({self.reason})"


@dataclass(frozen=True)
class Judgement:
    """A mark that was given by eye, with the answer key and the solution that it was judged against."""

    mark: Mark
    answers: tuple[str, ...]
    edition: str = ""  # see `Solution.edition`


@dataclass(frozen=True, slots=True)
class Paper:
    round_id: str
    entrant_id: str
    status: Status = Status.MARKED
    marks: Mapping[str, Mark] = field(default_factory=dict)
    # The handwritten total of a marked paper, or the score of one entered as a total.
    total: Points | None = None
    entered: Stamp | None = None
    check: Check | None = None
    # The paper's digest when its marks last agreed with its handwritten total. While that is unchanged, a difference
    # can only come from a puzzle that was revalued later, and so is not flagged.
    reconciled: str = ""
    adjustment: Adjustment | None = None
    minutes_left: int = 0  # see `finish`
    minor_mistake: bool = False
    judged: Mapping[str, Judgement] = field(default_factory=dict)  # by part
    # The part from which the marks may be one place off, where the paper was saved in spite of a sign of that.
    shifted_from: str = ""
    outdated_total: bool = False  # it was entered as one total before a puzzle's points or key changed
    extra_seconds: int = 0  # that were left beyond the full minutes
    errors: int = 0

    @property
    def id(self) -> str:
        return paper_id(self.round_id, self.entrant_id)

    @property
    def solved(self) -> bool:
        """There was a booklet to mark."""
        return self.status not in WITHOUT_A_BOOKLET

    @property
    def digest(self) -> str:
        """The same for two papers that say the same, whoever entered them."""
        # Stored checks hold digests from before a paper could have these two.
        later = [self.extra_seconds, self.errors] if self.extra_seconds or self.errors else []
        return digest(
            [
                self.status,
                sorted(self.marks.items()),
                self.total,
                self.minutes_left,
                self.minor_mistake,
                *later,
            ]
        )

    @property
    def time_left(self) -> int:
        """In seconds."""
        return self.minutes_left * 60 + self.extra_seconds

    @property
    def finish(self) -> Finish:
        return Finish(self.time_left, self.minor_mistake, self.errors)

    def with_finish(self, finish: Finish) -> Self:
        minutes, seconds = divmod(finish.time_left, 60)
        return replace(
            self,
            minutes_left=minutes,
            extra_seconds=seconds,
            minor_mistake=finish.minor_mistake,
            errors=finish.errors,
        )

    @property
    def checked(self) -> Stamp | None:
        return self.check.stamp if self.check and self.check.digest == self.digest else None

    @property
    def handed_in(self) -> str:
        """Such as "7 minutes left and a minor mistake". Empty where no time was left."""
        return str(self.finish)

    def unmarked(self, round_: Round) -> list[ListedPart]:
        if self.status is not Status.MARKED:
            return []
        return [part for part in round_.scoring_parts if part.key not in self.marks]

    def total_differs(self, round_: Round) -> bool:
        """The flag on a paper that was saved against its handwritten total."""
        if self.status is not Status.MARKED or self.total is None:
            return False
        return self.total != cover_sum(round_, self.marks) and self.reconciled != self.digest

    def judgement_of(self, part: ListedPart) -> Judgement:
        """With the answer key and the solution as they were when this part got its mark."""
        judgement, mark = self.judged.get(part.key), self.marks.get(part.key, "")
        if judgement and judgement.mark == mark:
            return judgement
        return Judgement(mark, part.first_answers or part.kind.accepted_answers)

    def judged_against(self, part: ListedPart) -> tuple[str, ...]:
        return self.judgement_of(part).answers

    def solution_has_changed(self, part: ListedPart) -> bool:
        judgement = self.judgement_of(part)
        return judgement.edition != part.edition and part.is_judged_by_its_solution(judgement.mark)

    def _key_has_changed(self, part: ListedPart) -> bool:
        mark = self.marks[part.key]
        return part.kind.is_judged_by_eye(mark) and part.kind.could_differ_now(
            mark, self.judged_against(part)
        )

    def to_look_at_again(self, round_: Round) -> list[ListedPart]:
        """The parts that were marked by eye against an answer key or a solution which has changed since."""
        return [
            part
            for part in _with_judgements(round_, self.marks, self.judged)
            if not part.puzzle.void and (self._key_has_changed(part) or self.solution_has_changed(part))
        ]

    def looked_at_again(self, judged: Mapping[str, Judgement], round_: Round) -> Self:
        """With those of the judgements that confirm a mark which was in doubt. Its check then holds again."""
        doubtful = {part.key for part in self.to_look_at_again(round_)}
        confirming = {
            key: each for key, each in judged.items() if key in doubtful and each.mark == self.marks[key]
        }
        return replace(self, judged={**self.judged, **confirming}) if confirming else self

    def _judgements_in_place_of(self, saved: "Paper | None", round_: Round) -> dict[str, Judgement]:
        """Its own where it has one, and otherwise the saved paper's for an unchanged mark, or today's key for a new one."""
        found = dict(saved.judged if saved else {})
        for part in _with_judgements(round_, self.marks, saved.judged if saved else {}):
            mark, own = self.marks[part.key], self.judged.get(part.key)
            if own and own.mark == mark:
                found[part.key] = own
            elif saved and saved.marks.get(part.key) == mark:
                found[part.key] = saved.judgement_of(part)
            else:
                found[part.key] = _judgement_now(part, mark)
        return found

    def as_entered(self, stamp: Stamp | None, round_: Round, saved: "Paper | None" = None) -> Self:
        """Ready to store in place of `saved`, whose adjustment stays and whose check does not."""
        agrees = self.status is Status.MARKED and self.total == cover_sum(round_, self.marks)
        return replace(
            self,
            entered=stamp,
            check=None,
            outdated_total=False,
            judged=self._judgements_in_place_of(saved, round_),
            reconciled=self.digest if agrees else "",
            adjustment=(self.adjustment or (saved.adjustment if saved else None)) if self.solved else None,
        )

    def remarked(self, marks: Mapping[str, Mark | None], stamp: Stamp, round_: Round) -> Self:
        """With some parts marked anew. Overruling a mark on purpose explains why the cover now differs."""
        merged = {key: mark for key, mark in {**self.marks, **marks}.items() if mark is not None}
        if merged == self.marks:
            return self
        paper = replace(self, marks=merged).as_entered(stamp, round_, self)
        return (
            paper
            if self.total is None or self.total_differs(round_)
            else replace(paper, reconciled=paper.digest)
        )


def _is_judged_by_eye(part: ListedPart, mark: Mark | None) -> bool:
    return mark is not None and (part.kind.is_judged_by_eye(mark) or part.is_judged_by_its_solution(mark))


def _with_judgements(
    round_: Round, marks: Mapping[str, Mark], recorded: Mapping[str, Judgement]
) -> list[ListedPart]:
    """The parts whose judgements are stored. An undo can take away the edition that a recorded one names."""
    parts = round_.parts_that_record_judgements
    if recorded and round_.solutions:
        parts = tuple(p for p in round_.parts if p.key in recorded or p.edition or p.kind.accepted_answers)
    return [part for part in parts if _is_judged_by_eye(part, marks.get(part.key))]


def _judgement_now(part: ListedPart, mark: Mark) -> Judgement:
    return Judgement(mark, part.kind.accepted_answers, part.edition)


def judgements_now(round_: Round, marks: Mapping[str, Mark]) -> dict[str, Judgement]:
    """For marks that are being given against today's answer keys and solutions."""
    parts = round_.parts if round_.solutions else round_.parts_with_answer_keys
    return {p.key: _judgement_now(p, marks[p.key]) for p in parts if _is_judged_by_eye(p, marks.get(p.key))}


def digest_of(paper: Paper | None) -> str:
    return paper.digest if paper else ""


def _cover_points(round_: Round, marks: Mapping[str, Mark]) -> dict[str, Points]:
    return round_.net_points(marks, round_.parts, lambda part: part.kind.points_for(marks[part.key]))


def dropped_from_cover(round_: Round, marks: Mapping[str, Mark]) -> list[str]:
    """The labels of the puzzles whose points are not in the cover's sum, since better ones count."""
    points = _cover_points(round_, marks)
    return round_.labels_of([id_ for id_ in round_.dropped_puzzles(points) if points[id_]])


def cover_sum(round_: Round, marks: Mapping[str, Mark]) -> Points:
    """The sum that a marker writes on the cover. It follows the booklet, so a void puzzle is in it, while
    ranked puzzles, dropped ones and the time bonus are not."""
    if round_.best_puzzles:
        return max(0, round_.counting_sum(_cover_points(round_, marks)))
    earned = sum(part.kind.points_for(marks[part.key]) for part in round_.parts if part.key in marks)
    return max(0, earned + round_.penalty(marks, round_.parts))


def describe(paper: Paper, round_: Round) -> str:
    if paper.status is Status.MARKED:
        return tr("marks worth {points}", points=local_points(cover_sum(round_, paper.marks)))
    return (
        tr("a total of {points}", points=local_points(paper.total or 0))
        if paper.solved
        else paper.status.in_words
    )
