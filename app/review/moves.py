"""Whose ranks a change would move."""

from dataclasses import dataclass

from ..domain.competitors import Competitor
from ..domain.phrases import phrase, phrase_list, points_phrase
from ..language import tr
from ..scoring.results import Results, Standing


@dataclass(frozen=True, slots=True)
class RankMove:
    before: Standing
    after: Standing

    @property
    def competitor(self) -> Competitor:
        return self.after.competitor

    def __str__(self) -> str:
        old, new = (standing.rank or tr("none") for standing in (self.before, self.after))
        return tr("{who}: rank {old} → {new}", who=self.competitor, old=old, new=new)


def rank_moves(before: Results, after: Results) -> list[RankMove]:
    """The highest places first, and teams after competitors."""
    moves = []
    for old, new in (before.standings, after.standings), (before.team_standings, after.team_standings):
        was = {standing.competitor.id: standing for standing in old}
        moved = [
            RankMove(was[s.competitor.id], s)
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
    own = [
        phrase("rank-moved", old=m.before.rank, new=m.after.rank)
        for m in moves
        if m.competitor.id == entrant_id
    ]
    effects = [phrase("score-moved", old=points_phrase(old), new=points_phrase(new)), *own]
    if others := len(moves) - len(own):
        effects.append(phrase("other-ranks-moved", n=others))
    return phrase_list(effects if moves else [*effects, phrase("no-rank-moved")])
