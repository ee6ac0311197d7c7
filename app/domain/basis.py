"""What a table of results rested on when it was finalised or printed. Comparing it with today's says what has changed."""

from collections.abc import Mapping
from dataclasses import dataclass

from .points import Points


@dataclass(frozen=True)
class Basis:
    """Of one round's table, or of the standings. People and teams are held by identity, and the mappings by round."""

    rules: str  # a digest of the rules that the table depends on
    puzzles: Mapping[str, str]  # digests
    papers: Mapping[str, str]  # digests
    best_scores: Mapping[str, Points]
    disqualified: tuple[str, ...]
    missing: tuple[str, ...] = ()  # those whose paper the round still lacked
    groups: str = (
        ""  # a digest of who is official, and in which categories and team; for a round, of its divisions
    )
    unofficial_teams: tuple[str, ...] = ()
    play_off: tuple[str, ...] = ()
