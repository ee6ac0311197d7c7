"""What a competitor's page says.

It takes points and verdicts alone. An answer as it was entered would give the key away, and an adjustment's reason can
tell of a protest.
"""

from collections.abc import Container
from dataclasses import dataclass
from typing import NamedTuple

from ...domain.papers import Paper, Status
from ...domain.points import local_points
from ...domain.rounds import ListedPart, Round
from ...language import local_number, tr
from ...scoring.results import Results, Standing
from ...scoring.rounds import RoundResult
from ..lists import with_void
from ..round import VERDICT_SIGNS, extras_text, shown_part_points
from ..standings import paper_cell


class ShownMark(NamedTuple):
    label: str
    title: str
    verdict: str
    sign: str
    points: str


@dataclass(frozen=True)
class ShownPaper:
    round: Round
    score: str  # or why there is none
    rank: str
    counts_for: str
    marks: list[ShownMark]
    beside_the_marks: str  # what else is in the score


class Papers:
    """Most papers share their marks with others, so each mark is put into words once."""

    def __init__(self, results: Results, secret_rounds: Container[str]) -> None:
        self._results, self._secret_rounds = results, secret_rounds
        self._known: dict[object, ShownMark] = {}

    def of(self, standing: Standing) -> list[ShownPaper]:
        begun = (result for result in self._results.rounds_of(standing.division) if result.ranks)
        return [self._paper(result.for_division_of(standing.competitor.id), standing) for result in begun]

    def _paper(self, result: RoundResult, standing: Standing) -> ShownPaper:
        who = standing.competitor
        paper, rank, is_due = (
            result.pile.get(who.id),
            result.ranks.get(who.id),
            self._results.owes_papers(who),
        )
        if paper is None:
            score = tr("not entered yet") if is_due else ""
        else:
            score = local_points(result.scores[who.id]) if paper.solved else paper.status.in_words
        shown = (
            paper
            if paper and paper.status is Status.MARKED and result.round.id not in self._secret_rounds
            else None
        )
        return ShownPaper(
            result.round,
            score,
            tr("{rank} of {ranked}", rank=rank, ranked=len(result.ranks)) if rank else "",
            local_number(paper_cell(self._results, result, standing, is_due).text)
            if paper and paper.solved
            else "",
            [self._mark(result, shown, part) for part in result.round.parts] if shown else [],
            extras_text(result, shown, with_reason=False) if shown else "",
        )

    def _mark(self, result: RoundResult, paper: Paper, part: ListedPart) -> ShownMark:
        who, is_dropped = paper.entrant_id, part.puzzle.id in result.dropped_puzzles(paper)
        key = (
            part.key,
            paper.marks.get(part.key),
            who in result.disqualified,
            self._results.event.division_of(who),
            is_dropped,
        )
        if key not in self._known:
            verdict = result.verdict(paper, part)
            points = f"{shown_part_points(result, paper, part)}/{local_points(part.kind.maximum)}"
            title = with_void(part.title, part.puzzle)
            self._known[key] = ShownMark(
                part.label, title, verdict.name.lower(), VERDICT_SIGNS[verdict], points
            )
        return self._known[key]
