"""From one round's marks to its puzzle scores and ranks."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import astuple, dataclass, field
from functools import cached_property

from ..domain.event import Pile
from ..domain.kinds import Kind
from ..domain.marks import BLANK, Mark, Verdict, verdict
from ..domain.papers import Paper, Status
from ..domain.points import Points
from ..domain.rounds import ListedPart, Puzzle, Round
from ..domain.stamps import chosen_settings, digest
from .ranks import shared_ranks


@dataclass(frozen=True, slots=True)
class Working:
    """How a puzzle score comes about."""

    earned: Points
    penalty: Points  # for wrong answers
    forfeit: Points  # what a puzzle with a minor mistake would have earned
    bonus: Points
    adjustment: Points
    dropped: Points = 0  # takes out the puzzles beyond the paper's best, with their penalties

    @property
    def score(self) -> Points:
        return max(
            0, max(0, self.earned + self.penalty + self.forfeit + self.dropped) + self.bonus + self.adjustment
        )


def faulty_puzzles(round_: Round, paper: Paper) -> list[Puzzle] | None:
    """Those that stand in the way of a time bonus. None where a total shows a fault, but not where it is."""
    if paper.status is not Status.MARKED:
        most = round_.full_score or round_.stated_total
        return None if paper.minor_mistake or (paper.total or 0) < (most or 0) else []
    unsolved = (p for p in round_.scoring_parts if not p.kind.is_solved(paper.marks.get(p.key, BLANK)))
    return list({part.puzzle.id: part.puzzle for part in unsolved}.values())


class _Prices(dict[tuple[str, Mark], Points]):
    """By part and mark. Each is priced once, which makes a paper's score a sum of look-ups."""

    def __init__(self, kinds: Mapping[str, Kind]) -> None:
        self._kinds = kinds

    def __missing__(self, seen: tuple[str, Mark]) -> Points:
        kind = self._kinds.get(seen[0])  # none for a void or removed puzzle
        return self.setdefault(seen, kind.points_for(seen[1]) if kind else 0)


