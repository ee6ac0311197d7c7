"""Whose slips have changed since a round's were last printed."""

from ..domain.points import show_points
from ..domain.printouts import Request
from ..domain.stamps import digest
from ..scoring.results import Results
from .printouts import last_printed


def slip_digests(results: Results, round_id: str) -> dict[str, str]:
    """By entrant. Rank and share are left out: every later paper moves those, and nobody can protest against them."""
    result, digests = results.rounds[round_id], {}
    for id_, paper in result.pile.items():
        if paper.solved:
            who = results.event.competitor(id_)
            digests[id_] = digest(
                [
                    who.code or who.number,
                    who.name,
                    paper.digest,
                    result.puzzle_points(paper),
                    result.scores[id_],
                ]
            )
    return digests


def changed_slips(results: Results, round_id: str) -> set[str]:
    """Everyone's, if none were printed."""
    now, last = slip_digests(results, round_id), last_printed(results.event).get(Request("slips", round_id))
    if last is None:
        return set(now)
    if last.slips:
        return {who for who in now if now[who] != last.slips.get(who)}
    scores = results.rounds[round_id].scores  # a printout from before format 5 knows only these
    return {who for who in now if who not in last.lines or last.lines[who].score != show_points(scores[who])}
