"""The people who hand in papers."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import count

from ..language import local_count, tr, translatable
from . import limits
from .identity import new_id, team_id
from .phrases import Phrase, phrase
from .refusal import Refusal, quoted
from .text import check_length, check_name


class Participation(StrEnum):
    COMPETING = "competing"
    WITHDRAWN = "withdrawn"  # keeps their papers; no more are expected
    DISQUALIFIED = "disqualified"  # no rank, sets no best score, takes no award

    @property
    def in_words(self) -> str:
        return {
            Participation.COMPETING: tr("competing"),
            Participation.WITHDRAWN: tr("withdrawn"),
            Participation.DISQUALIFIED: tr("disqualified"),
        }[self]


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
    latin_name: str = ""  # a spelling that the announcer can read

    def __post_init__(self) -> None:
        if not 0 <= self.number <= limits.HIGHEST_NUMBER:
            raise Refusal(
                tr(
                    "{number} cannot be a competitor's number. Use 0 to {most}.",
                    number=self.number,
                    most=local_count(limits.HIGHEST_NUMBER),
                )
            )
        check_name(self.name, translatable("competitor"))
        check_length(self.latin_name, translatable("name"))
        check_length(self.country, translatable("country"))
        check_length(self.team, translatable("team"))
        for category in self.categories:
            check_length(category, translatable("category"))

    @property
    def disqualified(self) -> bool:
        return self.participation is Participation.DISQUALIFIED

    @property
    def title(self) -> Phrase:
        """Such as "No. 7 Ann Vell"."""
        return phrase("competitor", number=self.number, name=self.name)

    def __str__(self) -> str:
        return str(self.title)


class Team(Competitor):
    """What hands in a team round's paper. It is never stored, and goes by its first member's number."""

    __slots__ = ()

    @property
    def title(self) -> Phrase:
        return team_title(self.name)


def team_title(name: str) -> Phrase:
    return phrase("team", name=name)


def teams_of(roster: Iterable[Competitor]) -> dict[str, Team]:
    members = defaultdict(list)
    for competitor in roster:
        if competitor.team:
            members[team_id(competitor.team)].append(competitor)
    return {id_: _team(id_, people) for id_, people in members.items()}


def _team(id_: str, members: list[Competitor]) -> Team:
    countries = {member.country for member in members}
    country = countries.pop() if len(countries) == 1 else ""
    return Team(
        members[0].number, members[0].team, country, official=all(who.official for who in members), id=id_
    )


def parse_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 9):
        raise Refusal(
            tr("{text} is not a competitor's number. Use a whole number, such as 57.", text=quoted(text))
        )
    return int(text)


def free_numbers(taken: Container[int]) -> Iterator[int]:
    return (number for number in count(1) if number not in taken)
