"""A pile is one round's papers. Which pile to begin with, and which of its papers comes next."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..domain.competitors import Competitor
from ..domain.event import Event
from ..domain.papers import Status
from ..scoring.results import Results
from ..scoring.rounds import RoundResult
from .methods import MarkingMethod


@dataclass
class PileWalk:
    """One pass through a pile by one method, and how far it has come."""

    method: MarkingMethod = MarkingMethod.PAPERS
    puzzle_id: str = ""  # where the method is one puzzle
    # That puzzle's answer key has changed, so only the papers that this affects are due.
    looking_again: bool = False
    order: Sequence[str] = ()  # the entrants' ids, as their papers were first entered
    last_opened: str = ""

    def next(self, results: Results, round_id: str, step: int) -> Competitor | None:
        """The next row of the grid, or the next paper that is due. A step of -1 goes backwards."""
        if self.method is MarkingMethod.PAPERS:
            return None
        everyone = [who.id for who in results.event.entrants(round_id)]
        order = list(dict.fromkeys([*self.order, *everyone]))[::step]
        at = order.index(self.last_opened) + 1 if self.last_opened in order else 0
        ahead = order[at:]
        if self.method.is_check or self.looking_again:
            ahead += order[:at]  # come back to those that were passed over
        due = set(everyone) if self.method is MarkingMethod.GRID else self.due(results.rounds[round_id])
        return next((results.event.competitor(who) for who in ahead if who in due), None)

    def due(self, result: RoundResult) -> set[str]:
        """The ids of the entrants whose saved papers a check, or the marking of one puzzle, goes through."""
        if self.looking_again:
            return to_look_at_again(result, self.puzzle_id)
        if self.method.is_check:
            return {who for who, paper in result.pile.items() if paper.solved} - result.checked
        return {who for who, paper in result.pile.items() if paper.status is Status.MARKED}


def to_look_at_again(result: RoundResult, puzzle_id: str) -> set[str]:
    """The ids of the entrants whose mark for this puzzle was judged against an earlier answer key."""
    found = result.to_look_at_again
    return {who for who, parts in found.items() if any(part.puzzle.id == puzzle_id for part in parts)}


def pile_to_start_with(results: Results) -> str:
    """The first that is begun and not finished, or else the first that is not finished."""
    rounds = results.event.rounds
    unfinished = [each for each in rounds if not each.continuous and results.progress(each.id).missing]
    begun = [each for each in unfinished if results.progress(each.id).papers_in]
    return (begun or unfinished or rounds)[0].id if rounds else ""


def newest_first(event: Event, round_id: str) -> list[Competitor]:
    """Those who have a paper in this pile."""
    pile = event.pile(round_id)
    stamped = [
        (paper.entered.revision, who)
        for who in event.entrants(round_id)
        if (paper := pile.get(who.id)) and paper.entered
    ]
    return [who for _, who in sorted(stamped, key=lambda pair: (-pair[0], -pair[1].number))]