@dataclass(frozen=True)
class RoundResult:
    """Computed on first use, and kept for as long as the round and its pile stay the same."""

    round: Round
    pile: Pile
    disqualified: frozenset[str]
    known_scores: Mapping[str, Points] = field(default_factory=dict, compare=False)

    @property
    def by_division(self) -> Mapping[str, "RoundResult"]:
        """Without divisions, it is all one that has no name."""
        return {"": self}

    def for_division_of(self, entrant_id: str) -> "RoundResult":
        """Among those whom they compete with. Ask this for a best score, or for how many are ranked."""
        return self

    def with_pile(self, pile: Pile) -> "RoundResult":
        """The same round with other papers. Those that are unchanged keep their scores, unless others can move them."""
        if pile is self.pile:
            return self
        already_scored = "scores" in vars(self)  # where cached_property keeps it
        if not already_scored or self.round.depends_on_field:
            return RoundResult(self.round, pile, self.disqualified)
        kept = {who: score for who, score in self.scores.items() if pile.get(who) is self.pile[who]}
        return RoundResult(self.round, pile, self.disqualified, kept)

    def marks_seen(self, part: ListedPart, apart_from: str = "") -> Counter[Mark]:
        """The field that a ranked puzzle's awards are decided in."""
        return Counter(
            paper.marks[part.key]
            for who, paper in self.pile.items()
            if part.key in paper.marks and who != apart_from and who not in self.disqualified
        )

    @cached_property
    def _prices(self) -> _Prices:
        prices = _Prices({part.key: part.kind for part in self.round.scoring_parts})
        for part in (part for part in self.round.scoring_parts if part.kind.depends_on_field):
            prices |= {
                (part.key, mark): points for mark, points in part.kind.price(self.marks_seen(part)).items()
            }
        return prices

    def part_points(self, paper: Paper, part: ListedPart) -> Points:
        mark = paper.marks.get(part.key)
        if mark is None or part.puzzle.void:
            return 0
        if paper.entrant_id in self.disqualified:
            return part.kind.points_for(mark)
        return self._prices[part.key, mark]

    def verdict(self, paper: Paper, part: ListedPart) -> Verdict:
        mark = paper.marks.get(part.key)
        points = part.kind.points_for(mark) if mark and part.puzzle.void else self.part_points(paper, part)
        return verdict(mark, points, part.kind.maximum)

    def puzzle_points(self, paper: Paper) -> list[Points | None]:
        """Each puzzle's points, or None where none of its parts is marked."""
        points: dict[str, Points] = {}
        for part in self.round.parts:
            if part.key in paper.marks:
                points[part.puzzle.id] = points.get(part.puzzle.id, 0) + self.part_points(paper, part)
        return [points.get(puzzle.id) for puzzle in self.round.puzzles]

    def _earned(self, paper: Paper) -> Points:
        if paper.status is Status.TOTAL:
            return paper.total or 0
        if paper.entrant_id in self.disqualified:
            return sum(self.part_points(paper, part) for part in self.round.parts)
        return sum(map(self._prices.__getitem__, paper.marks.items()))

    @cached_property
    def _finishing_times(self) -> list[int]:
        """The different times that faultless papers had left, the most first."""
        early = (p for who, p in self.pile.items() if p.time_left and who not in self.disqualified)
        return sorted({p.time_left for p in early if faulty_puzzles(self.round, p) == []}, reverse=True)

    def earlier_finishes(self, paper: Paper) -> int:
        """How many different times of faultless papers were better than its own."""
        return sum(time > paper.time_left for time in self._finishing_times)

    def _bonus(self, paper: Paper) -> tuple[Points, list[Puzzle]]:
        """With the puzzle that scores 0 for its minor mistake, if there is one."""
        rule, time_left = self.round.bonus, paper.time_left
        if rule is None or not (time_left if rule.counts_seconds else paper.minutes_left):
            return 0, []
        if rule.per_error:
            return rule.for_time(time_left, paper.errors), []
        faulty = faulty_puzzles(self.round, paper)
        if faulty == [] and rule.by_place:
            takes_a_place = paper.entrant_id not in self.disqualified
            return rule.for_place(self.earlier_finishes(paper)) if takes_a_place else 0, []
        if faulty == []:
            return rule.for_time(time_left), []
        if paper.minor_mistake and rule.minor_mistake and (faulty is None or len(faulty) == 1):
            return rule.with_minor_mistake(time_left), faulty or []
        return 0, []

    def _dropped(self, paper: Paper, forfeited: list[Puzzle]) -> dict[str, Points]:
        if not self.round.best_puzzles or paper.status is not Status.MARKED:
            return {}
        points = self.round.net_points(
            paper.marks,
            self.round.scoring_parts,
            lambda part: 0 if part.puzzle in forfeited else self.part_points(paper, part),
        )
        return {id_: points[id_] for id_ in self.round.dropped_puzzles(points)}

    def dropped_puzzles(self, paper: Paper) -> Collection[str]:
        """The identities of those beyond the paper's best."""
        return self._dropped(paper, self._bonus(paper)[1]).keys() if self.round.best_puzzles else ()

    def working(self, paper: Paper) -> Working:
        round_, (bonus, forfeited) = self.round, self._bonus(paper)
        return Working(
            self._earned(paper),
            round_.penalty(paper.marks, round_.scoring_parts),
            -sum(self.part_points(paper, part) for part in round_.parts if part.puzzle in forfeited),
            bonus,
            paper.adjustment.points if paper.adjustment else 0,
            -sum(self._dropped(paper, forfeited).values()),
        )

    def is_plain_sum(self, paper: Paper) -> bool:
        """Its score is what its marks earn, and nothing else."""
        return not (paper.time_left or paper.adjustment or self.round.wrong_answer or self.round.best_puzzles)

    def _score(self, paper: Paper) -> Points:
        return self._earned(paper) if self.is_plain_sum(paper) else self.working(paper).score

    @cached_property
    def counted(self) -> list[str]:
        """Those who have a score, found without scoring a paper."""
        return [who for who, paper in self.pile.items() if paper.status is not Status.SAT_OUT]

    @cached_property
    def scores(self) -> Mapping[str, Points]:
        """Puzzle scores by entrant. An absent competitor has 0; one who sat out has none."""
        known, pile = self.known_scores, self.pile
        return {who: known[who] if who in known else self._score(pile[who]) for who in self.counted}

    @cached_property
    def _contenders(self) -> dict[str, Points]:
        scores = self.scores.items()
        return {who: score for who, score in scores if self.pile[who].solved and who not in self.disqualified}

    @cached_property
    def best(self) -> Points:
        return max(self._contenders.values(), default=0)

    @cached_property
    def ranks(self) -> Mapping[str, int]:
        return shared_ranks(self._contenders)

    @cached_property
    def unfinished(self) -> frozenset[str]:
        """Those whose paper has parts not marked yet."""
        keys = {part.key for part in self.round.scoring_parts}
        marked = ((who, paper) for who, paper in self.pile.items() if paper.status is Status.MARKED)
        return frozenset(who for who, paper in marked if not paper.marks.keys() >= keys)

    @cached_property
    def digest(self) -> str:
        """Of the scores alone."""
        return digest(sorted(self.scores.items()))

    @cached_property
    def no_booklets(self) -> list[tuple[str, Status]]:
        """The absent and those who sat out, whom the scores alone do not tell from 0 and from no paper."""
        return sorted((who, paper.status) for who, paper in self.pile.items() if not paper.solved)

    @cached_property
    def flagged(self) -> frozenset[str]:
        """Those whose marks differ from their handwritten total."""
        round_ = self.round
        # Where a cover's sum is what a paper earned, that spares nearly every paper the slower test.
        plain = not (round_.wrong_answer or round_.best_puzzles) and not any(
            p.puzzle.void or p.kind.depends_on_field for p in round_.parts
        )
        doubtful = (p for p in self.pile.values() if not plain or p.total != self._earned(p))
        return frozenset(paper.entrant_id for paper in doubtful if paper.total_differs(round_))

    @cached_property
    def checked(self) -> frozenset[str]:
        """A check does not count while one of the paper's marks is to be looked at again."""
        checked = frozenset(who for who, paper in self.pile.items() if paper.solved and paper.checked)
        return checked.difference(self.to_look_at_again)

    @cached_property
    def to_look_at_again(self) -> Mapping[str, list[ListedPart]]:
        """By entrant, the parts that were marked by eye against an earlier answer key."""
        pile = self.pile if self.round.parts_with_answer_keys or self.round.solutions else {}
        return {who: parts for who, paper in pile.items() if (parts := paper.to_look_at_again(self.round))}

    @cached_property
    def shifted(self) -> frozenset[str]:
        """Those whose marks may be one place off."""
        return frozenset(who for who, paper in self.pile.items() if paper.shifted_from and paper.marks)

    @cached_property
    def outdated_totals(self) -> frozenset[str]:
        """Those whose paper was entered as one total, which could not follow a later change to a puzzle."""
        return frozenset(who for who, p in self.pile.items() if p.outdated_total and p.status is Status.TOTAL)

    @cached_property
    def doubtful(self) -> frozenset[str]:
        """Those whose paper has a warning sign wherever it is shown."""
        return self.flagged.union(self.unfinished, self.shifted, self.to_look_at_again)

    @cached_property
    def puzzles_digest(self) -> str:
        """Part of a stored Basis, so its recipe never changes."""
        round_ = self.round
        parts = [
            (part.key, part.kind.code, chosen_settings(part.kind), part.puzzle.void) for part in round_.parts
        ]
        later = [round_.best_puzzles] if round_.best_puzzles else []
        return digest(
            [parts, round_.bonus and chosen_settings(round_.bonus), round_.wrong_answer, round_.team, *later]
        )

    @cached_property
    def papers_digest(self) -> str:
        """Part of a stored Basis, so its recipe never changes."""
        papers = sorted(self.pile.items())
        return digest([(who, p.status, sorted(p.marks.items()), self.scores.get(who)) for who, p in papers])

    @cached_property
    def solved(self) -> int:
        """How many booklets there are to check."""
        return sum(paper.solved for paper in self.pile.values())

    @cached_property
    def marks_digest(self) -> str:
        """Of all that a sheet with the points for each puzzle shows beyond the scores."""
        parts = [(part.label, part.puzzle.name, part.part_name) for part in self.round.parts]
        papers = [
            (paper.digest, paper.adjustment and astuple(paper.adjustment))
            for _, paper in sorted(self.pile.items())
        ]
        return digest([parts, self.puzzles_digest, papers])

    @cached_property
    def impossible(self) -> frozenset[str]:
        """Those whose paper no longer fits its puzzles, which only a merge can bring about."""
        kinds = {part.key: part.kind for part in self.round.scoring_parts}
        seen = set[tuple[str, Mark]]().union(*(paper.marks.items() for paper in self.pile.values()))
        unfit = [(key, mark) for key, mark in seen if key in kinds and not kinds[key].allows(mark)]
        return frozenset(
            who
            for who, paper in self.pile.items()
            if (paper.status is Status.TOTAL and paper.total is None)
            or any(paper.marks.get(k) == m for k, m in unfit)
        )

    def won(self, entrant_id: str) -> bool:
        return self.best > 0 and self._contenders.get(entrant_id) == self.best


def working_alone(round_: Round, paper: Paper) -> Working:
    """Of a paper that is in no pile yet."""
    return RoundResult(round_, {paper.entrant_id: paper}, frozenset()).working(paper)
