"""A competitor's places beside their main one, in words."""

from ..scoring.results import Ranking, Results
from .people import ordinal

_WHERE: dict[str, str] = {Ranking.OVERALL: "overall", Ranking.OFFICIAL: "in the official ranking"}


def ranking_words(title: str) -> str:
    """What follows a place."""
    return _WHERE.get(title, f"in {title}")


def honours(results: Results, beside: str = Ranking.OVERALL) -> dict[str, list[str]]:
    """By competitor."""
    event = results.event
    found: dict[str, list[str]] = {who.id: [] for who in event.roster}
    for title, standings in (each for each in results.prize_lists if each[0] != beside):
        where = ranking_words(title)
        for standing in (each for each in standings if each.rank):
            who, place = standing.competitor, ordinal(standing.rank or 0)
            if who.id not in event.teams:
                found[who.id].append(f"{place} {where}")
                continue
            for member in (member for member in event.members(who) if not member.disqualified):
                found[member.id].append(f"{place} with {who}")
    for standing in results.best_of_each_country if event.rules.best_of_country else ():
        found[standing.competitor.id] += [f"best of {standing.competitor.country}"] * bool(standing.total)
    return found
