"""What is given out at the ceremony. None of it changes a score."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum

from ..language import tr, translatable
from . import limits
from .refusal import Refusal, check_range
from .text import check_length


class AwardFor(StrEnum):
    """The values are part of the file format, and of an event definition."""

    OVERALL = "overall"
    OFFICIAL = "official"
    CATEGORY = "category"
    TEAMS = "teams"
    ROUND = "round"
    COUNTRY = "country"
    BY_HAND = "by-hand"


@dataclass(frozen=True, slots=True)
class Award:
    given_for: AwardFor
    # A category's or country's name, or a round's identity. Without it, each country or round has one winner.
    among: str = ""
    places: int = 3
    name: str = ""  # empty for the usual one
    sponsor: str = ""  # a whole line, such as "Given by the Puzzle Shop"
    # Of an award by hand: competitors or teams, and anyone else by name.
    winners: tuple[str, ...] = ()
    other_winner: str = ""

    def __post_init__(self) -> None:
        check_range("places", self.places, 1, limits.PLACES)
        for text in self.among, self.name, self.sponsor, self.other_winner:
            check_length(text, translatable("name"))
        if self.given_for is AwardFor.BY_HAND and not self.name:
            raise Refusal(tr("An award that is given by hand needs a name. Give it one."))
        if self.given_for is AwardFor.CATEGORY and not self.among:
            raise Refusal(tr("This award needs a category. Name one."))

    @property
    def has_places(self) -> bool:
        """Otherwise its winners stand side by side."""
        is_for_each = self.given_for in (AwardFor.ROUND, AwardFor.COUNTRY) and not self.among
        return not is_for_each and self.given_for is not AwardFor.BY_HAND

    @property
    def is_main(self) -> bool:
        """It can name the champion."""
        return self.given_for in (AwardFor.OVERALL, AwardFor.OFFICIAL)


@dataclass(frozen=True, slots=True)
class Ceremony:
    awards: tuple[Award, ...]  # in the order in which they are given: the greatest comes last
    one_prize_each: bool = False

    def with_each(self, change: Callable[[Award], Award]) -> "Ceremony":
        return replace(self, awards=tuple(map(change, self.awards)))

    def with_id_replaced(self, old: str, new: str) -> "Ceremony":
        """Of a competitor, team or round that has become another."""

        def replaced(award: Award) -> Award:
            winners = dict.fromkeys(new if id_ == old else id_ for id_ in award.winners)
            return replace(award, among=new if award.among == old else award.among, winners=tuple(winners))

        return self.with_each(replaced)
