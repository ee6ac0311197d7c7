"""The people who hand in papers."""

from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import count
from typing import Self

from ..language import local_count, tr, translatable
from . import limits
from .births import Birth, check_birth
from .identity import new_id, team_id
from .phrases import Phrase, phrase
from .refusal import Refusal, quoted
from .start_numbers import StartKey, is_code, not_a_start_number, start_key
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
    code: str = ""  # such as A12. It is shown and searched in place of the number, which is then given out
    club: str = ""  # or school
    born: Birth = ""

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
        check_length(self.club, translatable("club"))
        if self.code and not is_code(self.code):
            raise not_a_start_number(self.code)
        if self.born:
            check_birth(self.born)
        for category in self.categories:
            check_length(category, translatable("category"))

    @property
    def start_number(self) -> str:
        """What they go by."""
        return self.code or str(self.number)

    @property
    def list_order(self) -> tuple[StartKey, int, str]:
        return (start_key(self.code), 0, self.id) if self.code else ((), self.number, self.id)

    def with_start_number(self, start_number: str) -> Self:
        if is_code(start_number):
            return replace(self, code=start_number)
        return replace(self, number=int(start_number), code="")

    @property
    def disqualified(self) -> bool:
        return self.participation is Participation.DISQUALIFIED

    @property
    def title(self) -> Phrase:
        """Such as "No. 7 Ann Vell"."""
        return phrase("competitor", number=self.code or self.number, name=self.name)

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
    def shared(values: set[str]) -> str:
        return values.pop() if len(values) == 1 else ""

    return Team(
        members[0].number,
        members[0].team,
        shared({member.country for member in members}),
        official=all(member.official for member in members),
        id=id_,
        code=members[0].code,
        club=shared({member.club for member in members}),
    )


def parse_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 9):
        raise Refusal(
            tr("{text} is not a competitor's number. Use a whole number, such as 57.", text=quoted(text))
        )
    return int(text)


def free_numbers(taken: Container[int]) -> Iterator[int]:
    return (number for number in count(1) if number not in taken)


def renumbered_to_make_way(people: Collection[Competitor]) -> list[Competitor]:
    """Those with a code whose number someone else has too, each with a free one. Nobody sees theirs."""
    coded = [who for who in people if who.code]
    taken = {who.number for who in people if not who.code} if coded else set()
    in_the_way = []
    for who in coded:
        if who.number in taken:
            in_the_way.append(who)
        taken.add(who.number)
    return [replace(who, number=number) for who, number in zip(in_the_way, free_numbers(taken), strict=False)]
