"""Who takes each award. The ceremony, the slides, the announcer's list and the certificates all read this."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import groupby

from ..countries import local_country
from ..domain import limits
from ..domain.awards import Award, AwardFor, Ceremony
from ..domain.competitors import Competitor
from ..domain.event import Event
from ..domain.points import ONE, show_points
from ..domain.printouts import TOP
from ..language import tr
from ..language.ordinals import ordinal
from ..scoring.results import Ranking, Results, Standing
from ..scoring.rounds import RoundResult
from ..scoring.standing import by_division, in_division
from ..spellings import Group, spelling_key


@dataclass(frozen=True)
class Prize:
    standing: Standing  # its rank is the place in this award; one given by hand has no rank and no total
    within: str = ""  # the country or round, in an award for each of them


@dataclass(frozen=True)
class PassedOver:
    prize: Prize  # as they stand, before anyone is passed over
    has_instead: str  # the greater prize, in words


@dataclass(frozen=True)
class Outcome:
    award: Award
    title: str
    prizes: list[Prize]  # the best first
    passed_over: list[PassedOver]
    position: int = 0  # of its award in the list. An award has one outcome for each division
    names_the_champion: bool = False

    def in_words(self, prize: Prize) -> str:
        if self.award.has_places:
            return tr("{award}: {place}", award=self.title, place=ordinal(prize.standing.rank or 0))
        return tr("{award}: {place}", award=self.title, place=prize.within) if prize.within else self.title


# The usual list


def _leaders(standings: list[Standing], places: int) -> list[tuple[str, int | None]]:
    return [(s.competitor.id, s.rank) for s in _contenders(standings) if (s.rank or 0) <= places]


def usual_ceremony(results: Results, top: int = TOP) -> Ceremony:
    """The countries, categories and teams, then the ranking that does not name the champion, and last the one that does."""
    event, places = results.event, results.event.rules.prize_places
    (main, main_standings), *others = results.podium_first
    awards = [Award(AwardFor.COUNTRY)] if event.rules.best_of_country else []
    awards += [Award(AwardFor.CATEGORY, name, places) for name in event.categories_across_divisions]
    awards += [Award(AwardFor.TEAMS, places=places)] if event.teams else []
    for ranking, standings in others:
        # Where both go to the same people, the first would only give the ending away.
        is_the_other = ranking is Ranking.OVERALL or ranking is Ranking.OFFICIAL
        if is_the_other and _leaders(standings, places) != _leaders(main_standings, min(top, places)):
            awards.append(Award(_given_for(ranking), places=places))
    return Ceremony((*awards, Award(_given_for(main), places=min(top, limits.PLACES))))


def _given_for(ranking: Ranking | str) -> AwardFor:
    return AwardFor.OFFICIAL if ranking is Ranking.OFFICIAL else AwardFor.OVERALL


def ceremony_of(results: Results, top: int = TOP) -> Ceremony:
    return results.event.ceremony or usual_ceremony(results, top)


def podium_position(awards: Sequence[Award]) -> int | None:
    """Of the award that names the champion."""
    return max((at for at, award in enumerate(awards) if award.is_main), default=None)


# Who is in the running


def _contenders(standings: list[Standing]) -> list[Standing]:
    """Nobody takes a prize with no points."""
    return [standing for standing in standings if standing.rank and standing.total]


def _round_standings(event: Event, result: RoundResult) -> list[Standing]:
    """By rank, with the divisions mixed."""
    ranked = (who for who in event.entrants(result.round.id) if who.id in result.ranks)
    return [
        Standing(
            who,
            result.ranks[who.id],
            None,
            Fraction(result.scores[who.id], ONE),
            show_points(result.scores[who.id]),
            division=event.division_of(who.id),
        )
        for who in sorted(ranked, key=lambda who: result.ranks[who.id])
    ]


def _each_country(results: Results) -> list[tuple[str, list[Standing]]]:
    countries: dict[str, list[Standing]] = {}
    for standing in (each for each in results.standings if each.competitor.country):
        countries.setdefault(standing.competitor.country.casefold(), []).append(standing)
    return [(local_country(standings[0].competitor.country), standings) for standings in countries.values()]


def ranking_for(results: Results, award: Award) -> list[Standing]:
    wanted = award.among.casefold()
    match award.given_for:
        case AwardFor.OFFICIAL:
            return results.among(lambda who: who.official)
        case AwardFor.CATEGORY:
            return results.among(
                lambda who: wanted in map(str.casefold, results.event.rules.categories_of(who))
            )
        case AwardFor.COUNTRY:
            country = spelling_key(Group.COUNTRY, award.among)
            return results.among(lambda who: spelling_key(Group.COUNTRY, who.country) == country)
        case AwardFor.TEAMS:
            return results.official_team_standings
        case AwardFor.ROUND:
            result = results.rounds.get(award.among)
            return _round_standings(results.event, result) if result else []
    return results.standings


Contest = tuple[str, list[Standing]]  # with the name of its country or round, in an award for each of them


def _by_division(event: Event, contests: list[Contest]) -> dict[str, list[Contest]]:
    """Only the divisions that have anyone in the running. Teams have none, and go under an empty name."""
    found: dict[str, list[Contest]] = {name: [] for name in (*event.rules.divisions, "")}
    for within, standings in contests:
        for division, some in by_division(_contenders(standings)).items():
            found[division].append((within, some))
    return {name: some for name, some in found.items() if some} or {"": []}


def _contests(results: Results, award: Award) -> list[Contest]:
    """One ranking, or one for each country or round, with its name."""
    if award.has_places:
        return [("", ranking_for(results, award))]
    if award.given_for is AwardFor.COUNTRY:
        return _each_country(results)
    return [
        (result.round.name, _round_standings(results.event, result)) for result in results.rounds.values()
    ]


# Giving them out


def _by_hand(event: Event, award: Award) -> list[Prize]:
    people = [event.competitor(id_) for id_ in award.winners if event.has_entrant(id_)]
    people += [Competitor(0, award.other_winner, id="")] if award.other_winner else []

    def members(winner: Competitor) -> tuple[Competitor, ...]:
        return tuple(
            who for who in event.members(winner) if winner.id in event.teams and not who.disqualified
        )

    return [
        Prize(Standing(who, None, None, Fraction(0), "", members=members(who)))
        for who in people
        if not who.disqualified
    ]


def _share_out(
    within: str, standings: list[Standing], places: int, taken: Mapping[str, str]
) -> tuple[list[Prize], list[PassedOver]]:
    """A tie on the last place brings everyone in it. Those who have a prize already make way for the next."""
    prizes, passed_over = list[Prize](), list[PassedOver]()
    for _, tied in groupby(_contenders(standings), lambda standing: standing.rank):
        if (place := len(prizes) + 1) > places:
            break
        for standing in tied:
            if greater := taken.get(standing.competitor.id):
                passed_over.append(PassedOver(Prize(standing, within), greater))
            else:
                prizes.append(Prize(replace(standing, rank=place), within))
    return prizes, passed_over


def _main_title(award: Award, winners: int) -> str:
    count = min(award.places, winners or award.places)
    if award.given_for is AwardFor.OFFICIAL:
        return tr("The official top {count}", count=count) if count > 1 else tr("The official winner")
    return tr("The top {count}", count=count) if count > 1 else tr("The winner")


def usual_title(event: Event, award: Award) -> str:
    """Of any award but the one that names the champion."""
    if award.given_for is AwardFor.ROUND and award.among:
        return event.round(award.among).name if event.has_round(award.among) else tr("a removed round")
    if award.given_for is AwardFor.COUNTRY and award.among:
        return tr("Best of {country}", country=local_country(award.among))
    titles = {
        AwardFor.OVERALL: tr("Overall ranking"),
        AwardFor.OFFICIAL: tr("Official ranking"),
        AwardFor.TEAMS: tr("Teams"),
        AwardFor.ROUND: tr("Round winners"),
        AwardFor.COUNTRY: tr("Best of each country"),
    }
    return titles.get(award.given_for, award.among)


def _decided(
    event: Event, empty: Outcome, division: str, contests: list[Contest], taken: dict[str, str] | None
) -> Outcome:
    """With one prize each, `taken` has the prize of everyone who has one so far, and gains this award's."""
    award, outcome = (
        empty.award,
        replace(empty, title=in_division(empty.title, division), prizes=[], passed_over=[]),
    )
    for within, standings in contests:
        prizes, passed_over = _share_out(
            within, standings, award.places if award.has_places else 1, taken or {}
        )
        if outcome.names_the_champion and not award.name:
            outcome = replace(outcome, title=in_division(_main_title(award, len(prizes)), division))
        outcome.prizes.extend(prizes)
        outcome.passed_over.extend(passed_over)
        if taken is not None:
            people = (prize for prize in prizes if prize.standing.competitor.id in event.competitors)
            taken.update({prize.standing.competitor.id: outcome.in_words(prize) for prize in people})
    return outcome


def _outcomes_of(results: Results, empty: Outcome, taken: dict[str, str] | None) -> list[Outcome]:
    event, award = results.event, empty.award
    if award.given_for is AwardFor.BY_HAND:
        return [replace(empty, prizes=_by_hand(event, award))]
    divisions = _by_division(event, _contests(results, award))
    return [_decided(event, empty, division, contests, taken) for division, contests in divisions.items()]


def outcomes(results: Results, top: int = TOP) -> list[Outcome]:
    """In the order of the ceremony. They are decided from its end, since a later award is the greater."""
    ceremony = ceremony_of(results, top)
    podium, taken = podium_position(ceremony.awards), dict[str, str]() if ceremony.one_prize_each else None
    decided: list[Outcome] = []
    for at, award in reversed(list(enumerate(ceremony.awards))):
        title = award.name or (_main_title(award, 0) if at == podium else usual_title(results.event, award))
        decided[:0] = _outcomes_of(results, Outcome(award, title, [], [], at, at == podium), taken)
    return decided
