"""The team standings: the totals of the members who count, and the teams' own papers."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property

from ..domain.event import Event
from ..domain.rounds import Round
from .ranks import Key, shared_ranks
from .rounds import RoundResult
from .standing import Standing
from .tie_breaks import NO_PAPER, deciding_tie_breaks, last_rounds, measure, named_round, without_bonuses
from .totals import Totals

ByTeam = dict[str, int]


class TeamResults:
    def __init__(self, event: Event, rounds: Sequence[RoundResult], totals: Totals) -> None:
        self._event, self._rounds, self._totals = event, rounds, totals
        self._individual = [result for result in rounds if not result.round.team]
        self._own = [result for result in rounds if result.round.team]

    def _measure_of_members(self, tie_break: str) -> Mapping[str, int]:
        return measure(tie_break, self._event, self._individual, self._totals)

    @cached_property
    def counting(self) -> dict[str, list[str]]:
        """By team, the members who count. Between equal totals, the team's own tie-breaks choose."""
        rules, members = self._event.rules, defaultdict(list)
        for who in (who for who in self._event.roster if who.team and not who.disqualified):
            members[who.team.casefold()].append(who.id)
        measures = [self._totals.of_competitors, *map(self._measure_of_members, rules.team_tie_breaks)]

        def best_first(who: str) -> list[int]:
            return [-values.get(who, NO_PAPER) for values in measures]

        return {
            id_: sorted(members[team.name.casefold()], key=best_first)[: rules.team_best]
            for id_, team in self._event.teams.items()
        }

    def _sum_of_members(self, values: Mapping[str, int]) -> ByTeam:
        """A team of which no counting member has a value is left out."""
        found = {
            team: [values[who] for who in people if who in values] for team, people in self.counting.items()
        }
        return {team: sum(each) for team, each in found.items() if each}

    def _with_own_papers(self, of_members: Mapping[str, int], own: Iterable[Mapping[str, int]]) -> ByTeam:
        sums = [self._sum_of_members(of_members), *own]
        return {team: sum(each.get(team, 0) for each in sums) for team in self.counting}

    def _totals_from(self, totals: Totals) -> ByTeam:
        return self._with_own_papers(totals.of_competitors, (totals.by_round[r.round.id] for r in self._own))

    @cached_property
    def members_totals(self) -> Counter[str]:
        return Counter(self._with_own_papers(self._totals.of_competitors, ()))

    # Tie-breaks

    def _in_round(self, round_: Round) -> Mapping[str, int]:
        scores = self._totals.by_round[round_.id]
        return scores if round_.team else self._sum_of_members(scores)

    def _last_round(self) -> Mapping[str, int]:
        """The event's last, if that is a team round. Otherwise each member's last."""
        if self._rounds and self._rounds[-1].round.team:
            return self._in_round(self._rounds[-1].round)
        last = {
            who: self._totals.by_round[r.round.id]
            for who, r in last_rounds(self._event, self._individual).items()
        }
        return self._sum_of_members({who: scores[who] for who, scores in last.items() if who in scores})

    def _best_round(self) -> ByTeam:
        rounds = [self._in_round(result.round) for result in self._rounds]
        return {
            team: max((each.get(team, NO_PAPER) for each in rounds), default=NO_PAPER)
            for team in self.counting
        }

    def _measure(self, tie_break: str) -> Mapping[str, int]:
        match tie_break:
            case "without-bonus":
                return self._totals_from(without_bonuses(self._event, self._rounds))
            case "last-round":
                return self._last_round()
            case "best-round":
                return self._best_round()
            case "round-wins":
                wins = ({team: int(result.won(team)) for team in result.pile} for result in self._own)
                return self._with_own_papers(self._measure_of_members(tie_break), wins)
            case "time-left":
                times = (
                    {team: paper.time_left for team, paper in result.pile.items()} for result in self._own
                )
                return self._with_own_papers(self._measure_of_members(tie_break), times)
        round_id = named_round(self._event, tie_break)
        return self._in_round(self._event.round(round_id)) if round_id else {}

    # Ranks

    @cached_property
    def keys(self) -> dict[str, Key]:
        measures = [self._totals_from(self._totals), *map(self._measure, self._event.rules.team_tie_breaks)]
        return {team: tuple(values.get(team, NO_PAPER) for values in measures) for team in self.counting}

    def _ranked(self, keys: Mapping[str, Key]) -> list[Standing]:
        teams, ranks = self._event.teams, shared_ranks(keys)
        official = shared_ranks({id_: key for id_, key in keys.items() if teams[id_].official})
        shown = self._totals.shown(key[0] for key in self.keys.values())
        decided = deciding_tie_breaks(keys, self._event.rules.team_tie_breaks)
        return [
            Standing(
                teams[id_],
                ranks[id_],
                official.get(id_),
                Fraction(keys[id_][0], self._totals.denominator),
                shown[keys[id_][0]],
                members=tuple(who for who in self._event.members(teams[id_]) if who.id in self.counting[id_]),
            ).settled_by(decided.get(id_, ""))
            for id_ in sorted(keys, key=ranks.__getitem__)
        ]

    @cached_property
    def standings(self) -> list[Standing]:
        return self._ranked(self.keys)

    @cached_property
    def official_standings(self) -> list[Standing]:
        """The teams that can take a prize, ranked among themselves."""
        return self._ranked({id_: key for id_, key in self.keys.items() if self._event.teams[id_].official})
