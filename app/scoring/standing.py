"""One line of a ranking."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction

from ..domain.competitors import Competitor
from ..domain.rules import tie_break_name
from ..language import ENGLISH, speaking, tr


@dataclass(frozen=True, slots=True)
class Standing:
    competitor: Competitor
    rank: int | None  # none for the disqualified, and for those whose division is not settled
    official_rank: int | None
    total: Fraction
    shown_total: str
    dropped: frozenset[str] = frozenset()  # rounds that do not count
    decided_by: str = ""  # the English name of `deciding_rule`, as JSON gives it
    deciding_rule: str = ""  # the key of the tie-break that settled this rank, or PLAY_OFF
    division: str = ""
    members: tuple[Competitor, ...] = ()  # of a team, those who count and so share its honours

    def settled_by(self, rule: str) -> "Standing":
        if rule == self.deciding_rule:
            return self
        with speaking(ENGLISH):
            return replace(self, deciding_rule=rule, decided_by=tie_break_name(rule) if rule else "")


def by_division(standings: Iterable[Standing]) -> dict[str, list[Standing]]:
    """In their order. Without divisions, they are all under an empty name."""
    found: dict[str, list[Standing]] = {}
    for standing in standings:
        found.setdefault(standing.division, []).append(standing)
    return found


def in_division(title: str, division: str) -> str:
    """Such as "Juniors: Round 1". A title that is the division's name already stays as it is."""
    if not division or title.casefold() == division.casefold():
        return title
    return tr("{division}: {title}", division=division, title=title)
