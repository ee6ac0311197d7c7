"""One championship at one moment. A change makes a new Event that shares all that it left alone."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from ..language import ENGLISH, tr, tr_count, translatable
from . import limits
from .awards import Ceremony
from .competitors import Competitor, Team, renumbered_to_make_way, teams_of
from .finish import Finish
from .history import Clash
from .identity import new_id
from .merge_notes import MergeNote
from .papers import Paper
from .phrases import Phrase, phrase
from .printouts import Printout
from .protests import Protest
from .refusal import Refusal, quoted
from .rounds import Round
from .rules import Rules
from .stamps import Check, Stamp
from .start_numbers import StartKey, is_code, start_key
from .text import check_length, check_name, folded, tidy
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
    protests: Mapping[str, Protest] = field(default_factory=dict)
    locks: Mapping[str, Check] = field(default_factory=dict)  # by a final round's identity, or the event's
    printouts: Mapping[str, Printout] = field(default_factory=dict)
    logo: bytes = b""  # PNG
    play_off: tuple[str, ...] = ()  # competitors, in their final order
    clashes: tuple[Clash, ...] = ()
    # By team, where the organiser has decided.
    official_teams: Mapping[str, bool] = field(default_factory=dict)
    accepted: Mapping[str, Stamp] = field(default_factory=dict)  # by the key of a task that needs no fix
    merge_notes: Mapping[str, MergeNote] = field(default_factory=dict)
    language: str = ENGLISH  # of its documents
    ceremony: Ceremony | None = None  # until the organiser changes it, the usual one follows from the rules

    def __post_init__(self) -> None:
        check_name(self.name, translatable("event"))
        check_length(self.place, translatable("place"))

    @cached_property
    def roster(self) -> tuple[Competitor, ...]:
        return tuple(sorted(self.competitors.values(), key=lambda c: c.list_order))

    @cached_property
    def teams(self) -> Mapping[str, Team]:
        teams = teams_of(self.roster)
        return {
            id_: replace(team, official=self.official_teams.get(id_, team.official))
            for id_, team in teams.items()
        }

    @property
    def unofficial_teams(self) -> tuple[str, ...]:
        return tuple(sorted(id_ for id_, team in self.teams.items() if not team.official))

    @cached_property
    def categories(self) -> list[str]:
        """Those that anyone is in, divisions among them."""
        used = (name for who in reversed(self.roster) for name in self.rules.categories_of(who))
        in_rules = {name.casefold(): name for name in self.rules.category_names}
        return sorted({name.casefold(): in_rules.get(name.casefold(), name) for name in used}.values())

    @property
    def categories_across_divisions(self) -> list[str]:
        """Those that are no division themselves."""
        return [name for name in self.categories if not self.rules.division_named(name)]

    @cached_property
    def divisions(self) -> Mapping[str, str]:
        """By competitor, as `Rules.division_of` gives it. Empty in an event that has none."""
        return {who.id: self.rules.division_of(who) for who in self.roster} if self.rules.divisions else {}

    def division_of(self, entrant_id: str) -> str:
        return self.divisions.get(entrant_id, "")

    def takes_part(self, entrant_id: str, round_: Round) -> bool:
        """By their division. A team does if any member does, and so does someone whose division is not settled."""
        if not round_.only:
            return True
        people = self.members(self.teams[entrant_id]) if entrant_id in self.teams else []
        return any(round_.is_for(self.division_of(id_)) for id_ in [who.id for who in people] or [entrant_id])

    def members(self, team: Competitor) -> list[Competitor]:
        return [c for c in self.roster if c.team.casefold() == team.name.casefold()]

    def named_by(self, entrant_id: str) -> list[Competitor]:
        """The competitor with this id, or the members of the team with it. An empty id means everyone."""
        if entrant_id in self.teams:
            return self.members(self.teams[entrant_id])
        return [c for c in self.roster if entrant_id in ("", c.id)]

    def entrants(self, round_id: str) -> tuple[Competitor, ...]:
        """Those who hand in this round's papers, by number."""
        round_ = self.round(round_id)
        everyone = tuple(self.teams.values()) if round_.team else self.roster
        return tuple(who for who in everyone if self.takes_part(who.id, round_)) if round_.only else everyone

    def entrants_by_id(self, round_: Round) -> Mapping[str, Competitor]:
        everyone = self.of_any_division(round_)
        return (
            {id_: who for id_, who in everyone.items() if self.takes_part(id_, round_)}
            if round_.only
            else everyone
        )

    def of_any_division(self, round_: Round) -> Mapping[str, Competitor]:
        """The teams for a team round, and otherwise the competitors."""
        return self.teams if round_.team else self.competitors

    def records_time_left(self, round_: Round) -> bool:
        return round_.bonus is not None or self.rules.breaks_ties_by_time

    def counts_seconds(self, round_: Round) -> bool:
        """Otherwise only the full minutes that were left make any difference."""
        return bool(round_.bonus and round_.bonus.counts_seconds) or self.rules.breaks_ties_by_time

    def check_finish(self, round_: Round, finish: Finish) -> None:
        if not self.records_time_left(round_):
            round_.check_minutes_left(-(-finish.time_left // 60))
        round_.check_time_left(finish.time_left)
        round_.check_errors(finish.errors)

    def has_entrant(self, entrant_id: str) -> bool:
        return entrant_id in self.competitors or entrant_id in self.teams

    def is_locked(self, round_id: str) -> bool:
        return round_id in self.locks or self.id in self.locks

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
        raise Refusal(tr("That round has been removed from the event. Pick another."))

    def round(self, round_id: str) -> Round:
        return self.rounds[self.position(round_id) - 1]

    def competitor(self, competitor_id: str) -> Competitor:
        """The competitor or team with this id."""
        if not self.has_entrant(competitor_id):
            raise Refusal(
                tr("That competitor has been removed from the event. Add them again, or undo the removal.")
            )
        return self.competitors.get(competitor_id) or self.teams[competitor_id]

    def whose(self, round_id: str, entrant_id: str) -> Phrase:
        """A paper's name, such as "No. 7 Ann Vell, Round 2", also once its competitor or round is gone."""
        who = (
            self.competitor(entrant_id).title
            if self.has_entrant(entrant_id)
            else phrase("removed-competitor")
        )
        round_name = self.round(round_id).name if self.has_round(round_id) else phrase("removed-round")
        return phrase("in-round", what=who, round=round_name)

    @property
    def protests_in_force(self) -> list[Protest]:
        """Oldest first, without those of removed competitors and rounds."""
        kept = (
            p for p in self.protests.values() if self.has_round(p.round_id) and self.has_entrant(p.entrant_id)
        )
        return sorted(kept, key=lambda protest: (protest.logged.revision, protest.id))

    @cached_property
    def _by_start_number(self) -> Mapping[StartKey, list[Competitor]]:
        holders = defaultdict(list)
        for who in self.roster:
            holders[start_key(who.start_number)].append(who)
        return holders

    @cached_property
    def code_order(self) -> Mapping[str, int]:
        """For a table that sorts by whole numbers: one for each code, above every plain number."""
        return {who.code: at for at, who in enumerate(self.roster, limits.HIGHEST_NUMBER + 1) if who.code}

    def numbered(self, start_number: str) -> list[Competitor]:
        """Whoever has this number or code: one at most, except after a merge."""
        is_one = start_number.isdecimal() or is_code(start_number)
        return self._by_start_number.get(start_key(start_number), []) if is_one else []

    def find_entrant(self, wanted: str) -> Competitor:
        """By number, or by a name that only one competitor or team has."""
        wanted = tidy(wanted)
        found = self.numbered(wanted) or [
            who for who in (*self.roster, *self.teams.values()) if folded(who.name) == folded(wanted)
        ]
        if not found and (wanted.isdecimal() or is_code(wanted)):
            raise Refusal(
                tr("Nobody has the number {number}. Give it as the entry list does.", number=wanted)
            )
        if not found:
            raise Refusal(tr("Nobody is called {name}. Give a number.", name=quoted(wanted)))
        if len(found) > 1:
            raise Refusal(tr("Several competitors are called {name}. Give a number.", name=quoted(wanted)))
        return found[0]

    def find_round(self, wanted: str) -> Round:
        """By position from 1, or else by name."""
        wanted = tidy(wanted)
        found = [round_ for position, round_ in enumerate(self.rounds, 1) if str(position) == wanted]
        found = found or [round_ for round_ in self.rounds if round_.name.casefold() == wanted.casefold()]
        if len(found) == 1:
            return found[0]
        name = quoted(wanted)
        problem = (
            tr("Several rounds are called {name}.", name=name)
            if found
            else tr("There is no round {name}.", name=name)
        )
        remedy = tr_count(
            "The event has {n} round: give a position from 1, or a name.",
            "The event has {n} rounds: give a position from 1, or a name.",
            len(self.rounds),
        )
        raise Refusal(f"{problem} {remedy}")

    def with_round(self, round_: Round) -> Self:
        """Replace the round with this identity, or add it at the end."""
        if not self.has_round(round_.id):
            return replace(self, rounds=(*self.rounds, round_))
        return replace(self, rounds=tuple(round_ if old.id == round_.id else old for old in self.rounds))

    def with_competitors(self, competitors: Iterable[Competitor]) -> Self:
        everyone = {**self.competitors, **{c.id: c for c in competitors}}
        return replace(
            self, competitors=everyone | {c.id: c for c in renumbered_to_make_way(everyone.values())}
        )

    def with_protest(self, protest: Protest) -> Self:
        return replace(self, protests={**self.protests, protest.id: protest})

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
