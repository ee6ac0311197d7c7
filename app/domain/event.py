"""One championship at one moment. A change makes a new Event that shares all that it left alone."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from .competitors import Competitor
from .identity import new_id
from .papers import Paper
from .refusal import Refusal, counted, quoted
from .rounds import Round
from .rules import Rules
from .text import check_length, check_name, tidy
from .timetable import Break

Pile = Mapping[str, Paper]  # one round's papers, by entrant
_NO_PAPERS: Pile = {}


@dataclass(frozen=True)
class Event:
    name: str
    place: str = ""
    rules: Rules = field(default_factory=Rules)
    rounds: tuple[Round, ...] = ()
    competitors: Mapping[str, Competitor] = field(default_factory=dict)
    piles: Mapping[str, Pile] = field(default_factory=dict)
    breaks: tuple[Break, ...] = ()
    id: str = field(default_factory=new_id)
    revision: int = 0

    def __post_init__(self) -> None:
        check_name(self.name, "event")
        check_length(self.place, "place")

    @cached_property
    def roster(self) -> tuple[Competitor, ...]:
        return tuple(sorted(self.competitors.values(), key=lambda c: (c.number, c.id)))

    def pile(self, round_id: str) -> Pile:
        return self.piles.get(round_id, _NO_PAPERS)

    def paper(self, round_id: str, entrant_id: str) -> Paper | None:
        return self.pile(round_id).get(entrant_id)

    def papers_of(self, entrant_id: str) -> list[Paper]:
        return [paper for round_ in self.rounds if (paper := self.paper(round_.id, entrant_id))]

    def papers_marked_for(self, round_id: str, part_keys: set[str]) -> int:
        return sum(not part_keys.isdisjoint(paper.marks) for paper in self.pile(round_id).values())

    def has_round(self, round_id: str) -> bool:
        return any(round_.id == round_id for round_ in self.rounds)

    def position(self, round_id: str) -> int:
        """From 1, as people count."""
        for position, round_ in enumerate(self.rounds, 1):
            if round_.id == round_id:
                return position
        raise Refusal("That round has been removed from the event. Pick another.")

    def round(self, round_id: str) -> Round:
        return self.rounds[self.position(round_id) - 1]

    def competitor(self, competitor_id: str) -> Competitor:
        if competitor_id not in self.competitors:
            raise Refusal(
                "That competitor has been removed from the event. Add them again, or undo the removal."
            )
        return self.competitors[competitor_id]

    def find_round(self, wanted: str) -> Round:
        """By position from 1, or else by name."""
        wanted = tidy(wanted)
        found = [round_ for position, round_ in enumerate(self.rounds, 1) if str(position) == wanted]
        found = found or [round_ for round_ in self.rounds if round_.name.casefold() == wanted.casefold()]
        if len(found) == 1:
            return found[0]
        problem = "Several rounds are called" if found else "There is no round"
        rounds = counted(len(self.rounds), "round")
        raise Refusal(
            f"{problem} {quoted(wanted)}. The event has {rounds}: give a position from 1, or a name."
        )

    def with_round(self, round_: Round) -> Self:
        """Replace the round with this identity, or add it at the end."""
        if not self.has_round(round_.id):
            return replace(self, rounds=(*self.rounds, round_))
        return replace(self, rounds=tuple(round_ if old.id == round_.id else old for old in self.rounds))

    def with_competitors(self, competitors: Iterable[Competitor]) -> Self:
        return replace(self, competitors={**self.competitors, **{c.id: c for c in competitors}})

    def with_papers(self, papers: Iterable[Paper] = (), without: Iterable[Paper] = ()) -> Self:
        touched: dict[str, dict[str, Paper]] = {}

        def pile_of(paper: Paper) -> dict[str, Paper]:
            if paper.round_id not in touched:
                touched[paper.round_id] = dict(self.pile(paper.round_id))
            return touched[paper.round_id]

        for paper in without:
            pile_of(paper).pop(paper.entrant_id, None)
        for paper in papers:
            pile_of(paper)[paper.entrant_id] = paper
        return replace(self, piles={**self.piles, **touched})
