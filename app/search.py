"""Finding people by number or a few letters, whatever the case, accents and name order."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import lru_cache

from anyascii import anyascii

from .countries import local_country
from .domain.competitors import Competitor
from .domain.event import Event
from .domain.identity import team_id


@lru_cache(maxsize=32_768)
def words(text: str) -> tuple[str, ...]:
    """Plain lower-case words. Transliteration also covers ł, ø, ß, đ and ı, which Unicode does not decompose."""
    return tuple(re.findall(r"[a-z0-9]+", anyascii(text).replace("'", "").lower()))


def is_number(query: str) -> bool:
    """In any digits that `int` reads, such as the full-width ones of a Japanese input method."""
    return query.isdecimal() and len(query) <= 9


def _names(competitor: Competitor) -> str:
    return f"{competitor.name} {competitor.latin_name}"


def _countries(competitor: Competitor) -> str:
    """As it was typed, and as it is shown."""
    return f"{competitor.country} {local_country(competitor.country)}"


def _begin_words_of(wanted: tuple[str, ...], text: str) -> bool:
    return all(any(word.startswith(start) for word in words(text)) for start in wanted)


def _occur_in(wanted: tuple[str, ...], text: str) -> bool:
    joined = "".join(words(text))
    return all(piece in joined for piece in wanted)


def find(competitors: Iterable[Competitor], query: str) -> list[Competitor]:
    """The likeliest sort of match only: "ger" finds Gergely, and the Germans only if no name fits."""
    query, everyone = query.strip(), list(competitors)
    if is_number(query):
        number = int(query)
        starting = [c for c in everyone if str(c.number).startswith(str(number))]
        return sorted(starting, key=lambda c: c.number != number)
    wanted = words(query)
    tests: list[Callable[[Competitor], bool]] = [
        lambda c: _begin_words_of(wanted, _names(c)),
        lambda c: _begin_words_of(wanted, f"{_names(c)} {_countries(c)}"),
        lambda c: _occur_in(wanted, _names(c)),
    ]
    for test in tests if wanted else ():
        if found := list(filter(test, everyone)):
            return found
    return [c for c in everyone if query and query in c.name]


def matches(competitor: Competitor, query: str) -> bool:
    """For filtering a table, where every sort of match is wanted."""
    query = query.strip()
    if is_number(query):
        return competitor.number == int(query)
    wanted = words(query)
    if not wanted:
        return query in competitor.name
    about = f"{_names(competitor)} {_countries(competitor)} {competitor.team}"
    return _begin_words_of(wanted, about) or _occur_in(wanted, _names(competitor))


def find_entrants(event: Event, round_id: str, query: str) -> list[Competitor]:
    """In a team round, any member's number or name finds the team, under that member's number."""
    if not event.round(round_id).team:
        return find(event.roster, query)
    teams = [] if is_number(query) else find(event.teams.values(), query)
    members = [] if teams else find((who for who in event.roster if who.team), query)
    found = {team.id: team for team in teams}
    for member in members:
        found.setdefault(
            team_id(member.team), replace(event.teams[team_id(member.team)], number=member.number)
        )
    return list(found.values())
