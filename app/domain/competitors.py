"""The people who hand in papers."""

from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import count

from . import limits
from .identity import new_id
from .refusal import Refusal, quoted
from .text import check_length, check_name


class Participation(StrEnum):
    COMPETING = "competing"
    WITHDRAWN = "withdrawn"  # keeps their papers; no more are expected
    DISQUALIFIED = "disqualified"  # no rank, sets no best score, takes no award


@dataclass(frozen=True, slots=True)
class Competitor:
    number: int
    name: str
    country: str = ""
    team: str = ""
    official: bool = True
    categories: tuple[str, ...] = ()
    participation: Participation = Participation.COMPETING
    id: str = field(default_factory=new_id)

    def __post_init__(self) -> None:
        if not 0 <= self.number <= limits.HIGHEST_NUMBER:
            raise Refusal(
                f"{self.number} cannot be a competitor's number. Use 0 to {limits.HIGHEST_NUMBER:,}."
            )
        check_name(self.name, "competitor")
        check_length(self.country, "country")
        check_length(self.team, "team")
        for category in self.categories:
            check_length(category, "category")

    @property
    def disqualified(self) -> bool:
        return self.participation is Participation.DISQUALIFIED

    def __str__(self) -> str:
        return f"No. {self.number} {self.name}"


def parse_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 9):
        raise Refusal(f"{quoted(text)} is not a competitor's number. Use a whole number, such as 57.")
    return int(text)


def free_numbers(taken: Container[int]) -> Iterator[int]:
    return (number for number in count(1) if number not in taken)
