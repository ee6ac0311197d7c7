"""Whose ranks a change would move."""

from dataclasses import dataclass

from ..domain.competitors import Competitor
from ..domain.points import show_points
from ..domain.refusal import counted
from ..scoring.results import Results, Standing


@dataclass(frozen=True, slots=True)
class Move:
    before: Standing
    after: Standing

    @property
    def competitor(self) -> Competitor:
        return self.after.competitor

    def __str__(self) -> str:
        return f"{self.competitor}: rank {self.before.rank or 'none'} → {self.after.rank or 'none'}"


def rank_moves(before: Results, after: Results) -> list[Move]:
    """The highest places first, and teams after competitors."""
    moves = []
    for old, new in (before.standings, after.standings), (before.team_standings, after.team_standings):
        was = {standing.competitor.id: standing for standing in old}
        moved = [
            Move(was[s.competitor.id], s)
            for s in new
            if s.competitor.id in was and was[s.competitor.id].rank != s.rank
        ]
        moves += sorted(moved, key=lambda move: min(filter(None, (move.before.rank, move.after.rank))))
    return moves


def effect_text(before: Results, after: Results, round_id: str, entrant_id: str) -> str:
    """Of a change to one paper. Empty if its score stays."""
    old, new = (results.rounds[round_id].scores.get(entrant_id, 0) for results in (before, after))
    if old == new:
        return ""
    moves = rank_moves(before, after)
    own = [f"rank {m.before.rank} → {m.after.rank}" for m in moves if m.competitor.id == entrant_id]
    others = len(moves) - len(own)
    moved = [f"{counted(others, 'other rank')} moved"] if others else [] if own else ["no rank moved"]
    return ", ".join([f"Score {show_points(old)} → {show_points(new)}", *own, *moved])
