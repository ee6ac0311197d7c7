"""The standings, and how far each round has got. Every screen and file reads these."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from functools import cached_property

from ..domain.basis import Basis
from ..domain.competitors import Competitor, Participation
from ..domain.event import Event, Pile
from ..domain.papers import Status
from ..domain.points import Points
from ..domain.refusal import Refusal, listed, quoted
from ..domain.rounds import Round
from ..domain.rules import PLAY_OFF, TIME_LEFT
from ..domain.stamps import Check, digest
from ..language import tr
from .basis import basis_of_round, basis_of_standings
from .divisions import round_result
from .ranks import Key, shared_ranks
from .rounds import RoundResult
from .standing import Standing as Standing  # scripts find it here
from .teams import TeamResults
from .tie_breaks import NO_PAPER, deciding_tie_breaks, measure, with_play_off
from .totals import Totals, shown_tournament_score


class Ranking(StrEnum):
    """The prize lists that are no category. Compare with `is`: a category may have the same name."""

    OVERALL = "Overall"
    OFFICIAL = "Official"
    TEAMS = "Teams"


def ranking_title(ranking: Ranking | str) -> str:
    """Of a prize list. A category's is its name."""
    if not isinstance(ranking, Ranking):
        return ranking
    return {Ranking.OVERALL: tr("Overall"), Ranking.OFFICIAL: tr("Official"), Ranking.TEAMS: tr("Teams")}[
        ranking
    ]


PrizeList = tuple[Ranking | str, list[Standing]]  # a category goes by its name


@dataclass(frozen=True, slots=True)
class Progress:
    """How much of a round's pile is in. An absence counts as in; sitting out is not expected."""

    papers_in: int
    missing: tuple[Competitor, ...]

    @property
    def expected(self) -> int:
        return self.papers_in + len(self.missing)


def _counting_pile(event: Event, round_: Round) -> Pile:
    """Without the paper of someone who has moved to another division, or whose removal a merge has brought."""
    pile, entrants = event.pile(round_.id), event.entrants_by_id(round_)
    return pile if pile.keys() <= entrants.keys() else {who: p for who, p in pile.items() if who in entrants}


def _have_the_same_divisions(one: Event, other: Event) -> bool:
    return (one.rules.divisions, one.divisions) == (other.rules.divisions, other.divisions)


class Results:
    def __init__(self, event: Event, earlier: "Results | None" = None) -> None:
        """Rounds that are unchanged since `earlier` are not scored again."""
        self.event = event
        disqualified = frozenset(c.id for c in event.competitors.values() if c.disqualified)
        known = earlier.rounds if earlier and _have_the_same_divisions(earlier.event, event) else {}
        self.rounds: dict[str, RoundResult] = {}
        for round_ in event.rounds:
            result = known.get(round_.id)
            if not (result and result.round is round_ and result.disqualified == disqualified):
                result = round_result(event, round_, disqualified)
            self.rounds[round_.id] = result.with_pile(_counting_pile(event, round_))
        self.individual = [result for result in self.rounds.values() if not result.round.team]

    def shown_tournament_score(self, result: RoundResult, score: Points) -> str:
        """Of a round without divisions, or of one division's part of it."""
        return shown_tournament_score(self.event.rules, result, score)

    def counts_for(self, result: RoundResult, entrant_id: str) -> str:
        """The tournament score of their paper, as it is shown."""
        return self.shown_tournament_score(result.for_division_of(entrant_id), result.scores[entrant_id])

    def rounds_of(self, division: str) -> list[RoundResult]:
        """The individual ones that it solves."""
        return [result for result in self.individual if result.round.is_for(division)]

    # Ranks

    @cached_property
    def totals(self) -> Totals:
        return Totals(self.event.rules, list(self.rounds.values()), self.event.competitors)

    @cached_property
    def keys_on_points(self) -> dict[str, Key]:
        event, totals = self.event, self.totals.of_competitors
        measures = [measure(name, event, self.individual, self.totals) for name in event.rules.tie_breaks]
        ranked = (c.id for c in event.roster if not c.disqualified and event.divisions.get(c.id) != "")
        return {who: (totals[who], *[values.get(who, NO_PAPER) for values in measures]) for who in ranked}

    @cached_property
    def times_left(self) -> Mapping[str, int]:
        """By competitor, the seconds over the rounds that count."""
        return measure(TIME_LEFT, self.event, self.individual, self.totals)

    def _apart(self, keys: dict[str, Key]) -> list[dict[str, Key]]:
        """Division by division."""
        if not self.event.divisions:
            return [keys]
        found: dict[str, dict[str, Key]] = defaultdict(dict)
        for who, key in keys.items():
            found[self.event.divisions[who]][who] = key
        return list(found.values())

    @cached_property
    def _keys(self) -> list[dict[str, Key]]:
        return [with_play_off(keys, self.event.play_off) for keys in self._apart(self.keys_on_points)]

    def _ranks_among(self, belongs: Callable[[Competitor], bool]) -> dict[str, int]:
        ranks: dict[str, int] = {}
        for keys in self._keys:
            ranks |= shared_ranks(
                {who: key for who, key in keys.items() if belongs(self.event.competitors[who])}
            )
        return ranks

    def _deciding_rules(self, ranks: dict[str, int]) -> dict[str, str]:
        """Among these competitors: a tie with someone who is not in a category decides nothing there."""
        names, decided = self.event.rules.tie_breaks, dict[str, str]()
        if not (names or self.event.play_off):
            return decided
        for keys in self._apart({who: self.keys_on_points[who] for who in ranks}):
            played, on_points = [who for who in self.event.play_off if who in keys], shared_ranks(keys)
            moved = [who for who in played if played[1:] or ranks[who] != on_points[who]]
            decided |= deciding_tie_breaks(keys, names) | dict.fromkeys(moved, PLAY_OFF)
        return decided

    @cached_property
    def standings(self) -> list[Standing]:
        """Division by division. In each by rank and then by number, with the disqualified at the end."""
        event, totals, dropped = self.event, self.totals.of_competitors, self.totals.dropped
        ranks = self._ranks_among(lambda _: True)
        official = ranks if all(c.official for c in event.roster) else self._ranks_among(lambda c: c.official)
        decided, standings = self._deciding_rules(ranks), []
        for division in *event.rules.divisions, "":
            people = [c for c in event.roster if event.division_of(c.id) == division]
            shown = self.totals.shown({totals[c.id] for c in people})
            standings += [
                Standing(
                    c,
                    ranks.get(c.id),
                    official.get(c.id),
                    Fraction(totals[c.id], self.totals.denominator),
                    shown[totals[c.id]],
                    dropped.get(c.id, frozenset()),
                    division=division,
                ).settled_by(decided.get(c.id, ""))
                for c in sorted(people, key=lambda c: ranks.get(c.id, math.inf))
            ]
        return standings

    def standing_of(self, competitor_id: str) -> Standing:
        return next(standing for standing in self.standings if standing.competitor.id == competitor_id)

    def among(self, belongs: Callable[[Competitor], bool]) -> list[Standing]:
        ranks = self._ranks_among(belongs)
        decided = self._deciding_rules(ranks)
        return [
            replace(s, rank=ranks.get(s.competitor.id)).settled_by(decided.get(s.competitor.id, ""))
            for s in self.standings
            if belongs(s.competitor)
        ]

    def in_category(self, name: str) -> list[Standing]:
        """A country, a club and "official" serve as categories too. With no name, everyone."""
        if not name:
            return self.standings
        wanted = name.casefold()
        tests: list[Callable[[Competitor], bool]] = [
            lambda c: wanted in map(str.casefold, self.event.rules.categories_of(c)),
            lambda c: c.country.casefold() == wanted,
            lambda c: c.club.casefold() == wanted,
            lambda c: c.official and wanted == "official",
        ]
        for test in tests:
            if found := self.among(test):
                return found
        known = listed([*self.event.categories, "official", tr("a country")], 12)
        raise Refusal(
            tr("Nobody is in the category {name}. Use one of: {known}.", name=quoted(name), known=known)
        )

    @cached_property
    def best_of_each_country(self) -> list[Standing]:
        """In each division, everyone who is tied for it."""
        best: dict[tuple[str, str], int] = {}
        return [
            s
            for s in self.standings
            if s.rank
            and s.competitor.country
            and best.setdefault((s.division, s.competitor.country.casefold()), s.rank) == s.rank
        ]

    @cached_property
    def teams(self) -> TeamResults:
        return TeamResults(self.event, list(self.rounds.values()), self.totals)

    @property
    def members_totals(self) -> Counter[str]:
        """By team, of the members who count."""
        return self.teams.members_totals

    @property
    def team_standings(self) -> list[Standing]:
        return self.teams.standings

    @property
    def official_team_standings(self) -> list[Standing]:
        return self.teams.official_standings

    @cached_property
    def prize_lists(self) -> list[PrizeList]:
        """Every ranking that the event has, with the overall one first. Each runs through all the divisions."""
        event = self.event
        lists: list[PrizeList] = [(Ranking.OVERALL, self.standings)]
        if len({who.official for who in event.roster}) > 1:
            lists.append((Ranking.OFFICIAL, self.among(lambda who: who.official)))
        lists += [(name, self.in_category(name)) for name in event.categories_across_divisions]
        return [*lists, (Ranking.TEAMS, self.official_team_standings)] if event.teams else lists

    @cached_property
    def podium_first(self) -> list[PrizeList]:
        """The prize lists, beginning with the one that names the champion."""
        first = Ranking.OFFICIAL if self.event.rules.official_podium else Ranking.OVERALL
        return sorted(self.prize_lists, key=lambda each: each[0] is not first)

    # Provisional or final

    def digest(self, round_id: str = "") -> str:
        if round_id:
            return self.rounds[round_id].digest
        ranks = sorted((s.competitor.id, s.rank or 0, s.shown_total) for s in self.standings)
        return digest([ranks, [result.digest for result in self.rounds.values()]])

    def basis(self, round_id: str = "") -> Basis:
        if not round_id:
            return basis_of_standings(self.event, self.rounds)
        return basis_of_round(self.event.rules, self.rounds[round_id], self.progress(round_id).missing)

    def _still_holds(self, lock: Check, round_id: str) -> bool:
        return lock.digest == self.digest(round_id) and (
            lock.basis is None or lock.basis == self.basis(round_id)
        )

    @cached_property
    def _event_is_final(self) -> bool:
        lock = self.event.locks.get(self.event.id)
        return lock is not None and not self.event.clashes and self._still_holds(lock, "")

    def is_final(self, round_id: str = "") -> bool:
        """Of a round, or of the event. A merge can change what was finalised, which is then provisional again."""
        lock = self.event.locks.get(round_id)
        disputed = any(clash.record.round_id == round_id for clash in self.event.clashes)
        return self._event_is_final or (
            lock is not None and not disputed and self._still_holds(lock, round_id)
        )

    # Progress

    @cached_property
    def paper_counts(self) -> Counter[str]:
        """The individual rounds in which each competitor has a score."""
        counts: Counter[str] = Counter()
        for result in self.individual:
            counts.update(result.counted)
        return counts

    def _expected_in(self, round_id: str) -> Sequence[Competitor]:
        """Someone whose division is not settled may hand in any division's round, and owes none of them."""
        entrants, divisions = self.event.entrants(round_id), self.event.divisions
        return (
            [who for who in entrants if divisions.get(who.id) != ""]
            if self.event.round(round_id).only
            else entrants
        )

    def progress(self, round_id: str) -> Progress:
        """A finalised round goes on lacking the papers that it lacked then, whoever enters or withdraws later."""
        result, lock = self.rounds[round_id], self.event.locks.get(round_id)
        without_paper = (c for c in self._expected_in(round_id) if c.id not in result.pile)
        if lock and lock.basis:
            return Progress(
                len(result.counted), tuple(c for c in without_paper if c.id in lock.basis.missing)
            )
        return Progress(len(result.counted), tuple(filter(self.owes_papers, without_paper)))

    def too_late_for(self, round_id: str) -> list[Competitor]:
        """Those who owe this round a paper, but entered after it was finalised."""
        known = self.rounds[round_id].pile.keys() | {who.id for who in self.progress(round_id).missing}
        return [who for who in self._expected_in(round_id) if who.id not in known and self.owes_papers(who)]

    def papers_expected(self) -> int:
        """In the individual rounds. Everyone sits one out where the rules say so, recorded yet or not."""
        open_rounds = Counter(
            c.id for result in self.individual for c in self.progress(result.round.id).missing
        )
        each = self.event.rules.rounds_each or len(self.individual)
        return self.paper_counts.total() + sum(
            min(n, each - self.paper_counts[who]) for who, n in open_rounds.items()
        )

    def owes_papers(self, competitor: Competitor) -> bool:
        each = self.event.rules.rounds_each
        competing = competitor.participation is Participation.COMPETING
        return competing and (each is None or self.paper_counts[competitor.id] < each)

    def with_too_many_papers(self) -> list[Competitor]:
        """No round is ever dropped for them: it is a warning for a person to resolve."""
        each = self.event.rules.rounds_each
        return [c for c in self.event.roster if each is not None and self.paper_counts[c.id] > each]

    def with_too_few_papers(self) -> list[Competitor]:
        """They sit out more rounds than the rules allow for."""
        each = self.event.rules.rounds_each
        piles = [result.pile.values() for result in self.individual] if each else []
        resting = Counter(p.entrant_id for pile in piles for p in pile if p.status is Status.SAT_OUT)
        spare = max(0, len(self.individual) - (each or 0))
        return [c for c in self.event.roster if resting[c.id] > spare and self.owes_papers(c)]
